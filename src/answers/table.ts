import { isCompanion } from '../import/files/choose.ts';
import { unlessFaulty } from '../import/files/large-file.ts';
import { Ambiguity, DECIMAL_MARKS, type OpenFile } from '../import/observations.ts';
import { openFile } from '../import/read.ts';
import { readDelimited } from '../import/sheets/delimited.ts';
import { readDocument } from '../import/sheets/document.ts';
import { readJsonTable } from '../import/sheets/records.ts';
import { readWorkbook } from '../import/sheets/workbook.ts';
import type { Answers, Finder } from './answer.ts';

/** A table of items names its columns, so no published names are needed to read it. */
const NO_NAMES = { benchmarks: new Set<string>(), modelFamilies: new Set<string>() };

export const findTableAnswers: Finder = async (run, files, open) => {
  for (const file of files.filter((one) => !isCompanion(one) && !one.path.endsWith('.eval'))) {
    // What the user answered at import is forgotten after a reload, but only the right answer gives this run.
    for (const choices of [file.choices, ...DECIMAL_MARKS.map((decimal) => ({ ...file.choices, decimal }))]) {
      try {
        const answers = (await tableAnswers(await openFile(await open(file), NO_NAMES, choices))).get(run);
        if (answers) return answers;
      } catch (error) {
        if (error instanceof Ambiguity) continue;
        unlessFaulty(error);
      }
      if (choices === file.choices) break;
    }
  }
  return undefined;
};

/** The prompts, answers, references and reasons in a table of items, by `ItemScores.run`. Empty for any other file. */
export async function tableAnswers(file: OpenFile): Promise<Map<string, Answers>> {
  const answers = new Map<string, Answers>();
  for (const read of [readWorkbook, readDocument, readJsonTable, readDelimited])
    if (await read({ ...file, answers })) break;
  return answers;
}
