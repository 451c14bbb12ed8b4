import { averaged } from '../release/evidence.ts';
import { advantage, type Benchmark, type Model, normalized, scoreOf } from '../release/release.ts';
import { entrantsOf, topOf } from './entrants.ts';
import type { Selection } from './selection.ts';

/** Where one model stands in the pool on one benchmark. */
export interface Placing {
  benchmark: Benchmark;
  score: number;
  place: number;
  /** How many pool models have a score. */
  of: number;
}

/** Strongest first: by the share of opponents ahead of it, then by normalized score. */
export function placingsOf(model: Model, { benchmarks, pool }: Selection): Placing[] {
  const own = pool.findIndex(({ id }) => id === model.id);
  const placings = benchmarks.flatMap((benchmark) => {
    const score = scoreOf(benchmark, model);
    if (score === undefined) return [];
    const { positions, scores } = entrantsOf(benchmark, pool);
    const placing = { benchmark, score, place: 1, of: 1 };
    for (let place = 0; place < scores.length; place++) {
      if (positions[place] === own) continue;
      placing.of++;
      if (advantage(benchmark, scores[place] as number, score) > 0) placing.place++;
    }
    return [placing];
  });
  const shareAhead = ({ place, of }: Placing): number => (place - 1) / Math.max(1, of - 1);
  const level = ({ benchmark, score }: Placing): number => normalized(benchmark, score) ?? 0;
  return placings.sort((a, b) => shareAhead(a) - shareAhead(b) || level(b) - level(a));
}

/** The models that have a benchmark's best score most often, and how often that is. */
export function topScorers({ benchmarks, pool }: Selection): { leaders: Model[]; count: number } {
  const tops = new Map<Model, number>();
  for (const benchmark of averaged(benchmarks)) {
    for (const model of topOf(benchmark, pool).models) tops.set(model, (tops.get(model) ?? 0) + 1);
  }
  const count = Math.max(0, ...tops.values());
  return { leaders: pool.filter((model) => (tops.get(model) ?? 0) === count), count };
}
