import type { WrittenScale } from '../scale.ts';
import type { MeasureChoices } from '../tools/like-with-like.ts';

export const DUPLICATE_RULES = ['first', 'last', 'mean', 'newest', 'both'] as const;
export type DuplicateRule = (typeof DUPLICATE_RULES)[number];

export const JURY_FLOOR_RULES = ['keep', 'missing'] as const;
type JuryFloorRule = (typeof JURY_FLOOR_RULES)[number];

/** A blank or failed case scores the worst, is left out for every model, or is left out for its own model alone. */
export const BLANK_RULES = ['failures', 'omit', 'own'] as const;
export type BlankRule = (typeof BLANK_RULES)[number];

export interface ColumnChoice {
  /** Leave it out, make it a benchmark of the user's own, or rank it with the published one of that id. */
  use?: 'skip' | 'own' | { sameAs: string };
  /** The scale that the file's scores are on. */
  scale?: WrittenScale;
  lowerIsBetter?: boolean;
  isSafety?: boolean;
  /** The name of its group. Empty for none. */
  group?: string;
}

export interface ModelChoice {
  /** Empty for none. */
  creator?: string;
  /** Null for not known. */
  openWeights?: boolean | null;
}

/** What the user has settled. Everything else takes the plan's default. */
export interface Choices {
  /** By `InputColumn.key`, or by its hash where the name itself must not be kept. */
  columns?: ReadonlyMap<string, ColumnChoice>;
  /** New names, by the `nameKey` of the name that the file gives. */
  modelNames?: ReadonlyMap<string, string>;
  /** By the same keys. */
  models?: ReadonlyMap<string, ModelChoice>;
  measures?: MeasureChoices;
  /** For every column whose scale neither the file nor the release settles. */
  scale?: WrittenScale;
  /** The runs whose scores stay where two clash, by name; of two, the later in this list. */
  keep?: readonly string[];
  /** For the clashes that `keep` leaves open. */
  duplicates?: DuplicateRule;
  /** For scores and items that no judge gave. */
  juryFloor?: JuryFloorRule;
  blanks?: BlankRule;
}
