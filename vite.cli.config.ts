import { defineConfig } from 'vite';
import { bundledData, LICENCE_NOTICES } from './scripts/vite/shared.ts';

export default defineConfig({
  plugins: [
    bundledData(),
    // The command draws a publisher's opening view, which never waits for a part that loads later.
    {
      name: 'first-download',
      resolveDynamicImport: (_, importer) => (/src.(app|components|pages|ui)\b/.test(importer ?? '') ? false : null),
    },
  ],
  define: { 'process.env.NODE_ENV': '"production"' },
  publicDir: false,
  // With everything bundled, the package installs nothing else.
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    license: LICENCE_NOTICES,
    rolldownOptions: {
      checks: { moduleLevelDirective: false },
      // Chunks lie beside the entry, so that `../site` means the same from each of them.
      output: {
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
