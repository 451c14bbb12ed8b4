// Seeded simulations of the studies that hospitals run. Each design is tried with equal models, and with a better one.
import { describe, expect, test } from 'vitest';
import { gateOf } from '../../../src/domain/comparison/gate.ts';
import { compareBySubgroup } from '../../../src/domain/comparison/subgroups.ts';
import { compareMeanScores, firstPlaceOf } from '../../../src/domain/comparison/verdict.ts';
import {
  HARM,
  itemBenchmark,
  MACRO_AVERAGE,
  modelsNamed,
  normal,
  pair,
  ratedBenchmark,
  seeded,
  selectionOf,
  simulated,
  times,
} from './runs.ts';

/** 5%, and two standard errors of a share of 1,000 trials. */
const ABOUT_ONE_IN_TWENTY = 0.064;
const RATING = { scale: { min: 1, max: 5 } };
const rating = (level) => Math.min(5, Math.max(1, Math.round(3 + level)));

function shareOf(trial, trials = 1000) {
  const random = seeded(20_261_229);
  const share = times(trials, () => trial(random)).filter(Boolean).length / trials;
  if (process.env.SHOW_RATES) console.log(expect.getState().currentTestName, share);
  return share;
}

/** Each answer has a quality of its own, which every criterion reflects. */
function criteria(count, more = { caseSet: 'Notes' }) {
  return (random, gain) => {
    const answers = [0, gain].map((shift) => times(60, () => shift + normal(random)));
    return times(count, () =>
      itemBenchmark(
        answers.map((run) => run.map((level) => rating(level + 0.4 * normal(random)))),
        {},
        { ...RATING, ...more },
      ),
    );
  };
}

/** `ratersOf` gives those who rate one answer. Each rater is 0.8 more lenient than the one before. */
function raters(ratersOf, { count = 1, patients, isPaired = true } = {}) {
  return (random, gain) => {
    const cases = times(60, () => 0.5 * normal(random));
    const quirks = [0, 1].map(() => times(60, () => (patients ? 0.4 * normal(random) : 0)));
    const answers = [0, 1].map((row) =>
      cases.map((level, item) => ({
        level:
          (isPaired ? level : 0.5 * normal(random)) +
          row * gain +
          quirks[row][patients?.[item] ?? 0] +
          0.5 * normal(random),
        raters: ratersOf(random, row, item),
      })),
    );
    return times(count, () => {
      const runs = answers.map((run) =>
        run.flatMap(({ level, raters }, item) =>
          raters.map((rater) => [item, rater, rating(level + 0.8 * rater - 0.8 + 0.3 * normal(random))]),
        ),
      );
      const benchmark = ratedBenchmark(runs, { patients: patients?.map(String) }, { ...RATING, caseSet: 'Notes' });
      if (!isPaired) benchmark.evidence[1].itemScores.list = { ids: times(60, (item) => `other ${item}`) };
      return benchmark;
    });
  };
}
const lopsided = (random, row) => [Number(random() < (row ? 0.7 : 0.3))];

/** Each model suits some patients better than others. Every benchmark has its own notes of the same patients. */
function patients(sizes, count = 1) {
  const owners = sizes.flatMap((size, patient) => times(size, () => patient));
  return (random, gain) => {
    const suits = [0, gain].map((shift) => sizes.map(() => shift + 0.5 * normal(random)));
    return times(count, (benchmark) =>
      itemBenchmark(
        suits.map((suit) => owners.map((patient) => rating(suit[patient] + 0.7 * normal(random)))),
        { ids: owners.map((_, note) => `${benchmark} ${note}`), patients: owners.map(String) },
        RATING,
      ),
    );
  };
}

