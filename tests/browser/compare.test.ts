import { expect, test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { button, fragmentOf, heading, link } from './reading.ts';

describeInBrowser('the Compare page', (site) => {
  test('ticked models lead to what gets worse, and the matrix to another pair', async () => {
    const page = await site.open();
    await page.getByLabel('Compare GPT-4o (2024-05-13)').check();
    await page.getByLabel(/^Compare o3-mini/).check();
    await link(page, 'Compare GPT-4o and o3-mini').click();
    await heading(page, 'o3-mini is significantly better than GPT-4o overall, but significantly worse on');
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
});
