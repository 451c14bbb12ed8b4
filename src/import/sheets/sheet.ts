import { inputError, type Place, quoted } from '../input-error.ts';
import { checkCount } from '../limits.ts';
import { tidy } from '../names.ts';
import type { Series, Skipped } from '../observations.ts';

export type Cell = string | number;

/** Cells as a spreadsheet shows them. Empty rows are kept, so that an index names a row. */
export interface Grid {
  file: string;
  rows: readonly (readonly Cell[])[];
  delimiter?: string;
  /** The text that the cells were cut from. */
  source?: string;
  /** Its sheet's name, its caption or the heading above it. */
  title?: string;
  /** It comes from a README or a paper. */
  isTypeset?: boolean;
  /** A cell that spans several is repeated in each, so a blank one continues nothing. */
  hasSpans?: boolean;
  /** The columns that were split off the one before, which the file does not have. */
  addedColumns?: readonly number[];
}

/** A grid below its header row. Rows and columns are indexes into the grid. */
export interface Frame extends Grid {
  headerRow: number;
  /** The lowest heading of each column. */
  headings: string[];
  /** Where the header has several rows, the headings above each column's own, from the top. */
  bands?: string[][];
  body: number[];
}

/** The apostrophes with which an export keeps a spreadsheet from running a name. */
const GUARD = /^'(?='*(\s*[=+\-@＝＋－＠]|[\t\r\n]))|(?<=[;\t\r\n])'(?='*[ "]*[=+\-@])/g;

export function cellAt({ rows }: Grid, row: number, column: number): Cell {
  return rows[row]?.[column] ?? '';
}

/** The cell that an entry of a series was read from. */
export function sourceCell(grid: Grid, { rows, columns }: Series, entry: number): Cell {
  return cellAt(grid, (rows[entry] as number) - 1, (columns[entry] as number) - 1);
}

export function textAt(grid: Grid, row: number, column: number): string {
  return textOf(grid, cellAt(grid, row, column));
}

export function textOf(grid: Grid, cell: Cell): string {
  const text = String(cell);
  return tidy(grid.delimiter ? text.replace(GUARD, '') : text);
}

/** One search of the whole text can save a look at every cell. */
export function mayHold({ source }: Grid, pattern: RegExp): boolean {
  return source === undefined || pattern.test(source);
}

export function placeAt(grid: Grid, row: number, column: number): Place {
  return { file: grid.file, row: row + 1, column: fileColumn(grid, column) };
}

/** Where the file has the cell that an entry of a series was read from. */
export function sourcePlace(grid: Grid, { rows, columns }: Series, entry: number): Place {
  return placeAt(grid, (rows[entry] as number) - 1, (columns[entry] as number) - 1);
}

/** Counted from 1, as the file has it. */
export function fileColumn({ addedColumns }: Grid, column: number): number {
  return column - (addedColumns?.findLastIndex((added) => added <= column) ?? -1);
}

export function isBlank(cell: Cell): boolean {
  return typeof cell === 'string' && cell.trim() === '';
}

export function textsOf(grid: Grid, row: number): string[] {
  return (grid.rows[row] ?? []).map((_, column) => textAt(grid, row, column));
}

/** A cell beyond the headings shows that the row's other cells have slipped. */
export function checkHeaded(frame: Frame, cells: readonly Cell[], row: number): void {
  for (let column = frame.headings.length; column < cells.length; column++)
    if (!isBlank(cells[column] ?? ''))
      throw inputError(
        placeAt(frame, row, column),
        'this cell has no heading. If a name, a number or a text in the row has a comma, put it in quotation marks.',
      );
}

/** Columns of numbers beside the one that holds the scores. */
export function unusedColumns({ headings }: Frame, columns: readonly number[]): Skipped[] {
  return columns.map((column) => ({ what: quoted(headings[column] ?? ''), why: 'not the column of scores' }));
}

export interface SpanningCell {
  text: string;
  across: number;
  /** Negative where it spans the rows above. */
  down: number;
}

const LONGEST_SPAN = 200;

/** Repeats each cell in all that it spans. In LaTeX the rows below still hold an empty cell there; in HTML they do not. */
export function spannedRows(table: readonly SpanningCell[][], hasPlaceholders: boolean, file: string): string[][] {
  let covering = 0;
  const rows = table.map((): string[] => []);
  table.forEach((cells, row) => {
    const own = rows[row] as string[];
    let column = 0;
    for (const { text, across, down } of cells) {
      while (!hasPlaceholders && own[column] !== undefined) column++;
      const height = Math.min(Math.abs(down) || 1, LONGEST_SPAN);
      const covered = down < 0 ? rows.slice(Math.max(0, row + 1 - height), row + 1) : rows.slice(row, row + height);
      const end = column + Math.min(across || 1, LONGEST_SPAN);
      covering += (end - column) * covered.length;
      checkCount('scores', covering, file);
      for (; column < end; column++) for (const one of covered) one[column] ||= text;
    }
  });
  return rows.map((cells) => Array.from(cells, (cell) => cell ?? ''));
}
