import { rollup } from 'd3-array';
import { getOrCompute, idsOf } from '../collections.ts';
import { availabilityOn, canBeHad } from '../release/availability.ts';
import { type Benchmark, type Model, type Release, scoreOf, slug } from '../release/release.ts';
import type { Category } from '../release/suite.ts';
import { type Balance, type Criteria, type Restriction, WHOLE_POOL } from './criteria.ts';

/** What is being ranked: benchmarks, their weights (in the same order) and the models. */
export interface Selection {
  benchmarks: Benchmark[];
  weights: number[];
  pool: Model[];
}

export function select(release: Release, criteria: Criteria): Selection {
  const pool = poolOf(release, criteria);
  const benchmarks = selectedBenchmarks(release, criteria, pool);
  return { benchmarks, weights: balancedWeights(benchmarks, criteria), pool };
}

/** The one group of models that is not a maker's. */
export const OPEN_WEIGHTS = 'open-weights';

function poolOf(release: Release, { models, pool, without, available }: Criteria): Model[] {
  // The same array each time, which is what lets the ranking reuse its columns.
  if (!models && !pool && !available && without.length === 0) return release.models;
  const absent = new Set(without);
  const isListed = allows<Model>(models, ({ id }) => [id]);
  const isHad = (model: Model): boolean => !available || canBeHad(availabilityOn(model, available));
  // The user's own model is there to be compared with the group, unless it is known not to belong.
  const isIn = (model: Model) => (group: string) =>
    isInModelGroup(model, group) ?? (model.importedFrom !== undefined && release.source !== undefined);
  return release.models.filter(
    (model) => isListed(model) && isHad(model) && !absent.has(model.id) && (pool?.some(isIn(model)) ?? true),
  );
}

/** Undefined where the model's maker, or whether its weights are open, is not known. */
export function isInModelGroup({ creator, openWeights }: Model, group: string): boolean | undefined {
  if (group === OPEN_WEIGHTS) return openWeights;
  return creator === undefined ? undefined : slug(creator) === group;
}

/** The change that takes one model out of the pool or puts it in, in the terms that the pool was chosen in. */
export function withModelToggled(release: Release, criteria: Criteria, model: Model): Partial<Criteria> {
  const { models, without } = criteria;
  const pool = poolOf(release, criteria);
  if (pool.includes(model))
    return models ? { models: models.filter((id) => id !== model.id) } : { without: [...without, model.id] };
  const readmitted = { without: without.filter((id) => id !== model.id) };
  if (poolOf(release, { ...criteria, ...readmitted }).includes(model)) return readmitted;
  return { ...WHOLE_POOL, models: idsOf(release.models.filter((other) => other === model || pool.includes(other))) };
}

type Rule = (criteria: Criteria, pool: Model[]) => (benchmark: Benchmark) => boolean;

/** Typed over every criterion, so that a new one must say which benchmarks it lets through, or that it keeps none out. */
const RULES: Record<keyof Criteria, Rule | undefined> = {
  category: ({ category }) => allows(category, (benchmark) => [benchmark.category, benchmark.subcategory]),
  access: ({ access }) => allows(access, (benchmark) => [benchmark.access]),
  grader: ({ grader }) => allows(grader, (benchmark) => [benchmark.grader]),
  facets: ({ facets }) =>
    allOf([...facets].map(([id, values]) => allows<Benchmark>(values, (benchmark) => benchmark.facets?.[id] ?? []))),
  benchmarks: ({ benchmarks }) => allows(benchmarks, ({ id }) => [id]),
  exclude({ exclude }) {
    const excluded = new Set(exclude);
    return ({ id }) => !excluded.has(id);
  },
  weights: (criteria) => (benchmark) => givenWeight(benchmark, criteria) > 0,
  missing:
    ({ missing }, pool) =>
    (benchmark) =>
      missing === 'available' || pool.every((model) => scoreOf(benchmark, model) !== undefined),
  models: undefined,
  pool: undefined,
  without: undefined,
  available: undefined,
  balance: undefined,
  rank: undefined,
  ties: undefined,
};

export function selectedBenchmarks(release: Release, criteria: Criteria, pool: Model[]): Benchmark[] {
  return release.benchmarks.filter(allOf(Object.values(RULES).flatMap((rule) => rule?.(criteria, pool) ?? [])));
}

function allOf<Item>(tests: ((item: Item) => boolean)[]): (item: Item) => boolean {
  return (item) => tests.every((test) => test(item));
}

/** The most specific weight given, before balancing. */
function givenWeight({ id, subcategory, category }: Benchmark, { weights }: Criteria): number {
  return weights.get(id) ?? weights.get(subcategory ?? category) ?? weights.get(category) ?? 1;
}

/** The part of a selection that passes a test, with its weights unchanged. */
export function subset(selection: Selection, keep: (benchmark: Benchmark) => boolean): Selection {
  const kept = selection.benchmarks.map(keep);
  return {
    benchmarks: selection.benchmarks.filter((_, index) => kept[index]),
    weights: selection.weights.filter((_, index) => kept[index]),
    pool: selection.pool,
  };
}

function allows<Item>(
  restriction: Restriction,
  idsOf: (item: Item) => (string | undefined)[],
): (item: Item) => boolean {
  const allowed = new Set<string | undefined>(restriction);
  return (item) => !restriction || idsOf(item).some((id) => allowed.has(id));
}

function balancedWeights(benchmarks: Benchmark[], criteria: Criteria): number[] {
  const groupOf = (benchmark: Benchmark): string => balanceGroupOf(benchmark, criteria.balance);
  const sizes = rollup(benchmarks, ({ length }) => length, groupOf);
  return benchmarks.map((benchmark) => givenWeight(benchmark, criteria) / (sizes.get(groupOf(benchmark)) ?? 1));
}

export function balanceGroupOf(benchmark: Benchmark, balance: Balance): string {
  if (balance === 'benchmark' || benchmark.isSafety) return benchmark.id;
  return balance === 'subcategory' ? (benchmark.subcategory ?? benchmark.category) : benchmark.category;
}

/** Why a view ranks no model. */
export type ObstacleKind =
  'no-model' | 'no-shared-benchmark' | 'no-benchmark' | 'no-opponent' | 'no-scale' | 'too-few-scores';

export function obstacleKind(release: Release, criteria: Criteria, { pool, benchmarks }: Selection): ObstacleKind {
  if (pool.length === 0) return 'no-model';
  if (benchmarks.length === 0)
    return select(release, { ...criteria, missing: 'available' }).benchmarks.length > 0
      ? 'no-shared-benchmark'
      : 'no-benchmark';
  if (criteria.rank === 'macro-average' && benchmarks.every(({ scale }) => !scale)) return 'no-scale';
  return pool.length === 1 ? 'no-opponent' : 'too-few-scores';
}

/** The selection split by category, without the categories that it leaves empty. */
export function selectionsByCategory(
  release: Release,
  whole: Selection,
): { category: Category; selection: Selection }[] {
  const parts = new Map<string, Selection>();
  whole.benchmarks.forEach((benchmark, index) => {
    const part = getOrCompute(parts, benchmark.category, () => ({ benchmarks: [], weights: [], pool: whole.pool }));
    part.benchmarks.push(benchmark);
    part.weights.push(whole.weights[index] ?? 0);
  });
  return release.suite.categories.flatMap((category) => {
    const selection = parts.get(category.id);
    return selection ? { category, selection } : [];
  });
}
