import { valueAt } from './column.ts';
import type { Benchmark, Release } from './release.ts';
import { type Selection, subset } from './selection.ts';
import { contributions } from './standings.ts';
import { weightedMeans } from './statistics.ts';
import type { Category, Subcategory } from './suite.ts';

export interface CategorySlice {
  category: Category;
  selection: Selection;
}

/** The selection split by category, without the categories that it leaves empty. */
export function categorySlices(release: Release, selection: Selection): CategorySlice[] {
  return release.suite.categories
    .map((category) => ({ category, selection: subset(selection, (benchmark) => benchmark.category === category.id) }))
    .filter((slice) => slice.selection.benchmarks.length > 0);
}

/** Each model's weighted mean normalized score, by model id. */
export function meanScores(selection: Selection): Map<string, number | undefined> {
  const columns = contributions(selection, { rank: 'macro-average', ties: 'half' });
  const means = weightedMeans(columns, selection.weights, selection.pool.length);
  return new Map(selection.pool.map((model, seat) => [model.id, valueAt(means, seat)]));
}

/** Every category, each followed by its subcategories. */
export function groupsOf(release: Release): (Category | Subcategory)[] {
  return release.suite.categories.flatMap((category) => [category, ...category.subcategories]);
}

export function groupName(release: Release, id: string | undefined): string | undefined {
  return groupsOf(release).find((group) => group.id === id)?.name;
}

export function isInGroup(benchmark: Benchmark, id: string): boolean {
  return benchmark.category === id || benchmark.subcategory === id;
}

/** The finest parts of a category: its subcategories, or itself where it has none. */
export function areasOf(category: Category): Subcategory[] {
  return category.subcategories.length > 0
    ? category.subcategories
    : [{ id: category.id, name: category.name, tasks: [] }];
}

/** Whether a list of category and subcategory ids names this group, itself or through its category. */
export function isChosen(chosen: readonly string[], id: string, category: Category): boolean {
  return chosen.includes(id) || chosen.includes(category.id);
}

/** The list after ticking or unticking one group, in its shortest form. Undefined when nothing is left. */
export function withGroupToggled(chosen: readonly string[], id: string, category: Category): string[] | undefined {
  const areas = areasOf(category).map((area) => area.id);
  const ticked = areas.filter((area) =>
    id === category.id ? !chosen.includes(id) : isChosen(chosen, area, category) !== (area === id),
  );
  const elsewhere = chosen.filter((other) => other !== category.id && !areas.includes(other));
  const next = [...elsewhere, ...(ticked.length === areas.length ? [category.id] : ticked)];
  return next.length > 0 ? next : undefined;
}
