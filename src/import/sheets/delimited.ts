import Papa from 'papaparse';
import { inputError } from '../input-error.ts';
import type { Sheet } from './sheet.ts';

/** In characters. A longer file is parsed a piece at a time, and never held as cells. */
const PIECE = 1_000_000;
const DELIMITERS = ['\t', ';', '|', ','];

/** CSV, TSV and cells pasted from a spreadsheet or a web page. */
export function delimitedSheet(written: string, file: string): Sheet {
  const delimiter = delimiterOf(written.slice(0, PIECE));
  const text = `${closedUp(written, delimiter)}\n`;
  const options = { delimiter, newline: '\n' as const };
  if (text.length <= PIECE) return { file, delimiter, rows: checkedRows(Papa.parse(text, options), 0, file) };

  const stream: Sheet['stream'] = (visit, onProgress) => {
    let row = 0;
    const chunk = (piece: Papa.ParseResult<string[]>): void => {
      for (const cells of checkedRows(piece, row, file)) visit(cells, row++);
      // The library goes from piece to piece by recursion, and would keep them all.
      piece.data.length = 0;
      onProgress?.(Math.min(1, piece.meta.cursor / text.length));
    };
    // The rows of a small piece are collected while they are young, which is cheap. At most 100 keep the recursion shallow.
    const chunkSize = Math.ceil(Math.max(PIECE / 10, text.length / 100));
    // The library's types offer pieces only for files, though it takes text as well.
    Papa.parse(text, { ...options, chunkSize, chunk } as Papa.ParseConfig<string[]>);
  };
  return { file, delimiter, stream, rows: Papa.parse<string[]>(text.slice(0, PIECE), options).data.slice(0, -1) };
}

/** The library judges by the first ten lines, so titles and notes, which have a single cell, are kept from it. */
function delimiterOf(text: string): string {
  const lines = text
    .replace(/"[^"]*"/g, 'text')
    .split('\n', 200)
    .filter((line) => /[^\s,;|] *[,;|\t]+(?! \p{L}+ \p{L}+ )[\s,;|]*[^\s,;|]/u.test(line));
  return Papa.parse(lines.join('\n'), { delimitersToGuess: DELIMITERS, preview: 1 }).meta.delimiter;
}

function checkedRows({ data, errors }: Papa.ParseResult<string[]>, firstRow: number, file: string): string[][] {
  // A piece may end inside a row, which then starts the next one.
  const fault = errors.find(({ row = 0 }) => row < data.length);
  if (!fault) return data;
  const row = fault.row ?? 0;
  const column = (data[row] ?? []).findIndex((cell) => /["\n]/.test(cell)) + 1 || data[row]?.length;
  throw inputError(
    { file, row: firstRow + row + 1, column },
    'a quotation mark opens here and does not close where the cell ends.',
  );
}

/** Papa Parse takes a quotation mark after a space as part of the text. */
function closedUp(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  return text.replace(new RegExp(`"[^"]*"|(^|[${delimiter}]) +(?=")`, 'gm'), (all, start) => start ?? all);
}
