import { getOrCompute } from '../../domain/collections.ts';
import { inputError, type Place } from '../input-error.ts';
import { checkWidth } from '../limits.ts';
import { nameMaker, tidy } from '../names.ts';
import { unmarked } from '../sheets/markup.ts';
import { isFractional, isMissing, isNumeric, verdictIn } from '../sheets/numbers.ts';
import { type Cell, isBlank, NotATable, type Row, type Sheet } from '../sheets/sheet.ts';
import { splitOf } from './compound-cells.ts';
import { headerOf, type Line } from './header.ts';
import { knownRole } from './headings.ts';
import { positionName } from './mapping.ts';

/** A sheet below its header, with one figure to a cell. */
export interface Table {
  sheet: Sheet;
  /** Each column's headings, from the top. None for a column that has no heading. */
  levels: string[][];
  /** One name for each column, unlike any other. Messages show it, so it is never a record number. */
  headings: string[];
  /** Rows under the header that give each column's scale, direction or the like. */
  facts: { row: number; cells: Row }[];
  /** The first rows, enough to tell what a column holds. */
  sample: Row[];
  each(visit: (cells: Row, row: number) => void, onProgress?: (share: number) => void): void;
  /** A cell as a name: without markup, stray spaces, or an export's guard against formulas. */
  text(cell: Cell | undefined): string;
  placeOf(row: number, column?: number): Place;
}

/** The heading of the column that is made from rows which head those below them. */
export const SECTION = 'Section';

/** A date, as in a model's snapshot, is no record number. */
export const RECORD_NUMBER = /(?<![\d.])(?!20\d\d[01]\d[0-3]\d(?!\d))\d{7,}/;

