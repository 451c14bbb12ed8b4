import { getOrCompute } from '../collections.ts';
import type { Criteria } from '../ranking/criteria.ts';
import { type Selection, subset } from '../ranking/selection.ts';
import { averaged } from '../release/evidence.ts';
import type { Release } from '../release/release.ts';
import type { Preset } from '../release/suite.ts';
import { groupsOf } from '../release/taxonomy.ts';
import { sum } from '../statistics.ts';

/** A category, subcategory or benchmark, less any part of it that has a weight of its own. */
export interface Work {
  id: string;
  name: string;
  weight: number;
  benchmarkCount: number;
  /** Its part of the selection's total weight, after balancing. */
  share: number;
}

/** The selection split so that each part has one weight. No weight can then apply unseen, and the shares add up. */
export function workOf(release: Release, { weights, category: chosen }: Criteria, whole: Selection): Work[] {
  const names = new Map([...release.benchmarks, ...groupsOf(release)].map(({ id, name }) => [id, name]));
  const isChosen = new Set(chosen);
  const counts = new Set(averaged(whole.benchmarks));
  const selection = subset(whole, (benchmark) => counts.has(benchmark));
  const total = sum(selection.weights);
  const parts = new Map<string, Work>();
  const partOf = (id: string, weight: number): Work =>
    getOrCompute(parts, id, () => ({ id, name: names.get(id) ?? id, weight, benchmarkCount: 0, share: 0 }));

  selection.benchmarks.forEach(({ id, category, subcategory = category }, index) => {
    const group = weights.has(subcategory) || isChosen.has(subcategory) ? subcategory : category;
    const key = weights.has(id) ? id : group;
    const part = partOf(key, weights.get(key) ?? weights.get(category) ?? 1);
    part.benchmarkCount += 1;
    part.share += (selection.weights[index] ?? 0) / total;
  });
  for (const [id, weight] of weights) if (weight === 0) partOf(id, 0);
  return [...parts.values()];
}

export function presetCriteria({ work }: Preset): Pick<Criteria, 'category' | 'weights' | 'balance'> {
  return {
    category: Object.keys(work),
    weights: new Map(Object.entries(work).filter(([, weight]) => weight !== 1)),
    balance: 'subcategory',
  };
}

/** The caveats of the presets whose work is all chosen, however it is weighted now. */
export function presetCaveats({ suite }: Release, { category = [] }: Criteria): string[] {
  return suite.presets.flatMap(({ work, caveat }) =>
    caveat && Object.keys(work).every((id) => category.includes(id)) ? caveat : [],
  );
}
