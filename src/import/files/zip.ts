import { configure, Reader, registerCodec, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Decompress } from 'fzstd';
import { InputError, inputError } from '../input-error.ts';
import type { Feed, LargeFile } from './large-file.ts';

export interface Member {
  /** Unpacked, as the zip states it. A member that turns out larger is refused. */
  size: number;
  feed: Feed;
}

/** Inspect packs its logs with zstd, which browsers do not unpack. */
class ZstdStream extends TransformStream {
  constructor() {
    let unpacker: Decompress;
    super({
      start(controller) {
        unpacker = new Decompress((bytes) => controller.enqueue(bytes));
      },
      transform: (bytes) => unpacker.push(bytes),
      flush: () => unpacker.push(new Uint8Array(), true),
    });
  }
}

// The page's policy allows neither the library's workers nor its WebAssembly. Small chunks bound what one can unpack to.
configure({ useWebWorkers: false, chunkSize: 2 ** 16 });
registerCodec({ compressionMethod: 93, format: 'zstd', DecompressionStream: ZstdStream });

export function isZip(start: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, at) => start[at] === byte);
}

/** By name, from the zip's index. Nothing is unpacked until it is fed. One that was written again replaces its namesake. */
export async function zipMembers(file: LargeFile): Promise<Map<string, Member>> {
  const source = Object.assign(new Reader(file), {
    size: file.size,
    readUint8Array: (start: number, length: number) => file.bytes(start, Math.min(start + length, file.size)),
  });
  const damaged = (): InputError =>
    inputError({ file: file.path }, 'it is damaged or encrypted, or was copied while it was still being written.');
  const entries = await new ZipReader(source, { checkSignature: true }).getEntries().catch((error: unknown) => {
    throw error instanceof InputError ? error : damaged();
  });

  const members = new Map<string, Member>();
  for (const entry of entries) {
    if (entry.directory) continue;
    const feed: Feed = async (take) => {
      // What the taker throws, such as a cancellation, is no fault of the zip.
      let thrown: unknown;
      const write = (bytes: Uint8Array): void => {
        try {
          file.onProgress?.(entry.offset / file.size);
          take(bytes);
        } catch (error) {
          thrown = error;
          throw error;
        }
      };
      await entry.getData(new WritableStream({ write })).catch(() => {
        throw thrown ?? damaged();
      });
    };
    members.set(entry.filename, { size: entry.uncompressedSize, feed });
  }
  return members;
}
