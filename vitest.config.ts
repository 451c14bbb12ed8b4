import { defineConfig } from 'vitest/config';
import { pagePlugins } from './scripts/vite/shared.ts';

/** Tests that start a browser, a TeX engine or the command, or that try thousands of inputs. */
const SLOW = [
  'tests/{cli,engines,package}/**/*.test.ts',
  'tests/browser/!(journey).test.ts',
  'tests/export/latex.test.ts',
  'tests/import/read/*fuzz.test.ts',
  'tests/domain/comparison/{simulation,pilot-designs}.test.ts',
];

export default defineConfig({
  plugins: pagePlugins(),
  test: {
    setupFiles: ['tests/clock.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          maxWorkers: '100%',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: ['tests/tools/**', ...SLOW],
        },
      },
      { extends: true, test: { name: 'slow', include: SLOW, sequence: { groupOrder: 1 } } },
    ],
  },
});
