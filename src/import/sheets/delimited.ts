import Papa from 'papaparse';
import { inputError } from '../input-error.ts';
import { checkCount, checkExtent } from '../limits.ts';
import type { Content, ResultTable } from '../observations.ts';
import { frameOf } from '../read/table/frame.ts';
import { itemColumnsOf } from '../read/table/item-columns.ts';
import { ItemReader } from '../read/table/item-reader.ts';
import { ROWS_SAMPLED } from '../read/table/name-columns.ts';
import { readGrid, type TableFile } from '../read/table/read-grid.ts';
import { refuseForeignText } from './foreign.ts';
import { isBlank } from './sheet.ts';

/** On a tie the earlier wins: a comma inside a cell is likelier than a semicolon or a tab. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_CHARACTERS = 500_000;
const SAMPLE_ROWS = 100;
const WIDE = 200;
const STREAMED_LINES = 6_000;
/** In characters. */
const PIECE = 1_000_000;

/** CSV, TSV and cells pasted from a spreadsheet or a web page. */
export function readDelimited(file: TableFile): Content | undefined {
  const { path } = file;
  if (file.json() !== undefined) return undefined;
  refuseForeignText(path, file.text());
  const delimiter = likeliestDelimiter(file.text().slice(0, SAMPLE_CHARACTERS));
  const text = closedUp(file.text(), delimiter);
  const lines = occurrences(text, '\n') + 1;
  const items = lines > STREAMED_LINES ? streamedItems(text, delimiter, lines, file) : undefined;
  if (items) return [items];

  const cells = lines + occurrences(text, delimiter);
  checkExtent(path, lines, cells);
  // In a table this wide nearly every number is a score, so one far past the limit need not be parsed to be refused.
  if (cells / lines > WIDE) checkCount('scores', numbersIn(text, delimiter) / 2, path);
  const rows = checkedRows(parsed(text, delimiter), 0, path);
  return [readGrid({ file: path, rows, delimiter, source: text }, file)];
}

/** A long table of items is read a piece at a time. Undefined for any other table. */
function streamedItems(text: string, delimiter: string, lines: number, file: TableFile): ResultTable | undefined {
  const { path, choices } = file;
  const rows = parsed(text.slice(0, PIECE), delimiter, 2 * ROWS_SAMPLED).data.slice(0, -1);
  if (rows.filter((cells) => !cells.every(isBlank)).length < SAMPLE_ROWS) return undefined;
  const frame = frameOf({ file: path, rows, delimiter });
  const columns = itemColumnsOf(frame, choices.layout, file.vocabulary);
  if (!columns) return undefined;
  // Without quotation marks each line is a row, so a file past the limit need not be read to be refused.
  const [firstRow = 0] = frame.body;
  if (!text.includes('"')) checkCount('itemScores', (lines - firstRow - 1) * columns.scores.length, path);

  const reader = new ItemReader(frame, columns, choices.decimal, file.answers);
  let row = 0;
  const chunk = (piece: Papa.ParseResult<string[]>): void => {
    for (const cells of checkedRows(piece, row, path)) if (row++ >= firstRow) reader.add(cells, row - 1);
    // The library goes from piece to piece by recursion, and would keep them all.
    piece.data.length = 0;
    file.onProgress?.(Math.min(1, piece.meta.cursor / text.length));
  };
  // The library's types offer pieces only for files, though it takes text as well.
  Papa.parse(text, { delimiter, newline: '\n', chunkSize: PIECE, chunk } as Papa.ParseConfig<string[]>);
  return reader.result();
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

function parsed(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(`${text}\n`, { delimiter, newline: '\n', preview });
}

/** Papa Parse takes a quotation mark after a space as part of the text. */
function closedUp(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  return text.replace(new RegExp(`"[^"]*"|(^|[${delimiter}]) +(?=")`, 'gm'), (all, start) => start ?? all);
}

/** The one that splits the most rows into the same number of cells. */
function likeliestDelimiter(sample: string): string {
  const agreement = DELIMITERS.map((delimiter) => {
    const rowsByWidth = new Map<number, number>();
    let split = 0;
    for (const row of parsed(closedUp(sample, delimiter), delimiter, SAMPLE_ROWS).data) {
      if (row.filter((cell) => cell.trim()).length < 2) continue;
      rowsByWidth.set(row.length, (rowsByWidth.get(row.length) ?? 0) + 1);
      split++;
    }
    // Rows that split at all count too, for files that leave out trailing empty cells.
    return 2 * split + Math.max(0, ...rowsByWidth.values());
  });
  const best = Math.max(...agreement);
  // A title with a comma in it must not tip a semicolon file, whose numbers hold commas too.
  return DELIMITERS.find((_, index) => (agreement[index] as number) >= 0.75 * best) ?? ',';
}

function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

function numbersIn(text: string, delimiter: string): number {
  const start = new RegExp(`[${delimiter}]\\d`, 'g');
  let count = 0;
  while (start.test(text)) count++;
  return count;
}
