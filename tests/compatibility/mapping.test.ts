import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { planImport } from '../../src/import/combine/plan.ts';
import { rememberedChoices, rememberedTables } from '../../src/saved/remembered-mappings.ts';
import { folderWith } from '../cli/command.ts';
import { paper, read } from '../import/importing.ts';
import { imported, refusal, scoresIn } from '../import/mapping/commands.ts';

const MAPPING = fileURLToPath(new URL('stored/mapping-v1.json', import.meta.url));
const TABLE =
  'Visit;Bot;Ward;Useful;Slip;Memo\n1;b1;east;7,5;no;x\n2;b1;west;8,5;yes;y\n1;b2;east;6;no;z\n2;b2;west;;no;';

test('a mapping of version 1 reads its table', async () => {
  const results = await imported(folderWith({ 'a.csv': TABLE })('a.csv'), '--mapping', MAPPING);
  expect(scoresIn(results)).toEqual({ Useful: { Heron: 8, b2: 3 }, Slip: { Heron: 0.5, b2: 0 } });
  expect(results.models[0]).toMatchObject({ creator: 'Lab', openWeights: true });
  expect(results.benchmarks).toMatchObject([{ scale: { max: 10 }, category: 'Writing' }, { isSafety: true }]);
});

test('what --save-mapping writes gives the same results, and flags change it', async () => {
  const path = folderWith({ 'a.csv': TABLE });
  const first = await imported(
    path('a.csv'),
    '--mapping',
    MAPPING,
    '--blanks',
    'omit',
    '--save-mapping',
    path('saved.json'),
  );
  expect(scoresIn(first).Useful).toEqual({ Heron: 7.5, b2: 6 });
  expect(await imported(path('a.csv'), '--mapping', path('saved.json'))).toEqual(first);
});

test.each([
  ['another version', (text) => text.replace('"version": 1', '"version": 2'), 'another version'],
  ['an unknown role', (text) => text.replace('"item"', '"visit"'), '“tables.0.columns.Visit” is not as'],
  ['other headings', (text) => text.replace(/"(Visit|Bot|Ward|Memo)"/g, '"Old $1"'), 'for a table with other headings'],
])('a mapping with %s is refused', async (_, change, message) => {
  const path = folderWith({ 'a.csv': TABLE, 'm.json': change(readFileSync(MAPPING, 'utf8')) });
  expect(await refusal(path('a.csv'), '--mapping', path('m.json'))).toContain(message);
});

test('a mapping that a browser remembered in version 1 still reads its table', async () => {
  vi.stubGlobal('localStorage', {
    getItem: () => readFileSync(new URL('stored/remembered-mappings-v1.json', import.meta.url), 'utf8'),
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { tables, previews } = await read('Visit,Bot,Slip\n1,b1,no\n2,b1,yes', { tables: rememberedTables() });
  const { results, questions } = planImport(
    tables,
    { release: paper, joins: false },
    { columns: rememberedChoices(previews) },
  );
  expect([questions, results.benchmarks]).toMatchObject([[], [{ name: 'Slip', isSafety: true }]]);
});
