import type { Mapping } from '../import/decisions.ts';
import type { BlobFile } from '../import/files/input-file.ts';

/** Files that were given together, and how they were read. */
export interface HeldFiles {
  files: readonly BlobFile[];
  mapping: Mapping;
}

const held: HeldFiles[] = [];

/** Keeps handles to the files of an import until the tab closes. Nothing is read until the user asks for answers. */
export function holdFiles(set: HeldFiles): void {
  held.unshift(set);
}

/** The latest first: two sets may use the same paths. */
export function heldFiles(): readonly HeldFiles[] {
  return held;
}
