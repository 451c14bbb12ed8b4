import { defineConfig } from 'vitest/config';
import { pagePlugins } from './scripts/vite/shared.ts';

export default defineConfig({
  plugins: pagePlugins(),
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    exclude: ['tests/tools/**'],
    setupFiles: ['tests/clock.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
