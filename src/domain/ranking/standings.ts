import { getOrCompute } from '../collections.ts';
import { type Column, columnOf, emptyColumn, valueAt, weightedMeans } from '../release/column.ts';
import { averaged } from '../release/evidence.ts';
import { type Benchmark, type Model, normalized, type Release } from '../release/release.ts';
import type { Category } from '../release/suite.ts';
import { FEWEST_UNITS } from '../uncertainty/resampling.ts';
import type { Criteria, Measure } from './criteria.ts';
import { entrantsOf, scoredCounts } from './entrants.ts';
import { type Selection, selectionsByCategory } from './selection.ts';
import { winShares } from './win-rate.ts';

/** Figures this close share a rank, so that the order of a sum cannot decide one. */
export const TIE_TOLERANCE = 1e-9;

export type Method = Pick<Criteria, 'rank' | 'ties'>;

export interface Standing {
  model: Model;
  /** Undefined when the measure is, or when the model has too few scores. */
  rank: number | undefined;
  winRate: number | undefined;
  macroAverage: number | undefined;
  /** How many of the selected benchmarks it has a score on. */
  scored: number;
}

/** The one ranking function. Returns the pool in rank order, with unranked models last. */
export function rankModels(selection: Selection, method: Method): Standing[] {
  const { benchmarks, weights, pool } = selection;
  const means = (rank: Measure): Float64Array =>
    weightedMeans(contributions(selection, { ...method, rank }), weights, pool.length);
  const winRates = means('win-rate');
  const macroAverages = means('macro-average');
  const scored = scoredCounts(benchmarks, pool);
  const ranks = competitionRanks(
    method.rank === 'win-rate' ? winRates : macroAverages,
    scored.map((count) => hasEnoughScores(count, benchmarks.length, method.rank)),
  );
  const last = pool.length + 1;
  return pool
    .map((model, position) => ({
      model,
      rank: valueAt(ranks, position),
      winRate: valueAt(winRates, position),
      macroAverage: valueAt(macroAverages, position),
      scored: scored[position] ?? 0,
    }))
    .sort((a, b) => (a.rank ?? last) - (b.rank ?? last) || (a.model.id < b.model.id ? -1 : 1));
}

/** A benchmark's column depends only on the pool and the method, so a filter or a weight reuses it. */
const columnsByPool = new WeakMap<Model[], Map<string, WeakMap<Benchmark, Column>>>();

/** What each benchmark adds to a measure, for each model in pool order. A safety criterion adds nothing. */
export function contributions({ benchmarks, pool }: Selection, { rank, ties }: Method): Column[] {
  const byMethod = getOrCompute(columnsByPool, pool, () => new Map());
  const columns = getOrCompute(byMethod, rank === 'win-rate' ? ties : rank, () => new WeakMap());
  const compute = (benchmark: Benchmark): Column =>
    rank === 'win-rate' ? winShares(benchmark, pool, ties) : normalizedScores(benchmark, pool);
  const counted = new Set(averaged(benchmarks));
  return benchmarks.map((benchmark) => (counted.has(benchmark) ? getOrCompute(columns, benchmark, compute) : []));
}

/** Ranks 1, 2, 2, 4 from the highest value down, among the eligible positions that have one. */
export function competitionRanks(values: ArrayLike<number>, eligible: readonly boolean[]): Float64Array {
  const order: number[] = [];
  for (let position = 0; position < values.length; position++) {
    if (eligible[position] && valueAt(values, position) !== undefined) order.push(position);
  }
  order.sort((a, b) => (values[b] as number) - (values[a] as number));

  const ranks = emptyColumn(values.length);
  let rank = 0;
  let head = Number.POSITIVE_INFINITY;
  order.forEach((position, place) => {
    const value = values[position] as number;
    if (head - value > TIE_TOLERANCE) {
      rank = place + 1;
      head = value;
    }
    ranks[position] = rank;
  });
  return ranks;
}

/** A rank needs scores on half the benchmarks. A mean of only a few needs all, or skipping a hard one could win. */
export function hasEnoughScores(scored: number, selected: number, measure: Measure): boolean {
  return measure === 'macro-average' && selected < FEWEST_UNITS ? scored >= selected : scored * 2 >= selected;
}

export function figureOf(standing: Standing, measure: Measure): number | undefined {
  return measure === 'win-rate' ? standing.winRate : standing.macroAverage;
}

export function leadersOf(standings: readonly Standing[]): Model[] {
  return standings.filter(({ rank }) => rank === 1).map(({ model }) => model);
}

export function byModelId(standings: readonly Standing[]): Map<string, Standing> {
  return new Map(standings.map((standing) => [standing.model.id, standing]));
}

export function normalizedScores(
  benchmark: Pick<Benchmark, 'scores' | 'scale' | 'lowerIsBetter'>,
  pool: readonly Model[],
): Column {
  if (!benchmark.scale) return columnOf(pool.length, [], []);
  const { positions, scores } = entrantsOf(benchmark, pool);
  const levels = new Float64Array(scores.length);
  for (let place = 0; place < scores.length; place++) levels[place] = normalized(benchmark, scores[place]) as number;
  return columnOf(pool.length, positions, levels);
}

export function modelsOf(standings: readonly { model: Model }[]): Model[] {
  return standings.map(({ model }) => model);
}

export interface CategoryStandings {
  category: Category;
  selection: Selection;
  /** By model id. A category's mean is its macro-average. */
  standings: Map<string, Standing>;
}

/** The pool ranked within each category that the selection has benchmarks in. */
export function rankByCategory(release: Release, whole: Selection, method: Method): CategoryStandings[] {
  return selectionsByCategory(release, whole).map((part) => ({
    ...part,
    standings: byModelId(rankModels(part.selection, method)),
  }));
}

/** Places gained from one ranking to another, by model id, among the models that both rank. */
export function placesGained(before: readonly Standing[], after: readonly Standing[]): Map<string, number> {
  const [earlier, later] = [byModelId(before), byModelId(after)];
  const ids = [...later.keys()].filter((id) => earlier.get(id)?.rank && later.get(id)?.rank);
  const placesIn = (ranking: Map<string, Standing>): Float64Array =>
    competitionRanks(
      ids.map((id) => -(ranking.get(id)?.rank ?? 0)),
      ids.map(() => true),
    );
  const [from, to] = [placesIn(earlier), placesIn(later)];
  return new Map(ids.map((id, index) => [id, (from[index] as number) - (to[index] as number)]));
}
