import { greatest } from 'd3-array';
import { inputError } from '../input-error.ts';
import { isFractional, isMissing, isNumeric } from '../sheets/numbers.ts';
import { NotATable, TABLE_SHAPE } from '../sheets/sheet.ts';
import { isUnit, knownRole } from './headings.ts';

const MOST_LEVELS = 4;

export interface Line {
  row: number;
  texts: string[];
}

export interface Header {
  /** The main one of its rows. */
  line: Line;
  lastRow: number;
  /** Each column's headings, from the top. */
  levels: string[][];
}

/** Finds the header below any title, with all its rows, among the first rows that have something in them. */
export function headerOf(lines: readonly Line[], file: string, hasSpans = false): Header {
  const line = mainLine(lines, file);
  const at = lines.indexOf(line);
  const below = lines.slice(at + 1, at + 1 + MOST_LEVELS);
  const scored = below.findIndex(({ texts }) => texts.some((text) => text.split('/').every(isNumeric)));
  const unscored = below.slice(0, Math.max(0, scored));
  // The table may not start in the sheet's first column.
  const corner = Math.min(...[line, ...below].map(({ texts }) => texts.findIndex(Boolean)));
  const own = line.texts;

  const isLevel = (texts: string[]): boolean =>
    (!texts[corner] || texts[corner] === own[corner] || (!own[corner] && isCorner(texts[corner]))) &&
    texts.some((text, column) => column > corner && !isMissing(text) && text !== own[column]) &&
    !texts.some(isNumeric);
  // pandas writes the names of its index in a row of their own.
  const indexNames = unscored.findIndex(({ texts }) => !texts.at(-1) && texts.filter(Boolean).every(isCorner));
  const firstOther = unscored.findIndex(({ texts }) => !isLevel(texts));
  const stack = [
    line,
    ...unscored.slice(
      0,
      [indexNames, firstOther].find((index) => index >= 0),
    ),
  ];
  for (const above of lines.slice(0, at).reverse()) {
    if (stack.length === MOST_LEVELS || above.row + 1 !== stack[0]?.row || !isLevel(above.texts)) break;
    stack.unshift(above);
  }

  const width = Math.max(...stack.map(({ texts }) => texts.length));
  const columns = Array.from({ length: width }, (_, column) => stack.map(({ texts }) => texts[column] ?? ''));
  if (!hasSpans) continueBands(columns, corner);
  const names = unscored[indexNames];
  return {
    line,
    lastRow: (names ?? stack.at(-1) ?? line).row,
    levels: columns.map((headings, column) => (names?.texts[column] ? [names.texts[column]] : writtenLevels(headings))),
  };
}

function isCorner(text = ''): boolean {
  return ['model', 'benchmark', 'criterion', 'item'].includes(knownRole(text) ?? '') || /^methods?$/i.test(text);
}

function mainLine(lines: readonly Line[], file: string): Line {
  const widthOf = ({ texts }: Line): number => texts.filter(Boolean).length;
  const widths = lines.map(widthOf).sort((a, b) => a - b);
  if ((widths.at(-1) ?? 0) < 2)
    throw new NotATable(file, `no line of it has several cells, parted by commas, semicolons or tabs. ${TABLE_SHAPE}`);

  // A title is narrower than the table. A header may lack its corner cell.
  const typical = widths[Math.floor(widths.length * 0.7)] ?? 0;
  const wide = lines.filter((line) => widthOf(line) >= Math.max(line.texts[0] ? 2 : 1, typical / 2));
  const firstScores = wide.findIndex((line, at) => at > 0 && widthOf(line) >= typical && line.texts.some(isNumeric));
  const above = firstScores < 0 ? wide : wide.slice(0, firstScores);
  const named = above.filter(({ texts }) => texts.some((text) => knownRole(text) !== 'criterion' && isCorner(text)));
  const found =
    greatest(named, widthOf) ?? above.find((line) => widthOf(line) >= typical - 1) ?? greatest(above, widthOf);
  const line = found ?? (lines[0] as Line);

  // Messages show headings, so a row of data must not pass for them.
  const recurs = (text: string, column: number): boolean =>
    text !== '' &&
    lines.some(
      (other) => other.row > line.row && other.texts[column] === text && other.texts.join() !== line.texts.join(),
    );
  const isData =
    line.texts.filter(isFractional).length * 2 >= widthOf(line) ||
    (line.texts.some(isNumeric) && line.texts.some(recurs));
  if (line.texts.some(knownRole)) return line;
  const below = lines.filter(({ row }) => row > line.row);
  if (
    below.filter(({ texts }) => texts.length !== line.texts.length).length * 2 > below.length &&
    !line.texts.includes('')
  )
    throw new NotATable(file, `its lines have different numbers of cells, and no header that is known. ${TABLE_SHAPE}`);
  if (isData) throw inputError({ file, row: line.row + 1 }, 'it holds scores, but no header row above it names them.');
  return line;
}

/** A dash under a heading only fills the cell, and a unit belongs to the heading above it. */
function writtenLevels(headings: readonly string[]): string[] {
  const written = [...new Set(headings.filter((text) => text && !/^Unnamed: \d+_level_\d+$/.test(text)))];
  const [above, lowest = ''] = written.slice(-2);
  if (/^[-–—]+$/.test(lowest)) return written.slice(0, -1);
  return isUnit(lowest) ? [...written.slice(0, -2), `${above} (${lowest.replace(/[()]/g, '')})`] : written;
}

/** A merged cell is saved as its text, then blanks. It ends where the band above it does. */
function continueBands(columns: string[][], corner: number): void {
  columns.forEach((headings, column) => {
    const before = columns[column - 1];
    if (!before || column <= corner + 1) return;
    for (let level = 0; level < headings.length - 1 && headings.at(-1) && before.at(-1); level++) {
      headings[level] ||= before[level] as string;
      if (headings[level] !== before[level]) break;
    }
  });
}
