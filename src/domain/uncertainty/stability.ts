import { rollup, sum } from 'd3-array';
import type { Selection } from '../ranking/selection.ts';
import { byModelId, competitionRanks, contributions, type Method, rankModels } from '../ranking/standings.ts';
import { rowsIn, weightedMeans } from '../release/column.ts';
import type { Model } from '../release/release.ts';
import { DRAWS, FEWEST_UNITS, redraws, testOf } from './resampling.ts';
import { TAIL } from './student.ts';

export interface RankStability {
  best: number;
  worst: number;
  /** The middle 95% of the figure that it is ranked by. */
  low: number;
  high: number;
  /** Models tied for first in a draw split it, so the shares add up to 1. */
  firstShare: number;
  /** The share of draws at each rank that occurs. */
  distribution: Map<number, number>;
}

/**
 * How each ranked model's rank varies when the selected tests are drawn again, with replacement.
 * Empty where they are too few to be a sample, or under two models are ranked.
 */
export function rankStability(selection: Selection, method: Method): Map<string, RankStability> {
  const { pool } = selection;
  const standings = byModelId(rankModels(selection, method));
  const eligible = pool.map((model) => standings.get(model.id)?.rank !== undefined);
  const all = contributions(selection, method);
  const counting = selection.benchmarks
    .map((benchmark, index) => ({
      test: testOf(benchmark),
      column: all[index] ?? [],
      weight: selection.weights[index] ?? 0,
    }))
    .filter(({ column }) => rowsIn(column).length > 0);
  const tests = [...new Set(counting.map(({ test }) => test))];
  if (tests.length < FEWEST_UNITS || eligible.filter(Boolean).length < 2) return new Map();

  const columns = counting.map(({ column }) => column);
  const draws = pool.map(() => ({ ranks: new Float64Array(DRAWS), figures: new Float64Array(DRAWS) }));
  const leaderCounts = new Uint32Array(DRAWS);
  const picks = redraws(tests.length);
  const places = counting.map(({ test }) => tests.indexOf(test));
  for (let draw = 0; draw < DRAWS; draw++) {
    const weights = counting.map(
      ({ weight }, index) => weight * (picks[draw * tests.length + (places[index] as number)] as number),
    );
    const figures = weightedMeans(columns, weights, pool.length);
    const ranks = competitionRanks(figures, eligible);
    draws.forEach((own, position) => {
      own.ranks[draw] = ranks[position] as number;
      own.figures[draw] = figures[position] as number;
      if (ranks[position] === 1) (leaderCounts[draw] as number)++;
    });
  }

  return new Map(
    draws.flatMap(({ ranks, figures }, position) => {
      const firsts = sum(ranks, (rank, draw) => (rank === 1 ? 1 / (leaderCounts[draw] as number) : 0));
      const ranked = ranks.filter((rank) => rank > 0).sort();
      const [best, worst] = middleOf(ranked, ranked.length);
      const [low, high] = middleOf(figures.sort(), ranked.length);
      const distribution = rollup(ranked, ({ length }) => length / ranked.length, Number);
      const stability = { best, worst, low, high, firstShare: firsts / DRAWS, distribution };
      return ranked.length > 0 ? [[(pool[position] as Model).id, stability] as const] : [];
    }),
  );
}

/** The ends of the middle 95% of the first `count` values. A draw that leaves a model unscored sorts last. */
function middleOf(ascending: Float64Array, count: number): [number, number] {
  const cut = Math.floor(TAIL * count);
  return [ascending[cut] as number, ascending[count - 1 - cut] as number];
}
