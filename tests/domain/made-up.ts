import fc from 'fast-check';
import { DEFAULT_CRITERIA } from '../../src/domain/ranking/criteria.ts';
import { select } from '../../src/domain/ranking/selection.ts';
import { rankModels } from '../../src/domain/ranking/standings.ts';

export const GAP = Number.NaN;
export const SEEDED = { seed: 2026, numRuns: 150 };

/** A release from one row of scores per benchmark. Models are m0, m1, …; benchmarks are b0, b1, …. */
export function madeUp(rows, details = []) {
  return {
    id: 'made-up',
    name: 'Made up',
    description: '',
    published: [],
    suite: {
      id: 'made-up',
      name: 'Made up',
      sources: [],
      facets: [],
      notes: [],
      headlines: [],
      categories: [
        {
          id: 'c0',
          name: 'C0',
          shortName: 'C0',
          subcategories: ['s0', 's1'].map((id) => ({ id, name: id, tasks: [] })),
        },
        { id: 'c1', name: 'C1', shortName: 'C1', subcategories: [] },
      ],
    },
    models: rows[0].map((_, row) => ({ id: `m${row}`, name: `M${row}`, row })),
    benchmarks: rows.map((scores, index) => ({
      id: `b${index}`,
      name: `B${index}`,
      category: 'c0',
      scale: { min: 0, max: 1 },
      scores,
      ...details[index],
    })),
  };
}

export function criteriaWith(change = {}) {
  return { ...DEFAULT_CRITERIA, ...change };
}

export function standingsOf(release, change = {}) {
  const criteria = criteriaWith(change);
  return rankModels(select(release, criteria), criteria);
}

/** One field of each standing, in the order of the models' ids. */
export function figures(release, field, change = {}) {
  return standingsOf(release, change)
    .sort((a, b) => a.model.id.localeCompare(b.model.id))
    .map((standing) => standing[field]);
}

/** Tenths, so that ties are common. */
export function matrices({ gaps = false } = {}) {
  const tenth = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
  const score = gaps ? fc.oneof({ arbitrary: tenth, weight: 4 }, { arbitrary: fc.constant(GAP), weight: 1 }) : tenth;
  return fc
    .integer({ min: 2, max: 7 })
    .chain((models) =>
      fc.array(fc.array(score, { minLength: models, maxLength: models }), { minLength: 1, maxLength: 7 }),
    );
}

/** Rounds away the error that the order of a sum can cause. */
export function settled(values) {
  return values.map((value) => (value === undefined ? value : Number(value.toFixed(9)) + 0));
}
