import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { command, folderWith } from '../cli/command.ts';
import { importOf } from '../import/importing.ts';
import { describeInBrowser, SITE } from './harness.ts';
import { button, PHONE } from './reading.ts';

async function saved(page, title, format, choice?) {
  await button(page, new RegExp(`^Export: .*${title}`))
    .first()
    .click();
  if (choice) await page.locator(':popover-open').getByText(choice, { exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, format).click()]);
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}

const wordsOf = ({ content }) =>
  [...String(content).matchAll(/>([^<]+)<\/(?:text|tspan)>/g)].map(([, text]) => text.trim()).join(' ');

/** Each line of text, with its place and size in the image's own units. */
const textsOf = ({ content }) =>
  [...String(content).matchAll(/<text x="([\d.]+)" y="([\d.]+)"[^>]*font-size="([\d.]+)px"[^>]*>([^<]+)</g)].map(
    ([, x, y, size, text]) => ({ x: Number(x), y: Number(y), size: Number(size), text: text.trim() }),
  );

/** As printed. */
function pointsOf({ content }, size) {
  const root = /<svg[^>]* width="([\d.]+)mm"[^>]* viewBox="0 0 (\d+)/.exec(String(content));
  return (size * root[1] * 72) / 25.4 / root[2];
}

async function rowsUnder(page, heading) {
  const figure = page.getByRole('figure', { name: /by benchmark/ });
  await figure.waitFor();
  return figure.locator('.plot-group, .plot-label .name-button').evaluateAll((elements, wanted) => {
    let group = '';
    return elements.flatMap((element) => {
      if (!element.matches('.plot-group')) return group.startsWith(wanted) ? element.textContent : [];
      group = element.textContent;
      return [];
    });
  }, heading);
}

async function openWith(site, files, view) {
  const path = folderWith(files);
  await command(['site', ...Object.keys(files).map((name) => path(name)), '--view', view, '--out', path('out')], SITE);
  return site.open(pathToFileURL(path('out/index.html')).href);
}

async function goTo(page, name, more = '') {
  await page.waitForURL(/imports=|release=import/);
  await page.goto(page.url().replace('#/leaderboard', `#/${name}`) + more);
}

const THREE = 'deepseek-r1,o3-mini-2025-01-31,claude-3-5-sonnet-20241022';
const FOUR = 'deepseek-r1,o3-mini-2025-01-31,gpt-4o-2024-05-13,llama-3.3-70b-instruct';

