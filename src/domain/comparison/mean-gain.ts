import { groups, sum } from 'd3-array';
import { getOrCompute } from '../collections.ts';
import type { Benchmark } from '../release/release.ts';
import { midRanks } from '../statistics.ts';
import { weightedSum } from '../uncertainty/clustered.ts';
import { around, clamped, type Interval, scaled, sumOf, widened } from '../uncertainty/interval.ts';
import {
  FEWEST_UNITS,
  jackknifeInterval,
  redrawInterval,
  signFlipInterval,
  testOf,
} from '../uncertainty/resampling.ts';
import { studentQuantile, TAIL } from '../uncertainty/student.ts';
import { type CaseGap, gapInterval } from './case-gap.ts';
import { type Difference, gainFactor, isSignificant, type Pair, type Verdict, verdictOf } from './difference.ts';

/**
 * One outlying benchmark can keep a mean's interval across zero although a model loses nearly everywhere. Such a run
 * counts too, at a level so strict (P < 0.005) that it adds next to nothing to the false verdicts.
 */
const CONSISTENT_TAIL = 0.0025;
const MOST_RESAMPLED = 50;

/** One benchmark's part in a mean. */
export interface Term {
  found: Difference;
  gap?: CaseGap;
  weight: number;
}

/** The candidate's mean gain over some benchmarks, as a share of their scales. */
export interface MeanGain {
  verdict: Verdict;
  /** Allows for the noise and, where the tests are a sample, for the choice of them. Untested, it has no width. */
  gain: Interval | undefined;
  /** Whether the ends of the gain say how much better or worse the candidate could be. */
  isBounded: boolean;
  /** Against the noise within the benchmarks alone, as far as that is known. */
  noise?: Interval;
  /** Wilcoxon's signed-rank statistic over a sample of tests, as a z-score, where it and the noise agree with the mean. */
  consistency?: number;
  /** Whether there are enough independent tests to stand for others like them. */
  isSample: boolean;
  /** How many benchmarks it is over, and how many of those have known noise. */
  counted: number;
  tested: number;
}

/** A harm or a subgroup is judged on `these tests`, however many: that it might not show on others is no comfort. */
export function meanGain(terms: readonly Term[], pair: Pair, scope: 'any tests' | 'these tests'): MeanGain {
  const mass = sum(terms, ({ weight }) => weight);
  const parts = terms.map(({ found, gap, weight }) => ({ found, gap, weight: weight / mass }));
  const tested = parts.filter(({ found }) => found.interval).length;
  const tests = byTest(
    parts.map(({ found, weight }) => ({ benchmark: found.benchmark, weight, value: found.gain.estimate })),
  );
  // A rater's leniency would tilt every test the same way, so their agreement would prove nothing.
  const isTilted = parts.some(({ found }) => found.raters === 'confounded');
  const isSample = scope === 'any tests' && tests.values.length >= FEWEST_UNITS && !isTilted;
  const facts = {
    isSample,
    counted: parts.length,
    tested,
    isBounded: isSample || (tested > 0 && tested === parts.length),
  };
  if (tested === 0 && !isSample) {
    const estimate = sum(parts, weightedGain);
    return { ...facts, verdict: 'untested', gain: parts.length > 0 ? around(estimate, 0) : undefined };
  }

  const limit = parts.every(({ found }) => found.benchmark.scale) ? 1 : Number.POSITIVE_INFINITY;
  const noise = tested > 0 ? clamped(noiseIn(parts, pair, isSample), -limit, limit) : undefined;
  // Redraws alone are too bold on few tests, unless their noise is known and is survived too.
  const resampled = tested === parts.length ? redrawInterval : signFlipInterval;
  const overChoices = tests.values.length > MOST_RESAMPLED ? jackknifeInterval : resampled;
  const choice = isSample ? overChoices(tests.values, tests.weights) : undefined;
  const gain = choice && noise ? hullOf(noise, choice) : (noise ?? choice);
  const z = isSample ? signedRank(tests.values, tests.weights) : 0;
  const isBacked = z * (gain?.estimate ?? 0) > 0 && verdictOf(noise) !== 'unclear';
  const consistency = isBacked ? z : undefined;
  const verdict = isConsistent(consistency, CONSISTENT_TAIL) ? (z > 0 ? 'better' : 'worse') : verdictOf(gain);
  return { ...facts, verdict, gain, noise, consistency };
}

/** Whether a significant verdict stands as one of many tests, with only `tail` of false alarms each way. */
export function holdsAt({ gain, consistency }: Pick<MeanGain, 'gain' | 'consistency'>, tail: number): boolean {
  return isSignificant(verdictOf(gain && widened(gain, tail))) || isConsistent(consistency, tail);
}

function isConsistent(z: number | undefined, tail: number): boolean {
  return z !== undefined && Math.abs(z) > studentQuantile(Number.POSITIVE_INFINITY, Math.min(tail, TAIL));
}

function signedRank(values: readonly number[], weights: readonly number[]): number {
  const ranks = midRanks(values.map(Math.abs));
  const scores = values.map((value, test) => Math.sign(value) * (ranks[test] as number) * (weights[test] as number));
  return sum(scores) / Math.sqrt(sum(scores, (score) => score ** 2));
}

/** A weighted mean and a weight for each independent test. */
export function byTest(parts: readonly { benchmark: Benchmark; weight: number; value: number }[]): {
  values: number[];
  weights: number[];
} {
  const positions = new Map<unknown, number>();
  const [totals, weights]: [number[], number[]] = [[], []];
  for (const { benchmark, weight, value } of parts) {
    const test = getOrCompute(positions, testOf(benchmark), () => positions.size);
    totals[test] = (totals[test] ?? 0) + value * weight;
    weights[test] = (weights[test] ?? 0) + weight;
  }
  return { values: totals.map((total, test) => total / (weights[test] as number)), weights };
}

function noiseIn(parts: readonly Term[], pair: Pair, isSample: boolean): Interval {
  // Everything that has cases is added up for each cluster and tested once, however the cases overlap.
  const byCase = parts.flatMap(({ found, gap, weight }) =>
    gap ? { ...gap, test: testOf(found.benchmark), weight: weight * gainFactor(found.benchmark, pair) } : [],
  );
  const step = sum(byCase, (one) => one.step * Math.abs(one.weight));
  const hasCases = new Set(byCase.map(({ test }) => test));
  const pieces = parts
    .filter(({ gap }) => !gap)
    .map(({ found, weight }) => {
      const test = testOf(found.benchmark);
      return { test: hasCases.has(test) ? undefined : test, interval: scaled(found.gain, weight) };
    });
  if (byCase.length > 0)
    pieces.push({ test: undefined, interval: gapInterval({ estimate: weightedSum(byCase), step }) });
  const tests = groups(pieces, ({ test }) => test).map(([, members]) => members.map(({ interval }) => interval));
  const whole = sumOf(tests.map((intervals) => sumOf(intervals, 'correlated')));

  // Among too few tests to be a sample, an untested gain may be all noise, so it helps neither model.
  const doubtful = parts.filter(({ found }) => !isSample && !found.interval).map(weightedGain);
  return {
    ...whole,
    low: whole.low - sum(doubtful, (gain) => Math.max(0, gain)),
    high: whole.high - sum(doubtful, (gain) => Math.min(0, gain)),
  };
}

function weightedGain({ found, weight }: Term): number {
  return found.gain.estimate * weight;
}

function hullOf(one: Interval, other: Interval): Interval {
  const wider = one.high - one.low > other.high - other.low ? one : other;
  return { ...wider, low: Math.min(one.low, other.low), high: Math.max(one.high, other.high) };
}
