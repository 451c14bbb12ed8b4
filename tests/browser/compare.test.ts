import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { button, fragmentOf, goTo, heading, link } from './reading.ts';

/** Downloads the rating sheet, passes only o3-mini's answers, and picks it on Your results. */
async function rateAndPick(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download a rating sheet').click(),
  ]);
  const rated = readFileSync(await download.path(), 'utf8').replace(
    /^(.*),,0 to 1$/gm,
    (_, start) => `${start},${Number(start.startsWith('o3'))},0 to 1`,
  );
  await goTo(page, 'Your results');
  await page
    .getByLabel('Result files')
    .setInputFiles({ name: 'rated.csv', mimeType: 'text/csv', buffer: Buffer.from(rated) });
}

describeInBrowser('the Compare page', (site) => {
  test('ticked models lead to what gets worse, and the matrix to another pair', async () => {
    const page = await site.open();
    await page.getByLabel('Compare GPT-4o (2024-05-13)').check();
    await page.getByLabel(/^Compare o3-mini/).check();
    await link(page, 'Compare GPT-4o and o3-mini').click();
    await heading(page, 'o3-mini cannot be told apart from GPT-4o overall');
    await page.getByText('0.346 → 0.243').waitFor();
    await page.getByText('Every model against every other').click();
    await button(page, 'compare DeepSeek R1 with o3-mini').click();
    await heading(page, 'from DeepSeek R1 overall');
    await button(page, 'Add a model').click();
    await page.locator(':popover-open').getByRole('button', { name: 'Llama 3.3 70B' }).click();
    await page.getByRole('radio', { name: 'By category' }).check();
    expect(fragmentOf(page)).toContain('compare=deepseek-r1,o3-mini-2025-01-31,llama-3.3-70b-instruct&sort=category');
  });

  test('benchmarks that one model lacks are left out, and counted', async () => {
    const page = await site.open('#/compare?release=meds-bench&compare=gpt-4,gpt-3.5');
    const figure = page.getByRole('figure', { name: /by benchmark/ });
    await figure.getByText('35 benchmarks without both scores are left out').waitFor();
    expect(await figure.locator('.plot-dot').count()).toBe(8);
  });

  test('a rating sheet has the cases of each job, and its import returns to them', async () => {
    const page = await site.open('#/compare?margin=20&jobs=visit-notes,coding');
    await page.getByText('About 32 cases a job').waitFor();
    await rateAndPick(page);
    await page.getByText('The scores rest on 128 item scores.').waitFor();
    await button(page, /^Import and/)
      .first()
      .click();
    await button(page, 'Use Visit notes for Ambient visit notes').click();
    await button(page, 'Use Coding for Billing codes').click();
    await heading(page, 'For both jobs, choose o3-mini');
  });

  test('a rating sheet, once filled in, imports as paired items', async () => {
    const page = await site.open('#/compare?margin=20');
    await rateAndPick(page);
    await button(page, /^Import and/)
      .first()
      .click();
    await heading(page, 'o3-mini is clearly first');
    await goTo(page, 'Compare');
    await page.getByText('Paired on 32 cases').waitFor();
  });
});
