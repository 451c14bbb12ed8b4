import type { Evidence, StudyDesign } from '../domain/release/evidence.ts';
import type { Access } from '../domain/release/release.ts';
import type { InputFile } from './files/input-file.ts';
import type { Opener } from './files/large-file.ts';
import type { Place } from './input-error.ts';
import type { Issue } from './issues.ts';
import type { WrittenScale } from './scale.ts';

/** The text of one item in one run. It may be a patient's, so it lives only in the memory of the tab that asked. */
export interface Answer {
  /** As the file has it. */
  id?: string;
  prompt?: string;
  answer?: string;
  reference?: string;
  /** `by` names the judge, the rater or the column. */
  reasons?: { by?: string; text: string }[];
}

/** What a file itself says about a set of scores. Nothing here is assumed. */
export interface Description extends Omit<StudyDesign, 'isSafety'> {
  /** As the file writes it, perhaps with a metric or a subset. */
  label: string;
  /** Another name for it in the same file, such as its id. */
  alias?: string;
  /** The sheet, mode or setting that sets it apart.  */
  condition?: string;
  metric?: string;
  scale?: WrittenScale;
  lowerIsBetter?: boolean;
  category?: string;
  access?: Access;
  description?: string;
  link?: string;
  subcategory?: string;
  items?: number;
  isAggregate?: boolean;
  /** It comes from a table with a row for each item. */
  isRated?: boolean;
  /** Its items are marked yes or no, under a heading that does not say which is good. */
  isYesNo?: boolean;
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
  /** The HELM suite that it was run in. */
  suite?: string;
}

/** One figure that a tool reports, as each tool's reader yields it. `likeWithLike` makes series of those that are ranked. */
export interface ToolScore extends Description, Entry {
  evidence: Evidence;
  /** A run has a score for each of its measures, the one that the tool favours first. A HELM summary offers no choice. */
  measure?: Measure;
  /** The task's arguments. */
  args?: Settings;
  /** The arguments that were left at their defaults, which a run by another version may not record. */
  defaults?: readonly string[];
  /** For a group, the labels of the tasks and groups in it. */
  parts?: readonly string[];
  run?: Run;
  /** Said only if this score is ranked. */
  notes: string[];
}

/** Entries as parallel lists, which cross from a worker far faster than objects. 0 stands for no row or column. */
export interface Series extends Description {
  models: number[];
  scores: number[];
  rows: number[];
  columns: number[];
  /** In the units that the scores are written in. */
  evidence?: (Evidence | undefined)[];
  /** For a table of items, its lowest and its highest rating, which a mean would hide from the scale. */
  extremes?: [Located, Located];
}

interface Located {
  score: number;
  place: Place;
}

export interface ModelFacts {
  creator?: string;
  openWeights?: boolean;
  size?: number;
  released?: string;
}

/** Observations, as every reader yields them. A model may repeat, and so may a cell: the plan asks about those. */
export interface ResultTable {
  file: string;
  /** Undefined for a table that a person or a spreadsheet wrote. */
  tool?: 'HELM' | 'lm-evaluation-harness' | 'Inspect' | 'lighteval' | 'Every Eval Ever';
  /** Which of a HELM summary's tables it is: of many benchmarks, of one, of a subset, or of bias and the like. */
  role?: 'accuracy' | 'overview' | 'benchmark' | 'subset' | 'side';
  /** When the run was made, as the file gives it: ISO 8601, to the day or finer. */
  date?: string;

  /** Where the table has a bare ±, what it is taken to mean. */
  margin?: Issue;
  /** It states every scale and direction, as our exports do, so its names are taken at their word. */
  isDeclared?: boolean;
  models: string[];
  /** Parallel to `models`. */
  modelFacts?: (ModelFacts | undefined)[];
  series: Series[];
  /** A tool's scores, which are not yet series. */
  reported?: ToolScore[];
  /** Each says why in a phrase that fits one thing or several, such as "no scores". */
  skipped: Issue[];
  notes: string[];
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

export interface Findings {
  tables: (ResultTable & { path: string })[];
  questions: Issue[];
  faults: Issue[];
  skipped: Issue[];
}

/** Item scores that are still to be read into the evidence of some scores of one run. */
export interface ItemJob {
  reported: readonly ToolScore[];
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
