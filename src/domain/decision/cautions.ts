import { topOf } from '../ranking/entrants.ts';
import type { Selection } from '../ranking/selection.ts';
import { type Benchmark, type Model, normalized } from '../release/release.ts';
import { independentTests } from '../uncertainty/resampling.ts';

/** A best score below this point of its scale is called poor. */
export const POOR_BELOW = 0.5;

export type Caution =
  | { kind: 'one-benchmark' | 'few-benchmarks' | 'jury-only' | 'private-only' }
  | { kind: 'known-problem'; subject: Benchmark | Model }
  | { kind: 'poor-best'; results: { benchmark: Benchmark; best: number }[] };

/** What a committee should hear before it acts on this selection. */
export function cautionsFor({ benchmarks, pool }: Selection, shortlisted: readonly Model[]): Caution[] {
  if (benchmarks.length === 0) return [];
  const cautions: Caution[] = [];
  const { count, isSample } = independentTests(benchmarks);
  if (count === 1) cautions.push({ kind: 'one-benchmark' });
  else if (!isSample) cautions.push({ kind: 'few-benchmarks' });
  if (benchmarks.every(({ grader }) => grader === 'jury')) cautions.push({ kind: 'jury-only' });
  if (benchmarks.every(({ access }) => access === 'private')) cautions.push({ kind: 'private-only' });
  for (const subject of [...shortlisted, ...benchmarks]) {
    if (subject.problems?.length) cautions.push({ kind: 'known-problem', subject });
  }

  const results = benchmarks.flatMap((benchmark) => {
    const { best } = topOf(benchmark, pool);
    const level = normalized(benchmark, best);
    return best !== undefined && level !== undefined && level < POOR_BELOW ? [{ benchmark, best, level }] : [];
  });
  if (results.length > 0) cautions.push({ kind: 'poor-best', results: results.sort((a, b) => a.level - b.level) });
  return cautions;
}
