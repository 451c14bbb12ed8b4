import { chooseFiles, isCompanion } from '../import/files/choose.ts';
import { type InputFile, inputFiles } from '../import/files/input-file.ts';
import { largeFile, type Opener, unlessFaulty } from '../import/files/large-file.ts';
import type { Vocabulary } from '../import/mapping/vocabulary.ts';
import type { Answer } from '../import/observations.ts';
import { type ReadOptions, readFiles } from '../import/read.ts';
import { wholeRun } from '../import/run-key.ts';
import { DECIMAL_MARKS } from '../import/sheets/numbers.ts';
import type { Finder } from './answer.ts';
import type { HeldFiles } from './held-files.ts';
import { findHelmAnswers } from './helm.ts';
import { findInspectAnswers } from './inspect.ts';
import { findLmEvalAnswers } from './lm-eval.ts';
import { pilotAnswers } from './pilot/find.ts';

/** By how a run's key starts. */
const FINDERS: Record<string, Finder> = {
  helm: findHelmAnswers,
  inspect: findInspectAnswers,
  'lm-eval': findLmEvalAnswers,
};

/**
 * The text of one run, in the order of its items, from the first set of files that has it. A run is known by its content,
 * so its files may have moved. `onProgress` may throw to stop the search.
 */
export async function findAnswers(
  run: string,
  sets: readonly HeldFiles[],
  vocabulary: Vocabulary,
  onProgress?: (path: string) => void,
): Promise<readonly Answer[] | undefined> {
  const { key, kept } = wholeRun(run);
  let fault: unknown;
  for (const { files: given, mapping } of sets) {
    try {
      const files = inputFiles(chooseFiles(given).chosen);
      const options: ReadOptions = { mapping, vocabulary, onProgress: ({ path }) => onProgress?.(path) };
      const find = key.startsWith('table:') ? tableAnswers : key.startsWith('pilot:') ? pilotAnswers : toolAnswers;
      const answers = await find(key, files, options);
      if (answers) return kept(answers);
    } catch (error) {
      // A file may have changed since it was picked, and the run may still be in another set.
      unlessFaulty(error);
      fault ??= error;
    }
  }
  if (fault) throw fault;
  return undefined;
}

async function tableAnswers(
  run: string,
  files: readonly InputFile[],
  options: ReadOptions,
): Promise<Answer[] | undefined> {
  const tables = files.filter((file) => !isCompanion(file) && !file.path.endsWith('.eval'));
  // What the user answered may be forgotten, but only the right answer gives this run's key.
  const guesses = [{}, { hasRivalFiles: true }, ...DECIMAL_MARKS.map((decimal) => ({ decimal }))];
  for (const guess of guesses) {
    const answers = new Map<string, Answer[]>();
    await readFiles(tables, { ...options, mapping: { ...options.mapping, ...guess }, answers });
    if (answers.has(run)) return answers.get(run);
  }
  return undefined;
}

/** Stored ids are only numbers, so the run is read again for the order of its items. */
async function toolAnswers(
  run: string,
  files: readonly InputFile[],
  options: ReadOptions,
): Promise<Answer[] | undefined> {
  const open: Opener = (file) => {
    const report = (): void => options.onProgress?.({ done: 0, total: 1, path: file.path });
    report();
    return largeFile(file, report);
  };
  const found = await FINDERS[run.slice(0, run.indexOf(':'))]?.(run, files, open);
  if (!found) return undefined;
  const { tables } = await readFiles(found.files, options);
  const runs = tables.flatMap(({ reported = [] }) => reported.map(({ evidence }) => evidence.itemScores));
  return runs.find((one) => one?.run === run)?.list.ids.map((id) => ({ id, ...found.answers.get(id) }));
}
