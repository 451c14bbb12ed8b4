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
  each(visit: (value: unknown, list: 'samples' | 'reductions') => void): Promise<void>;
}

export type LogKind = 'packed' | 'json';

const LISTS = ['samples', 'reductions'] as const;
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

/** By its name and its first bytes. */
export async function logKind(file: LargeFile): Promise<LogKind | undefined> {
  const head = await file.bytes(0, HEAD);
  const text = new TextDecoder().decode(head);
  if (/^\s*\{\s*"(version|status|eval)"/.test(text) && /"eval"\s*:\s*\{/.test(text)) return 'json';
  if (isZip(head) && /^(_journal\/|header\.json)/.test(new TextDecoder().decode(head.subarray(30, 41))))
    return 'packed';
  return /\.eval$/i.test(file.path) ? 'packed' : undefined;
}

export async function openLog(file: LargeFile, kind: LogKind): Promise<Log> {
  checkStreamedSize(file.path, file.size);
  return kind === 'packed' ? packedLog(file) : streamedLog(file);
}

/** A `.eval` file. Its `samples/` members, which are nearly all of it, stay packed. */
async function packedLog(file: LargeFile): Promise<Log> {
  const { path } = file;
  const members = await zipMembers(file);
  const header = members.get('header.json');
  if (!header && !members.has('_journal/start.json'))
    throw inputError({ file: path }, 'it is a zip, but not an Inspect log.');
  checkSize(path, header?.size ?? 0, 'unpacks to at least');
  return {
    header: header && ((await wholeJson(header.feed, path)) ?? null),
    async each(visit) {
      for (const list of LISTS) {
        const member = members.get(MEMBERS[list]);
        checkStreamedSize(path, member?.size ?? 0, 'unpacks to at least');
        if (member) await eachJson(member.feed, path, (value) => visit(value, list));
      }
    },
  };
}

/** A JSON log, read a sample at a time. */
async function streamedLog(file: LargeFile): Promise<Log> {
  const listNamed = (key?: string): (typeof LISTS)[number] | undefined => LISTS.find((list) => list === key);
  const members: [string, unknown][] = [];
  await eachJson(file.feed, file.path, (value, key = '') => listNamed(key) ?? members.push([key, value]), LISTS);
  return {
    header: Object.fromEntries(members),
    each: (visit) =>
      eachJson(
        file.feed,
        file.path,
        (value, key) => {
          const list = listNamed(key);
          if (list) visit(value, list);
        },
        LISTS,
      ),
  };
}
