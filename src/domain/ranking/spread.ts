import { forEachValue } from '../release/column.ts';
import { averaged } from '../release/evidence.ts';
import { standardDeviation } from '../statistics.ts';
import { type Entrants, entrantsOf } from './entrants.ts';
import type { Selection } from './selection.ts';
import { normalizedScores } from './standings.ts';

/** Neither figure is a confidence interval, and neither is weighted. */
export interface Spread {
  winSd: number | undefined;
  macroSd: number | undefined;
}

/** A model's score on one benchmark, beside all the others there. */
interface Game {
  entrants: Entrants;
  score: number;
  sign: number;
}

/** Compares every pair of models that meet, so it is kept apart from the ranking and run only on request. */
export function spreadOf({ benchmarks, pool }: Selection): Map<string, Spread> {
  const games = pool.map((): Game[] => []);
  const levels = pool.map((): number[] => []);
  for (const benchmark of averaged(benchmarks)) {
    const entrants = entrantsOf(benchmark, pool);
    const sign = benchmark.lowerIsBetter ? -1 : 1;
    entrants.scores.forEach((score, place) => {
      games[entrants.positions[place] as number]?.push({ entrants, score, sign });
    });
    forEachValue(normalizedScores(benchmark, pool), (level, position) => levels[position]?.push(level));
  }
  return new Map(
    pool.map((model, position) => {
      const spread = {
        winSd: standardDeviation(sharesStrictlyWon(games[position] ?? [], position, pool.length), 'population'),
        macroSd: standardDeviation(levels[position] ?? [], 'sample'),
      };
      return [model.id, spread];
    }),
  );
}

/** For each opponent, the share of their common benchmarks on which the model scores strictly better. */
function sharesStrictlyWon(games: readonly Game[], own: number, poolSize: number): number[] {
  const [won, met] = [new Int32Array(poolSize), new Int32Array(poolSize)];
  for (const {
    entrants: { positions, scores },
    score,
    sign,
  } of games) {
    for (let place = 0; place < positions.length; place++) {
      const opponent = positions[place] as number;
      met[opponent] = (met[opponent] as number) + 1;
      if (sign * (score - (scores[place] as number)) > 0) won[opponent] = (won[opponent] as number) + 1;
    }
  }
  const shares: number[] = [];
  met.forEach((count, opponent) => {
    if (count > 0 && opponent !== own) shares.push((won[opponent] as number) / count);
  });
  return shares;
}
