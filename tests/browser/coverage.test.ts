import { expect, test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { button, fragmentOf, heading, link } from './reading.ts';

describeInBrowser('the Coverage page', (site) => {
  test('a search finds the work and ranks on it', async () => {
    const page = await site.open('#/coverage');
    await page.getByText('Administration', { exact: true }).click();
    await button(page, /^Billing codes/).press('Enter');
    await heading(page, 'Tested directly: Billing codes');
    await page.getByLabel('Is your work tested?').fill('referal routing');
    await heading(page, 'Tested directly: Screening referrals');
    await link(page, 'Open this ranking').click();
    await heading(page, 'the 3 selected benchmarks');
  });

  test('on a phone the jobs are folded into their groups', async () => {
    const page = await site.open('#/coverage', { viewport: { width: 360, height: 740 } });
    await page.getByText('Clinical decisions', { exact: true }).waitFor();
    expect(await button(page, /^Triage by urgency/).count()).toBe(0);
    await page.getByText('Clinical decisions', { exact: true }).click();
    await button(page, /^Triage by urgency/).click();
    await heading(page, 'Not tested: Triage by urgency');
  });

  test('gaps follow the filters, and the keyboard drills down and back', async () => {
    const page = await site.open('#/coverage?access=public');
    await page.getByText('11 of 22 subcategories have no benchmark in this view, all of Administration and').waitFor();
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
});
