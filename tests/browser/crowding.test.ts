import { expect, test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { button, leaderboard, PHONE, settled } from './reading.ts';

/** Leaves the page on the leaderboard with this table's results. */
async function importTable(site, lines, options?) {
  const page = await site.open('#/import', options);
  const buffer = Buffer.from(lines.join('\n'));
  await page.getByLabel('Result files').setInputFiles({ name: 'ours.csv', mimeType: 'text/csv', buffer });
  await button(page, /^Import and/)
    .first()
    .click();
  await leaderboard(page).waitFor();
  await settled(page);
  return page;
}

const boxesOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const pool = (count, line) => ['Model,Triage,Coding', ...Array.from({ length: count }, (_, at) => line(at))];

describeInBrowser('text that is short of room', (site) => {
  test('an axis keeps only the labels that fit', async () => {
    const page = await site.open('#/compare?release=bridge-zero-shot');
    await settled(page);
    const labels = page.getByRole('figure').first().locator('.plot-axis .plot-track > span');
    const shown = async () => (await boxesOf(labels)).filter(({ width }) => width > 0);
    for (const width of [360, 800, 1100, 1280, 1440]) {
      await page.setViewportSize({ width, height: 900 });
      const boxes = await shown();
      expect(boxes.length).toBeGreaterThan(1);
      for (const [at, { left }] of boxes.slice(1).entries()) expect(left - boxes[at].right).toBeGreaterThan(4);
    }
  });

  test('on a phone, a long table’s names stay in their column', async () => {
    const page = await site.open('#/releases?release=bridge-zero-shot', PHONE);
    const name = page.getByRole('rowheader', { name: 'Brateca-Hospitalization' });
    expect(await name.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
    expect((await name.boundingBox()).height).toBe(36);
  });

  test('on a phone, badges go under a name rather than break it', async () => {
    const page = await importTable(site, ['Model,MedQA,HeadQA', 'Ward-model 5,0.9,0.8'], PHONE);
    await page.goto(page.url().replace('&missing=complete', ''));
    const cell = page.getByRole('rowheader', { name: /Ward-model 5.*2 of 37/ });
    const name = await cell.getByRole('button').boundingBox();
    expect(name.height).toBeLessThan(30);
    expect((await cell.getByText('2 of 37').boundingBox()).y).toBeGreaterThanOrEqual(name.y + name.height);
  });

  const enlarge = (page) => page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));

  test('with text at 200%, a grid’s figures stay in their columns', async () => {
    const page = await site.open('#/benchmarks', PHONE);
    await page.locator('td.figure').first().waitFor();
    await enlarge(page);
    const spills = await page
      .locator('td.figure')
      .evaluateAll((all) => all.map((td) => td.scrollWidth - td.clientWidth));
    expect(Math.max(...spills)).toBe(0);
  });

  test('with text at 200%, the filters show their title and the whole name of a version', async () => {
    const page = await site.open('#/leaderboard?release=bridge-2026-chain-of-thought', PHONE);
    await button(page, /^Filters/).click();
    const version = page.getByRole('combobox', { name: 'Version' });
    await version.waitFor();
    await enlarge(page);
    expect((await page.getByRole('heading', { name: 'Filters' }).boundingBox()).height).toBeLessThan(60);
    const suite = page.getByRole('combobox', { name: 'Suite' });
    expect((await version.boundingBox()).height).toBeGreaterThan(1.5 * (await suite.boundingBox()).height);
  });

  test('a menu opens against its button, and inside a phone’s window', async () => {
    const page = await site.open('', PHONE);
    const trigger = button(page, /^Export: .*cost/i).first();
    await trigger.click();
    await button(page, 'LaTeX').waitFor();
    const [[from], [menu]] = [await boxesOf(trigger), await boxesOf(page.locator(':popover-open'))];
    expect(Math.min(Math.abs(menu.top - from.bottom), Math.abs(from.top - menu.bottom))).toBeLessThan(8);
    expect([menu.left >= 0, menu.right <= PHONE.viewport.width]).toEqual([true, true]);
  });

  test('one scatter names twenty models that have room', async () => {
    const page = await importTable(
      site,
      pool(20, (at) => `Run ${at},${(at + 10) / 40},${(at + 12) / 40}`),
    );
    expect(await page.locator('.scatter').count()).toBe(1);
    expect(await page.locator('.scatter-point text').count()).toBe(20);
  });

  test('where twenty names would overprint, the leaders get a chart of their own', async () => {
    const page = await importTable(
      site,
      pool(20, (at) => `Ward assistant run ${at},0.5,0.6`),
      PHONE,
    );
    await page.getByRole('figure', { name: 'The leaders, close up' }).waitFor();
  });
});
