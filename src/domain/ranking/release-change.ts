import { sum } from 'd3-array';
import { idsOf, isDefined } from '../collections.ts';
import { type Column, columnOf, forEachValue } from '../release/column.ts';
import { type Benchmark, type Model, type Release, scoreOf } from '../release/release.ts';
import type { Criteria } from './criteria.ts';
import { entrantsOf } from './entrants.ts';
import { type Selection, select } from './selection.ts';
import { byModelId, rankModels, type Standing } from './standings.ts';

export const CAUSES = ['scores', 'benchmarks', 'opponents'] as const;
export type Cause = (typeof CAUSES)[number];

export interface Movement {
  model: Model;
  before: Standing | undefined;
  after: Standing | undefined;
  /** The change in win rate, and the parts that add up to it. Undefined unless both releases give one. */
  change: ({ total: number } & Record<Cause, number>) | undefined;
}

interface Turnover<Item> {
  added: Item[];
  removed: Item[];
}

export interface ReleaseChange {
  before: Selection;
  after: Selection;
  models: Turnover<Model>;
  benchmarks: Turnover<Benchmark>;
  sharedScores: number;
  changedScores: number;
  movements: Movement[];
}

/** Always by win rate, the one measure that opponents can move. */
export function releaseChange(earlier: Release, later: Release, chosen: Criteria): ReleaseChange {
  const criteria: Criteria = { ...chosen, rank: 'win-rate' };
  const [before, after] = [select(earlier, criteria), select(later, criteria)];
  const [older, newer] = [indexed(earlier), indexed(later)];

  // Eight mixtures of the two releases. Bit i is set where CAUSES[i] is taken from the later one.
  const worlds = [0, 1, 2, 3, 4, 5, 6, 7].map((world) => {
    const { benchmarks, weights } = world & 2 ? after : before;
    const pool = (world & 4 ? after : before).pool.map((model, row) => ({ ...model, row }));
    const scoresOf = world & 1 ? mixedScores(pool, newer, older) : mixedScores(pool, older, newer);
    const mixed = benchmarks.map((benchmark) => ({ ...benchmark, scores: scoresOf(benchmark.id) }));
    return byModelId(rankModels({ benchmarks: mixed, weights, pool }, criteria));
  });

  const models = turnover(before.pool, after.pool);
  const ranked = [...rankModels(after, criteria).map(({ model }) => model), ...models.removed];
  return {
    before,
    after,
    models,
    benchmarks: turnover(before.benchmarks, after.benchmarks),
    ...scoreChanges(after, older),
    movements: ranked.map((model) => {
      const standings = worlds.map((world) => world.get(model.id));
      const winRates = standings.map((standing) => standing?.winRate);
      const change = winRates.every(isDefined) ? shapleyValues(winRates) : undefined;
      return { model, before: standings.at(0), after: standings.at(-1), change };
    }),
  };
}

/** Each cause's effect averaged over every order of applying the three, so none is favoured. */
function shapleyValues(winRates: number[]): Movement['change'] {
  const at = (world: number): number => winRates[world] as number;
  const effect = (bit: number): number =>
    sum(winRates, (_, world) => {
      if (world & bit) return 0;
      const comesFirstOrLast = world === 0 || (world | bit) === 7;
      return (at(world | bit) - at(world)) / (comesFirstOrLast ? 3 : 6);
    });
  return { total: at(7) - at(0), scores: effect(1), benchmarks: effect(2), opponents: effect(4) };
}

/** A release, by ids. */
interface ReleaseIndex {
  benchmarks: Map<string, Benchmark>;
  models: Map<string, Model>;
}

function indexed({ benchmarks, models }: Release): ReleaseIndex {
  return {
    benchmarks: new Map(benchmarks.map((benchmark) => [benchmark.id, benchmark])),
    models: new Map(models.map((model) => [model.id, model])),
  };
}

/** For each of a release's rows, that model's position in the pool, or -1. */
function positionsIn(pool: readonly Model[], { models }: ReleaseIndex): Int32Array {
  const positions = new Int32Array(models.size).fill(-1);
  pool.forEach(({ id }, position) => {
    const model = models.get(id);
    if (model) positions[model.row] = position;
  });
  return positions;
}

/** The pool's scores on a benchmark. The fallback serves where the other lacks the benchmark or model, but fills no gap. */
function mixedScores(pool: readonly Model[], preferred: ReleaseIndex, fallback: ReleaseIndex): (id: string) => Column {
  const [fromPreferred, fromFallback] = [positionsIn(pool, preferred), positionsIn(pool, fallback)];
  const isKnown = pool.map(({ id }) => preferred.models.has(id));
  return (id) => {
    const [own, other] = [preferred.benchmarks.get(id), fallback.benchmarks.get(id)];
    const [positions, scores]: [number[], number[]] = [[], []];
    function add(position: number, score: number): void {
      if (position === -1) return;
      positions.push(position);
      scores.push(score);
    }
    forEachValue(own?.scores ?? [], (score, row) => add(fromPreferred[row] ?? -1, score));
    forEachValue(other?.scores ?? [], (score, row) => {
      const position = fromFallback[row] ?? -1;
      if (!own || !isKnown[position]) add(position, score);
    });
    return columnOf(pool.length, positions, scores);
  };
}

/** Over the cells that both releases have, and that at least one has a score in. */
function scoreChanges(
  { benchmarks, pool }: Selection,
  older: ReleaseIndex,
): Pick<ReleaseChange, 'sharedScores' | 'changedScores'> {
  const counts = { sharedScores: 0, changedScores: 0 };
  const shared = pool.filter(({ id }) => older.models.has(id));
  const former = shared.map(({ id }) => older.models.get(id) as Model);
  for (const benchmark of benchmarks) {
    const old = older.benchmarks.get(benchmark.id);
    if (!old) continue;
    for (const position of new Set([
      ...entrantsOf(benchmark, shared).positions,
      ...entrantsOf(old, former).positions,
    ])) {
      counts.sharedScores++;
      if (scoreOf(old, former[position] as Model) !== scoreOf(benchmark, shared[position] as Model))
        counts.changedScores++;
    }
  }
  return counts;
}

export interface ScoreChange {
  benchmark: Benchmark;
  before: number | undefined;
  after: number | undefined;
}

/** A model's scores that differ between the releases, on the later one's selected benchmarks that both have. */
export function scoreChangesOf(model: Model, earlier: Release, { benchmarks }: Selection): ScoreChange[] {
  const older = indexed(earlier);
  const former = older.models.get(model.id);
  return benchmarks.flatMap((benchmark) => {
    const old = older.benchmarks.get(benchmark.id);
    if (!old || !former) return [];
    const [before, after] = [scoreOf(old, former), scoreOf(benchmark, model)];
    return before === after ? [] : { benchmark, before, after };
  });
}

function turnover<Item extends { id: string }>(before: Item[], after: Item[]): Turnover<Item> {
  const [had, has] = [new Set(idsOf(before)), new Set(idsOf(after))];
  return { added: after.filter(({ id }) => !had.has(id)), removed: before.filter(({ id }) => !has.has(id)) };
}
