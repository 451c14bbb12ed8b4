import { loose } from '../names.ts';
import type { Cell } from '../sheets/sheet.ts';
import { type Role, SPREAD_ROLES, type SpreadRole } from './mapping.ts';

/** A figure that goes with a score: its standard error or deviation, its interval or an end of it, a bare margin, or its item count. */
interface Spread {
  role: SpreadRole;
  /** The name of the score that it goes with. Empty where the heading names none. */
  stem: string;
}

const CI = String.raw`(?:\d\d ?%?[ _]?)?(?:ci|conf(?:idence)?[ _.]*int(?:erval)?)(?:[ _]?\(?\d\d ?%?\)?)?`;

function end(short: string, long: string, limit: string): string {
  return `${CI}[ _(-]*(?:${short}|${long})(?:[ _](?:bound|limit))?|(?:${short}|${long})[ _]${CI}|${long}(?:[ _](?:bound|limit|95 ?%?))?|${limit}`;
}

const WORDS: [SpreadRole, string][] = [
  ['low', end('lo|low|min', 'lower', 'lc[il]')],
  ['high', end('hi|high|max', 'upper', 'uc[il]')],
  ['ci', CI],
  ['se', String.raw`sem?|s\.e\.|st(?:d|andard)[ _.]*err(?:or)?\.?`],
  ['sd', String.raw`sd|s\.d\.|std\.?|st(?:d[ _.]*)?dev\.?|standard[ _]deviation`],
  ['margin', String.raw`±|\+/?-|margin[ _]of[ _]error|moe`],
  [
    'n',
    'n|(?:(?:case|item|sample|question|total)[ _])?count|(?:(?:n|num|#)[ _-]?)?(?:items|samples|examples|instances|questions|cases)|sample[ _-]size',
  ],
];

const PATTERNS = [
  // Only alone: after a name, these may be a language or an effort.
  ['low', '^low?$'] as const,
  ['high', '^hi(?:gh)?$'] as const,
  ...WORDS.map(([role, word]) => [role, `^(?:(.*?)[ _(,:-]+)??(?:mean ?)?(?:± ?)?(?:${word})\\)?$`] as const),
  ...WORDS.map(([role, word]) => [role, `^(?:${word})[ _(]+(.+?)\\)?$`] as const),
].map(([role, source]) => [role, new RegExp(source, 'i')] as const);

const LONGEST_HEADING = 150;

/** Reads a heading such as "SE", "Triage (95% CI)", "acc_stderr" or "n_triage". Only the numbers can confirm it. */
export function spreadOf(heading: string): Spread | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  // pandas numbers a repeated heading.
  const text = heading.replace(/\.\d+$| ?\(%\)$/, '');
  for (const [role, pattern] of PATTERNS) {
    const found = pattern.exec(text);
    if (found) return { role, stem: found[1] ?? '' };
  }
  return undefined;
}

