import { type InputError, inputError, placeText } from '../input-error.ts';
import { OpenQuestion, optionsFor } from '../issues.ts';
import { unmarked } from '../sheets/markup.ts';
import {
  type DecimalMark,
  evidentMark,
  isEitherWay,
  isMissing,
  numberValue,
  PLAIN,
  verdictIn,
  type WrittenNumber,
  writtenNumber,
} from '../sheets/numbers.ts';
import { type Cell, UNCALCULATED } from '../sheets/sheet.ts';
import type { Table } from './table.ts';

export interface Score {
  value: number;
  form: 'number' | 'percent' | 'pass-fail' | 'yes-no';
  /** The denominator of a fraction. */
  items?: number;
}

/** A form's “4 - Good”, but not “5-shot”. */
const LABELLED = /^\s*(\d{1,2})(?!-\p{Ll}) ?[-–—=:(] ?\p{L}[\p{L} ,'/-]{2,40}\)?\s*$/u;
const FRACTION = /^\s*(\d+(?:\.\d)?) ?(?:\/|of) ?([1-9]\d*)\s*(?:\( ?[\d.,]+ ?%? ?\))?[\s*†‡]*$/;
/** Up to here “4/5” is a mark, not a count of items. */
const HIGHEST_MARK = 10;
/** A clinical paper's “Correct diagnosis, n (%)”, over “123 (82.0)”. */
export const COUNTED = /[,;]?\s*\b(?:n|no\.?)(?: ?\/ ?(?:n|total))? ?\(%\)\s*$/i;
const COUNT_AND_SHARE = /^\s*\d+(?: ?\/ ?(\d+))? ?\( ?(\d+(?:[.,]\d+)?) ?%? ?\)[\s*†‡]*$/;

/** Undefined for a cell that holds no score. */
export function scoreIn(
  written: Cell,
  markOf: (number: WrittenNumber) => DecimalMark,
  isCounted = false,
): Score | undefined {
  if (typeof written === 'number') return { value: written, form: 'number' };
  if (isPlain(written) && !isEitherWay(written)) return { value: Number(written), form: 'number' };
  const cell = String(unmarked(written));
  const [, total, share] = (isCounted && COUNT_AND_SHARE.exec(cell)) || [];
  if (share) return { value: Number(share.replace(',', '.')), form: 'percent', items: Number(total) || undefined };
  const number = writtenNumber(LABELLED.exec(cell)?.[1] ?? cell);
  if (number) {
    const value = numberValue(number, markOf(number));
    return Number.isFinite(value) ? { value, form: number.isPercent ? 'percent' : 'number' } : undefined;
  }
  const verdict = verdictIn(cell);
  if (verdict) return { value: verdict.score, form: verdict.isYesNo ? 'yes-no' : 'pass-fail' };
  const [right, all] = FRACTION.exec(cell)?.slice(1).map(Number) ?? [];
  if (right === undefined || all === undefined || right > all) return undefined;
  return {
    value: Number(((100 * right) / all).toFixed(10)),
    form: 'percent',
    items: all > HIGHEST_MARK ? all : undefined,
  };
}

/** As nearly every score is, so it is tried first. */
function isPlain(cell: string): boolean {
  return cell.length < 20 && PLAIN.test(cell);
}

export function writtenMark({ digits }: WrittenNumber): DecimalMark {
  return digits.includes(',') ? 'comma' : 'point';
}

const DECIMAL_OPTIONS = optionsFor(
  'decimal',
  { comma: 'Decimals follow a comma', point: 'Decimals follow a point' },
  (decimal) => ({ mapping: { decimal } }),
);

/**
 * Reads a cell as a score, or as undefined if it is missing, and refuses anything else. The cells of the given columns
 * together show which decimal mark the table uses.
 */
export function scoreReader(
  table: Table,
  columns: readonly number[],
  chosen: DecimalMark | undefined,
): (cell: Cell, row: number, column: number, isCounted?: boolean) => Score | undefined {
  const marks = new Set<DecimalMark | undefined>();
  for (const cells of table.sample) {
    for (const column of columns) {
      const cell = cells[column];
      if (typeof cell === 'string' && (!marks.has('point') || cell.includes(',')))
        marks.add(evidentMark(writtenNumber(cell)?.digits ?? ''));
    }
  }
  marks.delete(undefined);
  const isPointTable = chosen ? chosen === 'point' : !marks.has('comma');

  return (cell, row, column, isCounted) => {
    if (typeof cell === 'string' && isPointTable && isPlain(cell)) return { value: Number(cell), form: 'number' };
    if (isMissing(cell)) return undefined;
    function markOf(number: WrittenNumber): DecimalMark {
      const written = writtenMark(number);
      if (chosen || !isEitherWay(number.digits)) return chosen ?? written;
      const isLikely = written === 'point' ? isPointTable : marks.size === 0 && table.sheet.delimiter === ';';
      if (marks.has(written) || isLikely) return written;
      const text = `${placeText(table.placeOf(row, column))}: the ${written} in this number could mark decimals or thousands.`;
      throw new OpenQuestion({ text, options: DECIMAL_OPTIONS });
    }
    const score = scoreIn(cell, markOf, isCounted);
    if (score) return score;
    throw notAScore(table, cell, row, column);
  };
}

/** A cell that slipped may hold a patient's words, so none is quoted. */
export function notAScore(table: Table, cell: Cell, row: number, column: number): InputError {
  const text = String(cell).trim();
  const cause =
    text === UNCALCULATED
      ? 'this formula was never calculated. Open the workbook in a spreadsheet, and save it again.'
      : /^#[A-Z/0]+[!?]$/.test(text)
        ? 'this formula ends in an error. For a missing score, leave the cell empty.'
        : /^\d{4}-\d\d-\d\d$/.test(text)
          ? 'this is a date, which a spreadsheet may have made of a score. Correct it there.'
          : 'this is not a number. Write a grade as a number, and leave the cell of a missing score empty.';
  return inputError(table.placeOf(row, column), cause);
}

/** A count has no decimals, so any mark in it groups thousands. */
export function countIn(cell: Cell | undefined): number | undefined {
  const count = typeof cell === 'string' ? Number(cell.replace(/[\s,.'’](?=\d{3}(\D|$))/g, '')) : cell;
  return count && Number.isSafeInteger(count) && count > 0 ? count : undefined;
}
