import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairItems } from '../../src/domain/comparison/pairing.ts';
import { anonymized, caseNumber, published, runsOf } from '../../src/import/anonymous.ts';
import { namedImport } from '../../src/import/import-id.ts';
import { readStored, storedText } from '../../src/saved/record.ts';

const range = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const MRNS = range(12, (at) => String(4410013 + 37 * at));

/** One model on a benchmark for each list. */
function pilot(lists, more = {}) {
  const benchmarks = lists.map((list, at) => ({
    name: `Test ${at}`,
    scores: [0.5],
    evidence: [{ itemScores: { list, scores: Float64Array.from(list.ids, (_, item) => item % 2), ...more } }],
  }));
  return namedImport({ models: [{ name: 'Heron' }], benchmarks }, 'Pilot');
}
const reread = (saved) => readStored(JSON.parse(storedText(saved)), 'file');
const storedRun = (ids, more?) => runsOf(reread(pilot([{ ids }], more)))[0];
const pairings = (imports) => {
  const runs = imports.flatMap(runsOf);
  return runs.flatMap((one) => runs.map((other) => pairItems(one, other)));
};

test('whatever paired among imports that are stored or published together still does, and nothing else', () => {
  const id = fc.oneof(
    fc.nat(12).map(String),
    fc.nat(12).map((n) => `case-${n}`),
    fc.constantFrom(...MRNS, '007', '№1'),
  );
  const lists = fc.array(fc.uniqueArray(id, { minLength: 1, maxLength: 9 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(lists, { minLength: 1, maxLength: 3 }), (all) => {
      const imports = all.map((one) => pilot(one.map((ids) => ({ ids }))));
      for (const copies of [anonymized(imports), published(imports)]) {
        expect(pairings(copies.map(reread))).toEqual(pairings(imports));
        expect(copies.map((copy) => reread(copy).id)).toEqual(imports.map((saved) => saved.id));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['record numbers in another order', MRNS, MRNS.toReversed()],
  ['row numbers, in part', range(20, String), range(10, (at) => String(at + 5))],
  ['counted cases, in part', range(20, (at) => `case-${at + 1}`), range(10, (at) => `case-${2 * at + 1}`)],
  ['other record numbers', MRNS, MRNS.map((mrn) => `5${mrn}`)],
  ['cases counted under another name', range(9, (at) => `may-${at}`), range(9, (at) => `june-${at}`)],
])('imports stored apart pair as their files do: %s', (_, first, second) => {
  const raw = [first, second].map((ids) => runsOf(pilot([{ ids }]))[0]);
  expect(pairItems(storedRun(first), storedRun(second))).toEqual(pairItems(...raw));
});

test('HELM’s samples of one data set pair on the instances that they share', () => {
  const [few, more] = [
    ['id17', 'id9041'],
    ['id17', 'id533', 'id9041'],
  ].map((ids) => storedRun(ids, { run: 'helm:a' }));
  expect(pairItems(few, more).candidate).toEqual([0, 2]);
});

test('an item whose content changed between two imports is not paired', () => {
  const run = (hashes) => runsOf(reread(pilot([{ ids: ['1', '2'], hashes }])))[0];
  expect(pairItems(run(['a', 'b']), run(['a', 'c']))).toEqual({ baseline: [0], candidate: [0], changed: 1 });
});

test('what is stored of patients and raters is the same whoever they are', () => {
  const text = (patients, raters) => {
    const ratings = { raters, rater: Uint16Array.of(0, 1), item: Uint32Array.of(0, 1), scores: Float64Array.of(0, 1) };
    return storedText(pilot([{ ids: ['1', '2', '3'], patients }], { ratings }));
  };
  expect(text(['4410013', '', '4410013'], ['Ann', 'Bo'])).toBe(text(['9', '', '9'], ['Di', 'Cy']));
  expect(text(['4410013', '', '4410013'], ['Ann', 'Bo'])).not.toBe(text(['9', '', '8'], ['Ann', 'Bo']));
});

test('a guess at one record number cannot be tested, even with all the others known', () => {
  const [target] = storedRun(MRNS).list.ids;
  const base = pilot([{ ids: MRNS }]);
  const fits = (guess) => {
    runsOf(base)[0].list = { ids: [String(guess), ...MRNS.slice(1)] };
    return runsOf(anonymized([base])[0])[0].list.ids[0] === target;
  };
  // A fiftieth of the seven-digit numbers already holds wrong guesses that fit.
  expect(range(200_000, (at) => 1_000_000 + at).filter(fits).length).toBeGreaterThan(1);
});

test('a few record numbers, and any that are published, leave no trace at all', () => {
  const others = MRNS.map((mrn) => `7${mrn}`);
  expect(storedText(pilot([{ ids: MRNS.slice(0, 4) }]))).toBe(storedText(pilot([{ ids: others.slice(0, 4) }])));
  const site = (ids) => storedText(published([reread(pilot([{ ids, hashes: ids }], { run: ids[0] }))])[0]);
  expect(site(MRNS)).toBe(site(others));
});

test('the numbers of one site never pair with those of another', () => {
  const [here, there] = [3, 4].map((count) => runsOf(published([pilot([{ ids: range(count, String) }])])[0])[0]);
  expect(pairItems(here, there).baseline).toEqual([]);
});

test('a counted case is still called by its number', () => {
  expect(storedRun(range(5, (at) => `case-0${at + 3}`)).list.ids.map(caseNumber)).toEqual(['3', '4', '5', '6', '7']);
});
