import type { Provenance, Sheet } from './sheet.ts';

/** Rows are arrays, since two columns may share a label. A missing cell is null. */
export function writeJson({ title, columns, rows }: Sheet, provenance: Provenance): string {
  const { release, denominator, source, link } = provenance;
  const head = { format: 'medhelm-explorer/table', version: 1, title, release, denominator, source, link };
  const fields = Object.entries({ ...head, columns: columns.map(({ label }) => label) }).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`,
  );
  return `{\n${fields.join('')}  "rows": [\n${rows.map((row) => `    ${JSON.stringify(row)}`).join(',\n')}\n  ]\n}\n`;
}