/** Equal for a spread's stem and the name of its score. Empty for a name such as "Mean score". */
export function stemKey(name: string): string {
  return loose(name.replace(/^(mean|avg)[ _]|(^|[ _(-])(mean|avg|average|score|value|result)\b/gi, ''));
}

/** Unlike “Word count” or “n_errors”. */
const COUNTS_ITEMS = /^(|n|(no|number)of|total|test|eval|(case|item|sample|example|instance|question)s?)$/;

/**
 * The columns of scores that each column of spreads goes with: the one that it names, or else the one before it.
 * A lone count goes with them all.
 */
export function ownersOf(
  levels: readonly (readonly string[])[],
  roles: readonly (Role | undefined)[],
): Map<number, readonly number[]> {
  const columnsOf = (role: Role): number[] => [...roles.keys()].filter((column) => roles[column] === role);
  const scores = columnsOf('score');
  const spreads = SPREAD_ROLES.flatMap((role) => columnsOf(role).map((column) => ({ column, role })));
  const keyOf = (column: number): string =>
    stemKey((levels[column] ?? []).map((part) => spreadOf(part)?.stem ?? part).join(' '));
  const byKey = new Map(spreads.length > 0 ? scores.toReversed().map((column) => [keyOf(column), column]) : []);
  function owners(column: number, role: SpreadRole): readonly number[] {
    const [key, named] = [keyOf(column), byKey.get(keyOf(column))];
    if (key && named !== undefined) return [named];
    const alike = columnsOf(role);
    if (alike.length === 1 && (role === 'n' ? COUNTS_ITEMS.test(key) : !key && scores.length === 1)) return scores;
    const before = scores.filter((score) => score < column);
    // One spread after several scores could go with any of them.
    if (key || (alike.length === 1 && before.length > 1 && role !== 'low' && role !== 'high')) return [];
    const leads = (alike[0] as number) < (scores[0] as number);
    return leads ? scores.slice(before.length, before.length + 1) : before.slice(-1);
  }
  return new Map(spreads.map(({ column, role }) => [column, owners(column, role)]));
}

const STANDARD_ERRORS: Record<string, number> = {
  68: 0.994458,
  80: 1.281552,
  90: 1.644854,
  95: 1.959964,
  99: 2.575829,
};

/** In "CI 80–90" the number is an end of the interval, and not its level. */
const LEVEL = /(\d\d) ?(%)?[ _]?(?:ci|conf)|ci[ _(]*(\d\d)(?![.,\d]| ?%? ?(?:[-–—,;~]|to) ?\d) ?(%)?/i;

/**
 * How many standard errors make half of an interval, at the level that the text names or else at 95%.
 * Undefined for a level that is not known.
 */
export function errorsInHalfWidth(text: string): number | undefined {
  const [, before, signBefore, after, signAfter] = LEVEL.exec(text) ?? [];
  // Without a percent sign, an odd number is part of a name, as in "ICD10 CI".
  return STANDARD_ERRORS[before ?? after ?? ''] ?? ((signBefore ?? signAfter) ? undefined : STANDARD_ERRORS[95]);
}

export const NUMBER = String.raw`(-?\d*\.?\d+(?:e-?\d+)?) ?%?`;
export const ENDS = `${NUMBER} ?(?:[-–—,;~]|to) ?${NUMBER}`;
const ALONE = {
  interval: new RegExp(String.raw`^[([]? ?${ENDS} ?[)\]]?$`),
  sides: new RegExp(String.raw`^[([]?[-+]${NUMBER} ?[/,] ?[-+]${NUMBER}[)\]]?$`),
  margin: new RegExp(String.raw`^(?:± ?${NUMBER}|\(${NUMBER}\))$`),
};

/** Half the width of a spread that fills a cell: "0.77–0.85", "+5/-4", "± 0.02" or "(0.02)". */
export function halfWidthIn(cell: Cell): number | undefined {
  const text = normalized(String(cell));
  const [, above, below] = (text.includes('+') && ALONE.sides.exec(text)) || [];
  if (above) return (Number(above) + Number(below)) / 2;
  const [, low, high] = ALONE.interval.exec(text) ?? [];
  if (low) return Number(high) >= Number(low) ? (Number(high) - Number(low)) / 2 : undefined;
  const [, margin, bracketed] = ALONE.margin.exec(text) ?? [];
  return (margin ?? bracketed) ? Math.abs(Number(margin ?? bracketed)) : undefined;
}

/** Something follows the score in its cell. */
export const APPENDIX = /[\d%*†‡]\s*[±+([（]/;

const LONGEST_CELL = 60;

export function normalized(cell: string): string {
  if (cell.length > LONGEST_CELL) return '';
  const text = cell
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replaceAll('−', '-')
    .replace(/\+\/?-/, '±')
    .trim();
  // In "81 (77,85)" the comma parts two numbers.
  return text.includes('.') || /^[^,]*[([]\d+,\d+[)\]]$/.test(text) ? text : text.replace(/(\d),(?=\d)/g, '$1.');
}
