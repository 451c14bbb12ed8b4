import { getOrCompute, idsOf } from '../../domain/collections.ts';
import type { Model, Release } from '../../domain/release/release.ts';
import type { Category } from '../../domain/release/suite.ts';
import { groupsOf } from '../../domain/release/taxonomy.ts';
import { idMaker, nameKey } from '../names.ts';
import type { ImportedModel } from '../results.ts';

// What the user may change after import. It is applied once every id is made, so that no link depends on it.

export function described(model: Model, { label, creator, openWeights, size, released }: ImportedModel): Model {
  return {
    ...model,
    ...(label && { name: label, shortName: undefined }),
    creator: creator || model.creator,
    openWeights: openWeights ?? model.openWeights,
    size: size ?? model.size,
    released: released ?? model.released,
  };
}

/** Moves benchmarks, by id, to the categories of those names. `fixed` are the suite's, which keep their names. */
export function regrouped(release: Release, moves: ReadonlyMap<string, string>, fixed: readonly Category[]): Release {
  if (moves.size === 0) return release;
  const categories = new Map(release.suite.categories.map((category) => [category.id, category]));
  const byName = new Map(release.suite.categories.map(({ id, name }) => [nameKey(name), id]));
  const newId = idMaker(idsOf([...groupsOf(release), ...release.models, ...release.benchmarks]));
  const fixedIds = new Set(idsOf(fixed));

  const destinations = new Map<string, Set<string>>();
  for (const { id, category } of release.benchmarks)
    getOrCompute(destinations, category, () => new Set()).add(nameKey(moves.get(id) ?? ''));
  const wanted = new Set([...moves.values()].map(nameKey));

  const benchmarks = release.benchmarks.map((benchmark) => {
    const name = moves.get(benchmark.id);
    if (!name) return benchmark;
    const category = getOrCompute(byName, nameKey(name), () => {
      const from = categories.get(benchmark.category) as Category;
      // A group that moves whole has only been renamed, and keeps the id that links know it by.
      const isRenamed =
        !fixedIds.has(from.id) && destinations.get(from.id)?.size === 1 && !wanted.has(nameKey(from.name));
      const id = isRenamed ? from.id : newId(name, 'category');
      categories.set(id, { id, name, shortName: name, subcategories: [] });
      return id;
    });
    return category === benchmark.category ? benchmark : { ...benchmark, category, subcategory: undefined };
  });

  const used = new Set(benchmarks.map(({ category }) => category));
  const kept = [...categories.values()].filter(({ id }) => used.has(id) || fixedIds.has(id));
  return { ...release, benchmarks, suite: { ...release.suite, categories: kept } };
}