describeInBrowser('exporting', (site) => {
  test.each([
    ['#/leaderboard?access=public', 'Win rate against macro'],
    ['#/compare', 'by benchmark'],
    ['#/robustness', 'other choices'],
  ])('%s gives the same slide on a dark phone as on a laptop', async (link, title) => {
    const laptop = await saved(await site.open(link), title, 'SVG image');
    const phone = await saved(await site.open(link, { ...PHONE, colorScheme: 'dark' }), title, 'SVG image');
    const drawing = ({ content }) =>
      String(content)
        .replace(/ (id|clip-path)="[^"]*"/g, '')
        .split('><');
    expect(drawing(phone)).toEqual(drawing(laptop));
    expect(String(phone.content)).not.toContain('127.0.0.1');
    // Only a scatter's idle tooltip has a ground of ink.
    expect(String(phone.content)).not.toMatch(/<rect[^>]* fill="rgb\(27, 31, 36\)"/);
    expect(wordsOf(phone)).toContain(`View: ${link.split('?')[0]}?release=medhelm-paper`);
  });

  test('a long plot makes a slide that keeps both gains and losses, and says what it leaves out', async () => {
    const page = await site.open('#/compare?release=bridge-zero-shot');
    const words = wordsOf(await saved(page, 'by benchmark', 'SVG image'));
    const changes = [...words.matchAll(/([\d.]+) → ([\d.]+)/g)].map(([, before, after]) => Math.sign(after - before));
    expect(new Set(changes)).toEqual(new Set([-1, 1]));
    expect(words).toContain(`Left out for space: ${87 - changes.length} of 87 rows`);

    const slide = await saved(page, 'by benchmark', 'PNG image');
    expect([slide.content.readUInt32BE(16), slide.content.readUInt32BE(20)]).toEqual([2400, 1350]);
    const column = await saved(page, 'by benchmark', 'PNG image', 'Journal column');
    expect([column.name.slice(-11), column.content.readUInt32BE(16)]).toEqual(['-column.png', 2080]);
    expect(await page.locator('.image-frame').count()).toBe(0);
  });

  test.each([THREE, FOUR])('a slide of %s holds every benchmark once, and a column every regression', async (ids) => {
    const page = await site.open(`#/compare?compare=${ids}`);
    const [all, worse] = [await rowsUnder(page, ''), await rowsUnder(page, 'Significantly worse')];
    expect(all).toHaveLength(37);
    const slide = await saved(page, 'by benchmark', 'SVG image');
    const names = textsOf(slide).filter(({ text }) => all.includes(text));
    expect(names.map(({ text }) => text)).toEqual(all);
    expect(pointsOf(slide, names[0].size)).toBeGreaterThan(9.5);
    const gains = textsOf(slide).filter(({ text }) => /^[+−]?\d+\.\d$/.test(text));
    expect(gains).toHaveLength(37 * (ids.split(',').length - 1));
    expect(wordsOf(slide)).not.toContain('Left out');
    expect(wordsOf(slide)).toContain('marks a known problem');

    const column = await saved(page, 'by benchmark', 'SVG image', 'Journal column');
    expect(worse.length).toBeGreaterThan(8);
    expect(textsOf(column).map(({ text }) => text)).toEqual(expect.arrayContaining(worse));
    expect(wordsOf(column)).toMatch(/Left out for space: \d of 37/);
    expect(textsOf(column).map(({ text }) => text)).toContain('o3-mini');
  });

  test('a slide of two models has room for all of MedHELM’s benchmarks', async () => {
    const words = wordsOf(await saved(await site.open('#/compare'), 'by benchmark', 'SVG image'));
    expect(words.match(/[\d.]+ → [\d.]+/g)).toHaveLength(37);
  });

  test('an image shrinks its type before it leaves out a real regression', async () => {
    const rows = Array.from({ length: 90 }, (_, index) => [
      `Old,Task ${index},0.6,0.01`,
      `New,Task ${index},${index < 70 ? 0.5 : 0.95},0.01`,
    ]);
    const files = { 'ours.csv': ['Model,Benchmark,Score,Standard error', ...rows.flat()].join('\n') };
    const page = await openWith(site, files, 'compare=old,new');
    await goTo(page, 'compare');
    const worse = await rowsUnder(page, 'Significantly worse');
    expect(worse).toHaveLength(70);
    for (const size of ['Slide, 16:9', 'Journal column']) {
      const image = await saved(page, 'by benchmark', 'SVG image', size);
      expect(textsOf(image).map(({ text }) => text)).toEqual(expect.arrayContaining(worse));
    }
  });

  test('a wide rank chart comes in bands in a column, at a size that can be read', async () => {
    const column = await saved(await site.open('#/robustness'), 'other choices', 'SVG image', 'Journal column');
    const texts = textsOf(column);
    const named = (name) => texts.filter(({ text }) => text === name);
    expect([named('This view').length, named('Public').length, named('Category').length]).toEqual([3, 1, 1]);
    expect(pointsOf(column, named('DeepSeek R1')[0].size)).toBeGreaterThan(6.4);
  });

  test('a long name of the user’s keeps to its own row of a rank chart', async () => {
    const name = 'Ward assistant tuned on discharge letters at checkpoint 12000';
    const files = { 'ours.csv': `Model,MedQA,HeadQA,PubMedQA\n${name},0.1,0.1,0.1` };
    const page = await openWith(site, files, 'release=medhelm-paper&missing=complete');
    await goTo(page, 'robustness');
    const texts = textsOf(await saved(page, 'other choices', 'SVG image', 'Journal column'));
    const tag = texts.findIndex(({ text }) => text === 'Yours');
    const start = texts.findLastIndex(({ text }, index) => index < tag && text.startsWith('Ward'));
    expect(start).toBeGreaterThan(0);
    expect(new Set(texts.slice(start, tag).map(({ y }) => y)).size).toBeLessThanOrEqual(2);
  });

  test('a ranking’s chart carries the verdict on first place, and a card’s chart only its own caveats', async () => {
    const ranking = wordsOf(await saved(await site.open(), 'Win rate against macro', 'SVG image'));
    expect(ranking).toMatch(
      /First place is not settled.*benchmarks have known problems.*As of 29 December 2026, retired: o3-mini/,
    );
    const card = wordsOf(await saved(await site.open('#/benchmarks?card=medcalc_bench'), 'MedCalc-Bench', 'SVG image'));
    expect(card).toContain('MedCalc-Bench (reported scoring fault)');
    expect(card).not.toMatch(/First place|benchmarks have known problems/);
  });

  test('a site opened from a file marks the user’s model, and gives no path', async () => {
    const files = { 'ours.csv': 'Model,MedQA,HeadQA\nWard <b> model,0.99,0.98' };
    const page = await openWith(site, files, 'release=medhelm-paper&missing=complete');
    for (const [title, format] of [
      ['Win rate against macro', 'SVG image'],
      ['Leaderboard', 'Markdown'],
    ]) {
      const file = String((await saved(page, title, format)).content);
      expect(file).toContain('Ward &lt;b&gt; model (yours)');
      expect(file).not.toContain('file:');
    }
    await goTo(page, 'compare');
    const comparison = await saved(page, 'by benchmark', 'SVG image');
    expect(wordsOf(comparison)).toContain('Yours: Ward &lt;b&gt; model.');
    expect(comparison.name).toMatch(/-yours-missing-complete-/);
  });

  test('the leaderboard is saved transposed, with the best in bold and intervals', async () => {
    const { name, content } = await saved(await site.open(), 'Leaderboard', 'Markdown', 'Swap rows and columns');
    expect(name).toBe('medhelm-paper-leaderboard-transposed.md');
    expect(String(content)).toMatch(/^\| Win rate \| \*\*0\.662\*\* \(0\.5\d\d to 0\.7\d\d\) \| 0\.660 \(/m);
    expect(String(content)).toMatch(/^\| Comes first \| 35% \| 33% \|/m);
  });

  test.each([
    ['access=public&spread=show', /^(Clinical|Patient|Medical) /, 4],
    ['release=vals-2026-10', /^Med(Code|Scribe)$/, 2],
  ])(
    'imported again, the leaderboard of %s gives its scores and none of its own figures',
    async (link, name, count) => {
      const { content } = await saved(await site.open(`#/leaderboard?${link}`), 'Leaderboard', 'CSV');
      const { benchmarks } = await importOf(String(content));
      expect(benchmarks.map((one) => one.name)).toEqual(Array(count).fill(expect.stringMatching(name)));
    },
  );

  test('a figure’s table opens from its source line', async () => {
    const page = await site.open();
    await page
      .getByRole('figure', { name: /^Win rate against macro/ })
      .getByRole('button', { name: 'Show as a table' })
      .click();
    expect(
      await page
        .getByRole('table', { name: /^Table: Win rate against macro/ })
        .getByRole('rowheader')
        .count(),
    ).toBe(9);
  });
});
