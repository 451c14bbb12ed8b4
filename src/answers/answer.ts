import type { Opener } from '../import/files/large-file.ts';
import type { InputFile } from '../import/read.ts';

/** The text of one item in one run. It may be a patient's, so it lives only in the memory of the tab that asked. */
export interface Answer {
  prompt?: string;
  answer?: string;
  reference?: string;
  /** `by` names the judge, the rater or the criterion. */
  reasons?: { by?: string; text: string }[];
}

/** By item id. */
export type Answers = Map<string, Answer>;

/** Looks for a run, by its `ItemScores.run`, among files that were given together. Undefined if it is not there. */
export type Finder = (run: string, files: readonly InputFile[], open: Opener) => Promise<Answers | undefined>;

/** Whatever a tool wrote as text to show, a list as one line each. Undefined for nothing. */
export function textOf(value: unknown): string | undefined {
  const parts = [value ?? []].flat().map((part) => (typeof part === 'string' ? part : JSON.stringify(part ?? '')));
  return parts.join('\n') || undefined;
}
