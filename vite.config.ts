import { defineConfig } from 'vite';
import { eagerCompile } from './scripts/vite/eager-compile.ts';
import { fileFallback } from './scripts/vite/file-fallback.ts';
import { precompress } from './scripts/vite/precompress.ts';
import { prerender } from './scripts/vite/prerender.ts';
import { LICENCE_NOTICES, pagePlugins } from './scripts/vite/shared.ts';

export default defineConfig({
  // Relative addresses let the site be hosted under any path.
  base: './',
  plugins: [pagePlugins(), fileFallback(pagePlugins), prerender(pagePlugins), eagerCompile(), precompress()],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/site',
    license: LICENCE_NOTICES,
    modulePreload: { polyfill: false },
    // The pre-rendering plugins run builds of their own, which is no fault.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
