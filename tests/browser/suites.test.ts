import { expect, test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { leaderboard, link } from './reading.ts';

describeInBrowser('the Suites page', (site) => {
  test('the catalogue opens another suite, which is fetched only then', async () => {
    const page = await site.open();
    await link(page, 'About the suites').click();
    await page.getByRole('heading', { name: 'HealthBench', exact: true }).waitFor();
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
});
