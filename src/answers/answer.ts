import type { InputFile } from '../import/files/input-file.ts';
import type { Opener } from '../import/files/large-file.ts';
import type { Answer } from '../import/observations.ts';

/** By item id. */
export type Answers = Map<string, Answer>;

/** Looks for a tool's run, by its key, among files that were given together. It gives the files that hold the run too. */
export type Finder = (
  run: string,
  files: readonly InputFile[],
  open: Opener,
) => Promise<{ answers: Answers; files: InputFile[] } | undefined>;

/** Whatever a tool wrote as text to show, a list as one line each. Undefined for nothing. */
export function textOf(value: unknown): string | undefined {
  const parts = [value ?? []].flat().map((part) => (typeof part === 'string' ? part : JSON.stringify(part ?? '')));
  return parts.join('\n') || undefined;
}
