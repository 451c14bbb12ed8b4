import { expect, test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { button, exported, fragmentOf, goTo, heading, leaderboard, PHONE, settled } from './reading.ts';

describeInBrowser('ranking and sharing', (site) => {
  test('a filtered view reaches a colleague, and Back and Forward retrace it', async () => {
    const page = await site.open('', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.getByLabel('Public').check();
    await page.getByLabel(/^Clinical Note Generation/).check();
    await settled(page);
    await button(page, 'Copy link').click();
    await button(page, 'Link copied').waitFor();

    const colleague = await site.open(await page.evaluate(() => navigator.clipboard.readText()));
    await heading(colleague, 'on the 2 public benchmarks of Clinical Note Generation');
    await settled(colleague);
    expect(await leaderboard(colleague).innerText()).toBe(await leaderboard(page).innerText());

    await page.goBack();
    await heading(page, 'On the 16 public benchmarks, o3-mini');
    await page.goBack();
    await heading(page, 'DeepSeek R1 is narrowly first');
    await page.goForward();
    await page.reload();
    expect(
      await leaderboard(page)
        .getByRole('row', { name: /o3-mini/ })
        .innerText(),
    ).toContain('0.793');
  });

  test('a button that removes itself hands the focus on', async () => {
    const page = await site.open('#/leaderboard?access=');
    await button(page, 'Reset all filters').press('Enter');
    await page.locator('main:focus').waitFor();
    expect(fragmentOf(page)).toBe('#/leaderboard?release=medhelm-paper');
  });

  test('typing a search makes one history entry', async () => {
    const page = await site.open();
    await page.getByLabel('Search models').pressSequentially('claude');
    expect(fragmentOf(page)).toContain('search=claude');
    await page.goBack();
    expect(fragmentOf(page)).toBe('#/leaderboard?release=medhelm-paper');
  });

  test('the release picker keeps filters within a suite, and drops them between suites', async () => {
    const page = await site.open('#/leaderboard?access=public');
    await page.getByRole('combobox', { name: 'Version' }).selectOption('medhelm-v4');
    await page.getByText('Leaderboard v4.0.0 · 16 of 37 benchmarks · 13 of 13 models').waitFor();
    await page.getByRole('combobox', { name: 'Suite' }).selectOption('bridge');
    await page.getByText(/^BRIDGE zero-shot, with 2026 models ·/).waitFor();
    await page.getByRole('combobox', { name: 'Version' }).selectOption('bridge-zero-shot');
    await heading(page, 'gpt-4o-0806 is');
    await page.getByText('Language', { exact: true }).click();
    await page.getByLabel('Spanish').check();
    expect(fragmentOf(page)).toBe('#/leaderboard?release=bridge-zero-shot&language=spanish');
  });

  test('the whole ranking is in sight, and stays still while the ranges and charts arrive', async () => {
    const page = await site.open();
    const before = await leaderboard(page).boundingBox();
    await settled(page);
    await leaderboard(page)
      .getByRole('img', { name: /95% interval/ })
      .first()
      .waitFor();
    expect(await leaderboard(page).boundingBox()).toEqual(before);
    expect(before.y + before.height).toBeLessThan(900);
  });

  test.each([[{}], [PHONE]])('all nine labels of each scatter are apart, with %j', async (screen) => {
    const page = await site.open('#/leaderboard?cost=with-jury', screen);
    await settled(page);
    await expect.poll(() => page.locator('.scatter .scatter-point text').count(), { timeout: 20_000 }).toBe(3 * 9);
    for (const chart of await page.locator('.scatter').all()) {
      const boxes = await chart
        .locator('.scatter-point text')
        .evaluateAll((labels) =>
          labels.map((label) => label.getBBox()).map(({ x, y, width, height }) => ({ x, y, width, height })),
        );
      expect(boxes.filter(({ width, height }) => width > 0 && height > 0)).toHaveLength(9);
      const touches = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < a.height - 2;
      expect(boxes.map((box) => boxes.filter((other) => touches(box, other)).length)).toEqual(Array(9).fill(1));
    }
  });

  test('the table and the chart point at each other', async () => {
    const page = await site.open();
    await settled(page);
    await leaderboard(page)
      .getByRole('row', { name: /o3-mini/ })
      .hover();
    await page.locator('.scatter-readout').getByText('win rate 0.660, macro-average 0.773').waitFor();
    await page.mouse.move(0, 0);
    await button(page, /^Gemini 1.5 Pro \(retired\): win rate/).focus();
    expect(await leaderboard(page).locator('tr.active').innerText()).toContain('Gemini 1.5 Pro');
  });

  test('costs are dated, and a model without one is named', async () => {
    const page = await site.open('#/leaderboard?release=medhelm-v4');
    await page.getByText(/No cost is known for GPT-5, /).waitFor();
    await page.getByText(/Prices of 12 May 2025. Costs are upper bounds/).waitFor();
    await page.getByLabel('Add the jury’s cost').click();
    await button(page, /^Claude 3.5 Sonnet \(retired\): \$1,572/).waitFor();
    expect(await button(page, /^GPT-5 \(retired\): \$/).count()).toBe(0);
  });

  test('on a phone the filters are a sheet, and a name and a score are in sight', async () => {
    const page = await site.open('', PHONE);
    await button(page, 'Filters').click();
    await page.getByRole('dialog').getByLabel('Public').check();
    await button(page, 'Show 16 benchmarks').click();
    const score = await leaderboard(page)
      .getByRole('cell', { name: /0\.793$/ })
      .boundingBox();
    expect(score.x + score.width).toBeLessThan(360);
    expect(await page.evaluate(() => document.activeElement.textContent)).toContain('Filters (1)');
  });

  test('on a phone, opening the filters and changing nothing keeps Forward, and Back closes them', async () => {
    const page = await site.open('', PHONE);
    await goTo(page, 'Benchmarks');
    await page.goBack();
    await button(page, 'Filters').click();
    await button(page, 'Show 37 benchmarks').click();
    await page.goForward();
    await heading(page, 'top score');
    await button(page, 'Filters').click();
    await page.evaluate(() => history.back());
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  test('a double click on a chip removes one filter', async () => {
    const page = await site.open('#/leaderboard?access=public,gated');
    await button(page, 'Remove filter: Public').dblclick();
    expect(fragmentOf(page)).toBe('#/leaderboard?release=medhelm-paper&access=gated');
  });

  test('every category fits at 1280 px', async () => {
    const page = await site.open();
    await page.setViewportSize({ width: 1280, height: 800 });
    await settled(page);
    expect(
      await page.locator('.ranking .table-scroller').evaluate((frame) => frame.scrollWidth - frame.clientWidth),
    ).toBe(0);
  });

  test.each([
    ['a laptop', undefined, false],
    ['a phone', PHONE, true],
  ])('on %s, a long table’s figures and names stay in their cells', async (_, device, hasFiltersButton) => {
    const page = await site.open('#/leaderboard?release=bridge-zero-shot', device);
    await settled(page);
    const spilled = await page
      .locator('.ranking tbody :is(td.figure, .name-button)')
      .evaluateAll((cells) =>
        cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent),
      );
    expect(spilled).toEqual([]);
    expect(await button(page, 'Filters').isVisible()).toBe(hasFiltersButton);
  });

  test('an address that lost its # opens the sender’s view', async () => {
    const page = await site.open('?release=medhelm-v4&amp;access=public.');
    await page.getByText('Leaderboard v4.0.0 · 16 of 37 benchmarks').waitFor();
  });

  test('the address keeps up with a gesture of more steps than the browser will write', async () => {
    const page = await site.open();
    await page.getByLabel('Search models').pressSequentially('x'.repeat(250));
    await expect.poll(() => fragmentOf(page), { timeout: 20_000 }).toContain('x'.repeat(250));
  });

  test.each([
    ['BenchmarksPage', (page) => goTo(page, 'Benchmarks'), 'top score'],
    ['chi-bench', (page) => page.getByRole('combobox', { name: 'Suite' }).selectOption('chi-bench'), 'first'],
  ])('a failed %s chunk gives an error with a retry', async (chunk, request, lead) => {
    const page = await site.open();
    await page.route(`**/*${chunk}*.js`, (route) => route.abort());
    await request(page);
    await page.getByRole('alert').getByText('Could not load').waitFor();
    await page.unrouteAll();
    await button(page, 'Retry').click();
    await heading(page, lead);
  });

  test('a table exports as it is shown, unrounded', async () => {
    const page = await site.open('#/leaderboard?sort=-macro-average&search=mini+openai');
    const lines = String(await exported(page, 'Leaderboard', 'CSV'))
      .trim()
      .split(/\r?\n/);
    expect(lines.slice(1).map((line) => line.split(',').slice(0, 3))).toEqual([
      ['2', 'o3-mini (2025-01-31)', expect.stringMatching(/^0\.66047297/)],
      ['7', 'GPT-4o mini (2024-07-18)', expect.stringMatching(/^0\.37162162/)],
    ]);
  });

  test('a chart exports on white with its title, denominator, source and link', async () => {
    const page = await site.open('#/leaderboard?access=public', { colorScheme: 'dark' });
    await settled(page);
    const svg = String(await exported(page, 'Win rate against macro-average', 'SVG image'));
    for (const text of [
      'Win rate against macro-average',
      'Dashed lines join',
      '16 of 37 benchmarks',
      'Bedi et al.',
      'access=public',
      '>Gemini 1.5 Pro (retired)<',
    ]) {
      expect(svg).toContain(text);
    }
    expect(svg).toMatch(/<\/desc><rect [^>]*fill="rgb\(255, 255, 255\)"/);
    expect(svg).not.toMatch(/var\(|foreignObject/);
    const png = await exported(page, 'Win rate against macro-average', 'PNG image');
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 2400]);
  });
});
