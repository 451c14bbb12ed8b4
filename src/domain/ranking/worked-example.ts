import { sum } from 'd3-array';
import { headToHead, type Tally } from '../comparison/comparison.ts';
import { valueAt } from '../release/column.ts';
import { averaged } from '../release/evidence.ts';
import { type Benchmark, normalized, scoreOf } from '../release/release.ts';
import type { Selection } from './selection.ts';
import type { Method, Standing } from './standings.ts';
import { winShares } from './win-rate.ts';

export interface WorkedExample extends Tally {
  standing: Standing;
  benchmark: Benchmark;
  score: number;
  normalized: number | undefined;
  share: number;
}

/** One model's steps on one benchmark, preferring a scale that makes normalizing visible. */
export function workedExample(
  { benchmarks, pool }: Selection,
  standing: Standing,
  { ties }: Method,
): WorkedExample | undefined {
  const { model } = standing;
  const isTelling = ({ scale }: Benchmark): number =>
    Number(scale !== undefined && (scale.min !== 0 || scale.max !== 1));
  for (const benchmark of averaged(benchmarks).toSorted((a, b) => isTelling(b) - isTelling(a))) {
    const score = scoreOf(benchmark, model);
    const share = valueAt(winShares(benchmark, pool, ties), pool.indexOf(model));
    if (score === undefined || share === undefined) continue;
    const tallies = pool
      .filter((opponent) => opponent !== model)
      .map((opponent) => headToHead([benchmark], model, opponent));
    const total = (key: keyof Tally): number => sum(tallies, (tally) => tally[key]);
    return {
      standing,
      benchmark,
      score,
      share,
      normalized: normalized(benchmark, score),
      wins: total('wins'),
      ties: total('ties'),
      losses: total('losses'),
    };
  }
  return undefined;
}