const ROWS_SEARCHED = 60;
const SAMPLED = { rows: 5_000, cells: 100_000, fewestRows: 30 };
const MOST_REMEMBERED = 50_000;
const GUARD = /^'(?='*(\s*[=+\-@＝＋－＠]|[\t\r\n]))|(?<=[;\t\r\n])'(?='*[ "]*[=+\-@])/g;
const FOOTNOTE = /^\s*([#*†‡]|(sources?|notes?|generated|exported|printed|updated|page|end of)\b)/i;
const RULE = /^\s*([:+]?-{2,}[-+:]*|:-:?|-:)?\s*$/;

export function tableOf(sheet: Sheet): Table {
  const { file } = sheet;
  let text = textReader(sheet, true);
  const lines: Line[] = [];
  for (let row = 0; row < sheet.rows.length && lines.length < ROWS_SEARCHED; row++) {
    const cells = sheet.rows[row] as Row;
    checkWidth(
      file,
      cells.findLastIndex((cell) => !isBlank(cell)),
    );
    if (!isEmpty(cells)) lines.push({ row, texts: cells.map(text) });
  }
  if (lines.length === 0) throw new NotATable(file, 'it is empty.');
  const header = headerOf(lines, file, sheet.hasSpans);
  const headerCells = sheet.rows[header.line.row] as Row;
  const isExport = isDeclaration(header.line.texts);
  if (isExport) text = textReader(sheet, false);
  const written = isExport
    ? header.levels.map((_, column) => [text(headerCells[column])].filter(Boolean))
    : header.levels;

  const facts = factRows(lines.filter(({ row }) => row > header.lastRow));
  const firstRow = (facts.at(-1)?.row ?? header.lastRow) + 1;
  const isBody = (cells: Row, row: number): boolean =>
    row >= firstRow &&
    !isEmpty(cells) &&
    !headerCells.every((cell, column) => (cells[column] ?? '') === cell) &&
    (isExport || !isFootnote(cells));
  const body = sheet.rows.flatMap((cells, row) => (isBody(cells, row) ? row : []));
  if (body.length === 0) throw new NotATable(file, 'it has a header row but no rows of scores.');

  const sections = isExport || sheet.stream ? undefined : sectionsOf(sheet, body);
  const split = splitOf(
    written,
    body.slice(0, ROWS_SEARCHED).map((row) => sheet.rows[row] as Row),
  );
  const levels = [...split.levels, ...(sections ? [[SECTION]] : [])];
  function shaped(cells: Row, row: number): Row {
    const parts = split.cells(cells);
    return sections ? [...split.levels.map((_, column) => parts[column] ?? ''), sections.get(row) ?? ''] : parts;
  }

  const unique = nameMaker([]);
  const sampled = Math.max(SAMPLED.fewestRows, Math.min(SAMPLED.rows, SAMPLED.cells / levels.length));
  return {
    sheet,
    levels,
    headings: levels.map((parts, column) =>
      unique((!parts.some(isRecordNumber) && parts.join(' / ')) || positionName(column)),
    ),
    facts: facts.map(({ row, texts }) => ({ row, cells: split.cells(texts) })),
    sample: body
      .filter((row) => sections?.has(row) ?? true)
      .slice(0, sampled)
      .map((row) => shaped(sheet.rows[row] as Row, row)),
    each(visit, onProgress) {
      const take = (cells: Row, row: number): void => {
        if (!isBody(cells, row) || sections?.has(row) === false) return;
        checkHeaded(cells, written.length, { file, row: row + 1 });
        visit(shaped(cells, row), row);
      };
      if (sheet.stream) sheet.stream(take, onProgress);
      else sheet.rows.forEach(take);
    },
    text,
    placeOf: (row, column) => ({
      file,
      row: row + 1,
      column: column === undefined ? undefined : split.origin(column) + 1,
    }),
  };
}

export function isRecordNumber(heading: string): boolean {
  return /^\D{0,4}\d+$/.test(heading) && RECORD_NUMBER.test(heading);
}

/** Every exported table of scores has these headings, and its names are taken at their word. */
export function isDeclaration(headings: readonly string[]): boolean {
  const roles = headings.map(knownRole);
  const end = descriptionEnd(headings);
  const listsModels = roles.slice(0, roles.includes('score') ? undefined : end).includes('model');
  return roles[0] === 'benchmark' && end > 0 && !listsModels;
}

/** How many columns of an exported table come before its models. 0 for any other table. */
export function descriptionEnd(headings: readonly string[]): number {
  const roles = headings.map(knownRole);
  const positions = (['criterion', 'scale', 'direction'] as const).map((role) => roles.indexOf(role));
  return positions.includes(-1) ? 0 : Math.max(...positions) + 1;
}

/** The same few cells come up in most rows, and tidying them every time would be most of the work. */
function textReader({ delimiter }: Sheet, hasMarkup: boolean): Table['text'] {
  const memory = new Map<Cell, string>();
  const read = (cell: Cell): string => {
    const text = String(hasMarkup ? unmarked(cell) : cell);
    return tidy(delimiter ? text.replace(GUARD, '') : text);
  };
  return (cell = '') => {
    if (memory.size > MOST_REMEMBERED) memory.clear();
    return getOrCompute(memory, cell, read);
  };
}

function isEmpty(cells: Row): boolean {
  return cells.every((cell) => typeof cell === 'string' && RULE.test(cell));
}

/** With any other name, a row without scores is a model or a benchmark that has none. */
function isFootnote(cells: Row): boolean {
  const first = String(cells.find((cell) => !isBlank(cell)));
  return FOOTNOTE.test(first) && !cells.some((cell) => isNumeric(unmarked(cell)) || verdictIn(cell));
}

function factRows(lines: readonly Line[]): Line[] {
  const isFact = ({ texts }: Line): boolean =>
    /^((sub)?category|group|description|link|url|access|metric|items|scale|direction|(lower|higher) is better)$/i.test(
      texts.find(Boolean) ?? '',
    ) && !texts.some(isFractional);
  const end = lines.findIndex((line) => !isFact(line));
  return lines.slice(0, Math.max(0, end));
}

/** Each row's section, without the rows that head them. Undefined for a table with none. */
function sectionsOf({ rows, hasSpans }: Sheet, body: readonly number[]): Map<number, Cell> | undefined {
  const headingIn = (row = 0): Cell | undefined => {
    const cells = (rows[row] ?? []).filter((cell) => !isBlank(cell));
    const [first = ''] = cells;
    return cells.every((cell) => cell === first) && !isNumeric(first) && !isMissing(first) ? first : undefined;
  };
  // Without spans, a lone name is as likely a model or a benchmark that has no scores.
  if (!hasSpans && !headingIn(body[0])) return undefined;
  if (body.filter((row) => headingIn(row)).length < (hasSpans ? 1 : 2)) return undefined;
  const sections = new Map<number, Cell>();
  let section: Cell = '';
  for (const row of body) {
    section = headingIn(row) ?? section;
    if (!headingIn(row)) sections.set(row, section);
  }
  return sections.size > 0 ? sections : undefined;
}

/** A cell beyond the headings shows that the row's other cells have slipped. */
function checkHeaded(cells: Row, width: number, place: Place): void {
  for (let column = width; column < cells.length; column++)
    if (!isBlank(cells[column] ?? ''))
      throw inputError(
        { ...place, column: column + 1 },
        'this cell has no heading. If a name, a number or a text in the row has a comma, put it in quotation marks.',
      );
}
