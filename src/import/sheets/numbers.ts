import type { Cell } from './sheet.ts';

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

const MISSING = /^([-–—−.?]*|n\.?\/?a\.?|n\/[dr]|tb[ad]|soon|pending|[/\\]|#n\/a|<na>|nan|null|none|nil|missing|\\n)$/i;
export const PLAIN = /^-?\d+(\.\d+)?$/;

/** A number, then perhaps a percent sign, a margin, a change, figures in brackets, and footnote marks. */
const WRITTEN =
  /^'?[~≈∼]?([-+−–]?)((?:\d[\d.,'’]*|[.,]\d+)(?:e[-+]?\d+)?)(%?)[*†‡]*(?:(?:±|\+\/?[-−]|[↑↓▲▼][-+−]?)[\d.,]+%?)?(?:[([](?=[^()[\]]*(?:[\d-]|shot|cot))[^()[\]]+[)\]]){0,2}[*†‡§¶↑↓]*$/i;

/** One mark before exactly three digits, which may be a decimal mark or may group thousands. */
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/;

export interface WrittenNumber {
  sign: string;
  digits: string;
  isPercent: boolean;
}

export function isMissing(cell: Cell): boolean {
  return typeof cell === 'string' && MISSING.test(cell.trim());
}

export function isNumeric(cell: Cell): boolean {
  return typeof cell === 'number' || PLAIN.test(cell) || writtenNumber(cell) !== undefined;
}

/** A number with decimals or a percent sign, as scores mostly are and counts never. */
export function isFractional(cell: Cell): boolean {
  return isNumeric(cell) && /^[^,]*\.\d|%|^\d*,(\d\d?|\d{4,})\b|^0,/.test(String(cell));
}

export function writtenNumber(text: string): WrittenNumber | undefined {
  // A space between digits only ever groups thousands; "1 2" is not twelve.
  if (text.length > 60 || /\d\s+(?!\d{3}(\D|$))\d/.test(text)) return undefined;
  // Only full-width forms are folded: a footnote's raised digit must not join the number.
  const narrow = text.replace(/[！-～]/g, (character) => character.normalize('NFKC'));
  const [, sign = '', digits, percent] = WRITTEN.exec(narrow.replace(/[\s\u200b\u200e\u200f\ufeff]/g, '')) ?? [];
  return digits ? { sign, digits, isPercent: percent === '%' } : undefined;
}

export function isEitherWay(digits: string): boolean {
  return EITHER_WAY.test(digits);
}

/** Undefined where the digits do not show it. */
export function evidentMark(digits: string): DecimalMark | undefined {
  const marks = digits.match(/[.,]/g);
  if (!marks || isEitherWay(digits)) return undefined;
  const groupsThousands = marks.length > 1 && marks[0] === marks.at(-1);
  return (marks.at(-1) === ',') !== groupsThousands ? 'comma' : 'point';
}

/** NaN for digits such as "1.2.3". `mark` settles what they leave open. */
export function numberValue({ sign, digits }: WrittenNumber, mark: DecimalMark): number {
  const decimalMark = evidentMark(digits) ?? mark;
  const [whole = '', ...fraction] = digits.split(decimalMark === 'comma' ? ',' : '.');
  const isGrouped = /^[1-9]\d{0,2}([.,'’]\d{3})+$/.test(whole);
  const size = Number([isGrouped ? whole.replace(/\D/g, '') : whole, ...fraction].join('.'));
  return sign && sign !== '+' ? -size : size;
}

const VERDICTS: [words: RegExp, score: number, isYesNo: boolean][] = [
  [/^(pass(ed)?|c(orrect)?|right)$/i, 1, false],
  [/^(fail(ed)?|i(ncorrect)?|wrong)$/i, 0, false],
  [/^(y(es)?|t(rue)?|✓|✔\ufe0f?|✅)$/i, 1, true],
  [/^(no?|f(alse)?|✗|✘|❌)$/i, 0, true],
];

/** Unlike pass or fail, yes or no does not say which is good. */
export function verdictIn(cell: Cell): { score: number; isYesNo: boolean } | undefined {
  const found = typeof cell === 'string' && VERDICTS.find(([words]) => words.test(cell.trim()));
  return found ? { score: found[1], isYesNo: found[2] } : undefined;
}
