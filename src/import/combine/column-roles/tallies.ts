import type { Aside } from './asides.ts';
import { at, type Figures } from './figures.ts';
import { soundsLikeTally } from './hints.ts';
import { CERTAIN, LIKELY, spreadOf, supportFor } from './support.ts';

/** Every pair of them is tried against every score. */
const MOST_WHOLE = 12;
const MOST_COLUMNS = 60;
/** Odds before the numbers are seen, shared among the formulas that are tried. */
const PRIOR = { any: 0.3, named: 20 };

/** The counts that a score was worked out from, such as true positives and false negatives beside a sensitivity. */
export function talliesAmong(columns: readonly Figures[]): Aside[] {
  const whole = columns.filter(
    ({ isWhole, isKnown, input }) => isWhole && !isKnown && !input.scale && input.least >= 0,
  );
  const shares = columns.filter((column) => !whole.includes(column) && column.rows.length > 1);
  if (whole.length > MOST_WHOLE || columns.length > MOST_COLUMNS) return [];
  const prior = PRIOR.any / (2 * shares.length * whole.length ** 2);
  const found = new Map<Figures, number>();
  for (const share of shares) {
    const unit = share.input.most > 1 ? 100 : 1;
    const chance = { level: unit / 2, spread: spreadOf(share), grain: share.step };
    const oddsOf = (predict: (row: number) => number): number =>
      prior * supportFor(share, { predict, slack: 0, isStrict: true, chance: () => chance });
    for (const part of whole) {
      for (const other of whole.filter((one) => one !== part)) {
        const named = [part, other].filter(({ input }) => soundsLikeTally(input.label)).length;
        const odds =
          PRIOR.named ** named *
          Math.max(
            oddsOf((row) => (unit * at(part, row)) / at(other, row)),
            oddsOf((row) => (unit * at(part, row)) / (at(part, row) + at(other, row))),
          );
        if (odds >= LIKELY) for (const one of [part, other]) found.set(one, Math.max(odds, found.get(one) ?? 0));
      }
    }
  }
  return [...found].map(([column, odds]) => ({ column, kind: 'tally', isGuess: odds < CERTAIN }));
}
