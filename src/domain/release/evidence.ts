import { sum } from 'd3-array';

/** How a benchmark's scores relate to the others'. */
export interface StudyDesign {
  /** Criteria rated on the same cases share this name, which is shown. Together they are one test. */
  caseSet?: string;
  /** Its name within the case set, such as "Accuracy". */
  criterion?: string;
  /** It counts harm, so it is shown as cases and never averaged with the rest. `lowerIsBetter` says which end is harm. */
  isSafety?: boolean;
}

/** The benchmarks that may share an average: all but the safety criteria, unless there is nothing else. */
export function averaged<One extends StudyDesign>(benchmarks: readonly One[]): readonly One[] {
  const rest = benchmarks.filter(({ isSafety }) => !isSafety);
  return rest.length > 0 ? rest : benchmarks;
}

/** Test cases, as parallel lists. It never holds their text. Runs over the same items share one list. */
export interface ItemList {
  /** Unique within the list. */
  ids: readonly string[];
  /** A hash of each item's content, where the file gives it. Items whose hashes differ are never paired. */
  hashes?: readonly string[];
  /** Items of one patient are one cluster. An empty string stands for none. */
  patients?: readonly string[];
  /** An empty string stands for none. */
  subgroups?: readonly string[];
}

/** Who gave which score, as parallel lists with an entry for each rating, in any order. */
export interface Ratings {
  /** Keys, never names. Equal keys are one rater, whatever the model or benchmark. */
  raters: readonly string[];
  /** A position in `raters`. */
  rater: Uint16Array;
  /** A position in the item list. */
  item: Uint32Array;
  scores: Float64Array;
}

export interface ItemScores {
  list: ItemList;
  /** In the list's order and the benchmark's units, with repeats of an item (epochs, raters) averaged. */
  scores: Float64Array;
  /** Only where the file names raters. Each item's ratings average to its score. */
  ratings?: Ratings;
  /** The positions of the items that no judge answered, which hold the tool's stand-in score. */
  unjudged?: readonly number[];
  /** Identifies the run among the user's files, so that its answers can be found there on request. */
  run?: string;
}

/** What one score rests on, as far as it is known. */
export interface Evidence {
  /** How many distinct items were scored. */
  items?: number;
  /** In the benchmark's units. */
  standardError?: number;
  /** Only where their mean is the score. */
  itemScores?: ItemScores;
  /** The cases that this run left blank or failed on. As failures they hold the worst score; otherwise they are in no figure. */
  blanks?: { count: number; areFailures: boolean };
  /** How it was run, such as `shots`. */
  settings?: Readonly<Record<string, string>>;
}

/** Indexed like a column, and as sparse as the evidence is. */
export type EvidenceColumn = readonly (Evidence | undefined)[];

/** A published benchmark's item count says nothing of the user's own run of it. */
export function evidenceOf(
  benchmark: { evidence?: EvidenceColumn; items?: number; importedFrom?: string },
  model: { row: number; importedFrom?: string },
): Evidence {
  const isSameOrigin = (benchmark.importedFrom === undefined) === (model.importedFrom === undefined);
  const given = benchmark.evidence?.[model.row];
  return { ...given, items: given?.items ?? (isSameOrigin ? benchmark.items : undefined) };
}

/** Each row that has evidence, in order. An array's own methods would step through every gap. */
export function givenEvidence(column: EvidenceColumn = []): { row: number; evidence: Evidence }[] {
  const given = [];
  for (const key of Object.keys(column)) {
    const evidence = column[Number(key)];
    if (evidence) given.push({ row: Number(key), evidence });
  }
  return given;
}

export function itemScoreCount(benchmarks: readonly { evidence?: EvidenceColumn }[]): number {
  return sum(benchmarks, ({ evidence = [] }) => sum(Object.values(evidence), (one) => one?.itemScores?.scores.length));
}
