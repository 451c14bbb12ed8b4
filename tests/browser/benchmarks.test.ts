import { expect, test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { fragmentOf, goTo, settled } from './reading.ts';

describeInBrowser('the Benchmarks page', (site) => {
  test('a benchmark can be ticked back in on a phone', async () => {
    const page = await site.open('#/benchmarks?exclude=medec', { viewport: { width: 360, height: 740 } });
    await page.getByRole('table').getByLabel('Include Medec').check();
    await page.getByText('37 of 37 benchmarks').first().waitFor();
    expect(fragmentOf(page)).not.toContain('exclude');
  });

  test('a large table renders a window, knows its full size and keeps the focus while it scrolls', async () => {
    const page = await site.open('#/leaderboard?release=bridge-zero-shot');
    await goTo(page, 'Benchmarks');
    await settled(page);
    const table = page.getByRole('table');
    expect(await table.getAttribute('aria-colcount')).toBe('103');
    expect(await table.locator('td').count()).toSatisfy((count) => count > 0 && count < 700);
    await page.getByLabel('Include ADE-Identification').focus();
    await page.locator('.table-scroller').evaluate((scroller) => scroller.scrollTo(1e6, 1e6));
    await table.getByRole('rowheader', { name: 'MIMIC-IV BHC' }).waitFor();
    await table.locator('thead [aria-colindex="102"]').waitFor();
    await page.keyboard.press('Space');
    await page.waitForURL(/exclude=ade-identification/);
  });
});
