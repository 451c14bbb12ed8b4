import type { Balance, Criteria, Measure, MissingRule, TieRule } from '../domain/ranking/criteria.ts';
import type { Access, Benchmark, Grader } from '../domain/release/release.ts';
import type { Facet } from '../domain/release/suite.ts';

// One name for each choice, so that every page, chip and export calls it the same.

export const MEASURE_NAMES: Record<Measure, string> = { 'win-rate': 'Win rate', 'macro-average': 'Macro-average' };

export const TIE_NAMES: Record<TieRule, string> = { half: 'Half a win', win: 'A win', loss: 'A loss' };

export const BALANCE_NAMES: Record<Balance, string> = {
  benchmark: 'Benchmark',
  subcategory: 'Subcategory',
  category: 'Category',
};

export const MISSING_NAMES: Record<MissingRule, string> = {
  available: 'Average what each model has',
  complete: 'Shared benchmarks only',
};

export const ACCESS_NAMES: Record<Access, string> = { public: 'Public', gated: 'Gated', private: 'Private' };

export const ACCESS_MEANINGS: Record<Access, string> = {
  public: 'Anyone can get the data, so you can rerun it yourself.',
  gated: 'You can rerun it once the data’s owner approves you.',
  private: 'The data is not shared, so you cannot rerun it.',
};

export const GRADER_NAMES: Record<Grader, string> = { jury: 'Jury', automatic: 'Automatic' };

export const GRADER_MEANINGS: Record<Grader, string> = {
  jury: 'Language models rate each answer.',
  automatic: 'A program checks each answer against a reference.',
};

/** The one choice that a change makes, and what it becomes. */
export function changeInWords({ access, grader, rank, ties, balance }: Partial<Criteria>): {
  group: string;
  name: string;
} {
  if (access?.[0]) return { group: 'Access', name: ACCESS_NAMES[access[0]] };
  if (grader?.[0]) return { group: 'Grader', name: GRADER_NAMES[grader[0]] };
  if (rank) return { group: 'Measure', name: MEASURE_NAMES[rank] };
  if (ties) return { group: 'A tie counts as', name: TIE_NAMES[ties] };
  return { group: 'Equal weight for each', name: BALANCE_NAMES[balance ?? 'benchmark'] };
}

/** "English, Spanish". Undefined where the benchmark has none of the facet's values. */
export function facetValues({ facets }: Benchmark, { id, values }: Facet): string | undefined {
  const names = values.filter((value) => facets?.[id]?.includes(value.id)).map(({ name }) => name);
  return names.join(', ') || undefined;
}
