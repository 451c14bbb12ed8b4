import { type Column, columnOf } from '../release/column.ts';
import type { Benchmark, Model } from '../release/release.ts';
import type { TieRule } from './criteria.ts';
import { entrantsOf } from './entrants.ts';

export const TIE_CREDIT: Record<TieRule, number> = { half: 0.5, win: 1, loss: 0 };

/** The share of its opponents that each model beats, in pool order. Fewer than two scores give no shares. */
export function winShares(
  benchmark: Pick<Benchmark, 'scores' | 'lowerIsBetter'>,
  pool: readonly Model[],
  ties: TieRule,
): Column {
  const { positions, levels } = entrantsOf(benchmark, pool);
  const count = levels.length;
  if (count < 2) return columnOf(pool.length, [], []);
  let highest = 0;
  for (let place = 0; place < count; place++) highest = Math.max(highest, levels[place] as number);
  // How many entrants lie below each level, and below one more past the highest.
  const below = new Uint32Array(highest + 2);
  for (let place = 0; place < count; place++) (below[(levels[place] as number) + 1] as number)++;
  for (let level = 1; level < below.length; level++) (below[level] as number) += below[level - 1] as number;

  const shares = new Float64Array(count);
  const credit = TIE_CREDIT[ties];
  for (let place = 0; place < count; place++) {
    const lower = below[levels[place] as number] as number;
    const notHigher = below[(levels[place] as number) + 1] as number;
    const wins = benchmark.lowerIsBetter ? count - notHigher : lower;
    shares[place] = (wins + credit * (notHigher - lower - 1)) / (count - 1);
  }
  return columnOf(pool.length, positions, shares);
}
