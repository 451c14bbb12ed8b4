import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { differenceOn } from '../../../src/domain/comparison/difference.ts';
import { pilotsIn } from '../../../src/domain/comparison/sample-size.ts';
import { signFlipInterval } from '../../../src/domain/uncertainty/resampling.ts';
import { studentQuantile } from '../../../src/domain/uncertainty/student.ts';
import { benchmarkOf, itemBenchmark, pair, ratedBenchmark, times } from './runs.ts';

const ends = (benchmark) => {
  const { low, high } = differenceOn(benchmark, pair).interval;
  return [low, high];
};
const near = (...values) => values.map((value) => expect.closeTo(value, 3));
const RATING = { scale: { min: 1, max: 5 } };
const RATINGS = [
  [3, 4, 2, 5, 4, 3, 4, 1, 2, 5, 3, 4],
  [4, 4, 4, 5, 5, 2, 5, 3, 3, 4, 5, 5],
];

describe('intervals agree with SciPy and statsmodels', () => {
  test.each([
    [0.025, 1, 12.706205],
    [0.025, 1.5, 6.016663],
    [0.001, 2.7, 12.060325],
    [0.0005, 5, 6.868827],
    [0.025, 30, 2.042272],
    [0.0005, 1199, 3.29866],
    [0.00001, 1, 31830.988608],
    [0.025, Number.POSITIVE_INFINITY, 1.959964],
  ])('t.isf(%f, %f)', (tail, freedom, quantile) => {
    expect(studentQuantile(freedom, tail)).toBeCloseTo(quantile, 5);
  });

  test('ttest_rel', () => {
    expect(ends(itemBenchmark(RATINGS, {}, RATING))).toEqual(near(0.0795, 1.4205));
  });

  test('OLS refitted without each patient, with Bell and McCaffrey’s degrees of freedom from their matrix', () => {
    const { interval } = differenceOn(itemBenchmark(RATINGS, { patients: [...'aaabbcddefgg'] }, RATING), pair);
    expect([interval.low, interval.high, interval.freedom]).toEqual(near(-0.021769, 1.521769, 5.033278));
  });

  test('OLS on the difference in raters, refitted without each case', () => {
    const runs = ['aaaaabbbaabb', 'bbbbbaaaaabb'].map((raters, row) =>
      RATINGS[row].map((score, item) => [item, raters[item], score]),
    );
    const { interval, raters } = differenceOn(ratedBenchmark(runs, {}, RATING), pair);
    const error = (interval.high - interval.estimate) / studentQuantile(interval.freedom);
    expect([raters, interval.estimate, error]).toEqual(['adjusted', ...near(0.73913, 0.384722)]);
  });

  test.each([
    [[0.85, 0.86], [200, 200], -0.05965, 0.07965],
    [[0.3, 0.9], [10, 10], 0.17052, 0.80902],
    [[0, 1], [20, 10], 0.67909, 1],
  ])('Newcombe’s method for %j of %j', (scores, counts, low, high) => {
    expect(ends(benchmarkOf(scores, { evidence: counts.map((items) => ({ items })) }))).toEqual(near(low, high));
  });

  test('permutation_test, whose p passes 0.05 at these ends', () => {
    const gaps = [0.03, 0.05, -0.01, 0.02, 0.04, 0.06, 0.01, 0.07];
    const { low, high } = signFlipInterval(
      gaps,
      gaps.map(() => 1),
    );
    expect([low, high]).toEqual([expect.closeTo(0.01, 5), expect.closeTo(0.056667, 5)]);
  });
});

test('a jury score’s item count gives a cautious interval, and a corpus-level score’s gives none', () => {
  expect(differenceOn(benchmarkOf([3, 4.5], { ...RATING, items: 100 }), pair)).toMatchObject({
    verdict: 'better',
    grounds: 'item-count',
  });
  expect(differenceOn(benchmarkOf([0.2, 0.9], { items: 1000, isItemMean: false }), pair).verdict).toBe('untested');
});

test('a published item count says nothing of the user’s own run', () => {
  const ours = { ...pair, candidate: { ...pair.candidate, importedFrom: 'Ours' } };
  expect(differenceOn(benchmarkOf([0.2, 0.9], { items: 1000 }), ours).verdict).toBe('untested');
});

test('where lower is better, the difference keeps its sign and the verdict turns', () => {
  expect(differenceOn(benchmarkOf([0.2, 0.4], { items: 500, lowerIsBetter: true }), pair)).toMatchObject({
    difference: 0.2,
    verdict: 'worse',
  });
});

