import { MAIN_RELEASES, PUBLICATION } from '../catalog/catalog.ts';
import type { Tokens } from '../domain/decision/cost.ts';
import { type Criteria, DEFAULT_CRITERIA, type Restriction } from '../domain/ranking/criteria.ts';
import type { SubsetCost } from '../domain/ranking/subset.ts';
import type { BENCHMARK_COLUMNS, COST_KINDS, HOSTING, SCORE_DISPLAYS, SHUTDOWN_RULES, SPREAD } from './options.ts';

export const PAGES = [
  'leaderboard',
  'benchmarks',
  'subset',
  'compare',
  'coverage',
  'robustness',
  'decide',
  'releases',
  'import',
  'pilot',
  'rerun',
  'method',
  'suites',
] as const;
export type Page = (typeof PAGES)[number];

export { MOST_COMPARED } from './options.ts';

export interface Sort {
  column: string;
  descending: boolean;
}

/** Everything the user chose. A view is a link, and a link is a view. */
export interface View extends Criteria {
  page: Page;
  /** Undefined when the link names none. */
  release: string | undefined;
  /** The user's results that join the release. Undefined means those built into the site, if any. */
  imports: Restriction;
  /** Coverage and Decide: the other suites' releases that a job's evidence comes from. Undefined means none. */
  evidence: Restriction;
  compare: readonly string[];
  /** The id of a benchmark or model of the release, or `place:id` for one that is elsewhere. */
  card: string | undefined;
  sort: Sort | undefined;
  search: string;
  /** Leaderboard: the two SD columns. */
  spread: (typeof SPREAD)[number];
  /** Leaderboard and Decide. */
  cost: (typeof COST_KINDS)[number];
  /** Benchmarks. */
  scores: (typeof SCORE_DISPLAYS)[number];
  /** Benchmarks: each model's score, or what each benchmark is worth. */
  columns: (typeof BENCHMARK_COLUMNS)[number];
  /** Compare and Decide: the smallest difference that matters, in points out of 100. */
  margin: number;
  /** Compare and Decide: the percentage of cases that only one model gets right, where no pilot shows it. */
  disagreement: number;
  /** Coverage: the category or subcategory that is open. */
  focus: string | undefined;
  /** Releases: the other release. */
  against: string | undefined;
  /** Fewest benchmarks: what to keep down. */
  by: SubsetCost;
  /** Releases: the model whose change is explained. */
  explain: string | undefined;
  /** Decide: the chosen jobs, each with its requests a month where they are given. */
  jobs: ReadonlyMap<string, number | undefined>;
  /** Decide: each job's weight in the blend, where it is not 1. */
  importance: ReadonlyMap<string, number>;
  /** Decide: a job's tokens a request, in place of its benchmarks' means. */
  tokens: ReadonlyMap<string, Partial<Tokens>>;
  /** Decide: the job that each of the user's own benchmarks tests. */
  tied: ReadonlyMap<string, string>;
  /** Decide: the evidence that a job's advice rests on, where the user picked it: a release, or `own`. */
  basis: ReadonlyMap<string, string>;
  /** Decide: the models that the link's author had prices of their own for. The prices never enter a link. */
  priced: readonly string[];
  /** Decide: the model in use. This and `allowed` name a model in every suite, so no release cuts them to fit. */
  current: string | undefined;
  /** Decide: limits on the candidates, which leave the pool unchanged. Either list can allow a model. */
  creator: Restriction;
  allowed: Restriction;
  hosting: (typeof HOSTING)[number];
  /** Decide: whether a model that cannot be had may be advised. */
  shutdown: (typeof SHUTDOWN_RULES)[number];
  budget: number | undefined;
  /** Decide: the heading of the brief. */
  question: string;
}

export const DEFAULT_VIEW: View = {
  ...DEFAULT_CRITERIA,
  page: 'leaderboard',
  release: undefined,
  imports: undefined,
  evidence: undefined,
  compare: [],
  card: undefined,
  sort: undefined,
  search: '',
  spread: 'hide',
  cost: 'model',
  scores: 'raw',
  columns: 'scores',
  margin: 5,
  disagreement: 20,
  focus: undefined,
  against: undefined,
  by: 'number',
  explain: undefined,
  jobs: new Map(),
  importance: new Map(),
  tokens: new Map(),
  tied: new Map(),
  basis: new Map(),
  priced: [],
  current: undefined,
  creator: undefined,
  allowed: undefined,
  hosting: 'any',
  shutdown: 'exclude',
  budget: undefined,
  question: '',
};

/** The pages that look at a job in every suite. */
export function evidenceOn(page: Page): Restriction {
  return (page === 'coverage' && !PUBLICATION) || page === 'decide' ? MAIN_RELEASES : undefined;
}

/** Sorting, searching and an open card belong to the page they were made on. */
export function onPage(page: Page): Partial<View> {
  return {
    page,
    sort: undefined,
    search: '',
    card: undefined,
    focus: undefined,
    explain: undefined,
    evidence: evidenceOn(page),
  };
}

const DECISION_KEYS = [
  'jobs',
  'importance',
  'tokens',
  'basis',
  'priced',
  'current',
  'creator',
  'allowed',
  'hosting',
  'shutdown',
  'margin',
  'disagreement',
  'question',
] as const;

/** What the user chose on Decide. It names no benchmark, so it holds in any suite and beside any results. */
export function decisionIn(view: View): Partial<View> {
  return Object.fromEntries(DECISION_KEYS.map((key) => [key, view[key]]));
}

/** What a view keeps when results are imported. With a job it returns to Decide, where no benchmark may be hidden. */
export function afterImport(view: View): Partial<View> {
  return {
    ...decisionIn(view),
    ...(view.jobs.size > 0 && { ...onPage('decide'), missing: 'available', basis: new Map() }),
  };
}

/** Filters and joined results carry over within a suite. Another suite has other ids, so it keeps only what names none. */
export function switchedRelease(view: View, release: string, isSameSuite: boolean): View {
  const { page, evidence, available } = view;
  return isSameSuite
    ? { ...view, release, against: undefined, card: undefined }
    : { ...DEFAULT_VIEW, ...decisionIn(view), page, evidence, available, release };
}
