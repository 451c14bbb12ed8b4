export const CRITERION_KINDS = ['scale', 'yes-no', 'harm'] as const;
export type CriterionKind = (typeof CRITERION_KINDS)[number];

/** Yes is 1 and no is 0. For a harm, yes is the bad end. */
export const SCALES = { scale: { min: 1, max: 5 }, 'yes-no': { min: 0, max: 1 }, harm: { min: 0, max: 1 } };

export interface Criterion {
  name: string;
  question: string;
  kind: CriterionKind;
  /** What 1, 3 and 5 mean on a scale. */
  anchors: string[];
}

export interface Capacity {
  cases: number;
  raters: number;
  /** For each rater, in all. */
  minutes: number;
  minutesPerAnswer: number;
}

/** One rater's look at one case. */
export interface Reading {
  /** A position in the key's cases. */
  case: number;
  /** The model behind each answer, in the order shown. */
  order: number[];
}

export interface KeyCase {
  /** Among all the cases that were answered. */
  position: number;
  /** A number that the cases of one patient share, or 0 for none. */
  patient: number;
  subgroup: string;
}

/** What turns the raters' scores back into the models'. It holds no case's text or id. */
export interface Key {
  /** `omitted` counts the cases that were left out for all because this model had no answer. */
  models: { name: string; omitted: number }[];
  cases: KeyCase[];
  /** For each rater. */
  readings: Reading[][];
  /** Recognizes the same answers when they are given again. */
  check: string;
}

/** What a rater sent back. */
export interface Returned {
  /** Counts from 1. */
  rater: number;
  /** An ISO time. */
  saved: string;
  /** By reading, answer as shown, and criterion. */
  scores: (number | null)[][][];
}

export interface Plan {
  id: string;
  name: string;
  /** The user's decision, as a link. */
  view: string;
  job?: string;
  /** `address` is Inspect's name for it. */
  shortlist: { name: string; address: string }[];
  capacity: Capacity;
  /** The standard deviation that is assumed for the difference between two answers to a case, on a scale of 1 to 5. */
  spread: number;
  rubric: Criterion[];
  /** A letter for each column of a table, by a check of its headings. */
  roles: Record<string, string>;
  /** Once there is one, the design is fixed. */
  key?: Key;
  returns: Returned[];
  /** The import that its ratings last became. */
  results?: string;
  /** An ISO time. */
  changed: string;
}

export type RubricFault = 'unnamed' | 'repeated' | 'unanchored' | 'no-quality' | 'no-harm';

export function rubricFault(rubric: readonly Criterion[]): RubricFault | undefined {
  const names = rubric.map(({ name }) => name.trim().toLowerCase());
  if (names.includes('') || rubric.some(({ question }) => !question.trim())) return 'unnamed';
  if (new Set(names).size < names.length) return 'repeated';
  if (rubric.some(({ kind, anchors }) => kind === 'scale' && !(anchors[0]?.trim() && anchors[2]?.trim())))
    return 'unanchored';
  if (rubric.every(({ kind }) => kind === 'harm')) return 'no-quality';
  return rubric.some(({ kind }) => kind === 'harm') ? undefined : 'no-harm';
}