test('a standard error of zero is not certainty', () => {
  const evidence = [
    { items: 3, standardError: 0 },
    { items: 3, standardError: 0 },
  ];
  expect(differenceOn(benchmarkOf([0.9, 1], { evidence }), pair).verdict).toBe('unclear');
});

test.each([
  [5, 'unclear'],
  [10, 'better'],
])('winning the only %i of 200 cases that differ is %s', (won, verdict) => {
  const baseline = Array.from({ length: 200 }, (_, index) => Number(index >= won));
  expect(differenceOn(itemBenchmark([baseline, baseline.map(() => 1)]), pair).verdict).toBe(verdict);
});

test('identical answers leave room for a difference, and one patient is no sample', () => {
  expect(
    ends(
      itemBenchmark([
        [1, 0, 1],
        [1, 0, 1],
      ]),
    )[1],
  ).toBeGreaterThan(0.5);
  expect(differenceOn(itemBenchmark(RATINGS, { patients: [...'aaaaaaaaaaaa'] }, RATING), pair).verdict).toBe(
    'untested',
  );
});

test('items are paired by id in any order, and never when their content differs', () => {
  const run = (ids, hashes, scores) => ({
    itemScores: { list: { ids: [...ids], hashes: [...hashes] }, scores: Float64Array.from(scores) },
  });
  const found = differenceOn(
    benchmarkOf([0.5, 0.6], { evidence: [run('abcd', 'wxyz', [0, 1, 0, 1]), run('edcba', 'v!yxw', [0, 0, 1, 1, 1])] }),
    pair,
  );
  expect(found).toMatchObject({ difference: 2 / 3, paired: { count: 3, changed: 1 } });
});

test('a pilot’s variance is that of the difference on one case, as a share of the scale', () => {
  const [pilot] = pilotsIn([differenceOn(itemBenchmark(RATINGS, {}, RATING), pair)]);
  expect(pilot).toMatchObject({ cases: 12, variance: expect.closeTo(1.113636 / 16, 6) });
});

test('swapping the models mirrors the interval, which holds the difference', () => {
  const rating = fc.integer({ min: 1, max: 5 });
  fc.assert(
    fc.property(fc.array(fc.tuple(rating, rating), { minLength: 2, maxLength: 30 }), (items) => {
      const benchmark = itemBenchmark([items.map(([one]) => one), items.map(([, other]) => other)], {}, RATING);
      const { interval, difference } = differenceOn(benchmark, pair);
      const swapped = differenceOn(benchmark, { baseline: pair.candidate, candidate: pair.baseline }).interval;
      expect([-swapped.high, -swapped.low]).toEqual(near(interval.low, interval.high));
      expect(interval.low).toBeLessThan(difference);
      expect(interval.high).toBeGreaterThan(difference);
    }),
    { seed: 1 },
  );
});

describe('raters', () => {
  const rated = (raterOf) => {
    const runs = [0, 1].map((row) => times(40, (item) => [item, raterOf(row, item), 2 + row + (item % 3) / (1 + row)]));
    return differenceOn(ratedBenchmark(runs, {}, RATING), pair);
  };

  test.each([
    ['each model has its own', (row) => row],
    ['each model has its own panel', (row, item) => `${row} ${item % 3}`],
    ['one case alone links them', (row, item) => (item === 0 ? 0 : row)],
  ])('leave a difference untested where %s', (_, raterOf) => {
    expect(rated(raterOf)).toMatchObject({ verdict: 'untested', raters: 'confounded', interval: undefined });
  });

  test('change nothing where each case has one rater for both models', () => {
    expect(rated((_, item) => item % 4).interval).toEqual(rated(() => 0).interval);
  });

  test('who explain every difference still leave room for one', () => {
    const runs = [0, 1].map((row) => times(40, (item) => [item, (item + row) % 2, 3 + ((item + row) % 2)]));
    const { low, high } = differenceOn(ratedBenchmark(runs, {}, RATING), pair).interval;
    expect(Math.min(-low, high)).toBeGreaterThan(0.05);
  });

  test('who rate a single answer do not stop the test', () => {
    expect(rated((row, item) => (item < 3 ? `guest ${row} ${item}` : 0))).toMatchObject({ verdict: 'better' });
  });
});

test('no interval runs past what the scale allows', () => {
  expect(
    ends(
      itemBenchmark([
        [0, 0, 0],
        [1, 1, 1],
      ]),
    ),
  ).toEqual([-1, 1]);
  const evidence = [{ standardError: 0.2 }, { standardError: 0.2 }];
  expect(ends(benchmarkOf([0.05, 0.95], { evidence }))[1]).toBeLessThanOrEqual(1);
});
