import type { Sheet, SheetCell } from './sheet.ts';

/** Text that a spreadsheet would run. Text that only looks guarded is guarded too, so that a reader can undo it. */
const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r])/;

/** The table alone, unrounded, so that any program can read it. */
export function writeCsv({ columns, rows }: Sheet): string {
  return [columns.map(({ label }) => label), ...rows].map((row) => `${row.map(field).join(',')}\n`).join('');
}

function field(cell: SheetCell): string {
  if (typeof cell !== 'string') return Number.isFinite(cell) ? String(cell) : '';
  // A spreadsheet set to split on semicolons or tabs starts a new cell after each, inside quotes or not.
  const text = (FORMULA.test(cell) ? `'${cell}` : cell).replace(/([;\t\r\n])(?='*[ "]*[=+\-@])/g, "$1'");
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
