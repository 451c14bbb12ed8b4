import type { Access, Grader } from '../release/release.ts';

export const MEASURES = ['win-rate', 'macro-average'] as const;
export type Measure = (typeof MEASURES)[number];

export const TIE_RULES = ['half', 'win', 'loss'] as const;
export type TieRule = (typeof TIE_RULES)[number];

export const BALANCES = ['benchmark', 'subcategory', 'category'] as const;
export type Balance = (typeof BALANCES)[number];

export const MISSING_RULES = ['available', 'complete'] as const;
export type MissingRule = (typeof MISSING_RULES)[number];

/** Undefined restricts nothing; an empty list selects nothing. */
export type Restriction<Id extends string = string> = readonly Id[] | undefined;

/** The part of a view that decides the figures. */
export interface Criteria {
  category: Restriction;
  access: Restriction<Access>;
  grader: Restriction<Grader>;
  facets: ReadonlyMap<string, readonly string[]>;
  benchmarks: Restriction;
  exclude: readonly string[];
  /** The pool, as it was chosen: only these models, only models of these groups, and not these models. */
  models: Restriction;
  pool: Restriction;
  without: readonly string[];
  /** Only models that can be had on this day. It is a date, so that a link ranks the same pool later. */
  available: string | undefined;
  weights: ReadonlyMap<string, number>;
  balance: Balance;
  rank: Measure;
  ties: TieRule;
  missing: MissingRule;
}

export const DEFAULT_CRITERIA: Criteria = {
  category: undefined,
  access: undefined,
  grader: undefined,
  facets: new Map(),
  benchmarks: undefined,
  exclude: [],
  models: undefined,
  pool: undefined,
  without: [],
  available: undefined,
  weights: new Map(),
  balance: 'benchmark',
  rank: 'win-rate',
  ties: 'half',
  missing: 'available',
};

export const WHOLE_POOL: Pick<Criteria, 'models' | 'pool' | 'without' | 'available'> = {
  models: undefined,
  pool: undefined,
  without: [],
  available: undefined,
};

export const CRITERIA_KEYS = Object.keys(DEFAULT_CRITERIA) as (keyof Criteria)[];

export function withoutBenchmark(criteria: Criteria, id: string): Pick<Criteria, 'exclude'> {
  return { exclude: [...criteria.exclude, id] };
}

export function withoutModel(criteria: Criteria, id: string): Pick<Criteria, 'without'> {
  return { without: [...criteria.without, id] };
}
