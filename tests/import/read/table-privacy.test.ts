import { expect, test } from 'vitest';
import { tableAnswers } from '../../../src/answers/table.ts';
import { alignedItems, pairItems } from '../../../src/domain/comparison/pairing.ts';
import { clustersOf } from '../../../src/domain/uncertainty/clustered.ts';
import { hashOf } from '../../../src/import/hash.ts';
import { groupingOf, itemLabel } from '../../../src/import/tools/items.ts';
import { importOf } from '../importing.ts';
import { entriesOf } from './table-reading.ts';

const SENTENCE = 'Jo Bloggs has had chest pain since May';
const listOf = async (table) => (await entriesOf(table))[0].itemScores.list;

test.each([
  ['a patient id', 'Model,Item,MRN,Score\nHeron,1,Bloggs-7,1\nHeron,2,p2,0'],
  ['a long subgroup', `Model,Item,Subgroup,Score\nHeron,1,${SENTENCE},1\nHeron,2,adult,0`],
  ['a long category', `Model,Item,Category,Score\nHeron,1,${SENTENCE},1\nHeron,2,adult,0`],
  ['a subgroup that is the patient', 'Model,Item,Patient,Cohort,Score\nHeron,1,Bloggs,bloggs,1\nHeron,2,p2,adult,0'],
  ['a subgroup that is the item’s patient', 'Model,Patient,Cohort,Score\nHeron,Bloggs,Bloggs,1\nHeron,p2,p2,0'],
  ['an id that is a sentence', `Model,Item,Score\nHeron,${SENTENCE},1\nHeron,2,0`],
  ['a prompt’s text', `Model,Item,prompt_text,Score\nHeron,1,${SENTENCE},1\nHeron,2,And now?,0`],
])('%s is not kept', async (_, table) => {
  expect(JSON.stringify(await importOf(table))).not.toMatch(/bloggs/i);
});

test('a table keeps of an item what a tool’s log would', async () => {
  const { patient, subgroup } = groupingOf({ patient: 'p1', subgroup: SENTENCE });
  expect(await listOf(`Model,Item,Patient,Subgroup,Score\nHeron,${SENTENCE},p1,${SENTENCE},1`)).toEqual({
    ids: [itemLabel(SENTENCE)],
    patients: [patient],
    subgroups: [subgroup],
  });
});

test.each([
  [
    'Model,Item,Patient,Subgroup,Score\nHeron,1,p1,older adult,1\nHeron,2,P1,child,0\nHeron,3,,,1',
    'import-0mhqol90wg08zi00tmb5b',
  ],
  ['Model,Item,Patient,Cohort,Score\nHeron,a,1,1,1\nHeron,b,2,1,0\nHeron,c,3,2,1', 'import-0mhqol90wg08zi1nof3sg'],
  ['Model,Patient,Score\nHeron,p1,1\nHeron,p2,0', 'import-0glh0ff0o4557q1nlrqzu'],
])('%j keeps the id that links know it by', async (table, id) => {
  expect((await importOf(table)).id).toBe(id);
});

test('items pair and cluster with a stored run whose patients are not hashed', async () => {
  const long = 'x'.repeat(70);
  const stored = {
    list: { ids: ['a', 'case b', hashOf(long)], patients: ['p1', 'p1', 'p2'] },
    scores: Float64Array.of(1, 0, 1),
  };
  const [{ itemScores }] = await entriesOf(
    `Model,Item,Patient,Score\nHeron,${long},p2,1\nHeron,a,p1,1\nHeron,case b,p1,0`,
  );
  for (const [one, other] of [
    [stored, itemScores],
    [itemScores, stored],
  ]) {
    const [{ list, scores }] = alignedItems(one, other, pairItems(one, other));
    expect([scores.length, clustersOf(list).keys.length]).toEqual([3, 2]);
  }
});

test('a patient whom the stored run names on only some items stays one patient', async () => {
  const stored = { list: { ids: ['a', 'b', 'c'], patients: ['p1', '', 'p2'] }, scores: Float64Array.of(1, 0, 1) };
  const [{ itemScores }] = await entriesOf('Model,Item,Patient,Score\nHeron,a,p1,1\nHeron,b,p1,0\nHeron,c,p2,1');
  expect(alignedItems(stored, itemScores, pairItems(stored, itemScores))[0].list.patients).toEqual(['p1', 'p1', 'p2']);
});

test('an answer is found by a hashed id, and by the sentence that a stored run has for it', async () => {
  const table = `Model,Item,Answer,Score\nHeron,${SENTENCE},Rest,1`;
  const [{ itemScores }] = await entriesOf(table);
  const vocabulary = { benchmarks: new Set<string>(), modelFamilies: new Set<string>() };
  const file = { path: 'a.csv', bytes: new Uint8Array(), text: () => table, json: () => undefined, choices: {} };
  const answers = (await tableAnswers({ ...file, vocabulary })).get(itemScores.run);
  expect([itemLabel(SENTENCE), SENTENCE].map((id) => answers.get(id)?.answer)).toEqual(['Rest', 'Rest']);
});
