import { mean, range } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import starts from '../../data/rubrics.json';
import { JOBS } from '../../src/catalog/reference.ts';
import { gapInterval, gapOnCases } from '../../src/domain/comparison/case-gap.ts';
import { detectable, detectableShare } from '../../src/domain/comparison/sample-size.ts';
import { allocate, minutesFor, workloadOf } from '../../src/pilot/allocation.ts';
import { rubricFault } from '../../src/pilot/plan.ts';
import { RUBRIC, seeded } from './made-up.ts';

test('four raters with 90 minutes each rate 100 of 120 cases, a fifth of them twice', () => {
  const capacity = { cases: 120, raters: 4, minutes: 90, minutesPerAnswer: 1 };
  expect(workloadOf(capacity, 3)).toEqual({ cases: 100, ratedTwice: 20, mostPerRater: 30 });
  expect(minutesFor(100, capacity, 3)).toBe(90);
  expect(workloadOf({ ...capacity, cases: 30 }, 3)).toEqual({ cases: 30, ratedTwice: 30, mostPerRater: 15 });
  expect(workloadOf({ ...capacity, raters: 1 }, 3)).toEqual({ cases: 30, ratedTwice: 0, mostPerRater: 30 });
});

test('every case is dealt, no rater gets one twice or runs out of time, and the reverse gives enough time', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const capacities = fc.record({
    cases: whole(1, 300),
    raters: whole(1, 9),
    minutes: whole(1, 300),
    minutesPerAnswer: fc.constantFrom(0.1, 1, 1.5, 7),
  });
  fc.assert(
    fc.property(capacities, whole(2, 5), (capacity, models) => {
      const workload = workloadOf(capacity, models);
      const lists = allocate(workload, capacity.raters, models, seeded());
      expect(new Set(lists.flat().map((one) => one.case)).size).toBe(workload.cases);
      expect(lists.flat()).toHaveLength(workload.cases + workload.ratedTwice);
      for (const list of lists) {
        expect(new Set(list.map((one) => one.case)).size).toBe(list.length);
        expect(list.length).toBeLessThanOrEqual(workload.mostPerRater);
        expect(list.length * models * capacity.minutesPerAnswer).toBeLessThanOrEqual(capacity.minutes + 1e-6);
      }
      const minutes = minutesFor(capacity.cases, capacity, models);
      expect(workloadOf({ ...capacity, minutes }, models).cases).toBe(capacity.cases);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('each model is shown in each place about equally often', () => {
  const readings = allocate({ cases: 3000, ratedTwice: 0 }, 4, 3, seeded()).flat();
  for (const model of range(3))
    for (const place of range(3))
      expect(mean(readings, ({ order }) => Number(order[place] === model))).toBeCloseTo(1 / 3, 1);
});

function power(cases, gap) {
  const list = { ids: range(cases).map(String) };
  return mean(range(2000), () => {
    const runs = [() => 0, gap].map((score) => ({ list, scores: Float64Array.from(list.ids, score) }));
    return Number(gapInterval(gapOnCases(...runs, 1).gap).low > 0);
  });
}

test.each([20, 100])(
  'the verdict finds the smallest detectable difference four times in five, on %i cases',
  (cases) => {
    const random = seeded(cases);
    const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    expect(power(cases, () => detectable(cases, 0.25 ** 2) + 0.25 * normal())).toBeCloseTo(0.8, 1);

    const share = detectableShare(cases, 0.4);
    const passOrFail = (draw) => (draw < (0.4 + share) / 2 ? 1 : draw < 0.4 ? -1 : 0);
    expect(power(cases, () => passOrFail(random()))).toBeGreaterThan(0.75);
    expect(power(cases, () => passOrFail(random()))).toBeLessThan(0.92);
  },
);

test('every kind of job has a starting rubric that is fit for use', () => {
  for (const { group } of JOBS) expect(starts.rubrics).toHaveProperty([group]);
  for (const rubric of Object.values(starts.rubrics)) expect(rubricFault(rubric)).toBeUndefined();
});

test.each([
  ['Add a safety question', [RUBRIC[0]]],
  ['Add a criterion of quality', [RUBRIC[1]]],
  ['the same name', [RUBRIC[0], { ...RUBRIC[1], name: ' accuracy' }]],
  ['needs a name and a question', [RUBRIC[0], { ...RUBRIC[1], question: ' ' }]],
  ['Say what 1 and 5 mean', [{ ...RUBRIC[0], anchors: ['Bad'] }, RUBRIC[1]]],
])('a rubric is refused: %s', (fault, rubric) => expect(rubricFault(rubric)).toContain(fault));
