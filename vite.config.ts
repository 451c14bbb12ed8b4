import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { catalogPlugin } from './src/catalog/plugin.ts';
import { PARAMETER_NAMES } from './src/view/parameters.ts';

export function bundledData(): Plugin {
  return catalogPlugin(fileURLToPath(new URL('data', import.meta.url)), PARAMETER_NAMES);
}

export default defineConfig({
  base: './',
  plugins: [react(), bundledData()],
  build: { outDir: 'dist/site' },
});
