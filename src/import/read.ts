import { lazily } from '../domain/collections.ts';
import type { SavedFile } from '../saved/saved-file.ts';
import { counted } from '../text/format.ts';
import { isCompanion, type Offered } from './files/choose.ts';
import { parseJson } from './files/json.ts';
import { type LargeFile, largeFile } from './files/large-file.ts';
import { InputError } from './input-error.ts';
import { checkCount, checkSize, LIMITS } from './limits.ts';
import {
  Ambiguity,
  type Batch,
  type Content,
  type ItemJob,
  type OpenFile,
  type ReadChoices,
  type ResultTable,
  type Skipped,
  type Vocabulary,
} from './observations.ts';
import { READERS } from './read/formats/registry.ts';
import { NotATable, refuseForeignBytes } from './sheets/foreign.ts';
import { decodeText } from './sheets/text.ts';
import { readHelmFolders } from './tools/helm-folder.ts';
import { readLargeLog } from './tools/inspect.ts';
import { listSharer } from './tools/items.ts';

export interface InputFile extends Offered {
  open(): Promise<Blob>;
  choices?: ReadChoices;
}

export interface FileQuestion {
  kind: Ambiguity['kind'];
  path: string;
  text: string;
}

/** All that a set of files yields. It can cross from a worker. */
export interface FileContents extends SavedFile {
  tables: (ResultTable & { path: string })[];
  questions: FileQuestion[];
  faults: { path: string; text: string }[];
  skipped: Skipped[];
}

export interface Progress {
  done: number;
  total: number;
  path: string;
  /** How much of that file is read, from 0 to 1. */
  share?: number;
}

/** Reads every score first, and item scores only once their number is known to be within the limit. */
export async function readFiles(
  files: readonly InputFile[],
  vocabulary: Vocabulary,
  onProgress?: (progress: Progress) => void,
): Promise<FileContents> {
  const reading: FileContents = { tables: [], saved: [], fetched: [], questions: [], faults: [], skipped: [] };
  const jobs: ItemJob[] = [];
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

  let scores = 0;
  for (const file of main) {
    const { path } = file;
    try {
      const content = await readFile(file, vocabulary, batch, (share) => report(path, share));
      if (!Array.isArray(content)) {
        reading.saved.push(...content.saved);
        reading.fetched.push(...content.fetched);
        reading.link ??= content.link;
      } else {
        for (const table of content) reading.tables.push(Object.assign(table, { path }));
        for (const table of content) for (const series of table.series) scores += series.scores.length;
        // Summaries repeat each other, so the exact count waits for the plan. This only bounds memory.
        checkCount('scores', scores / 4);
        tally.add(content);
        if (content.some(hasAnswers)) withText.add(path);
      }
    } catch (error) {
      if (error instanceof Ambiguity) reading.questions.push({ kind: error.kind, path, text: error.message });
      else if (error instanceof NotATable && file.folder) reading.skipped.push({ what: path, why: 'no results' });
      else if (error instanceof InputError) reading.faults.push({ path, text: error.message });
      else throw error;
    }
    done++;
    if (tally.count() > LIMITS.itemScores) break;
  }
  await readHelmFolders(reading, batch);

  try {
    checkCount(
      'itemScores',
      jobs.reduce((sum, { items }) => sum + items, tally.count()),
    );
    for (const job of reading.faults.length + reading.questions.length > 0 ? [] : jobs) {
      await readItems(job);
      tally.add(job.tables);
      checkCount('itemScores', tally.count());
      done++;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reading.faults.push({ path: '', text: `${error.message} Import fewer runs, or their summaries alone.` });
  }
  reading.skipped.push(...openingNotes(files.filter(({ path }) => !opened.has(path)).length, withText.size));
  return reading;
}

/** A score stands without its items, so a fault among them is only a note. */
async function readItems({ read, tables }: ItemJob): Promise<void> {
  try {
    await read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tables[0]?.notes.push(`${error.message} The scores are kept without their items.`);
  }
}

/** Counts the item scores that would be ranked, and has runs over the same items share one list. */
function itemTally(): { add(tables: readonly ResultTable[]): void; count(): number } {
  const share = listSharer();
  const seen = new Set<unknown>();
  let count = 0;
  return {
    add(tables) {
      for (const { evidence = [], task } of tables.flatMap(({ series }) => series)) {
        for (const { itemScores } of evidence.filter((one) => one !== undefined)) {
          if (!itemScores) continue;
          itemScores.list = share(itemScores.list);
          // Of a tool's several measures of one run, only one is kept.
          const key = task ? itemScores.run : itemScores;
          if (seen.has(key)) continue;
          seen.add(key);
          count += itemScores.scores.length;
        }
      }
    },
    count: () => count,
  };
}

function hasAnswers({ series }: ResultTable): boolean {
  return series.some(({ evidence }) => evidence?.some((one) => one?.itemScores?.run));
}

function openingNotes(unopened: number, withText: number): Skipped[] {
  const notes = [
    {
      count: withText,
      what: `the prompts and answers in ${counted(withText, 'file')}`,
      why: 'opened for item scores, ids and hashes, but no text is kept',
    },
    {
      count: unopened,
      what: counted(unopened, 'file of a run', 'files of runs'),
      why: 'not opened, as no score needs them',
    },
  ];
  return notes.flatMap(({ count, ...note }) => (count > 0 ? note : []));
}

async function readFile(
  file: InputFile,
  vocabulary: Vocabulary,
  batch: Batch,
  onProgress: (share: number) => void,
): Promise<Content> {
  const large = await batch.open(file);
  const log = await readLargeLog(large, batch);
  if (log) return log;
  const whole = { ...(await openFile(large, vocabulary, file.choices)), onProgress };
  for (const read of READERS) {
    const content = await read(whole, batch);
    if (content) return content;
  }
  throw new NotATable(
    file.path,
    'this JSON is not from HELM, Inspect, lm-evaluation-harness, lighteval or Every Eval Ever. ' +
      'A list of records would work, such as [{"model": "Ours", "benchmark": "Triage", "score": 0.8}].',
  );
}

export async function openFile(file: LargeFile, vocabulary: Vocabulary, choices: ReadChoices = {}): Promise<OpenFile> {
  const { path, size } = file;
  checkSize(path, size);
  const bytes = await file.bytes(0, size);
  refuseForeignBytes(path, bytes);

  const text = lazily(() => decodeText(bytes, path));
  const isJson = (): boolean => /^\s*(\{|\[\s*[[{\]])/.test(text()) || (/\.json$/i.test(path) && text().trim() !== '');
  const json = lazily(() => (isJson() ? parseJson(text(), path) : undefined));
  return { path, bytes, text, json, choices, vocabulary };
}
