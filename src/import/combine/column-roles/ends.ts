import type { Aside } from './asides.ts';
import { at, type Figures } from './figures.ts';
import { soundsLikeEnds, soundsLikeMiddle } from './hints.ts';

/** Pairs such as "low" and "high" that hold the score before, between or after them, for every model. */
export function endsAmong(columns: readonly Figures[]): Aside[] {
  const labelAt = (position: number): string => columns[position]?.input.label ?? '';
  return columns.flatMap((low, position) =>
    [1, 2].flatMap((gap): Aside[] => {
      const high = columns[position + gap];
      if (!high || !soundsLikeEnds(labelAt(position), labelAt(position + gap))) return [];
      const isHeld = (score: Figures | undefined): boolean =>
        score !== undefined &&
        !soundsLikeMiddle(score.input.label) &&
        score.rows.some((row) => at(low, row) < at(high, row)) &&
        !score.rows.some((row) => at(score, row) < at(low, row) || at(score, row) > at(high, row));
      const holdsScore = (gap === 1 ? [-1, 2] : [1]).some((offset) => isHeld(columns[position + offset]));
      return holdsScore ? [low, high].map((column) => ({ column, kind: 'end', isGuess: true })) : [];
    }),
  );
}
