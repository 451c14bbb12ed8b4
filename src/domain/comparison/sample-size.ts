import type { Benchmark } from '../release/release.ts';
import { FEWEST_UNITS } from '../uncertainty/resampling.ts';
import { studentQuantile, Z } from '../uncertainty/student.ts';
import type { Difference } from './difference.ts';

/** The normal quantile for 80% power. */
const POWER_QUANTILE = 0.841621;

/**
 * The cases that two models must both be rated on, for a 95% interval to exclude zero four times in five when they
 * really differ by `margin`. Both figures are in shares of the scale. Large counts are rounded, as they are estimates.
 */
export function casesNeeded(margin: number, variance: number): number {
  const cases = ((Z + POWER_QUANTILE) ** 2 * variance) / margin ** 2;
  return cases >= 100 ? Math.round(cases / 10) * 10 : Math.max(FEWEST_UNITS, Math.ceil(cases));
}

/** Of the difference on one pass-or-fail case. Models that differ by `margin` disagree at least that often. */
export function passFailVariance(margin: number, disagreement: number): number {
  return Math.max(disagreement, margin) - margin ** 2;
}

/** The reverse of `casesNeeded`: the smallest difference that these cases show four times in five. */
export function detectable(cases: number, variance: number): number {
  return (studentQuantile(cases - 1) + POWER_QUANTILE) * Math.sqrt(variance / cases);
}

/** The same for pass-or-fail cases. It takes the variance at its bound, which keeps the promise for few cases too. */
export function detectableShare(cases: number, disagreement: number): number {
  return Math.min(1, Math.max(detectable(cases, disagreement), detectable(cases, 1) ** 2));
}

export interface Pilot {
  benchmark: Benchmark;
  cases: number;
  /** Of the difference on one case, in shares of the scale. */
  variance: number;
}

/** The benchmarks whose paired items show how much the two models' difference varies, the most variable first. */
export function pilotsIn(differences: readonly Difference[]): Pilot[] {
  return differences
    .flatMap(({ benchmark, paired }) => {
      const { scale } = benchmark;
      if (!paired || !scale || benchmark.isSafety || paired.clusters < FEWEST_UNITS) return [];
      return { benchmark, cases: paired.count, variance: paired.variance / (scale.max - scale.min) ** 2 };
    })
    .sort((a, b) => b.variance - a.variance);
}
