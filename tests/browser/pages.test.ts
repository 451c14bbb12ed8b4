import { expect, test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { button, fragmentOf, goTo, heading, leaderboard, settled } from './reading.ts';

const link = (page, name) => page.getByRole('link', { name });

describeInBrowser('the pages', (site) => {
  test('Compare: ticked models lead to what gets worse, and the matrix to another pair', async () => {
    const page = await site.open();
    await page.getByLabel('Compare GPT-4o (2024-05-13)').check();
    await page.getByLabel(/^Compare o3-mini/).check();
    await link(page, 'Compare GPT-4o and o3-mini').click();
    await heading(page, 'Moving from GPT-4o to o3-mini is better on 21 benchmarks and worse on 15');
    await page.getByText('MIMIC-IV Billing Code falls from 0.346 to 0.243').waitFor();
    await button(page, 'compare DeepSeek R1 with o3-mini').click();
    await page.getByText('20 wins, 2 ties, 15 losses').waitFor();
    await button(page, 'Add a model').click();
    await page.locator(':popover-open').getByRole('button', { name: 'Llama 3.3 70B' }).click();
    await page.getByRole('radio', { name: 'By category' }).check();
    expect(fragmentOf(page)).toContain('compare=deepseek-r1,o3-mini-2025-01-31,llama-3.3-70b-instruct&sort=category');
  });

  test('Compare: a gap is “no score”, with no dot', async () => {
    const page = await site.open('#/compare?release=meds-bench&compare=gpt-4,gpt-3.5');
    const row = page
      .getByRole('figure', { name: 'Profile by category' })
      .locator('.plot-row', { hasText: 'Text summarization' });
    expect(await row.innerText()).toContain('no score');
    expect(await row.locator('.plot-dot').count()).toBe(1);
  });

  test('Coverage: a search finds the work and ranks on it', async () => {
    const page = await site.open('#/coverage');
    await heading(page, '15 of 22 subcategories rest on a single benchmark');
    await page.getByLabel('Is your work measured?').fill('referral routing');
    expect(
      await page.getByRole('region', { name: 'Search results' }).getByRole('listitem').first().innerText(),
    ).toMatch(/single benchmark \(private\).*ClinicReferral.*Model-labelled/s);
    await link(page, 'Rank on this').first().click();
    await heading(page, 'on ClinicReferral alone');
  });

  test('Coverage: gaps follow the filters, and the keyboard drills down and back', async () => {
    const page = await site.open('#/coverage?access=public');
    await heading(
      page,
      '11 of 22 subcategories have no benchmark in this view, all of Administration and Workflow among them',
    );
    await button(page, /^Overseeing Financial Activities.*No benchmark/).press('Enter');
    await page
      .getByRole('region', { name: 'Overseeing Financial Activities' })
      .getByText('Does not establish')
      .waitFor();
    expect(fragmentOf(page)).toContain('focus=finance');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    expect(await page.evaluate(() => document.activeElement.id)).toBe('tile-finance');
  });

  test('Cards: a known problem is one step from being left out, and the focus returns', async () => {
    const page = await site.open('#/benchmarks');
    await page.getByRole('button', { name: 'EHRSHOT', exact: true }).press('Enter');
    const card = page.getByRole('dialog', { name: 'EHRSHOT' });
    await card.getByText('Always giving the commoner answer scores 0.911, above every model').waitFor();
    await button(card, 'Leave it out').click();
    await card.getByRole('button', { name: 'GPT-4o', exact: true }).first().click();
    await page.getByRole('dialog', { name: 'GPT-4o' }).getByText('Yes: it grades').waitFor();
    expect(await page.getByRole('row', { name: /^Leaderboard v4.0.0/ }).innerText()).toContain('9th of 13');
    await page.keyboard.press('Escape');
    await page.waitForURL(/exclude=ehrshot$/);
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe('EHRSHOT');
  });

  test('Robustness: each finding links to the view that shows it', async () => {
    const page = await site.open('#/robustness');
    await heading(page, 'First place is not settled');
    await page.getByText('20 of the 37 benchmarks, each left out alone, put o3-mini first').waitFor();
    await page.getByText('GPT-4o puts Claude 3.7 Sonnet first').waitFor();
    await link(page, 'Without GPT-4o mini').click();
    await heading(page, 'o3-mini leads on the full set');
    await page.goBack();
    await link(page, 'Equal weight for each: Category').click();
    await heading(page, 'Claude 3.5 Sonnet leads');
  });

  test('Decide: from a preset and a limit to a brief of at most two pages', async () => {
    const page = await site.open('#/decide?release=medhelm-v4');
    await button(page, 'Discharge summaries and portal replies').click();
    await page.getByLabel('Open weights only').check();
    await heading(page, 'DeepSeek R1 ranks highest for this work within your limits');
    await page.getByRole('slider', { name: /^Documenting Patient Visits/ }).fill('3');
    await page.getByText(/^Your limits give up first place/).waitFor();
    await page.getByLabel('Your question').fill('Which model can we host?');
    await page.reload();
    await page.getByText('No benchmark tests drafting a portal reply').waitFor();
    await page.getByText('First place in the pool is not settled').waitFor();

    await page.emulateMedia({ media: 'print' });
    const brief = await page.locator('body').innerText();
    for (const part of [
      'Which model can we host?',
      'weight 3, 75% of the result',
      'Open weights only',
      'Leaderboard v4.0.0',
      page.url(),
    ]) {
      expect(brief).toContain(part);
    }
    expect(brief).not.toContain('Print brief');
    expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(2);
  });

  test('Decide: warnings and limits follow the selection', async () => {
    const page = await site.open('#/decide?category=finance');
    await page.getByText('tops out at 0.355 (F1)').waitFor();
    await page.getByText('One benchmark only.').waitFor();
    await page.getByLabel('Cost of one run').fill('lots');
    await page.getByRole('alert').getByText('Not an amount').waitFor();
    await page.getByLabel('Cost of one run').fill('0.01');
    await heading(page, 'No ranked model is within your limits');
    await button(page, 'Remove the limits').click();
    expect(await page.getByLabel('Cost of one run').inputValue()).toBe('');
  });

  test('Releases: the picker points to newer ones, whose effect is explained', async () => {
    const page = await site.open();
    await link(page, 'Newer releases exist').click();
    await heading(page, 'falls from 0.662 to 0.565 in Leaderboard v4.0.0, with no score changed');
    await page.getByRole('heading', { name: 'Leaderboard v6.0.0, as reported' }).waitFor();
    await page.getByLabel('Compare Nature Medicine 2026 with').selectOption('medhelm-preprint');
    await page.getByText('Added: MedQA and MedMCQA.').waitFor();
    expect(fragmentOf(page)).toContain('against=medhelm-preprint');
  });

  test('Method: the example follows the view, and a caution links to its evidence', async () => {
    const page = await site.open('#/method?benchmarks=aci_bench');
    await page.getByText('(4.673 − 1) ÷ (5 − 1) = 0.918').waitFor();
    await page.getByText('All 36 figures agree').waitFor();
    await link(page, 'Rank on public benchmarks').click();
    await heading(page, 'o3-mini leads on the 16 public benchmarks');
  });

  test('Suites: the catalogue opens another suite, which is fetched only then', async () => {
    const page = await site.open();
    await link(page, 'About the suites').click();
    await page.getByRole('heading', { name: 'HealthBench' }).waitFor();
    const fetched = () =>
      page.evaluate(
        () => performance.getEntriesByType('resource').filter(({ name }) => /bridge|meds-bench/.test(name)).length,
      );
    expect(await fetched()).toBe(0);
    await link(page, /^MedS-Bench 2025/).click();
    expect(
      await leaderboard(page)
        .getByRole('row', { name: /MMedIns/ })
        .innerText(),
    ).toContain('0.837');
    expect(await fetched()).toBe(1);
  });

  test('a large table renders a window, knows its full size and keeps the focus while it scrolls', async () => {
    const page = await site.open('#/leaderboard?release=bridge-zero-shot');
    await goTo(page, 'Benchmarks');
    await settled(page);
    const table = page.getByRole('table');
    expect(await table.getAttribute('aria-colcount')).toBe('102');
    expect(await table.locator('td').count()).toBeLessThan(700);
    await page.getByLabel('Include ADE-Identification').focus();
    await page.locator('.table-scroller').evaluate((scroller) => scroller.scrollTo(1e6, 1e6));
    await table.getByRole('rowheader', { name: 'MIMIC-IV BHC' }).waitFor();
    await table.locator('thead [aria-colindex="102"]').waitFor();
    await page.keyboard.press('Space');
    expect(fragmentOf(page)).toContain('exclude=ade-identification');
  });
});