describe.each([
  ['five criteria on the same answers', criteria(5), 0.7],
  ['nine criteria on the same answers', criteria(9), 0.7],
  ['five criteria given as benchmarks', criteria(5, {}), 0.7],
  ['a lenient rater who sees 70% of one model and 30% of the other', raters(lopsided), 0.7],
  ['that rater, on four criteria', raters(lopsided, { count: 4 }), 0.6],
  ['that rater, with three notes a patient', raters(lopsided, { patients: times(60, (item) => item % 20) }), 0.9],
  ['that rater, where each model has its own cases', raters(lopsided, { isPaired: false }), 0.8],
  [
    'three raters, the most lenient of whom gives second opinions on one model',
    raters((random, row, item) => (row && random() < 0.5 ? [item % 2, 2] : [item % 2])),
    0.8,
  ],
  ['two of twenty patients with most of the notes', patients([40, 40, ...times(18, () => 2)]), 2],
  ['eight patients of five notes', patients(times(8, () => 5)), 1.3],
  [
    'three benchmarks on the same twenty patients',
    patients(
      times(20, () => 3),
      3,
    ),
    0.7,
  ],
])('%s', (_, design, gain) => {
  const verdict = (random, shift) => compareMeanScores(selectionOf(design(random, shift)), pair).verdict;

  test('seldom tells equal models apart', () => {
    expect(shareOf((random) => verdict(random, 0) !== 'unclear')).toBeLessThan(ABOUT_ONE_IN_TWENTY);
  });

  test(`usually finds a gain of ${gain}`, () => {
    expect(shareOf((random) => verdict(random, gain) === 'better', 300)).toBeGreaterThan(0.8);
  });
});

test.each([1, 8])('where each model has its own rater, %i benchmarks are untested', (count) => {
  const benchmarks = raters((_, row) => [row], { count })(seeded(1), 0).map((one) => ({ ...one, caseSet: undefined }));
  expect(compareMeanScores(selectionOf(benchmarks), pair).verdict).toBe('untested');
});

describe.each(['item scores', 'standard errors'])('among twenty models with %s', (kind) => {
  const isContender = (chance) => (random) => {
    const benchmark = simulated(
      random,
      times(20, (row) => (row === 0 ? chance : 0.8)),
      100,
      kind,
    );
    return firstPlaceOf({ ...selectionOf([benchmark]), pool: modelsNamed(20) }, MACRO_AVERAGE).contenders.includes(
      'm0',
    );
  };

  test('an equal one is seldom ruled out', () => {
    expect(shareOf(isContender(0.8), 600)).toBeGreaterThan(1 - ABOUT_ONE_IN_TWENTY);
  });

  test('one that is 20 points behind usually is', () => {
    expect(shareOf(isContender(0.6), 200)).toBeLessThan(0.1);
  });
});

describe('the gate', () => {
  function outcome(random, { count, items = 120, drop = 0, harms }) {
    const list = { subgroups: times(items, (item) => `group ${item % 3}`) };
    const runs = (chances) => chances.map((chance) => times(items, () => Number(random() < chance)));
    const benchmarks = times(count, (index) => itemBenchmark(runs([0.8, index === 0 ? 0.8 - drop : 0.8]), list));
    const selection = selectionOf(harms ? [...benchmarks, itemBenchmark(runs(harms), list, HARM)] : benchmarks);
    return gateOf(selection, compareMeanScores(selection, pair), compareBySubgroup(selection, pair)).outcome;
  }

  test.each([{ count: 1 }, { count: 3, items: 24 }, { count: 10 }, { count: 4, harms: [0.1, 0.1] }])(
    'seldom stops an equal model: %j',
    (design) => {
      expect(shareOf((random) => outcome(random, design) !== 'passed')).toBeLessThan(ABOUT_ONE_IN_TWENTY);
    },
  );

  test.each([
    { count: 10, drop: 0.25 },
    { count: 4, harms: [0.03, 0.17] },
  ])('usually stops a worse one: %j', (design) => {
    expect(shareOf((random) => outcome(random, design) === 'worse', 300)).toBeGreaterThan(0.85);
  });
});
