import { greatest, sum } from 'd3-array';
import type { Selection } from '../ranking/selection.ts';
import { averaged } from '../release/evidence.ts';
import type { Benchmark } from '../release/release.ts';
import type { Difference } from './difference.ts';
import type { Comparison } from './verdict.ts';

/** Nearly any benchmark makes most of a gap smaller than this share of the scale. */
const SMALLEST_GAP = 0.005;

/** The benchmark with a known problem that makes most of the mean gain, and the gain without it. */
export function flawedCause(
  selection: Selection,
  { gain, differences, counted }: Comparison,
): { benchmark: Benchmark; without: number } | undefined {
  const whole = gain?.estimate ?? 0;
  const scored = new Set(averaged(differences.map(({ benchmark }) => benchmark)));
  const weightOf = (benchmark: Benchmark): number => selection.weights[selection.benchmarks.indexOf(benchmark)] ?? 0;
  const flawed = differences.filter(({ benchmark }) => scored.has(benchmark) && benchmark.problems?.length);
  if (counted < 2 || flawed.length === 0 || Math.abs(whole) < SMALLEST_GAP) return undefined;
  const mass = sum(scored, weightOf);
  const shareOf = (found: Difference): number => (found.gain.estimate * weightOf(found.benchmark)) / mass / whole;
  const cause = greatest(flawed, shareOf);
  if (!cause || shareOf(cause) <= 0.5) return undefined;
  return {
    benchmark: cause.benchmark,
    without: (whole * (1 - shareOf(cause))) / (1 - weightOf(cause.benchmark) / mass),
  };
}
