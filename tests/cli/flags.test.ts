import { expect, test } from 'vitest';
import { importFiles, readInputs } from '../../src/cli/import-files.ts';
import { storedText } from '../../src/saved/record.ts';
import { importOf, paper, workbook } from '../import/importing.ts';
import { command, folderWith } from './command.ts';

const TABLE = 'Model,Exam,Notes quality\nHeron,0.9,0.5\nOtter,0.8,0.6';
const rank = (flags, content = TABLE, name = 'ours.csv') =>
  command(['rank', folderWith({ [name]: content })(name), '--format', 'json', ...flags.split(' ')]);

test.each([
  ['--match Exam=MedQA --lower-is-better Exam', 'runs the other way'],
  ['--match Exam=MedQA --skip Exam', 'contradicts another flag'],
  ['--skip Exam --scale Exam=0..1', 'contradicts another flag'],
  ['--lower-is-better Exam --higher-is-better Exam', 'contradicts another flag'],
  ['--group Exam=A --group Exam=B', 'contradicts another flag'],
  ['--group Exam=Safety --match Exam=MedQA', 'keeps its group'],
  ['--open-weights Heron --closed-weights Heron', 'contradicts another flag'],
  ['--model Heron=A --model Heron=B', 'contradicts another flag'],
  ['--model Heron=deepseek-r1 --maker Heron=Us', 'whose maker and weights are known'],
  ['--maker Vole=Us', 'no model “Vole”'],
  ['--scale 0..1 --scale 0..10', 'given twice'],
  ['--margin se', 'these files have none'],
  ['--metric f1', 'no metric “f1”'],
  ['--keep ours.csv', 'No runs clash'],
])('%s is refused', async (flags, message) => {
  expect(await rank(flags)).toMatchObject({ code: 1, error: expect.stringContaining(message) });
});

test('a flag for a table is refused for a saved import', async () => {
  const { code, error } = await rank('--skip Exam', storedText(await importOf(TABLE)), 'saved.json');
  expect([code, error]).toEqual([1, expect.stringContaining('--skip cannot change a saved import')]);
});

test('--match takes an alias, as a heading does', async () => {
  const { id, aliases } = paper.benchmarks.find((one) => one.aliases?.length && one.scale.max === 1);
  const { out } = await rank(`--match Exam=${aliases[0].replaceAll(' ', '')} --skip=Notes\u00a0quality`);
  expect(JSON.parse(out).benchmarks).toEqual([id]);
});

test('flags give a group, a maker and open weights', async () => {
  const path = folderWith({ 'ours.csv': TABLE })('ours.csv');
  const flags = { group: ['Exam=Safety'], model: ['Heron=Egret'], maker: ['Egret=Ward'], 'open-weights': ['Heron'] };
  const [{ models, benchmarks }] = await importFiles(await readInputs([path], flags), flags, undefined, () => {});
  expect(models).toEqual([{ name: 'Egret', creator: 'Ward', openWeights: true }, { name: 'Otter' }]);
  expect(benchmarks.map(({ category }) => category)).toEqual(['Safety', undefined]);
});

test('a direction for a column that would be skipped ranks it', async () => {
  const { out } = await rank('--lower-is-better Tokens', 'Model,Exam,Tokens\nHeron,0.9,5000\nOtter,0.8,300');
  expect(JSON.parse(out).benchmarks).toEqual(['exam', 'tokens']);
});

test('runs that clash are named, and one is kept by its name', async () => {
  const path = folderWith({ 'runs/new/a.csv': 'Model,Exam\nHeron,0.9', 'runs/old/a.csv': 'Model,Exam\nHeron,0.2' });
  const run = (...flags) => command(['rank', path('runs'), '--format', 'json', ...flags]);
  expect((await run()).error).toMatch(/scored 0.9: --keep .*new\/a.csv\n.*scored 0.2: --keep .*old\/a.csv/);
  expect(JSON.parse((await run('--keep', 'new')).out).models[0].macroAverage).toBe(0.9);
  expect((await run('--duplicates', 'last')).error).toMatch(/Kept .*old\/a.csv over .*new\/a.csv/);
  expect((await run('--keep', 'a.csv')).error).toContain('fits more than one run');
  expect(await run('--duplicates', 'newest')).toMatchObject({
    code: 1,
    error: expect.stringContaining('do not say which is newest'),
  });
});

const sheet = (score) => [
  ['Model', 'Exam'],
  ['Heron', score],
];

test.each([
  ['ours.csv', 'Model,Setting,Exam\nHeron,plain,0.5\nHeron,guided,0.75'],
  ['ours.csv', 'Model,Benchmark,Shots,Score\nHeron,Exam,0,0.5\nHeron,Exam,5,0.75'],
  ['ours.xlsx', workbook({ Plain: sheet(0.5), Guided: sheet(0.75) })],
])('--duplicates settles scores that differ only by a condition, and says so: %s %#', async (name, content) => {
  for (const [rule, macroAverage] of Object.entries({ first: 0.5, last: 0.75, mean: 0.625 })) {
    const { out, error } = await rank(`--duplicates ${rule}`, content, name);
    expect(JSON.parse(out)).toMatchObject({ benchmarks: ['exam'], models: [{ name: 'Heron', macroAverage }] });
    expect(error).toContain('are taken as repeats');
  }
});

test('a saved mapping keeps a choice about one of two columns of the same name', async () => {
  const path = folderWith({ 'A.csv': 'Model,Wait\nHeron,0.9', 'B.csv': 'Model,Wait\nOtter,0.8' });
  const leader = async (...flags) =>
    JSON.parse((await command(['rank', path('A.csv'), path('B.csv'), '--format', 'json', ...flags])).out).models[0]
      .name;
  expect(await leader('--lower-is-better', 'Wait', '--save-mapping', path('saved.json'))).toBe('Otter');
  expect(await leader('--mapping', path('saved.json'))).toBe('Otter');
});
