import { expect, test } from 'vitest';
import { casesNeeded, passFailVariance } from '../../../src/domain/comparison/sample-size.ts';
import { compareModels } from '../../../src/domain/comparison/verdict.ts';
import { itemBenchmark, MACRO_AVERAGE, pair, seeded, selectionOf, simulated, WIN_RATE } from './runs.ts';

const KINDS = ['no evidence', 'item counts', 'standard errors', 'item scores'];
/** 5%, and two standard errors of a share of 1,000 trials. */
const ABOUT_ONE_IN_TWENTY = 0.064;

function shareOf(verdicts, makeSelection, method = WIN_RATE, trials = 1000) {
  const random = seeded(20_260_120);
  const found = Array.from({ length: trials }, () => compareModels(makeSelection(random), method, pair).verdict);
  return found.filter((verdict) => verdicts.includes(verdict)).length / trials;
}

function equalModels(count, kindOf, weights) {
  return (random) => {
    const benchmarks = Array.from({ length: count }, (_, index) => {
      const chance = 0.5 + 0.4 * random();
      return simulated(random, [chance, chance], 60, kindOf(index));
    });
    return selectionOf(benchmarks, weights);
  };
}

test.each([1, 2, 5, 20].flatMap((count) => KINDS.map((kind) => [count, kind])))(
  'equal models are seldom told apart on %i benchmarks with %s',
  (count, kind) => {
    expect(
      shareOf(
        ['better', 'worse'],
        equalModels(count, () => kind),
      ),
    ).toBeLessThan(ABOUT_ONE_IN_TWENTY);
  },
);

test.each([
  ['seven benchmarks with no evidence', 7, () => 'no evidence'],
  ['three benchmarks with mixed evidence', 3, (index) => KINDS[index]],
  ['eight benchmarks with mixed evidence', 8, (index) => KINDS[index % 4]],
  ['sixty benchmarks with no evidence', 60, () => 'no evidence'],
  ['sixty benchmarks of which one has most of the weight', 60, () => 'no evidence', [100, ...Array(59).fill(1)]],
  ['six benchmarks of which one has nearly all the weight', 6, () => 'no evidence', [100, 1, 1, 1, 1, 1]],
])('equal models are seldom told apart by macro-average on %s', (_, count, kindOf, weights) => {
  expect(shareOf(['better', 'worse'], equalModels(count, kindOf, weights), MACRO_AVERAGE)).toBeLessThan(
    ABOUT_ONE_IN_TWENTY,
  );
});

test.each([3, 5, 10, 20])('equal models are seldom told apart on a pilot of %i items', (items) => {
  const pilot = (random) => selectionOf([simulated(random, [0.5, 0.5], items, 'item scores')]);
  expect(shareOf(['better', 'worse'], pilot)).toBeLessThan(ABOUT_ONE_IN_TWENTY);
});

test('items of one patient count as one, where counting each would find a difference that is not there', () => {
  const patients = Array.from({ length: 200 }, (_, index) => `patient ${Math.floor(index / 10)}`);
  const study = (list) => (random) => {
    const run = () =>
      Array.from({ length: 20 }, random).flatMap((level) =>
        Array.from({ length: 10 }, () => 0.8 * level + 0.2 * random()),
      );
    return selectionOf([itemBenchmark([run(), run()], list)]);
  };
  expect(shareOf(['better', 'worse'], study({ patients }))).toBeLessThan(ABOUT_ONE_IN_TWENTY);
  expect(shareOf(['better', 'worse'], study({}))).toBeGreaterThan(0.3);
});

test.each(KINDS.slice(1))('85%% against 75%% on 400 items is found nine times in ten, from %s', (kind) => {
  expect(
    shareOf(['better'], (random) => selectionOf([simulated(random, [0.75, 0.85], 400, kind)])),
  ).toBeGreaterThanOrEqual(0.9);
});

test('the cases said to be needed find the difference four times in five', () => {
  const cases = casesNeeded(0.05, passFailVariance(0.05, 0.2));
  const review = (random) => {
    const draws = Array.from({ length: cases }, random);
    return selectionOf([
      itemBenchmark([
        draws.map((draw) => Number(draw >= 0.125)),
        draws.map((draw) => Number(draw < 0.125 || draw >= 0.2)),
      ]),
    ]);
  };
  expect(cases).toBe(620);
  expect(shareOf(['better'], review)).toBeCloseTo(0.8, 1);
});
