import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { command } from '../../cli/command.ts';
import { importOf } from '../importing.ts';
import { imported, offered } from './commands.ts';
import { tablesOf } from './table-reading.ts';

const pathOf = (name) => fileURLToPath(new URL(`../../fixtures/cases/tables/${name}`, import.meta.url));
const fileOf = (name) => ({ [name]: new Uint8Array(readFileSync(pathOf(name))) });

test.each([
  ['bold-column.md', 2, 'macroAverage', { Heron: 0.555, Otter: 0.475 }],
  ['footnotes.md', 2, 'winRate', { Heron: 1, Otter: 0 }],
  ['html-links.csv', 2, 'winRate', { 'lab/heron': 1, 'lab/otter': 0 }],
  ['table.tex', 2, 'macroAverage', { Heron: 0.65, Otter: 0.45 }],
  ['pandas-two-headers.csv', 2, 'macroAverage', { Heron: 0.75, Otter: 0.45 }],
  ['pandas-metric-headers.csv', 4, 'macroAverage', { Heron: 0.7, Otter: 0.4 }],
  ['pandas-merged-headers.xlsx', 4, 'macroAverage', { Heron: 0.7, Otter: 0.4 }],
  ['opencompass-modes.csv', 2, 'winRate', { 'heron-7b': 0.5, 'otter-7b': 0.5 }],
  ['direction-column.csv', 1, 'winRate', { Heron: 1, Otter: 0 }],
  ['percent-under-one.csv', 2, 'macroAverage', { Heron: 0.9555, Otter: 0.923, Vole: 0.849 }],
  ['stray-cell.xlsx', 2, 'macroAverage', { A: 0.75, B: 0.675, C: 0.45 }],
])('%s ranks on %i benchmarks with the right %s', async (name, count, figure, expected) => {
  const { out, error, code } = await command(['rank', pathOf(name), '--format', 'json']);
  expect(code, error).toBe(0);
  const { benchmarks, models } = JSON.parse(out);
  expect(benchmarks).toHaveLength(count);
  expect(Object.fromEntries(models.map((model) => [model.name, Number(model[figure].toFixed(9))]))).toEqual(expected);
});

test('sheets that disagree are conditions, once their names may be stored', async () => {
  const path = pathOf('sheets-conditions.xlsx');
  expect(await offered(path)).toEqual(['--from', 'condition=sheet']);
  const { benchmarks } = await imported(path, ...(await offered(path)));
  expect(benchmarks.map(({ name }) => name)).toEqual(['Triage (plain)', 'Triage (reworded)']);
});

test.each(['footnotes.md', 'html-links.csv', 'pandas-metric-headers.csv'])(
  'MedQA is recognized in %s',
  async (name) => {
    expect((await importOf(fileOf(name))).benchmarks[0]).toMatchObject({ name: 'MedQA', sameAs: expect.any(String) });
  },
);

test.each([
  ['group-column.csv', { Dosing: 'Safety', Allergies: 'Safety', Letters: 'Writing' }],
  ['group-merged.csv', { Dosing: 'Safety', Allergies: 'Safety', Letters: 'Writing', Notes: 'Writing' }],
  ['group-row.csv', { Dosing: 'Safety', Allergies: 'Safety', Letters: 'Writing' }],
])('%s puts each test in its group', async (name, groups) => {
  const [{ series }] = await tablesOf(fileOf(name));
  expect(Object.fromEntries(series.map(({ label, category }) => [label, category]))).toEqual(groups);
});
