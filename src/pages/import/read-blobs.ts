import { type BlobFile, inputFiles } from '../../import/files/input-file.ts';
import type { Mapping } from '../../import/mapping/mapping.ts';
import type { Vocabulary } from '../../import/mapping/vocabulary.ts';
import { type Progress, type Reading, readFiles } from '../../import/read.ts';

export interface ReadRequest {
  files: readonly BlobFile[];
  mapping: Mapping;
  vocabulary: Vocabulary;
}

export function readBlobs(
  { files, ...options }: ReadRequest,
  onProgress?: (progress: Progress) => void,
): Promise<Reading> {
  return readFiles(inputFiles(files), { ...options, onProgress });
}
