import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parse } from 'devalue';
import { expect, test } from 'vitest';
import { DEFAULT_RELEASE } from '../../src/catalog/catalog.ts';
import { sourceLine } from '../../src/text/denominator.ts';
import { command, folderWith } from './command.ts';

const SCORES = 'Model,Triage,Coding\nHeron,0.8,0.7\nWren,0.6,0.5';

/** Made-up results, as a site. */
async function publish(scores = SCORES, about: unknown = { title: 'WardBench' }, flags: string[] = []) {
  const path = folderWith({ 's.csv': scores, 'about.json': typeof about === 'string' ? about : JSON.stringify(about) });
  const args = ['site', path('s.csv'), '--about', path('about.json'), '--out', path('out'), ...flags];
  const { code, error } = await command(args, 'dist/site');
  const html = existsSync(path('out')) ? readFileSync(path('out/index.html'), 'utf8') : '';
  const block = /id="publication">([^<]*)/.exec(html)?.[1];
  const opening = /<div class="opening-view">.*<!--opening-view-->/s.exec(html)?.[0];
  return { code, error: error.replaceAll(`${path()}/`, ''), path, html, opening, ...(block && parse(block)) };
}

test.each([
  ['{"title": "A",}', 'about.json: it is not valid JSON'],
  [['A'], 'about.json: it must be one object'],
  [{}, 'about.json: “title” is missing.'],
  [{ title: ' ' }, 'about.json: “title” is empty.'],
  [{ title: 7 }, 'about.json: “title” must be text'],
  [{ title: 'A'.repeat(101) }, 'about.json: “title” is over 100 characters long.'],
  [{ title: 'A', url: 'javascript:void(0)' }, 'about.json: “url” must start with https:// or http://.'],
  [{ title: 'A', authors: [{ name: 'B' }] }, 'about.json: “authors” must be text, or a list of names'],
  [{ titel: 'A' }, 'about.json: “title” is missing.\nabout.json: “titel” is not one of its fields'],
])('a fault in about.json is named, and nothing is written: %j', async (about, message) => {
  expect(await publish(SCORES, about)).toMatchObject({ code: 1, html: '', error: expect.stringContaining(message) });
});

test('the head, the opening view and the source line are theirs, however Windows saved the file', async () => {
  const about = { title: 'WardBench', authors: ['A', 'B'], citation: 'A, B. 2026.', license: 'CC0', url: '' };
  const { html, opening, release } = await publish(SCORES, `\ufeff${JSON.stringify(about)}\r\n`);
  expect(html).toContain('<title>WardBench</title>');
  expect(html).toContain('<meta property="og:description" content="2 models on 2 benchmarks." />');
  expect(opening).toMatch(/<table.*Heron.*Wren/s);
  expect(opening).not.toMatch(/your (results|benchmarks)|yours/i);
  expect(sourceLine(release)).toBe(
    'Scores: WardBench, by A and B. Licence: CC0. Cite as: A, B. 2026. Figures recomputed by MedHELM Explorer.',
  );
});

