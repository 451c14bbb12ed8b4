import type { Benchmark } from '../domain/release/release.ts';

/** What stands in for a figure that does not exist. */
export const NO_FIGURE = '–';

/** Absorbs binary error, so that 0.6625 shows as 0.663 like the figure a person would round. */
const ROUNDING_NUDGE = 1 + 1e-12;

export function formatFigure(value: number | undefined, decimals = 3): string {
  if (value === undefined || !Number.isFinite(value)) return NO_FIGURE;
  const text = (value * ROUNDING_NUDGE).toFixed(decimals);
  return Number(text) === 0 ? text.replace('-', '') : text.replace('-', '−');
}

export function formatSigned(value: number | undefined, decimals = 3): string {
  const text = formatFigure(value, decimals);
  return Number(text) > 0 ? `+${text}` : text;
}

/** Keeps about the same precision whether a scale ends at 1 or at 100. */
export function decimalsOf({ scale }: Benchmark): number {
  return scale && scale.max - scale.min > 10 ? 2 : 3;
}

export function formatScore(benchmark: Benchmark, score: number | undefined): string {
  return formatFigure(score, decimalsOf(benchmark));
}

/** Never rounds a small share down to nothing, or a large one up to everything. */
export function formatShare(share: number | undefined): string {
  if (share === undefined) return NO_FIGURE;
  if (share > 0 && share < 0.005) return '<1%';
  if (share < 1 - 1e-9 && share >= 0.995) return '>99%';
  return `${Math.round(share * 100)}%`;
}

export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** To about the precision that an estimate has. */
export function formatTokens(tokens: number | undefined): string {
  if (tokens === undefined) return NO_FIGURE;
  const rounded = Number(tokens.toPrecision(2));
  return rounded >= 1e6 ? `${formatCount(rounded / 1e6)} million` : formatCount(Math.round(rounded));
}

export function formatDollars(dollars: number | undefined): string {
  if (dollars === undefined) return NO_FIGURE;
  return `$${dollars < 100 ? dollars.toFixed(2) : formatCount(Math.round(dollars))}`;
}

/** A price for a million tokens, which rounding to cents would misquote. */
export function formatRate(dollars: number): string {
  return `$${Number(dollars.toFixed(2)) === dollars ? dollars.toFixed(2) : dollars}`;
}

/** An ISO date, to the day, month or year that it gives. */
export function formatDate(date: string): string {
  const [year, month, day] = date.split('-');
  return [day && Number(day), month && MONTHS[Number(month) - 1], year].filter(Boolean).join(' ');
}

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

/** "A, B and C"; past `most` names, "A, B and 5 others". */
export function listed(names: readonly string[], most = 4, conjunction = 'and'): string {
  const shown =
    names.length > most ? [...names.slice(0, most - 1), `${formatCount(names.length - most + 1)} others`] : names;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}

/** Those of the sentences that apply, as one paragraph. */
export function sentences(...parts: (string | false | 0 | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function ordinal(rank: number): string {
  const isTeen = rank % 100 >= 11 && rank % 100 <= 13;
  return `${rank}${(!isTeen && ['th', 'st', 'nd', 'rd'][rank % 10]) || 'th'}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An acronym keeps its capitals. */
export function decapitalized(text: string): string {
  return text.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
}
