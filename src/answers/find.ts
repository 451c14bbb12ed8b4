import { chooseFiles } from '../import/files/choose.ts';
import { largeFile, type Opener, unlessFaulty } from '../import/files/large-file.ts';
import type { BlobFile } from '../import/read/background.ts';
import type { Answers, Finder } from './answer.ts';
import { findHelmAnswers } from './helm.ts';
import { findInspectAnswers } from './inspect.ts';
import { findLmEvalAnswers } from './lm-eval.ts';
import { findTableAnswers } from './table.ts';

/** By how `ItemScores.run` starts. */
const FINDERS: [start: string, find: Finder][] = [
  ['helm:', findHelmAnswers],
  ['inspect:', findInspectAnswers],
  ['lm-eval:', findLmEvalAnswers],
  ['table:', findTableAnswers],
];

/**
 * Reads the text of one run from the first set of files that has it. A run is known by its content, so its files may
 * have moved. `onProgress` may throw to stop the search.
 */
export async function findAnswers(
  run: string,
  sets: readonly (readonly BlobFile[])[],
  onProgress?: (path: string) => void,
): Promise<Answers | undefined> {
  const [, find] = FINDERS.find(([start]) => run.startsWith(start)) ?? [];
  const open: Opener = (file) => {
    onProgress?.(file.path);
    return largeFile(file, () => onProgress?.(file.path));
  };
  let fault: unknown;
  for (const set of sets) {
    try {
      const files = chooseFiles(set).chosen.map(({ blob, ...file }) => ({ ...file, open: async () => blob }));
      const answers = await find?.(run, files, open);
      if (answers) return answers;
    } catch (error) {
      // A file may have changed since it was picked, and the run may still be in another set.
      unlessFaulty(error);
      fault ??= error;
    }
  }
  if (fault) throw fault;
  return undefined;
}
