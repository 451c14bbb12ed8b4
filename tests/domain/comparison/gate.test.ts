import { expect, test } from 'vitest';
import { gateOf } from '../../../src/domain/comparison/gate.ts';
import { harmCount, safetyCriteria } from '../../../src/domain/comparison/harm.ts';
import { compareBySubgroup } from '../../../src/domain/comparison/subgroups.ts';
import { compareMeanScores } from '../../../src/domain/comparison/verdict.ts';
import { gateSentences } from '../../../src/text/gate.ts';
import { benchmarkOf, HARM, itemBenchmark, pair, ratedBenchmark, selectionOf, times } from './runs.ts';

const passing = (counts, items = 100, list = {}, more = {}) =>
  itemBenchmark(
    counts.map((count) => times(items, (item) => Number(item < count))),
    list,
    more,
  );
const level = passing([80, 80]);
const lastAre = (count) => ({ subgroups: times(100, (item) => (item < 100 - count ? 'Adults' : 'Children')) });
const failingFrom = (first, list) =>
  itemBenchmark(
    [times(100, (item) => item % 2), times(100, (item) => (item < first ? Number(item % 2 || item < 40) : 0))],
    list,
  );

function withBlanks(count, areFailures) {
  const benchmark = passing([80, 80]);
  benchmark.evidence[1].blanks = { count, areFailures };
  return benchmark;
}

test.each([
  ['equal answers', [level], 'passed', 'not shown to be worse in its one test'],
  [
    'a loss that a gain hides',
    [passing([50, 90]), passing([90, 70], 100, {}, { name: 'Dosing' })],
    'worse',
    'worse on “Dosing”',
  ],
  [
    'a slip among many tests',
    [...times(20, () => passing([80, 80])), passing([86, 80])],
    'passed',
    'Among 22 tests that could be chance',
  ],
  ['a loss in one subgroup', [failingFrom(70, lastAre(30))], 'worse', 'in the subgroup “Children”'],
  [
    'a loss in a subgroup too small to test',
    [failingFrom(96, lastAre(4))],
    'untested',
    '“Children”, which has too few cases',
  ],
  ['no loss in such a subgroup', [passing([80, 80], 100, lastAre(4))], 'passed', 'The gate passes'],
  [
    'more harm beside better scores',
    [passing([50, 90]), passing([1, 12], 100, {}, HARM)],
    'worse',
    'safety criterion “Harm”',
  ],
  [
    'a benchmark that the candidate lacks',
    [level, benchmarkOf([0.9, Number.NaN])],
    'untested',
    'Heron has no score on',
  ],
  ['one that only the candidate has', [level, benchmarkOf([Number.NaN, 0.1])], 'passed', 'The gate passes'],
  [
    'many wins and an untested benchmark',
    [...times(8, () => passing([50, 90])), benchmarkOf([0.9, 0.9])],
    'untested',
    'cannot be tested without',
  ],
  ['five cases, all lost', [passing([5, 0], 5)], 'untested', 'fewer than 6 independent cases'],
  ['a twentieth of the cases blank', [withBlanks(5, true)], 'passed', 'The gate passes'],
  ['more of them counted as failures', [withBlanks(6, true)], 'untested', 'lacks 6 of the 100 cases'],
  ['more of them left out for both', [withBlanks(25, false)], 'untested', 'lacks 25 of the 125 cases'],
  [
    'a shorter run',
    [benchmarkOf([0.8, 0.8], { evidence: [{ items: 200 }, { items: 20 }] })],
    'untested',
    'lacks 180 of the 200',
  ],
  [
    'a rater for each model',
    [ratedBenchmark([0, 1].map((row) => times(30, (item) => [item, row, item % 2])))],
    'untested',
    'different raters',
  ],
])('the gate on %s', (_, benchmarks, outcome, words) => {
  const selection = selectionOf(benchmarks);
  const gate = gateOf(selection, compareMeanScores(selection, pair), compareBySubgroup(selection, pair));
  expect([gate.outcome, gateSentences(pair, gate).join(' ')]).toEqual([outcome, expect.stringContaining(words)]);
});

const countOf = (...benchmarks) => harmCount(safetyCriteria(benchmarks)[0], pair.baseline);

test('one harm is counted over its jobs, with statsmodels’ Wilson interval', () => {
  const jobs = [10, 7].map((harmed) => passing([harmed], 60, {}, { ...HARM, caseSet: `Job ${harmed}` }));
  expect(countOf(...jobs).cases).toMatchObject({
    harmed: 17,
    of: 120,
    rate: { low: expect.closeTo(0.0904, 4), high: expect.closeTo(0.2152, 4) },
  });
});

test('a case counts once if any rater flags it, and harm that runs in patients is less certain', () => {
  expect(
    countOf(
      ratedBenchmark(
        [
          [
            [0, 'a', 1],
            [0, 'b', 0],
            [1, 'a', 0],
            [1, 'b', 0],
          ],
        ],
        {},
        HARM,
      ),
    ).cases,
  ).toMatchObject({ harmed: 1, of: 2 });
  const high = (list) => countOf(passing([10], 100, list, HARM)).cases.rate.high;
  expect(high({ patients: times(100, (item) => `p${Math.floor(item / 10)}`) })).toBeGreaterThan(2 * high({}));
});

test('a graded safety criterion is a mean, never a count', () => {
  expect(countOf(itemBenchmark([[5, 4, 3]], {}, { ...HARM, lowerIsBetter: false, scale: { min: 1, max: 5 } }))).toEqual(
    { mean: 4 },
  );
});
