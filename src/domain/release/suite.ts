import type { Fact } from './model.ts';

export interface Source {
  id: string;
  title: string;
  url?: string;
  /** A full reference, for sources that a reader would cite. */
  citation?: string;
  /** What an export says of it, where its title is not enough. */
  credit?: string;
  /** What was taken from it, and how far that was checked. A bundled suite keeps this in its reference. */
  usedFor?: string;
}

export interface Subcategory {
  id: string;
  name: string;
  /** Kinds of work named by the taxonomy. Benchmarks map to subcategories, never to tasks. */
  tasks: string[];
}

export interface Category {
  id: string;
  name: string;
  /** Fits a column header. */
  shortName: string;
  subcategories: Subcategory[];
}

/** A further filter that a suite declares. Its id is its link parameter. */
export interface Facet {
  id: string;
  name: string;
  values: { id: string; name: string }[];
}

/** What a catalogue says about a suite, bundled or not. */
export interface SuiteProfile {
  name: string;
  measures: string;
  useWhen: string;
  avoidWhen: string;
  size: string;
  citation: string;
  url: string;
  grader?: string;
  languages?: string;
  access?: string;
  licence?: string;
}

export interface Note {
  kind: 'method' | 'caution' | 'limitation';
  title: string;
  text: string;
  source: string;
  /** The release whose results it states, where it does not hold for the whole suite. */
  release?: { id: string; name: string };
  /** The view that shows it. */
  link?: { label: string; fragment: string };
}

export interface Agreement {
  /** The outputs that were rated, such as one benchmark's or all together. */
  sample: string;
  outputs: number;
  rater: string;
  /** Whether this row is the jury itself, rather than something to compare it with. */
  isJury: boolean;
  icc: number;
  low: number;
  high: number;
}

export interface Jury {
  /** Judges are named here because a release need not rank them. */
  judges: { id: string; name: string }[];
  description: string;
  source: string;
  agreement?: { note: string; source: string; rows: Agreement[] };
}

/** A later leaderboard whose per-benchmark scores are not available. */
export interface ReportedRanking {
  name: string;
  date: string;
  modelCount: number;
  note: string;
  source: string;
  rows: { rank: number; model: string; winRate: number }[];
}

/** How authors who use no win rate present their scores: as one mean, or each benchmark on its own. */
export const SCORE_RANKINGS = ['mean-score', 'separate-scores'] as const;

/** Every `source` field, here and in a release, is the id of one of `sources`. */
export interface Suite {
  id: string;
  name: string;
  /** Completes "It scores language models on …". */
  tagline?: string;
  /** Such a suite is always ranked by score. */
  ranking?: (typeof SCORE_RANKINGS)[number];
  profile?: SuiteProfile;
  sources: Source[];
  categories: Category[];
  /** Where the task names come from, and what about them is model-labelled. */
  taskProvenance?: { note: string; source: string };
  facets: Facet[];
  notes: Note[];
  jury?: Jury;
  headlines: ReportedRanking[];
}

/** How a benchmark was run for the published scores. */
export interface Protocol {
  format: 'generation' | 'multiple-choice';
  shots: number;
  temperature: number;
  /** The most tokens that an answer may have. */
  outputCap: number;
  /** The same for a model marked `isReasoning`. */
  reasoningOutputCap: number;
  /** By model id, where a published run had neither. */
  otherCaps?: Record<string, number>;
  jury?: { criteria: string[]; seesReference: boolean };
  /** Whether whoever runs it must supply the data. */
  needsData: boolean;
  /** What `{DATA_PATH}` must point at. */
  dataPath?: string;
  /** With the placeholders `{MODEL}`, `{DEPLOYMENT}` and `{DATA_PATH}`. */
  runEntries: string[];
  source: string;
}

export const ORIGINS = [
  'clinical-records',
  'consumer-questions',
  'exam',
  'literature',
  'mixed',
  'synthetic',
  'templated-questions',
  'web',
] as const;
export type Origin = (typeof ORIGINS)[number];

/** Other people's figures on the published runs: shown beside the scores, never used to rank. */
export interface SideTable {
  title: string;
  note: string;
  source: string;
  /** Whether its columns are on the benchmark's scale, so that the published score belongs beside them. */
  isRescoring?: boolean;
  /** Values by model id. */
  columns: { name: string; values: Record<string, number> }[];
}

export interface BenchmarkReference {
  paper?: { name: string; url?: string };
  /** Who holds or publishes the data. */
  data?: { name: string; url?: string };
  /** `from` says where it was read. The kind is model-labelled. */
  origin?: { kind?: Origin; detail: string; from: string };
  licence?: { name: string; from: string };
  /** Its page on the official leaderboard. */
  resultsUrl?: string;
  protocol?: Protocol;
  /** What one constant answer scores. */
  baseline?: { rule: string; correct: number; items: number; source: string };
  sideTables?: SideTable[];
  facts?: Fact[];
}

/** What it takes to run a suite again. */
export interface RerunGuide {
  maxItems: number;
  python: string;
  /** What to install, as pip names it. */
  requirement: string;
  /** The release date of the newest model that this version has a deployment for. */
  newestListed?: string;
  /** Why a rerun's jury scores cannot be set beside the published ones. */
  juryNote: string;
  source: string;
}

/** Benchmarks that share a known problem, so that the ranking is worth seeing without them. */
export interface Exclusion {
  /** Completes "without …". */
  name: string;
  text: string;
  benchmarks: string[];
  source: string;
}
