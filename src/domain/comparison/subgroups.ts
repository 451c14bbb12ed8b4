import { group, max, rollups, sum } from 'd3-array';
import { getOrCompute } from '../collections.ts';
import type { Selection } from '../ranking/selection.ts';
import { evidenceOf } from '../release/evidence.ts';
import type { Benchmark } from '../release/release.ts';
import { testOf } from '../uncertainty/resampling.ts';
import type { Difference, Pair } from './difference.ts';
import { alignedItems, pairItems } from './pairing.ts';
import { type Comparison, compareMeanScores } from './verdict.ts';

export interface SubgroupComparison {
  name: string;
  cases: number;
  comparison: Comparison;
}

export interface DetailedComparison extends Comparison {
  subgroups: SubgroupComparison[];
}

/** The same verdict on each subgroup's paired items. Empty where no item names one. */
export function compareBySubgroup({ benchmarks, weights }: Selection, pair: Pair): SubgroupComparison[] {
  const parts = new Map<string, Pick<Selection, 'benchmarks' | 'weights'>>();
  benchmarks.forEach((benchmark, index) => {
    const [one, other] = [pair.baseline, pair.candidate].map((model) => evidenceOf(benchmark, model).itemScores);
    if (!one || !other || !(one.list.subgroups || other.list.subgroups)) return;
    const [before, after] = alignedItems(one, other, pairItems(one, other));
    const names = before.list.subgroups ?? [];
    for (const [name, kept] of group(names.keys(), (position) => names[position])) {
      if (!name) continue;
      const runs = alignedItems(before, after, { baseline: kept, candidate: kept });
      const part = getOrCompute(parts, name, () => ({ benchmarks: [], weights: [] }));
      part.weights.push(weights[index] ?? 0);
      part.benchmarks.push({
        ...benchmark,
        scores: runs.map(({ scores }) => sum(scores) / scores.length),
        evidence: runs.map((itemScores) => ({ items: kept.length, itemScores })),
      });
    }
  });
  const both = { baseline: { ...pair.baseline, row: 0 }, candidate: { ...pair.candidate, row: 1 } };
  return [...parts].map(([name, part]) => ({
    name,
    cases: casesIn(part.benchmarks.map((benchmark) => ({ benchmark, count: benchmark.evidence?.[0]?.items ?? 0 }))),
    comparison: compareMeanScores(part, both, 'these tests'),
  }));
}

/** How many cases both models answered. Undefined unless every benchmark is paired. */
export function pairedCases(differences: readonly Difference[]): number | undefined {
  const counts = differences.flatMap(({ benchmark, paired }) => (paired ? { benchmark, count: paired.count } : []));
  return counts.length > 0 && counts.length === differences.length ? casesIn(counts) : undefined;
}

/** A case counts once, however many criteria it was rated on. */
function casesIn(counts: readonly { benchmark: Benchmark; count: number }[]): number {
  const most = (criteria: typeof counts): number => max(criteria, ({ count }) => count) ?? 0;
  return sum(
    rollups(counts, most, ({ benchmark }) => testOf(benchmark)),
    ([, count]) => count,
  );
}
