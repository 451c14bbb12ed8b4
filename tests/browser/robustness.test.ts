import { test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { heading, link } from './reading.ts';

describeInBrowser('the Robustness page', (site) => {
  test('each finding links to the view that shows it', async () => {
    const page = await site.open('#/robustness');
    await heading(page, 'First place is not settled');
    await page.getByText('Leaving out any one of these 20 puts o3-mini').waitFor();
    await page.getByText('GPT-4o puts Claude 3.7 Sonnet first').waitFor();
    await link(page, 'Without GPT-4o mini').click();
    await heading(page, 'o3-mini is narrowly first');
    await page.goBack();
    await link(page, 'Equal weight for each: Category').click();
    await heading(page, 'Claude 3.5 Sonnet is narrowly first');
  });
});
