import { at, deviationOf, type Figures } from './figures.ts';

/** That one column follows from others. */
export interface Derivation {
  kind: 'mean' | 'weighted mean' | 'sum' | 'difference' | 'copy' | 'rescaling';
  column: Figures;
  sources: readonly Figures[];
  /** The odds that it does, against a chance match. */
  odds: number;
}

/** From these odds on a column is left out. */
export const LIKELY = 3;
/** From these on, the user is told that it might be derived. */
export const POSSIBLE = 0.5;
/** From these on it is no guess. */
export const CERTAIN = 1_000;

/** A normal density's peak is 1 / (2.5 SD). */
const PEAK_WIDTH = 2.5;
/** Benchmarks often correlate at 0.99, which leaves this share of one's deviation to chance. */
export const UNEXPLAINED = 0.15;

const ROWS_FOR_A_SLIP = 10;
const SLIP_ODDS = 20;
/** A match that needs the allowance for rounding is this much weaker than an exact one. */
const ROUNDING_ODDS = 8;

interface Formula {
  /** NaN where it gives no value. */
  predict(row: number): number;
  /** How far the rounding of its sources can move it. */
  slack: number;
  /** The width of the values that another benchmark might have had: for one model, and then for each further one. */
  chance(): { level: number; spread: number; grain: number };
  /** How many of its constants were fitted to these same numbers. */
  fitted?: number;
  /** Long tables have the odd slip of the pen, but two near-equal benchmarks must not pass for one. */
  isStrict?: boolean;
}

/** How many times likelier the column's values are under the formula than by chance. 0 if they do not fit it. */
export function supportFor(column: Figures, { predict, slack, chance, fitted = 0, isStrict }: Formula): number {
  const { rows, step } = column;
  const mostSlips = isStrict ? 0 : Math.floor(rows.length / ROWS_FOR_A_SLIP);
  const noise = 1e-9 * Math.max(1, Math.abs(column.mean));
  let [slips, fits, worst] = [0, 0, 0];
  for (const row of rows) {
    const error = Math.abs(at(column, row) - predict(row));
    if (error > step / 2 + slack + noise) {
      if (++slips > mostSlips) return 0;
    } else if (!Number.isNaN(error)) {
      fits++;
      worst = Math.max(worst, error);
    }
  }
  if (fits * 2 <= rows.length) return 0;

  // Models with the same value, as at a ceiling, are one piece of evidence.
  const distinct = new Set(rows.filter((row) => !Number.isNaN(predict(row))).map((row) => at(column, row))).size;
  const tests = distinct - slips - fitted;
  if (tests < 1) return 0;
  const { level, spread, grain } = chance();
  const surprise = (width: number): number => Math.max(1, width / Math.max(grain, 2 * worst));
  const support = surprise(Math.max(level, spread)) * surprise(spread) ** (tests - 1);
  return support / SLIP_ODDS ** slips / (worst > noise ? ROUNDING_ODDS : 1);
}

export function spreadOf(column: Figures): number {
  return PEAK_WIDTH * deviationOf(column.rows.map((row) => at(column, row)));
}

/** How much each source's gap from the column varies between models, the least first. */
export function gapSpreads(column: Figures, sources: readonly Figures[], factor = 1): number[] {
  return sources
    .map((source) => PEAK_WIDTH * deviationOf(column.rows.map((row) => factor * at(source, row) - at(column, row))))
    .sort((a, b) => a - b);
}

export function finestGrain(columns: readonly Figures[]): number {
  return columns.reduce((finest, { grain }) => Math.min(finest, grain), Number.POSITIVE_INFINITY);
}

/** A column with few of its values in the sample would be judged on too little. */
export function isTestable({ isKnown, rows, input }: Figures): boolean {
  return !isKnown && rows.length >= Math.min(input.count, 12);
}

export function likeliest(derivations: Iterable<Derivation | undefined>): Derivation | undefined {
  let best: Derivation | undefined;
  for (const one of derivations) if (one && one.odds >= POSSIBLE && one.odds > (best?.odds ?? 0)) best = one;
  return best;
}
