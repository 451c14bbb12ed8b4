import { getOrCompute } from '../collections.ts';
import type { Benchmark, Release } from './release.ts';
import type { Category, Subcategory } from './suite.ts';

/** Every category, each followed by its subcategories. */
export function groupsOf({ suite }: Pick<Release, 'suite'>): (Category | Subcategory)[] {
  return suite.categories.flatMap((category) => [category, ...category.subcategories]);
}

/** A table asks for one on each row, and every benchmark may have a category of its own. */
const groupNames = new WeakMap<Release, Map<string | undefined, string>>();

export function groupName(release: Release, id: string | undefined): string | undefined {
  return getOrCompute(groupNames, release, () => new Map(groupsOf(release).map(({ id, name }) => [id, name]))).get(id);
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
