import { existsSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, test } from 'vitest';

const FACTS = new URL('../../../shared/facts/', import.meta.url);

/** The source tables are other people's files, so they lie outside the repository and may be absent. */
export function describeWithReference(name: string, body: () => void): void {
  if (existsSync(FACTS)) describe(name, body);
  else {
    test(name, ({ skip }) => {
      process.stderr.write(`Skipped “${name}”: the source tables in ../shared/facts are absent.\n`);
      skip();
    });
  }
}

export function referenceText(path: string): string {
  return readFileSync(new URL(path, FACTS), 'utf8');
}

export function referenceRows(path: string): Record<string, string>[] {
  return Papa.parse(referenceText(path), { header: true, skipEmptyLines: true }).data;
}
