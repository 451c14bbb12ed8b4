import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pairItems } from '../../src/domain/comparison/pairing.ts';
import { evidenceOf } from '../../src/domain/release/evidence.ts';
import { anonymized, runsOf } from '../../src/import/anonymous.ts';
import { namedImport } from '../../src/import/import-id.ts';
import { standaloneRelease } from '../../src/import/join/own-release.ts';
import { readStored, storedRecord, storedText } from '../../src/saved/record.ts';

const SAMPLE = readFileSync(new URL('stored/import-v3.json', import.meta.url), 'utf8');
const opened = (text) => readStored(JSON.parse(text), 'file');

test('a saved import of version 3 keeps its id, criteria, raters and blank cases', () => {
  const saved = opened(SAMPLE);
  const { models, benchmarks } = standaloneRelease(saved, undefined);
  expect(saved.id).toBe('import-1qpln3q1yfw1531cw0k9x1t1m2ba');
  expect(benchmarks).toMatchObject([
    { caseSet: 'Visit notes', criterion: 'Accuracy' },
    { caseSet: 'Visit notes', criterion: 'Harm', isSafety: true, lowerIsBetter: true },
    { name: 'Triage' },
  ]);
  const [heron, otter] = models.map((model) => evidenceOf(benchmarks[0], model));
  expect(heron.itemScores.ratings).toMatchObject({
    rater: Uint16Array.of(0, 1, 0, 1, 0, 1, 0),
    item: Uint32Array.of(0, 0, 1, 2, 3, 4, 5),
    scores: Float64Array.of(5, 4, 4, 3, 5, 4, 2),
  });
  expect(otter.blanks).toEqual({ count: 1, areFailures: true });
  expect(JSON.parse(storedText(saved))).toEqual(JSON.parse(SAMPLE));
  expect(readStored(structuredClone(storedRecord(saved)), 'record')).toEqual(saved);
});

test.each([
  ['record numbers', 0, { ids: ['5550106', '5550031', '5550972', '5550418', '5550555', '5550203'] }],
  ['counted cases', -1, { ids: ['q1', 'q2', 'q3', 'q4', 'q5', 'q6'], hashes: ['a', 'b', 'c', 'd', 'e', 'f'] }],
])('a new import still pairs with its %s', (_, run, list) => {
  const evidence = [{ itemScores: { list, scores: new Float64Array(6) } }];
  const later = namedImport({ models: [{ name: 'Vole' }], benchmarks: [{ name: 'Test', scores: [0], evidence }] }, '');
  expect(pairItems(runsOf(opened(SAMPLE)).at(run), runsOf(anonymized([later])[0])[0]).candidate).toEqual([
    0, 1, 2, 3, 4, 5,
  ]);
});

test.each([
  ['"rater":[0,1,0', '"rater":[0,2,0'],
  ['"item":[0,0,1', '"item":[0,6,1'],
  ['"item":[0,0,1', '"item":[0,1'],
  ['"scores":[5,4,4', '"scores":[null,4,4'],
])('ratings with %s changed to %s are refused', (from, to) => {
  expect(() => opened(SAMPLE.replace(from, to))).toThrow('do not match their list');
});
