import { isRecord, listOf } from '../files/json.ts';
import { eachJson, type LargeFile, wholeJson } from '../files/large-file.ts';
import { isZip, zipMembers } from '../files/zip.ts';
import { inputError } from '../input-error.ts';
import { checkSize, checkStreamedSize } from '../limits.ts';

/** An Inspect log, however it is kept. */
export interface Log {
  /** The log without its samples. Undefined for a run that never finished. */
  header: unknown;
  /** Visits each sample's summary, and each scorer's values over epochs. */
  each(visit: (value: unknown, list: string) => void): Promise<void>;
  /** Visits whole samples in place of summaries, where the log keeps the two apart. */
  eachWhole?: Log['each'];
}

const LISTS = ['samples', 'reductions'];
const MEMBERS = { samples: 'summaries.json', reductions: 'reductions.json' };
const HEAD = 4096;

export function isLog(data: unknown): data is Record<string, unknown> {
  return isRecord(data) && isRecord(data.eval) && 'status' in data;
}

export function parsedLog(data: Record<string, unknown>): Log {
  return {
    header: data,
    async each(visit) {
      for (const list of LISTS) for (const value of listOf(data[list])) visit(value, list);
    },
  };
}

/** Known by its name or its first bytes, and never held whole. Undefined for other files, and for JSON under that size. */
export async function openLog(file: LargeFile, smallestJson = 0): Promise<Log | undefined> {
  const head = await file.bytes(0, HEAD);
  const text = new TextDecoder().decode(head);
  const isJson = /^\s*\{\s*"(version|status|eval)"/.test(text) && /"eval"\s*:\s*\{/.test(text);
  const isPacked = isZip(head) && /^(_journal\/|header\.json)/.test(new TextDecoder().decode(head.subarray(30, 41)));
  if (isJson ? file.size < smallestJson : !isPacked && !/\.eval$/i.test(file.path)) return undefined;
  checkStreamedSize(file.path, file.size);
  return isJson ? streamedLog(file) : packedLog(file);
}

/** A `.eval` file. Its `samples/` members, which are nearly all of it, stay packed until their text is asked for. */
async function packedLog(file: LargeFile): Promise<Log> {
  const { path } = file;
  const members = await zipMembers(file);
  const header = members.get('header.json');
  if (!header && !members.has('_journal/start.json'))
    throw inputError({ file: path }, 'it is a zip, but not an Inspect log.');
  checkSize(path, header?.size ?? 0, 'unpacks to at least');
  return {
    header: header && ((await wholeJson(header.feed, path)) ?? null),
    async eachWhole(visit) {
      for (const [name, { feed }] of members)
        if (/^samples\/[^/]+\.json$/.test(name)) visit(await wholeJson(feed, path), 'samples');
    },
    async each(visit) {
      for (const [list, name] of Object.entries(MEMBERS)) {
        const member = members.get(name);
        checkStreamedSize(path, member?.size ?? 0, 'unpacks to at least');
        if (member) await eachJson(member.feed, path, (value) => visit(value, list));
      }
    },
  };
}

async function streamedLog({ feed, path }: LargeFile): Promise<Log> {
  const header: [string, unknown][] = [];
  await eachJson(feed, path, (value, key = '') => LISTS.includes(key) || header.push([key, value]), LISTS);
  return {
    header: Object.fromEntries(header),
    each: (visit) => eachJson(feed, path, (value, key = '') => LISTS.includes(key) && visit(value, key), LISTS),
  };
}
