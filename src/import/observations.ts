import type { Evidence } from '../domain/release/evidence.ts';
import type { Access } from '../domain/release/release.ts';
import type { SavedFile } from '../saved/saved-file.ts';
import type { Opener } from './files/large-file.ts';
import type { Place } from './input-error.ts';
import type { InputFile } from './read.ts';
import type { WrittenScale } from './scale.ts';

export const LAYOUTS = ['rows', 'columns', 'long'] as const;
/** Models in rows, models in columns, or one row a score. */
export type Layout = (typeof LAYOUTS)[number];

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

export const MARGINS = ['se', 'ci', 'sd', 'ignore'] as const;
/** What a bare ± means. */
export type Margin = (typeof MARGINS)[number];

/** Answers to what a file leaves open. */
export interface ReadChoices {
  layout?: Layout;
  decimal?: DecimalMark;
  margin?: Margin;
  /** Rows or sheets that differ only by a condition are repeats, for a rule on duplicates to settle. */
  ignoresConditions?: boolean;
}

/** Stops a reader that cannot go on without one of the `ReadChoices`. */
export class Ambiguity extends Error {
  readonly kind: 'layout' | 'decimal';

  constructor(kind: Ambiguity['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** What a file itself says about a set of scores. Nothing here is assumed. */
export interface Description {
  /** As the file writes it, perhaps with a metric or a subset. */
  label: string;
  /** Another name for it in the same file, such as its id. */
  alias?: string;
  /** The sheet, mode or setting that sets it apart. The label already ends with it. */
  condition?: string;
  metric?: string;
  scale?: WrittenScale;
  lowerIsBetter?: boolean;
  category?: string;
  access?: Access;
  items?: number;
  isAggregate?: boolean;
  /** Its figures are written with their sign, as changes are. */
  isSigned?: boolean;
  /** Each item is marked yes or no for the thing that it names. */
  isIncidence?: boolean;
}

interface Entry {
  /** An index into the table's models. */
  model: number;
  score: number;
  evidence?: Evidence;
  row?: number;
  column?: number;
}

/** Short values by name, fit to appear in the name of a model or a benchmark. */
export type Settings = Readonly<Record<string, string>>;

/** One of the figures that a tool reports for a task. */
export interface Measure {
  metric: string;
  filter?: string;
  scorer?: string;
  reducer?: string;
}

/** How a tool produced one score. */
export interface Run {
  /** What makes it another model wherever it differs, such as its reasoning effort. */
  variant?: Settings;
  /** What may differ from task to task. It tells apart two runs of one model on one task. */
  settings: Settings;
  /** HELM's names for the runs behind a cell of its summary. */
  names?: readonly string[];
}

/** What a tool says of a task. `likeWithLike` uses it up, so the plan never sees it. */
export interface Task {
  /** A run gives a series for each of its measures, the one that the tool favours first. */
  measure?: Measure;
  args?: Settings;
  /** The arguments that were left at their defaults, which a run by another version may not record. */
  defaults?: readonly string[];
  /** For a group, the labels of the tasks and groups in it. */
  parts?: readonly string[];
  /** Parallel to the entries. */
  runs?: (Run | undefined)[];
  /** Said only if this series is the one that is ranked. */
  notes?: string[];
}

/** Entries as parallel lists, which cross from a worker far faster than objects. 0 stands for no row or column. */
export interface Series extends Description {
  models: number[];
  scores: number[];
  rows: number[];
  columns: number[];
  /** In the units that the scores are written in. */
  evidence?: (Evidence | undefined)[];
  task?: Task;
  /** For a table of items, its lowest and its highest rating, which a mean would hide from the scale. */
  extremes?: [Located, Located];
}

export interface Located {
  score: number;
  place: Place;
}

export interface Skipped {
  what: string;
  /** A phrase that fits one thing or several, such as "no scores". */
  why: string;
}

/** The one shape that every reader yields. A model may repeat, and so may a cell: the plan asks about those. */
export interface ResultTable {
  file: string;
  /** Undefined for a table that a person or a spreadsheet wrote. */
  tool?: 'HELM' | 'lm-evaluation-harness' | 'Inspect' | 'lighteval' | 'Every Eval Ever';
  /** Which of a HELM summary's tables it is: of many benchmarks, of one, of a subset, or of bias and the like. */
  role?: 'accuracy' | 'overview' | 'benchmark' | 'subset' | 'side';
  /** When the run was made, as the file gives it: ISO 8601, to the day or finer. */
  date?: string;
  layout?: Layout;
  /** Where the table has a bare ±, a sentence that names its first place. */
  margin?: string;
  /** It states every scale and direction, as our exports do, so its names are taken at their word. */
  isDeclared?: boolean;
  models: string[];
  /** Parallel to `models`. */
  modelFacts?: ({ creator?: string; openWeights?: boolean } | undefined)[];
  series: Series[];
  skipped: Skipped[];
  notes: string[];
}

/** Undefined for anything that cannot be a count of items. */
export function itemCount(count: number | null | undefined): number | undefined {
  return count && Number.isSafeInteger(count) && count > 0 ? count : undefined;
}

export function emptySeries(description: Description): Series {
  return { ...description, models: [], scores: [], rows: [], columns: [] };
}

export function addEntry(series: Series, { model, score, evidence, row = 0, column = 0 }: Entry): void {
  if (evidence) {
    series.evidence ??= [];
    series.evidence[series.scores.length] = evidence;
  }
  series.models.push(model);
  series.scores.push(score);
  series.rows.push(row);
  series.columns.push(column);
}

export function addEvidence(series: Series, entry: number, evidence: Evidence): void {
  series.evidence ??= [];
  series.evidence[entry] = { ...series.evidence[entry], ...evidence };
}

/** The series with only some of its entries, each under the model that `modelOf` gives it. */
export function withEntries(series: Series, entries: readonly number[], modelOf: (model: number) => number): Series {
  const pick = <Value>(values: readonly Value[]): Value[] => entries.map((entry) => values[entry] as Value);
  const { models, scores, rows, columns, evidence } = series;
  return {
    ...series,
    models: pick(models).map(modelOf),
    scores: pick(scores),
    rows: pick(rows),
    columns: pick(columns),
    evidence: evidence && pick(evidence),
  };
}

export function modelAt({ models }: ResultTable, series: Series, entry: number): string {
  return models[series.models[entry] as number] ?? '';
}

export function placeOf({ file }: ResultTable, series: Series, entry: number): Place {
  return { file, row: series.rows[entry] || undefined, column: series.columns[entry] || undefined };
}

/** A file as a reader sees it. Its text and JSON are decoded once, when first asked for. */
export interface OpenFile {
  path: string;
  bytes: Uint8Array;
  text(): string;
  /** Undefined for a file that is not meant as JSON. */
  json(): unknown;
  choices: ReadChoices;
  vocabulary: Vocabulary;
  /** Takes the share of the file that is read, and throws once the reading is cancelled. */
  onProgress?: (share: number) => void;
}

/** Item scores that are still to be read into the series of some tables. */
export interface ItemJob {
  /** How many the scores say there are, or 0 if they do not. */
  items: number;
  tables: readonly ResultTable[];
  read(): Promise<void>;
}

/** The files that were given together, for a run that is several of them. */
export interface Batch {
  files: readonly InputFile[];
  open: Opener;
  later(job: ItemJob): void;
  /** Has the user told that a file of prompts and answers was opened. */
  holdsText(path: string): void;
}

export type Content = ResultTable[] | SavedFile;

/** Gives undefined for a file that is not in its format. */
export type Reader = (file: OpenFile, batch: Batch) => Content | undefined | Promise<Content | undefined>;

/** Published names, which show whether a table's rows are models or benchmarks. */
export interface Vocabulary {
  benchmarks: Set<string>;
  /** The word that each model's name starts with. */
  modelFamilies: Set<string>;
}
