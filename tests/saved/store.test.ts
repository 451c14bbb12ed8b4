import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyColumn } from '../../src/domain/release/column.ts';
import { idAmong, namedImport } from '../../src/import/import-id.ts';
import { readStored, storedRecord, storedText } from '../../src/saved/record.ts';
import { cellsOf } from '../import/importing.ts';

const modelsOf = (count) => Array.from({ length: count }, (_, row) => ({ name: `Model ${row}` }));
const reread = (saved) => readStored(JSON.parse(storedText(saved)), 'file');

/** One benchmark, with a model for each list of items. */
function pilot(lists, scores = [1, 0, 1]) {
  const evidence = lists.map((list) => ({ itemScores: { list, scores: Float64Array.from(scores), run: 'ward-7' } }));
  const benchmarks = [{ name: 'Notes', scores: lists.map(() => 2 / 3), evidence }];
  return namedImport({ models: modelsOf(lists.length), benchmarks }, 'Pilot');
}
const LIST = { ids: ['a', 'b', 'c'], hashes: ['x', 'y', 'z'], patients: ['mrn-1', '', 'mrn-1'] };
const listsOf = ({ benchmarks }) => benchmarks[0].evidence.map(({ itemScores }) => itemScores.list);

test('any scores and gaps come back from a file and from storage, with the same id', () => {
  const cell = fc.option(fc.double({ noNaN: true, noDefaultInfinity: true }), { nil: Number.NaN, freq: 2 });
  const columns = fc.array(fc.array(cell, { minLength: 4, maxLength: 4 }), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(columns, fc.constantFrom(undefined, '2026-10-01T08:30:00.000Z'), (lists, date) => {
      const benchmarks = lists.map((scores, at) => ({ name: `Test ${at}`, scores }));
      const saved = { ...namedImport({ models: modelsOf(4), benchmarks }, 'Ours'), date };
      for (const copy of [reread(saved), readStored(structuredClone(storedRecord(saved)), 'record')])
        expect([copy.id, copy.date, cellsOf(copy)]).toEqual([saved.id, date, cellsOf(saved)]);
    }),
    { seed: 1 },
  );
});

test('a sparse table takes room for its scores and not for its gaps', () => {
  const benchmarks = Array.from({ length: 500 }, (_, at) => ({
    name: `Test ${at}`,
    scores: emptyColumn(500).fill(0.5, at, at + 1),
  }));
  const saved = namedImport({ models: modelsOf(500), benchmarks }, 'Sparse');
  expect(storedText(saved).length).toBeLessThan(100 * 500);
  expect(reread(saved).id).toBe(saved.id);
});

test('equal lists of items are stored once, and shared again when read', () => {
  const saved = pilot([LIST, structuredClone(LIST), { ids: ['a', 'b', 'd'] }]);
  const [first, second, third] = listsOf(reread(saved));
  expect(storedRecord(saved).itemLists).toHaveLength(2);
  expect(first).toBe(second);
  expect(third.ids.map((id) => first.ids.indexOf(id))).toEqual([0, 1, -1]);
});

test('an id follows item scores, and not what items and patients are called', () => {
  const renamed = { ids: ['1', '2', '3'], hashes: ['4', '5', '6'], patients: ['7', '', '7'] };
  expect(pilot([renamed]).id).toBe(pilot([LIST]).id);
  expect(pilot([LIST], [0, 1, 1]).id).not.toBe(pilot([LIST]).id);
});

test('a link from before evidence was kept finds the same scores with their evidence', () => {
  const saved = pilot([LIST]);
  const bare = namedImport({ ...saved, benchmarks: [{ ...saved.benchmarks[0], evidence: undefined }] }, 'Pilot');
  expect(idAmong([saved.id], bare.id)).toBe(saved.id);
  expect(idAmong([saved.id, bare.id], bare.id)).toBe(bare.id);
  expect(idAmong([saved.id], 'import-')).toBeUndefined();
});

test('raters, blanks and safety change the id, and a link from before they were kept still finds the results', () => {
  const plain = pilot([LIST]);
  const [
    {
      evidence: [run],
      ...benchmark
    },
  ] = plain.benchmarks;
  const idWith = (design, more = {}) =>
    namedImport({ ...plain, benchmarks: [{ ...benchmark, ...design, evidence: [{ ...run, ...more }] }] }, '').id;
  const rated = (raters, rater) => ({
    itemScores: { ...run.itemScores, ratings: { raters, rater, item: [0, 1, 2], scores: [1, 0, 1] } },
  });
  const ids = [
    idWith({ isSafety: true }),
    idWith({ caseSet: 'Notes' }),
    idWith({}, { blanks: { count: 2, areFailures: false } }),
    idWith({}, rated(['Ann', 'Bo'], [0, 0, 1])),
    idWith({}, rated(['Ann', 'Bo'], [0, 1, 1])),
  ];
  expect(new Set([plain.id, ...ids]).size).toBe(6);
  for (const id of ids) expect(idAmong([id], plain.id)).toBe(id);
  expect([idWith({ caseSet: 'Renamed file' }), idWith({}, rated(['1', '2'], [0, 0, 1]))]).toEqual([ids[1], ids[3]]);
});
