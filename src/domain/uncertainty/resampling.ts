import { quickselect, sum } from 'd3-array';
import { averaged } from '../release/evidence.ts';
import type { Benchmark } from '../release/release.ts';
import { around, type Interval } from './interval.ts';
import { studentQuantile, TAIL } from './student.ts';

export const DRAWS = 2000;
/** Fewer independent units cannot establish anything: five all fall one way by chance once in sixteen. */
export const FEWEST_UNITS = 6;
/** Fixed, so that a link always gives the same figures. */
const SEED = 0x4d48_4558;

/** Criteria that were rated on the same cases are one test. */
export function testOf(benchmark: Benchmark): string | Benchmark {
  return benchmark.caseSet ?? benchmark;
}

/**
 * How many independent tests there are, and whether they are enough to stand for others like them.
 * If not, they are the question itself, and a range over other choices of benchmarks means nothing.
 */
export function independentTests(benchmarks: readonly Benchmark[]): { count: number; isSample: boolean } {
  const count = new Set(averaged(benchmarks).map(testOf)).size;
  return { count, isSample: count >= FEWEST_UNITS };
}

/** How often each of `count` benchmarks is picked: `count` numbers for each redraw, end to end. */
export const redraws = keepingLast((count) => {
  const picks = new Uint8Array(DRAWS * count);
  for (let pick = 0; pick < picks.length; pick++)
    (picks[pick - (pick % count) + Math.floor(randomAt(SEED, pick) * count)] as number)++;
  return picks;
});

/** Every subset of `count` benchmarks, or as many random ones as there are redraws, in the same form. */
const subsets = keepingLast((count) => {
  const isExact = 2 ** count <= 2 * DRAWS;
  const picks = new Uint8Array((isExact ? 2 ** count : DRAWS) * count);
  for (let pick = 0; pick < picks.length; pick++)
    picks[pick] = isExact ? (Math.floor(pick / count) >> (pick % count)) & 1 : Number(randomAt(SEED + 1, pick) < 0.5);
  return picks;
});

/** The middle 95% of a weighted mean, over the redraws of its benchmarks. */
export function redrawInterval(values: readonly number[], weights: readonly number[]): Interval {
  return intervalOver(redraws(values.length), values, weights);
}

/**
 * The means that a sign-flip test does not reject, which lie between quantiles of the subsets' means (Hartigan, 1969).
 * It needs no knowledge of the noise and, unlike the redraws, is exact for few benchmarks. Infinite for too few.
 */
export function signFlipInterval(values: readonly number[], weights: readonly number[]): Interval {
  return intervalOver(subsets(values.length), values, weights);
}

/** What both come to over many benchmarks, at a small part of their cost: Student's interval with a jackknife error. */
export function jackknifeInterval(values: readonly number[], weights: readonly number[]): Interval {
  const mass = sum(weights);
  const mean = sum(values, (value, index) => value * (weights[index] as number)) / mass;
  const squares = sum(
    weights,
    (weight, index) => ((weight * ((values[index] as number) - mean)) / (mass - weight)) ** 2,
  );
  const freedom = Math.max(1, Math.round(mass ** 2 / sum(weights, (weight) => weight ** 2)) - 1);
  return around(mean, Math.sqrt(squares * (1 - 1 / values.length)) * studentQuantile(freedom), freedom);
}

function intervalOver(picks: Uint8Array, values: readonly number[], weights: readonly number[]): Interval {
  const [ofValues, ofWeights] = [new Float64Array(values), new Float64Array(weights)];
  const means = weightedMeansOf(picks, ofValues, ofWeights);
  // An empty subset has no mean, and counts against both ends.
  const cut = Math.floor(TAIL * (picks.length / values.length)) - (picks.length / values.length - means.length);
  const nthLowest = (nth: number): number => quickselect(means, nth)[nth] as number;
  return {
    estimate: weightedMeansOf(new Uint8Array(values.length).fill(1), ofValues, ofWeights)[0] ?? Number.NaN,
    low: cut < 0 ? Number.NEGATIVE_INFINITY : nthLowest(cut),
    high: cut < 0 ? Number.POSITIVE_INFINITY : nthLowest(means.length - 1 - cut),
    freedom: values.length - 1,
  };
}

/** Of each row that picks anything. The first table waits for this, hence the plain loops. */
function weightedMeansOf(picks: Uint8Array, values: Float64Array, weights: Float64Array): Float64Array {
  const { length } = values;
  const means = new Float64Array(picks.length / length);
  let count = 0;
  for (let start = 0; start < picks.length; start += length) {
    let total = 0;
    let mass = 0;
    for (let index = 0; index < length; index++) {
      const weight = (picks[start + index] as number) * (weights[index] as number);
      total += weight * (values[index] as number);
      mass += weight;
    }
    if (mass > 0) means[count++] = total / mass;
  }
  return means.subarray(0, count);
}

/** Every model of a view asks for the same picks. */
function keepingLast(compute: (count: number) => Uint8Array): (count: number) => Uint8Array {
  let last: { count: number; picks: Uint8Array } | undefined;
  return (count) => {
    if (last?.count !== count) last = { count, picks: compute(count) };
    return last.picks;
  };
}

/** A counter passed through an integer hash: the same sequence on every JavaScript engine. */
export function randomAt(seed: number, index: number): number {
  const counter = (seed + Math.imul(index + 1, 0x9e37_79b9)) | 0;
  let bits = Math.imul(counter ^ (counter >>> 16), 0x85eb_ca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2_ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
