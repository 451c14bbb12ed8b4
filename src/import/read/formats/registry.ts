import { readSavedFile } from '../../../saved/saved-file.ts';
import type { Reader } from '../result-table.ts';
import { readDelimited } from './delimited.ts';
import { readDocument } from './document.ts';
import { readEveryEvalEver } from './every-eval-ever.ts';
import { readHelm } from './helm.ts';
import { readInspect } from './inspect.ts';
import { readJsonTable } from './json-table.ts';
import { readLighteval } from './lighteval.ts';
import { readLmEval } from './lm-eval.ts';
import { readLmEvalConsole } from './lm-eval-console.ts';
import { readWorkbook } from './xlsx.ts';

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
