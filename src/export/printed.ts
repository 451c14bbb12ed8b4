import { transpose } from 'd3-array';
import { formatFigure, NO_FIGURE, sentences } from '../text/format.ts';
import { holdsFigures, nameColumnOf, oneLine, type Provenance, type Sheet, type SheetColumn } from './sheet.ts';

/** Choices for a table that people will read. */
export interface Layout {
  isTransposed?: boolean;
  /** With the best in bold, and intervals, where the sheet knows them. */
  isAnnotated?: boolean;
}

export interface PrintedCell {
  text: string;
  isBest?: boolean;
  interval?: string;
}

export interface PrintedTable {
  /** The first holds the headings. */
  rows: PrintedCell[][];
  /** For each column. */
  holdsFigures: boolean[];
  nameColumn: number;
  /** Explains the bold and the brackets. Empty where there are none. */
  key: string;
}

/** The sheet as a person reads it: rounded, each cell on one line, and the user's models marked. */
export function printedTable(sheet: Sheet, { yours = [] }: Provenance, layout: Layout = {}): PrintedTable {
  const own = new Set(yours.filter((name) => !/\byour/i.test(name)));
  const named = (text: string): PrintedCell => ({ text: oneLine(own.has(text) ? `${text} (yours)` : text) });
  const nameColumn = nameColumnOf(sheet);

  function cellAt(row: number, index: number, column: SheetColumn): PrintedCell {
    const cell = sheet.rows[row]?.[index];
    if (cell === undefined) return { text: holdsFigures(column) ? NO_FIGURE : '' };
    if (typeof cell === 'string') return index === nameColumn ? named(cell) : { text: oneLine(cell) };
    const rounded = (figure: number): string => {
      const shown = column.format?.(figure);
      if (typeof shown === 'string') return shown;
      return holdsFigures(column) ? formatFigure(figure, column.decimals) : String(figure);
    };
    const { isBest, interval } = (layout.isAnnotated && sheet.annotationAt?.(row, index)) || {};
    return {
      text: rounded(cell),
      isBest,
      interval: interval && `${rounded(interval.low)} to ${rounded(interval.high)}`,
    };
  }

  const rows = [
    sheet.columns.map(({ label }) => named(label)),
    ...sheet.rows.map((_, row) => sheet.columns.map((column, index) => cellAt(row, index, column))),
  ];
  const key = sentences(
    rows.some((row) => row.some(({ isBest }) => isBest)) &&
      'Bold marks the best figure, whether or not its lead is significant.',
    rows.some((row) => row.some(({ interval }) => interval)) && sheet.intervalNote,
  );
  if (!layout.isTransposed) return { rows, holdsFigures: sheet.columns.map(holdsFigures), nameColumn, key };

  // The names become the headings, wherever they stood.
  const lines = transpose(rows);
  const headings = lines.splice(nameColumn, 1);
  return { rows: [...headings, ...lines], holdsFigures: rows.map((_, index) => index > 0), nameColumn: 0, key };
}
