import { type Benchmark, bestScore, normalized } from './release.ts';
import type { Selection } from './selection.ts';

/** A best score below this point of its scale is called poor. */
export const POOR_BELOW = 0.5;

export type Warning =
  | { kind: 'one-benchmark' | 'jury-only' | 'private-only' }
  | { kind: 'known-problem'; benchmark: Benchmark }
  | { kind: 'poor-best'; results: { benchmark: Benchmark; best: number }[] };

/** What a committee should hear before it acts on this selection. */
export function warningsFor({ benchmarks, pool }: Selection): Warning[] {
  if (benchmarks.length === 0) return [];
  const warnings: Warning[] = [];
  if (benchmarks.length === 1) warnings.push({ kind: 'one-benchmark' });
  if (benchmarks.every(({ grader }) => grader === 'jury')) warnings.push({ kind: 'jury-only' });
  if (benchmarks.every(({ access }) => access === 'private')) warnings.push({ kind: 'private-only' });
  for (const benchmark of benchmarks)
    if (benchmark.problems?.length) warnings.push({ kind: 'known-problem', benchmark });

  const results = benchmarks.flatMap((benchmark) => {
    const best = bestScore(benchmark, pool);
    const level = normalized(benchmark, best);
    return best !== undefined && level !== undefined && level < POOR_BELOW ? [{ benchmark, best, level }] : [];
  });
  if (results.length > 0) warnings.push({ kind: 'poor-best', results: results.sort((a, b) => a.level - b.level) });
  return warnings;
}
