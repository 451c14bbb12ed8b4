import { expect, test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { button } from './reading.ts';

describeInBrowser('the cards', (site) => {
  test('a known problem is one step from being left out, and the focus returns', async () => {
    const page = await site.open('#/benchmarks');
    await page.getByRole('button', { name: 'EHRSHOT', exact: true }).press('Enter');
    const card = page.getByRole('dialog', { name: 'EHRSHOT' });
    await card.getByText('Always giving the commoner answer scores 0.911, and no model here did better').waitFor();
    await button(card, 'Leave it out').click();
    await card.getByRole('button', { name: 'GPT-4o', exact: true }).first().click();
    await page.getByRole('dialog', { name: 'GPT-4o' }).getByText('one of the judges').waitFor();
    expect(await page.getByRole('row', { name: /Leaderboard v4.0.0/ }).innerText()).toContain('9th of 13');
    await page.keyboard.press('Escape');
    await page.waitForURL(/exclude=ehrshot$/);
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe('EHRSHOT');
  });

  test('the reference is downloaded for a card, and not for the first table', async () => {
    const page = await site.open('#/leaderboard');
    const hasReference = () =>
      page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('/reference-')));
    await page.getByRole('table', { name: /^Leaderboard/ }).waitFor();
    expect(await hasReference()).toBe(false);
    await page.getByRole('button', { name: 'DeepSeek R1', exact: true }).first().click();
    await page.getByRole('dialog').getByText('List price').waitFor();
    expect(await hasReference()).toBe(true);
  });
});
