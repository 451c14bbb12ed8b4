import type { Measure } from '../../domain/ranking/criteria.ts';
import { normalizedScores } from '../../domain/ranking/standings.ts';
import { winShares } from '../../domain/ranking/win-rate.ts';
import { type Column, forEachValue } from '../../domain/release/column.ts';
import type { Benchmark } from '../../domain/release/release.ts';

export type Scored = Pick<Benchmark, 'scores' | 'scale' | 'lowerIsBetter'>;

/** A measure over some benchmarks, kept as totals so that a few can be swapped at little cost. */
export interface Tally {
  /** What one benchmark adds to it. */
  columnOf(benchmark: Scored): Column;
  /** For each model, with some benchmarks taken out and others put in. */
  means(without?: readonly Scored[], added?: readonly Scored[]): Float64Array;
}

export function tallyOf(measure: Measure, benchmarks: readonly Scored[], modelCount: number): Tally {
  const pool = Array.from({ length: modelCount }, (_, row) => ({ id: '', name: '', row }));
  const columnOf = (benchmark: Scored): Column =>
    measure === 'win-rate' ? winShares(benchmark, pool, 'half') : normalizedScores(benchmark, pool);

  function add(totals: Float64Array, counts: Int32Array, some: readonly Scored[], sign: 1 | -1): void {
    for (const benchmark of some) {
      forEachValue(columnOf(benchmark), (value, row) => {
        totals[row] = (totals[row] as number) + sign * value;
        counts[row] = (counts[row] as number) + sign;
      });
    }
  }

  const [totals, counts] = [new Float64Array(modelCount), new Int32Array(modelCount)];
  add(totals, counts, benchmarks, 1);
  return {
    columnOf,
    means(without = [], added = []) {
      const [changedTotals, changedCounts] = [totals.slice(), counts.slice()];
      add(changedTotals, changedCounts, without, -1);
      add(changedTotals, changedCounts, added, 1);
      return changedTotals.map((total, row) => (changedCounts[row] ? total / changedCounts[row] : Number.NaN));
    },
  };
}
