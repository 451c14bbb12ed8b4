import { Inflate } from 'fflate';
import { Decompress } from 'fzstd';
import { InputError, inputError } from '../input-error.ts';
import { checkSize } from '../limits.ts';
import type { Feed, LargeFile } from './large-file.ts';

export interface Member {
  /** Unpacked, as the zip states it. A member that turns out larger is refused. */
  size: number;
  feed: Feed;
}

const SIGNATURES = { end: 0x06054b50, locator64: 0x07064b50, entry: 0x02014b50 };
const METHODS = { stored: 0, deflate: 8, zstd: 93 };
/** The closing record, its longest comment, and the locator before it. */
const LONGEST_TAIL = 22 + 0xffff + 20;
/** Deflate expands a thousandfold at most, so this bounds what one step can unpack. */
const STEP = 2 ** 14;

export function isZip(start: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, at) => start[at] === byte);
}

/**
 * The wanted members, found from the zip's index without reading the others.
 * The zip libraries take a whole file, or stream all of it, and know nothing of zstd.
 */
export async function zipMembers(file: LargeFile, isWanted: (name: string) => boolean): Promise<Map<string, Member>> {
  const members = new Map<string, Member>();
  const decoder = new TextDecoder();
  try {
    const index = await indexOf(file);
    for (let at = 0; at < index.byteLength; ) {
      if (index.getUint32(at, true) !== SIGNATURES.entry) throw damaged(file);
      const [nameLength = 0, extraLength = 0, comment = 0] = [28, 30, 32].map((one) => index.getUint16(at + one, true));
      const name = decoder.decode(new Uint8Array(index.buffer, index.byteOffset + at + 46, nameLength));
      // A member that was written again replaces its namesake.
      if (isWanted(name)) members.set(name, memberAt(file, index, at, at + 46 + nameLength));
      at += 46 + nameLength + extraLength + comment;
    }
  } catch (error) {
    throw error instanceof RangeError ? damaged(file) : error;
  }
  return members;
}

async function indexOf(file: LargeFile): Promise<DataView> {
  const tail = await viewOf(file, Math.max(0, file.size - LONGEST_TAIL), LONGEST_TAIL);
  let end = tail.byteLength - 22;
  while (tail.getUint32(end, true) !== SIGNATURES.end) end--;
  let [length, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (end >= 20 && tail.getUint32(end - 20, true) === SIGNATURES.locator64) {
    const record = await viewOf(file, wide(tail, end - 12), 56);
    [length, start] = [wide(record, 40), wide(record, 48)];
  }
  if (start + length > file.size) throw damaged(file);
  checkSize(file.path, length, 'has a record of at least');
  return viewOf(file, start, length);
}

function memberAt(file: LargeFile, index: DataView, at: number, extra: number): Member {
  const [method, checksum] = [index.getUint16(at + 10, true), index.getUint32(at + 16, true)];
  // Figures too large for their fields follow, in this order, in the extra field of type 1.
  let next: number | undefined;
  const [size = 0, packed = 0, offset = 0] = [24, 20, 42].map((field) => {
    const value = index.getUint32(at + field, true);
    if (value < 0xffffffff) return value;
    while (index.getUint16(extra, true) !== 1) extra += 4 + index.getUint16(extra + 2, true);
    next = (next ?? extra - 4) + 8;
    return wide(index, next);
  });

  const feed: Feed = async (take) => {
    const header = await viewOf(file, offset, 30);
    if (header.byteLength < 30) throw damaged(file);
    const start = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
    if (start + packed > file.size) throw damaged(file);
    let [unpacked, sum] = [0, 0];
    const unpack = unpacker(file, method, (bytes) => {
      unpacked += bytes.length;
      if (unpacked > size) throw inputError({ file: file.path }, 'it unpacks to more than it says, so it is damaged.');
      sum = crc32(bytes, sum);
      take(bytes);
    });
    await file.feed(
      start,
      start + packed,
    )((bytes) => {
      for (let step = 0; step < bytes.length; step += STEP) unpack(bytes.subarray(step, step + STEP), false);
    });
    unpack(new Uint8Array(), true);
    if (unpacked !== size || sum !== checksum) throw damaged(file);
  };
  return { size, feed };
}

function unpacker(
  file: LargeFile,
  method: number,
  take: (bytes: Uint8Array) => void,
): (bytes: Uint8Array, isLast: boolean) => void {
  if (method === METHODS.stored) return take;
  if (method !== METHODS.deflate && method !== METHODS.zstd)
    throw inputError({ file: file.path }, `it is packed by zip method ${method}. Only deflate and zstd can be read.`);
  const stream = method === METHODS.zstd ? new Decompress(take) : new Inflate(take);
  return (bytes, isLast) => {
    try {
      stream.push(bytes, isLast);
    } catch (error) {
      throw error instanceof InputError ? error : damaged(file);
    }
  };
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let sum = byte;
  for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  return sum;
});

function crc32(bytes: Uint8Array, before: number): number {
  let sum = ~before;
  for (let at = 0; at < bytes.length; at++)
    sum = (CRC_TABLE[(sum ^ (bytes[at] as number)) & 0xff] as number) ^ (sum >>> 8);
  return ~sum >>> 0;
}

async function viewOf(file: LargeFile, start: number, length: number): Promise<DataView> {
  const bytes = await file.bytes(Math.min(start, file.size), Math.min(start + length, file.size));
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function wide(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

function damaged({ path }: LargeFile): InputError {
  return inputError({ file: path }, 'it is damaged, or was copied while it was still being written.');
}
