import { writeCsv } from './csv.ts';
import { writeLatex } from './latex.ts';
import { writeMarkdown } from './markdown.ts';
import type { Layout } from './printed.ts';
import { jsonHead, type Provenance, type Sheet } from './sheet.ts';
import { writeText } from './text.ts';

export type SheetFormatId = 'csv' | 'json' | 'markdown' | 'latex';

interface SheetFormat {
  /** Without its dot. */
  extension: string;
  mediaType: string;
  write(sheet: Sheet, provenance: Provenance, layout?: Layout): string;
}

export const SHEET_FORMATS: Record<SheetFormatId, SheetFormat> = {
  csv: { extension: 'csv', mediaType: 'text/csv', write: writeCsv },
  json: { extension: 'json', mediaType: 'application/json', write: writeJson },
  markdown: { extension: 'md', mediaType: 'text/markdown', write: writeMarkdown },
  latex: { extension: 'tex', mediaType: 'application/x-tex', write: writeLatex },
};

/** Rows are arrays, since two columns may share a label. A missing cell is null. */
function writeJson({ title, columns, rows }: Sheet, provenance: Provenance): string {
  const { verdict, caveats, yours } = provenance;
  const head = {
    ...jsonHead('table', provenance, title),
    ...(verdict && { verdict }),
    ...(caveats?.length && { caveats }),
    ...(yours?.length && { yours }),
  };
  const fields = Object.entries({ ...head, columns: columns.map(({ label }) => label) }).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`,
  );
  return `{\n${fields.join('')}  "rows": [\n${rows.map((row) => `    ${JSON.stringify(row)}`).join(',\n')}\n  ]\n}\n`;
}

/** What the command prints. Each command writes JSON of its own. */
export const OUTPUT_FORMATS = ['table', 'csv', 'json', 'markdown', 'latex'] as const;

export function writeSheet(
  format: (typeof OUTPUT_FORMATS)[number],
  sheet: Sheet,
  provenance: Provenance,
  layout?: Layout,
): string {
  return format === 'table' ? writeText(sheet, provenance) : SHEET_FORMATS[format].write(sheet, provenance, layout);
}
