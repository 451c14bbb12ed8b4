import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Every link waits for the entry. Brotli's top level makes it a tenth smaller, but is too slow to run on each request. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.isEntry)
          writeFileSync(join(dir, `${file.fileName}.br`), brotliCompressSync(file.code));
      }
    },
  };
}
