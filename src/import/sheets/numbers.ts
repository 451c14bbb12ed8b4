import { inputError, placeText, quoted } from '../input-error.ts';
import { Ambiguity, type DecimalMark } from '../observations.ts';
import { type Cell, cellAt, type Frame, placeAt } from './sheet.ts';

const MISSING = /^([-–—−.?]*|n\.?\/?a\.?|n\/[dr]|tb[ad]|soon|pending|[/\\]|#n\/a|<na>|nan|null|none|nil|missing|\\n)$/i;
const PLAIN = /^-?\d+(\.\d+)?$/;

/** A number, then perhaps a percent sign, a margin, a change, figures in brackets, and footnote marks. */
const WRITTEN =
  /^'?([-+−–]?)((?:\d[\d.,'’]*|[.,]\d+)(?:e[-+]?\d+)?)(%?)[*†‡]*(?:(?:±|\+\/?[-−]|[↑↓▲▼][-+−]?)[\d.,]+%?)?(?:[([](?=[^()[\]]*(?:[\d-]|shot|cot))[^()[\]]+[)\]]){0,2}[*†‡§¶↑↓]*$/i;

/** One mark before exactly three digits, which may be a decimal mark or may group thousands. */
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/;

const COUNT = /^(n|votes|downloads|likes|context( length| window)?)$|^(n|num|#)[ _]|[ _(]n\)?$/i;

export function isMissing(cell: Cell): boolean {
  return typeof cell === 'string' && MISSING.test(cell.trim());
}

export function isNumeric(cell: Cell): boolean {
  return typeof cell === 'number' || PLAIN.test(cell) || partsOf(cell) !== null;
}

export function isPercentage(cell: Cell): boolean {
  return typeof cell === 'string' && cell.includes('%') && partsOf(cell)?.[3] === '%';
}

export function hasPlus(cell: Cell): boolean {
  return typeof cell === 'string' && /^['\s]*\+/.test(cell);
}

/** A version or a date, such as "0.3.1" or "12.10.2026". */
export function isDotted(cell: Cell): boolean {
  return typeof cell === 'string' && /^\s*\d+\.\d{1,2}(\.\d+)+\s*$/.test(cell);
}

/** Undefined for a missing value. */
export type NumberAt = (row: number, column: number, cell?: Cell) => number | undefined;

/** Reads the numbers in the given columns, whose cells together show which decimal mark the file uses. */
export function numberReader(frame: Frame, columns: readonly number[], chosen: DecimalMark | undefined): NumberAt {
  const marks = marksInUse(frame, columns);
  const isPointFile = chosen ? chosen === 'point' : !marks.has('comma');

  function markOf(digits: string, row: number, column: number): DecimalMark {
    const evident = evidentMark(digits);
    if (evident || !EITHER_WAY.test(digits)) return evident ?? 'point';
    if (chosen) return chosen;
    // A count has no decimals, so its mark groups thousands.
    if (COUNT.test(frame.headings[column] ?? '')) return digits.includes(',') ? 'point' : 'comma';
    const written = digits.includes(',') ? 'comma' : 'point';
    if (marks.has(written) || (written === 'point' && isPointFile)) return written;
    if (written === 'comma' && marks.size === 0 && frame.delimiter === ';') return written;
    throw new Ambiguity(
      'decimal',
      `${placeText(placeAt(frame, row, column))}: ${quoted(digits)} could be ` +
        `${digits.replace(',', '.')} or ${digits.replace(/[.,]/, '')}.`,
    );
  }

  return (row, column, cell = cellAt(frame, row, column)) => {
    if (isMissing(cell)) return undefined;
    let value = Number.NaN;
    if (typeof cell === 'number' || (isPointFile && PLAIN.test(cell))) value = Number(cell);
    else {
      const [, sign = '', digits] = partsOf(cell) ?? [];
      if (digits) value = (sign && sign !== '+' ? -1 : 1) * valueOfDigits(digits, markOf(digits, row, column));
    }
    if (Number.isFinite(value)) return value;
    throw inputError(
      placeAt(frame, row, column),
      `${quoted(String(cell).trim())} is not a number. For a missing score, leave the cell empty.`,
    );
  };
}

function partsOf(cell: string): RegExpExecArray | null {
  // A space between digits only ever groups thousands; "1 2" is not twelve.
  if (cell.length > 60 || /\d\s+(?!\d{3}(\D|$))\d/.test(cell)) return null;
  // Only full-width forms are folded: a footnote's raised digit must not join the number.
  const narrow = cell.replace(/[！-～]/g, (character) => character.normalize('NFKC'));
  return WRITTEN.exec(narrow.replace(/[\s\u200b\u200e\u200f\ufeff]/g, ''));
}

function marksInUse(frame: Frame, columns: readonly number[]): Set<DecimalMark> {
  const marks = new Set<DecimalMark>();
  for (const row of frame.body) {
    for (const column of columns) {
      const cell = cellAt(frame, row, column);
      if (typeof cell === 'number' || (marks.has('point') && !cell.includes(','))) continue;
      const mark = evidentMark(partsOf(cell)?.[2] ?? '');
      if (mark) marks.add(mark);
    }
  }
  return marks;
}

function evidentMark(digits: string): DecimalMark | undefined {
  const marks = digits.match(/[.,]/g);
  if (!marks || EITHER_WAY.test(digits)) return undefined;
  const groupsThousands = marks.length > 1 && marks[0] === marks.at(-1);
  return (marks.at(-1) === ',') !== groupsThousands ? 'comma' : 'point';
}

function valueOfDigits(digits: string, mark: DecimalMark): number {
  const [whole = '', ...fraction] = digits.split(mark === 'comma' ? ',' : '.');
  const isGrouped = /^[1-9]\d{0,2}([.,'’]\d{3})+$/.test(whole);
  return Number([isGrouped ? whole.replace(/\D/g, '') : whole, ...fraction].join('.'));
}
