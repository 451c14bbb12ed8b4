import { expect, test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { button, exported, fragmentOf, heading, link } from './reading.ts';

describeInBrowser('the Coverage page', (site) => {
  test('a search finds the work, and its ranking opens in its own suite', async () => {
    const page = await site.open('#/coverage');
    await button(page, /^Billing codes/).press('Enter');
    await heading(page, 'For billing codes, Claude Opus 5 is');
    await page.getByLabel('What is the job?').fill('prior auth for MRI');
    await heading(page, 'For prior authorisation');
    await link(page, 'Open the full ranking').click();
    await page.getByText('CHI-Bench, August 2026 · 1 of 3 benchmarks').waitFor();
  });

  test('a job’s chart exports with its own suite’s source, and names what cannot be had', async () => {
    const page = await site.open('#/coverage?search=scribe');
    const svg = String(await exported(page, 'Rubric score against release date', 'SVG image'));
    for (const text of ['Vals AI', 'release=vals-2026-10', 'GPT-5.1 (ending)', 'As of 29 December 2026'])
      expect(svg).toContain(text);
  });

  test('gaps follow the filters, and the keyboard drills down and back', async () => {
    const page = await site.open('#/coverage?release=medhelm-paper&access=public');
    await page.getByText('11 of 22 subcategories have no benchmark in this view, all of Administration and').waitFor();
    await button(page, /^Overseeing Financial Activities.*No benchmark/).press('Enter');
    await page.getByRole('region', { name: 'Overseeing Financial Activities' }).getByText('Its limit').waitFor();
    expect(fragmentOf(page)).toContain('focus=finance');
    await page.keyboard.press('Escape');
    await button(page, /^Overseeing Financial Activities/)
      .and(page.locator(':focus'))
      .waitFor();
  });
});
