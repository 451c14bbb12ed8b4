import { type BlobFile, inputFiles } from '../../import/files/input-file.ts';
import { type Progress, type Reading, type ReadOptions, readFiles } from '../../import/read.ts';

export interface ReadRequest extends ReadOptions {
  files: readonly BlobFile[];
}

export function readBlobs(
  { files, ...options }: ReadRequest,
  onProgress?: (progress: Progress) => void,
): Promise<Reading> {
  return readFiles(inputFiles(files), { ...options, onProgress });
}