test('no file of the site holds a release of ours', async () => {
  const holders = (folder) =>
    readdirSync(folder).filter((name) => /published:\[\{/.test(readFileSync(`${folder}/${name}`, 'utf8')));
  const { path, html } = await publish();
  expect(holders('dist/site/assets')).not.toEqual([]);
  expect(holders(path('out/assets'))).toEqual([]);
  expect(html).not.toContain(DEFAULT_RELEASE);
});

test('their text stays text, and a link must be a web address', async () => {
  const text = '</script><b id="x">$& $1';
  const { html, about, release, error } = await publish(
    'Benchmark,Link,Heron,Wren\nTriage,javascript:void(0),0.8,0.6\nCoding,https://example.org/c,0.7,0.5',
    { title: text, description: text, authors: text, citation: text, licence: text },
  );
  expect(html).not.toMatch(/<b id|javascript:/);
  expect(about.title).toBe(text);
  expect(release.benchmarks.map(({ about }) => about.url)).toEqual([undefined, 'https://example.org/c']);
  expect(error).toContain('The link of “Triage” is left out');
});

test('their table describes a namesake of one of our benchmarks, and the register a known model', async () => {
  const { release, pages } = await publish(
    [
      'Model,Maker,Size,Release date,PubMedQA,Coding',
      'Category,,,,Reading,Reading',
      'Subcategory,,,,Papers,',
      'Description,,,,Our own questions.,Pick the code.',
      'Heron,Wetland Labs,350M,2026-05,0.8,0.7',
      'gpt-4o-2024-05-13,,1.5B,,0.6,0.5',
    ].join('\n'),
  );
  expect(release.benchmarks).toMatchObject([
    { name: 'PubMedQA', category: 'reading', subcategory: 'papers', about: { summary: 'Our own questions.' } },
    { name: 'Coding', subcategory: 'other' },
  ]);
  expect(release.models).toMatchObject([
    { creator: 'Wetland Labs', size: 0.35, released: '2026-05' },
    { creator: 'OpenAI', size: 1.5, released: '2024-05-13' },
  ]);
  expect(pages).toContain('coverage');
});

test('in the example, one row describes each benchmark and each model', async () => {
  const { release } = await publish(readFileSync('examples/publisher/scores.csv', 'utf8'));
  expect(release.models.at(-1)).toMatchObject({ name: 'Wren', creator: 'Hedgerow', size: 3, released: '2025-12-01' });
  expect(release.benchmarks.at(-1)).toMatchObject({
    subcategory: 'records',
    access: 'private',
    about: { url: 'https://example.org/wardbench#reconciliation' },
  });
});

test('a description that differs from model to model is of no benchmark', async () => {
  const { html } = await publish('Benchmark,Model,Description,Score\nTriage,Heron,Zelda,0.8\nTriage,Wren,Other,0.6');
  expect(html).toContain('Heron');
  expect(html).not.toContain('Zelda');
});

test.each([[['--column', 'Description=description']], [['--column', 'Description=text']]])(
  'a table of cases publishes no description and no id: %j',
  async (flags) => {
    const rows = ['Heron', 'Wren'].flatMap((model) => [1, 2, 3].map((n) => `${model},MRN90${n},Zelda fell,${n % 2}`));
    const { code, html } = await publish(['Model,Item,Description,Score', ...rows].join('\n'), undefined, flags);
    expect(code).toBe(0);
    expect(html).not.toMatch(/Zelda|MRN90/);
  },
);

test('only pages with something to show are offered', async () => {
  expect((await publish()).pages).toEqual(['leaderboard', 'benchmarks', 'compare', 'robustness', 'import', 'method']);
  expect((await publish(SCORES, undefined, ['--view', '#/decide'])).error).toContain('nothing to show');
});

test('new scores get a new id, in the same suite', async () => {
  const [before, same, after] = [await publish(), await publish(), await publish(SCORES.replace('0.8', '0.9'))];
  expect(same.release.id).toBe(before.release.id);
  expect(after.release.id).not.toBe(before.release.id);
  expect(after.release.suite.id).toBe(before.release.suite.id);
});

test('a link can join one of our releases, and both are credited', async () => {
  const flags = ['--view', 'release=medhelm-paper&missing=complete'];
  const { release, opening } = await publish('Model,PubMedQA\nHeron,0.8\ngpt-4o-2024-05-13,0.7', undefined, flags);
  expect(release.models).toHaveLength(11);
  expect(opening).toMatch(/WardBench with Nature Medicine 2026 · 1 of 37 benchmarks/);
  expect(opening).not.toMatch(/your (results|run)|yours\b/i);
  expect(sourceLine(release)).toMatch(/^Scores: WardBench\. With the scores of \w/);
});

test('a long table’s first rows are in the HTML', async () => {
  const rows = Array.from({ length: 100 }, (_, n) => `Model ${n},${n / 100},${n / 200}`);
  expect((await publish(['Model,Triage,Coding', ...rows].join('\n'))).opening).toMatch(/<table.*Model 99.*Model 80/s);
});
