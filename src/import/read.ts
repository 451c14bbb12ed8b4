import { sum } from 'd3-array';
import type { ItemScores } from '../domain/release/evidence.ts';
import { counted } from '../text/format.ts';
import { isCompanion } from './files/choose.ts';
import type { InputFile } from './files/input-file.ts';
import { recordOf } from './files/json.ts';
import { largeFile } from './files/large-file.ts';
import { openFile } from './files/open-file.ts';
import { isZip } from './files/zip.ts';
import { InputError, inputError } from './input-error.ts';
import type { Issue } from './issues.ts';
import { checkCount, LIMITS } from './limits.ts';
import { type GivenSheet, readTables, type TableFindings, type TableReading } from './mapping/read-tables.ts';
import type { Batch, Findings, ItemJob, ResultTable } from './observations.ts';
import { refuseForeignBytes } from './sheets/foreign.ts';
import { readSheets } from './sheets/read-sheets.ts';
import { NotATable, type Sheet } from './sheets/sheet.ts';
import { readEveryEvalEver } from './tools/every-eval-ever.ts';
import { readHelm } from './tools/helm.ts';
import { readHelmFolders } from './tools/helm-folder.ts';
import { readInspect, readLargeLog } from './tools/inspect.ts';
import { listSharer } from './tools/items.ts';
import { readLighteval } from './tools/lighteval.ts';
import { readLmEval } from './tools/lm-eval.ts';
import { readLmEvalConsole } from './tools/lm-eval-console.ts';

/** All that a set of files yields. It can cross from a worker. */
export interface Reading extends TableFindings {
  /** Saved imports, saved views, fetched releases and mappings, which have readers of their own. */
  ownFiles: { path: string; data: unknown }[];
}

export interface Progress {
  done: number;
  total: number;
  path: string;
  /** How much of that file is read, from 0 to 1. */
  share?: number;
}

export interface ReadOptions extends Omit<TableReading, 'onProgress'> {
  /** It may throw to stop the reading. */
  onProgress?: (progress: Progress) => void;
}

/** Each gives undefined for a file that is not in its format. */
const TOOL_READERS = [readHelm, readInspect, readLighteval, readLmEval, readEveryEvalEver];
const PILOT_FORMAT = /^medhelm-explorer\/(pilot|ratings)$/;
const OWN_FORMAT = /^medhelm-explorer\/(import|view|release|mapping)$/;

/** Reads every score first, and a tool's item scores only once their number is known to be within the limit. */
export async function readFiles(
  files: readonly InputFile[],
  { onProgress, ...options }: ReadOptions,
): Promise<Reading> {
  const found: Findings = { tables: [], questions: [], faults: [], skipped: [] };
  const [jobs, sheets, ownFiles]: [ItemJob[], GivenSheet[], Reading['ownFiles']] = [[], [], []];
  const [opened, withText] = [new Set<string>(), new Set<string>()];
  const main = files.filter((file) => !isCompanion(file));
  let done = 0;
  const report = (path: string, share?: number): void =>
    onProgress?.({ done, total: Math.max(done + 1, main.length + jobs.length), path, share });
  const batch: Batch = {
    files,
    open(file) {
      opened.add(file.path);
      report(file.path);
      return largeFile(file, (share) => report(file.path, share));
    },
    later: (job) => void jobs.push(job),
    holdsText: (path) => void withText.add(path),
  };

  const tally = itemTally();
  for (const file of main) {
    const { path } = file;
    try {
      const { tables = [], sheets: own = [], data } = await readFile(file, batch);
      if (data) ownFiles.push({ path, data });
      for (const sheet of own) sheets.push({ path, folder: file.folder, sheet });
      for (const table of tables) found.tables.push(Object.assign(table, { path }));
      tally.add(tables);
    } catch (error) {
      if (error instanceof NotATable && file.folder) found.skipped.push({ about: path, text: 'no results' });
      else if (error instanceof InputError) found.faults.push({ source: path, text: error.message });
      else throw error;
    }
    done++;
    if (tally.count() > LIMITS.itemScores) break;
  }
  await readHelmFolders(found, batch);
  const mapped = readTables(sheets, { ...options, onProgress: report });
  tally.add(mapped.tables);

  const isFaulty = found.faults.length + mapped.faults.length > 0;
  found.faults.push(...(await readItems(isFaulty ? [] : jobs, tally, () => done++)));

  const unopened = files.filter(({ path }) => !opened.has(path)).length;
  if (withText.size > 0)
    found.skipped.push({
      about: `the prompts and answers in ${counted(withText.size, 'file')}`,
      text: 'opened for item scores, but no text is kept',
    });
  if (unopened > 0)
    found.skipped.push({
      about: counted(unopened, 'file of a run', 'files of runs'),
      text: 'not opened, as no score needs them',
    });
  // The rules “first” and “last” go by the order of the files.
  const order = new Map(files.map(({ path }, at) => [path, at]));
  const tables = [...found.tables, ...mapped.tables].sort(
    (a, b) => (order.get(a.path) ?? 0) - (order.get(b.path) ?? 0),
  );
  return {
    ...mapped,
    tables,
    ownFiles,
    faults: [...found.faults, ...mapped.faults],
    skipped: [...found.skipped, ...mapped.skipped],
  };
}

