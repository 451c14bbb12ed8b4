import { TIE_TOLERANCE } from './standings.ts';

/**
 * The share of pairs of models that two rankings put in the same order; a pair that only one of them separates counts
 * half. With `among`, only the pairs that have one of those models count. A gap is NaN.
 */
export function pairAgreement(one: ArrayLike<number>, other: ArrayLike<number>, among?: readonly number[]): number {
  const order = (figures: ArrayLike<number>, a: number, b: number): number => {
    const gap = (figures[a] as number) - (figures[b] as number);
    return gap > TIE_TOLERANCE ? 1 : gap < -TIE_TOLERANCE ? -1 : 0;
  };
  let [agreed, pairs] = [0, 0];
  for (const a of among ?? Array.from({ length: one.length }, (_, model) => model)) {
    for (let b = 0; b < one.length; b++) {
      if (a === b) continue;
      agreed += 1 - Math.abs(order(one, a, b) - order(other, a, b)) / 2;
      pairs++;
    }
  }
  return agreed / pairs;
}
