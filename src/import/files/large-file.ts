import { InputError, inputError } from '../input-error.ts';
import { checkSize } from '../limits.ts';
import type { InputFile } from './input-file.ts';
import { parseJson } from './json.ts';

/** Hands over some bytes a piece at a time. */
export type Feed = (take: (bytes: Uint8Array) => void) => Promise<void>;

/** A file that is read in parts, and so may be far larger than memory. */
export interface LargeFile {
  path: string;
  size: number;
  bytes(start: number, end: number): Promise<Uint8Array>;
  feed: Feed;
  /** Takes the share that is read, and may throw to stop the reading. */
  onProgress?: (share: number) => void;
}

export type Opener = (file: InputFile) => Promise<LargeFile>;

const PIECE = 2 ** 21;

export async function largeFile({ path, open }: InputFile, onProgress?: (share: number) => void): Promise<LargeFile> {
  const unreadable = (error: unknown): never => {
    if (error instanceof InputError) throw error;
    throw inputError({ file: path }, 'it could not be opened. It may have been moved, or you may lack permission.');
  };
  const blob = await open().catch(unreadable);
  const bytes = async (start: number, end: number): Promise<Uint8Array> =>
    new Uint8Array(await blob.slice(start, end).arrayBuffer().catch(unreadable));
  return {
    path,
    size: blob.size,
    bytes,
    onProgress,
    async feed(take) {
      for (let at = 0; at < blob.size; at += PIECE) {
        onProgress?.(at / blob.size);
        take(await bytes(at, at + PIECE));
      }
    },
  };
}

/** Gathers a record that spans pieces, and refuses one past the limit before it fills memory. */
function recordReader(file: string): { add(bytes: Uint8Array): void; end(bytes?: Uint8Array): unknown } {
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  return {
    add(bytes) {
      size += bytes.length;
      checkSize(file, size, 'has a record of at least');
      text += decoder.decode(bytes, { stream: true });
    },
    end(bytes) {
      const whole = (text + decoder.decode(bytes)).trim();
      [text, size] = ['', 0];
      try {
        return whole === '' ? undefined : parseJson(whole, file);
      } catch {
        throw damaged(file);
      }
    },
  };
}

function damaged(file: string): InputError {
  return inputError({ file }, 'it is not valid JSON. It may have been cut short or edited.');
}

export async function wholeJson(feed: Feed, file: string): Promise<unknown> {
  const record = recordReader(file);
  await feed(record.add);
  return record.end();
}

export async function smallJson(file: InputFile, open: Opener): Promise<unknown> {
  const opened = await open(file);
  checkSize(file.path, opened.size);
  return wholeJson(opened.feed, file.path);
}

/** For a file that is welcome but not needed. A cancelled reading still stops. */
export function unlessFaulty(error: unknown): undefined {
  if (error instanceof InputError) return undefined;
  throw error;
}

export async function eachLine(feed: Feed, file: string, visit: (value: unknown) => void): Promise<void> {
  const record = recordReader(file);
  const end = (bytes?: Uint8Array): void => {
    const value = record.end(bytes);
    if (value !== undefined) visit(value);
  };
  await feed((bytes) => {
    let start = 0;
    for (let at = bytes.indexOf(0x0a); at >= 0; at = bytes.indexOf(0x0a, start)) {
      end(bytes.subarray(start, at));
      start = at + 1;
    }
    record.add(bytes.subarray(start));
  });
  end();
}

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\,:[]{}'].map(
  (mark) => mark.charCodeAt(0),
);

/**
 * Visits each element of a JSON list, or each member of a JSON object, holding one at a time.
 * A member named in `lists` is itself visited an element at a time.
 */
export async function eachJson(
  feed: Feed,
  file: string,
  visit: (value: unknown, key?: string) => void,
  lists: readonly string[] = [],
): Promise<void> {
  const record = recordReader(file);
  const state = { depth: 0, level: 1, isInString: false, isEscaped: false, isClosed: false };
  let key: string | undefined;
  await feed((bytes) => {
    let { depth, level, isInString, isEscaped } = state;
    let start = 0;
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (isInString) {
        isInString = isEscaped || byte !== QUOTE;
        isEscaped = !isEscaped && byte === BACKSLASH;
      } else if (byte === QUOTE) isInString = true;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        depth++;
        if (depth > 2 || (depth === 2 && !(byte === OPEN_LIST && lists.includes(key ?? '')))) continue;
        if (state.isClosed || record.end(bytes.subarray(start, at)) !== undefined) throw damaged(file);
        [level, start] = [depth, at + 1];
      } else if (byte === COMMA || byte === COLON || byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
        const isEnd = depth === level;
        if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
        if (!isEnd) continue;
        const value = record.end(bytes.subarray(start, at));
        if (byte === COLON) key = String(value);
        else if (value !== undefined) visit(value, key);
        [level, start] = [Math.max(1, depth), at + 1];
        state.isClosed = depth === 0;
      }
    }
    record.add(bytes.subarray(start));
    Object.assign(state, { depth, level, isInString, isEscaped });
  });
  if (!state.isClosed || record.end() !== undefined) throw damaged(file);
}