/** A file is a tool's output, one of our own, or sheets to be mapped. */
async function readFile(
  file: InputFile,
  batch: Batch,
): Promise<{ tables?: ResultTable[]; sheets?: Sheet[]; data?: unknown }> {
  const large = await batch.open(file);
  const log = await readLargeLog(large, batch);
  if (log) return { tables: log };
  const whole = await openFile(large);
  refuseForeignBytes(file.path, whole.bytes);
  if (isZip(whole.bytes)) return { sheets: await readSheets(whole) };

  const isJson = /^\s*[[{]\s*["[{]/.test(whole.text().slice(0, 1000));
  for (const read of [readLmEvalConsole, ...(isJson ? TOOL_READERS : [])]) {
    const tables = await read(whole, batch);
    if (tables) return { tables };
  }
  const format = isJson ? String(recordOf(whole.json()).format) : '';
  if (PILOT_FORMAT.test(format))
    throw inputError({ file: file.path }, 'it belongs to a pilot. Open it under Run a pilot.');
  return OWN_FORMAT.test(format) ? { data: whole.json() } : { sheets: await readSheets(whole) };
}

/** Gives a fault only if they pass the limit. A score stands without its items, so a fault among them is only a note. */
async function readItems(jobs: readonly ItemJob[], tally: Tally, onDone: () => void): Promise<Issue[]> {
  try {
    checkCount('itemScores', tally.count() + sum(jobs, ({ reported }) => reported[0]?.evidence.items));
    for (const job of jobs) {
      await job.read().catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        for (const { notes } of job.reported) notes.push(`${error.message} The scores are kept without their items.`);
      });
      tally.add([job]);
      checkCount('itemScores', tally.count());
      onDone();
    }
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ text: `${error.message} Import fewer runs, or their summaries alone.` }];
  }
}

type Tally = ReturnType<typeof itemTally>;

/** Counts the item scores that would be ranked, and has runs over the same items share one list. */
function itemTally(): { add(tables: readonly (ResultTable | ItemJob)[]): void; count(): number } {
  const share = listSharer();
  const seen = new Set<unknown>();
  let count = 0;
  function note(itemScores: ItemScores | undefined, key: unknown): void {
    if (!itemScores) return;
    itemScores.list = share(itemScores.list);
    if (!seen.has(key)) count += itemScores.scores.length;
    seen.add(key);
  }
  return {
    add(tables) {
      for (const table of tables) {
        // Of a tool's several measures of one run, only one is kept.
        for (const { evidence } of table.reported ?? []) note(evidence.itemScores, evidence.itemScores?.run);
        for (const { evidence = [] } of 'series' in table ? table.series : [])
          for (const one of evidence) note(one?.itemScores, one?.itemScores);
      }
    },
    count: () => count,
  };
}
