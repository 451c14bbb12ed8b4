import { writeCsv } from './csv.ts';
import { writeJson } from './json.ts';
import { writeLatex } from './latex.ts';
import { writeMarkdown } from './markdown.ts';
import type { Provenance, Sheet } from './sheet.ts';

export type SheetFormatId = 'csv' | 'json' | 'markdown' | 'latex';

export interface SheetFormat {
  label: string;
  /** Without its dot. */
  extension: string;
  mediaType: string;
  write(sheet: Sheet, provenance: Provenance): string;
}

export const SHEET_FORMATS: Record<SheetFormatId, SheetFormat> = {
  csv: { label: 'CSV', extension: 'csv', mediaType: 'text/csv', write: writeCsv },
  json: { label: 'JSON', extension: 'json', mediaType: 'application/json', write: writeJson },
  markdown: { label: 'Markdown', extension: 'md', mediaType: 'text/markdown', write: writeMarkdown },
  latex: { label: 'LaTeX', extension: 'tex', mediaType: 'application/x-tex', write: writeLatex },
};
