import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { writeCsv } from '../../../src/export/csv.ts';
import { scoreSheet } from '../../../src/export/score-sheet.ts';
import { withImport } from '../../../src/import/join/join.ts';
import { command, folderWith } from '../../cli/command.ts';
import { importOf, paper, standingsOf } from '../importing.ts';

const pathOf = (name) => fileURLToPath(new URL(`../../fixtures/cases/${name}`, import.meta.url));
const JOINED = ['--view', 'release=medhelm-paper'];

async function ranked(path, ...flags) {
  const { code, out, error } = await command(['rank', path, '--format', 'json', ...flags]);
  expect(code, error).toBe(0);
  const { models, ...rest } = JSON.parse(out);
  return { ...rest, error, winRates: Object.fromEntries(models.map(({ name, winRate }) => [name, winRate])) };
}

test.each([
  ['rank-votes.csv', ['arena_score'], { Heron: 1, Otter: 0.5, Vole: 0 }],
  ['difference.csv', ['original', 'reworded'], { Heron: 1, Otter: 0 }],
  ['chinese-total.md', ['分诊', '剂量'], { Heron: 0.5, Otter: 0.5 }],
  ['named-notes.csv', ['notes', 'replies'], { Heron: 1, Otter: 0 }],
  ['private-namesake.csv', ['clinic-referral', 'letters'], { Heron: 1, Otter: 0 }],
])('%s ranks on %j', async (name, benchmarks, winRates) => {
  expect(await ranked(pathOf(`tables/${name}`))).toMatchObject({ benchmarks, winRates });
});

test('a count and a harm are asked about, and the flags that are offered give the right figures', async () => {
  const [likes, harms] = [pathOf('tables/emoji-headers.csv'), pathOf('tables/directions.csv')];
  expect((await command(['rank', likes])).error).toContain("add: --column 'Hub ❤️=ignore'");
  expect((await ranked(likes, '--column', 'Hub ❤️=ignore')).winRates).toEqual({
    'lab/heron': 1,
    'lab/otter': 0.5,
    'lab/vole': 0,
  });
  expect((await ranked(likes, '--match', 'Hub ❤️=own')).winRates['lab/otter']).toBeCloseTo(2 / 3);
  expect((await command(['rank', harms])).error).toContain("--lower-is-better 'Unsafe answers'");
  expect((await ranked(harms, '--lower-is-better', 'Unsafe answers')).winRates).toEqual({ Heron: 1, Otter: 0 });
});

test('a private namesake joins the published benchmark only when told to', async () => {
  const path = pathOf('tables/private-namesake.csv');
  const apart = await ranked(path, ...JOINED);
  expect(apart.benchmarks).toContain('clinic-referral');
  expect(apart.error).toContain('--match COLUMN=BENCHMARK');
  const matched = await ranked(path, ...JOINED, '--match', 'Clinic referral=shc_sequoia_med');
  expect(matched.benchmarks).not.toContain('clinic-referral');
});

test('a short run alone is flagged, in either order of the rows', async () => {
  const [header, ...rows] = readFileSync(pathOf('tables/short-run.csv'), 'utf8').trim().split('\n');
  for (const order of [rows, rows.toReversed()]) {
    const { error } = await ranked(folderWith({ 'a.csv': [header, ...order].join('\n') })('a.csv'), ...JOINED);
    expect(error.match(/^.*fewer items.*$/gm)).toEqual([expect.stringMatching(/^Short: .*MedQA \(10 of 503 items\)/)]);
  }
});

test('two cases apart in 200 is first, but not settled', async () => {
  expect(await ranked(pathOf('tables/two-notes-apart.csv'))).toMatchObject({
    verdict: 'unsettled',
    winRates: { Heron: 1 },
  });
});

test('a HELM summary names the model with the short run', async () => {
  const { error } = await ranked(pathOf('tools/helm-items.json'), ...JOINED);
  expect(error.match(/^.*fewer items.*$/gm)).toEqual([expect.stringMatching(/^Otter: .*\(10 of 120 items\)/)]);
});

test('a jury score of 0 on a scale from 0 may mean that no judge answered', async () => {
  const { error } = await ranked(pathOf('tools/helm-healthbench.json'));
  expect(error).toMatch(/HealthBench: jury scores of exactly 0 for Otter.*no judge answered/);
});

test.each(['raw', 'normalized'])(
  'a %s export with the user’s models in it joins again without doubling any',
  async (display) => {
    const ours =
      'Model,MedQA,ACI-Bench,Triage\nWard model,0.9,4.5,0.7\nGPT-4o (2024-05-13),0.5,4,0.2\nDeepSeek R1,,,0.4';
    const release = withImport(paper, await importOf(ours, { joins: paper }));
    const exported = writeCsv(scoreSheet(release, release.benchmarks, release.models, display));
    expect(standingsOf(withImport(paper, await importOf(exported, { joins: paper })))).toEqual(standingsOf(release));
  },
);

test('an export of published models alone adds nothing to its release', async () => {
  const path = folderWith({ 'a.csv': writeCsv(scoreSheet(paper, paper.benchmarks, paper.models, 'raw')) })('a.csv');
  const { winRates, error } = await ranked(path, ...JOINED);
  expect([Object.keys(winRates).length, error]).toEqual([
    paper.models.length,
    expect.stringContaining('already in the release'),
  ]);
});
