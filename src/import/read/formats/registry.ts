import { readSavedFile } from '../../../saved/saved-file.ts';
import type { Reader } from '../../observations.ts';
import { readDelimited } from '../../sheets/delimited.ts';
import { readDocument } from '../../sheets/document.ts';
import { readJsonTable } from '../../sheets/records.ts';
import { readWorkbook } from '../../sheets/workbook.ts';
import { readEveryEvalEver } from '../../tools/every-eval-ever.ts';
import { readHelm } from '../../tools/helm.ts';
import { readInspect } from '../../tools/inspect.ts';
import { readLighteval } from '../../tools/lighteval.ts';
import { readLmEval } from '../../tools/lm-eval.ts';
import { readLmEvalConsole } from '../../tools/lm-eval-console.ts';

/** Tried in this order. Plain text comes last, since it takes any file. */
export const READERS: readonly Reader[] = [
  readWorkbook,
  readLmEvalConsole,
  readDocument,
  ({ path, json }) => readSavedFile(json(), path),
  readHelm,
  readInspect,
  readLighteval,
  readLmEval,
  readEveryEvalEver,
  readJsonTable,
  readDelimited,
];
