import { InputError } from '../input-error.ts';
import { checkCount } from '../limits.ts';

export type Cell = string | number;
export type Row = readonly Cell[];

/** Cells as a spreadsheet shows them. Empty rows are kept, so that an index names a row. */
export interface Sheet {
  /** Its file, with its own name or number where the file has several. */
  file: string;
  /** Its name, its caption or the heading above it, where the file has several. */
  title?: string;
  /** Only the first ones, if it streams. */
  rows: readonly Row[];
  /** Visits every row of a sheet that is too large to hold as cells, with the share of it that is read. */
  stream?(visit: (cells: Row, row: number) => void, onProgress?: (share: number) => void): void;
  delimiter?: string;
  /** It comes from a README or a paper. */
  isTypeset?: boolean;
  /** A cell that spans several is repeated in each, so a blank one continues nothing. */
  hasSpans?: boolean;
  /** Why it is not read unless the user asks for it. */
  omission?: string;
}

/** The file holds no table of scores at all. Among the files of a folder, that is no fault. */
export class NotATable extends InputError {
  constructor(file: string, cause: string) {
    super(`${file}: ${cause}`);
  }
}

export const TABLE_SHAPE =
  'What works is a table with a column headed “Model” and a column of scores for each benchmark.';

/** Stands for a workbook's formula that has no value to read. */
export const UNCALCULATED = '#UNCALCULATED!';

export function isBlank(cell: Cell): boolean {
  return typeof cell === 'string' && cell.trim() === '';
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
