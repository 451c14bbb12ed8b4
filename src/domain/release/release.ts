import { type Column, valueAt } from './column.ts';
import type { EvidenceColumn, StudyDesign } from './evidence.ts';
import type { Availability, Fact, ModelFacts, Problem } from './model.ts';
import type { Source, Suite } from './suite.ts';

export type { Price, Problem } from './model.ts';

export const ACCESS_LEVELS = ['public', 'gated', 'private'] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

export const GRADERS = ['jury', 'automatic'] as const;
export type Grader = (typeof GRADERS)[number];

export interface Scale {
  min: number;
  max: number;
}

export interface BenchmarkAbout {
  summary: string;
  input?: string;
  output?: string;
  /** How to read the score. */
  reading?: string;
  /** What the score does not establish. */
  limit?: string;
  url?: string;
}

export interface Confusion {
  truePositive: Column;
  falsePositive: Column;
  falseNegative: Column;
  trueNegative: Column;
  note?: string;
  source: string;
}

export interface Benchmark extends StudyDesign {
  id: string;
  name: string;
  /** What it tests, in a few plain words. */
  title?: string;
  aliases?: string[];
  category: string;
  subcategory?: string;
  access?: Access;
  grader?: Grader;
  /** Value ids by facet id. */
  facets?: Record<string, string[]>;
  metric?: string;
  /** Other names for the same metric, as result files spell it. */
  metricAliases?: string[];
  /** Absent when the metric is unbounded or its scale is unknown. */
  scale?: Scale;
  lowerIsBetter?: boolean;
  items?: number;
  itemsNote?: string;
  /** Whether a score is a count of correct items out of `items`. */
  isProportion?: boolean;
  /** Whether a score is the plain mean of item scores that lie on its scale, as a corpus-level F1 is not. */
  isItemMean?: boolean;
  /** The closest task of the taxonomy. Model-labelled. */
  nearestTask?: string;
  /** New in a fetched release, so that nobody has matched it to jobs. */
  isUnmapped?: boolean;
  about?: BenchmarkAbout;
  facts?: Fact[];
  problems?: Problem[];
  scores: Column;
  /** Read it through `evidenceOf`. */
  evidence?: EvidenceColumn;
  /** Mean tokens a request. Hidden reasoning tokens are not counted. */
  tokens?: { input: Column; output: Column };
  otherMetrics?: { name: string; scores: Column }[];
  confusion?: Confusion;
  /** Each judge's own scores: a separate analysis, never a stand-in for `scores`. */
  judgeScores?: { judge: string; scores: Column }[];
  /** US dollars to run each model, and to have the jury grade it. */
  costs?: { model: Column; jury: Column };
  /** US dollars for one case, as its publisher measured it. */
  caseCosts?: Column;
  /** The name of the import that brought it. */
  importedFrom?: string;
}

export interface PublishedFigures {
  winRate?: number;
  winSd?: number;
  macroAverage?: number;
  macroSd?: number;
}

/** Figures as their authors printed them: shown beside ours, never used to rank. */
export interface PublishedTable {
  name: string;
  source: string;
  /** As printed, on a scale of 0 to 1. */
  decimals: number;
  /** Explains a known difference from the recomputed figures. */
  note?: string;
  rows: (PublishedFigures & { model: string })[];
}

/** An entry of a release: a model of the register with its setting or harness, or one that the register lacks. */
export interface Model extends ModelFacts {
  /** Its index in `Release.models` and in every column. */
  row: number;
  /** The id of its model in the register. */
  registered?: string;
  /** Set when its release is opened. */
  availability?: { status: Availability; on: string };
  /** The name of the import that brought it. */
  importedFrom?: string;
  /** Every model of its release is the user's, so a mark would tell none apart. */
  isAmongOwn?: boolean;
}

export interface ReleaseSummary {
  id: string;
  /** Stands alone, as in "Nature Medicine 2026 · 16 of 37 benchmarks". */
  name: string;
  date?: string;
  description: string;
}

export interface Release extends ReleaseSummary {
  suite: Suite;
  /** The source of its scores. Absent for the user's own results. */
  source?: string;
  models: Model[];
  benchmarks: Benchmark[];
  published: PublishedTable[];
  costStudy?: { asOf: string; note: string; source: string };
  caseCostStudy?: { note: string; source: string };
  tokenStudy?: { note: string; source: string };
  judgeStudy?: { note: string; source: string };
  /** For a release that was fetched from a hosted leaderboard: its address, and the day. */
  fetched?: { url: string; on: string };
  /** The names of the imports that it holds. */
  imports?: string[];
}

export function scoreOf(benchmark: Benchmark, model: Model): number | undefined {
  return valueAt(benchmark.scores, model.row);
}

/** On the declared scale, from 0 (worst) to 1 (best). Undefined without a score or a scale. */
export function normalized(
  benchmark: Pick<Benchmark, 'scale' | 'lowerIsBetter'>,
  score: number | undefined,
): number | undefined {
  const { scale, lowerIsBetter } = benchmark;
  if (score === undefined || !scale) return undefined;
  const position = (score - scale.min) / (scale.max - scale.min);
  return lowerIsBetter ? 1 - position : position;
}

/** Positive when `score` is the better of the two. */
export function advantage(benchmark: Benchmark, score: number, other: number): number {
  return benchmark.lowerIsBetter ? other - score : score - other;
}

const LONGEST_NAME = 64;
const KEPT_AT_EACH_END = 24;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * For sentences and labels. A very long name loses its middle, since runs of one model differ at the end, and one
 * written right to left is isolated, so that it cannot reorder its sentence.
 */
export function shortName(model: ModelFacts): string {
  const letters = [...(model.shortName ?? model.name)];
  if (letters.length > LONGEST_NAME) letters.splice(KEPT_AT_EACH_END, letters.length - 2 * KEPT_AT_EACH_END, '…');
  const name = letters.join('');
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function sourceOf(release: Release, id: string | undefined): Source | undefined {
  return release.suite.sources.find((source) => source.id === id);
}

export function creatorsOf(models: readonly Model[]): string[] {
  return [...new Set(models.flatMap(({ creator }) => creator ?? []))].sort();
}

/** A name as an id that a link can carry: no commas, colons, spaces or capitals. */
export function slug(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}._]+/gu, '-')
    .replace(/^-+|-+$/g, '');
}
