import { sum } from 'd3-array';
import type { Selection } from '../ranking/selection.ts';
import { byModelId, competitionRanks, contributions, type Method, rankModels } from '../ranking/standings.ts';
import { rowsIn, valueAt, weightedMeans } from '../release/column.ts';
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
  const tallies = pool.map(() => ({ firsts: 0, ranks: new Map<number, number>(), figures: new Float64Array(DRAWS) }));
  const picks = redraws(tests.length);
  const places = counting.map(({ test }) => tests.indexOf(test));
  for (let draw = 0; draw < DRAWS; draw++) {
    const weights = counting.map(
      ({ weight }, index) => weight * (picks[draw * tests.length + (places[index] as number)] as number),
    );
    const figures = weightedMeans(columns, weights, pool.length);
    const ranks = competitionRanks(figures, eligible);
    const leaders = tallies.filter((_, position) => ranks[position] === 1);
    for (const leader of leaders) leader.firsts += 1 / leaders.length;
    tallies.forEach((tally, position) => {
      tally.figures[draw] = figures[position] as number;
      const rank = valueAt(ranks, position);
      if (rank !== undefined) tally.ranks.set(rank, (tally.ranks.get(rank) ?? 0) + 1);
    });
  }

  return new Map(
    pool.flatMap((model, position) => {
      const tally = tallies[position];
      return tally?.ranks.size
        ? [[model.id, summarized(tally.ranks, tally.firsts, tally.figures.sort())] as const]
        : [];
    }),
  );
}

function summarized(counts: Map<number, number>, firsts: number, figures: Float64Array): RankStability {
  const total = sum(counts.values());
  const ascending = [...counts].sort(([a], [b]) => a - b);
  const pastTail = (entries: [number, number][]): number => {
    let seen = 0;
    for (const [rank, count] of entries) {
      seen += count;
      if (seen > TAIL * total) return rank;
    }
    return 0;
  };
  return {
    best: pastTail(ascending),
    worst: pastTail(ascending.toReversed()),
    low: figures[Math.floor(TAIL * total)] as number,
    high: figures[total - 1 - Math.floor(TAIL * total)] as number,
    firstShare: firsts / DRAWS,
    distribution: new Map(ascending.map(([rank, count]) => [rank, count / total])),
  };
}
