import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { bundledData } from './vite.config.ts';

export default defineConfig({
  plugins: [react(), bundledData()],
  test: { include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 60_000, hookTimeout: 120_000 },
});
