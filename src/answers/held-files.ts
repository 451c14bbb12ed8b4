import type { BlobFile } from '../import/read/background.ts';

const held: (readonly BlobFile[])[] = [];

/** Keeps handles to the files of an import until the tab closes. Nothing is read until the user asks for answers. */
export function holdFiles(files: readonly BlobFile[]): void {
  held.unshift(files);
}

/** Each set as it was given, the latest first: two sets may use the same paths. */
export function heldFiles(): readonly (readonly BlobFile[])[] {
  return held;
}
