import { createReadStream, openAsBlob } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve, sep } from 'node:path';
import type { InputFile } from '../import/files/input-file.ts';
import { inputError } from '../import/input-error.ts';
import { checkSize, checkStreamedSize } from '../import/limits.ts';

const STANDARD_INPUT = '-';

/** Lists files, and the files inside folders, without opening any. */
export async function listInputs(paths: readonly string[]): Promise<InputFile[]> {
  const lists = [];
  for (const path of new Set(paths)) lists.push(await listInput(path));
  return lists.flat();
}

async function listInput(path: string): Promise<InputFile[]> {
  if (path === STANDARD_INPUT) return [{ path: 'standard input', open: () => blobOf(process.stdin, 'standard input') }];
  try {
    if (!(await stat(path)).isDirectory()) return [{ path: slashed(path), open: () => opened(path) }];
    // The folder's own name matters, as it may be HELM's "groups".
    const folder = slashed(/(^|[\\/])\.{1,2}[\\/]*$/.test(path) ? basename(resolve(path)) : path).replace(/\/+$/, '');
    return (await filesUnder(path)).map((inner) => ({
      path: `${folder}/${inner}`,
      folder,
      open: () => opened(join(path, inner)),
    }));
  } catch (error) {
    const isAbsent = ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
    throw inputError(
      { file: path },
      isAbsent ? 'there is no such file or folder.' : 'it could not be opened. Check its permissions.',
    );
  }
}

/** Links to folders are not followed: HELM's `latest` is one, and would repeat a release. */
async function filesUnder(directory: string): Promise<string[]> {
  const lists = [];
  for (const entry of await readdir(directory, { withFileTypes: true })) {
    if (!entry.isDirectory()) lists.push([entry.name]);
    else lists.push((await filesUnder(join(directory, entry.name))).map((inner) => `${entry.name}/${inner}`));
  }
  return lists.flat();
}

/** Nothing of a file is read until a part of it is asked for. */
async function opened(path: string): Promise<Blob> {
  const status = await stat(path);
  if (!status.isFile()) return blobOf(createReadStream(path), path);
  // Past 4 GiB, Node gives a blob the wrong size.
  checkStreamedSize(path, status.size);
  return openAsBlob(path);
}

/** A pipe has no size until it ends, so the limit is checked as it is read. */
async function blobOf(stream: AsyncIterable<Uint8Array<ArrayBuffer>>, name: string): Promise<Blob> {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(name, size, 'is at least');
    chunks.push(chunk);
  }
  return new Blob(chunks);
}

function slashed(path: string): string {
  return path.replaceAll(sep, '/');
}
