import { vi } from 'vitest';

// Availability is judged by the day, so every test runs on this one. tests/browser/harness.ts sets the same.
vi.mock('../src/catalog/today.ts', () => ({ today: vi.fn(() => '2026-12-29') }));
