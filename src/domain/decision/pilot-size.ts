import { casesNeeded, passFailVariance } from '../comparison/sample-size.ts';

/** A pilot's ratings run from 1 to 5. */
export const RATING_WIDTH = 4;

/** The standard deviation of the difference between two answers' ratings, until the user gives theirs. */
export const USUAL_SPREAD = 1;

/** The cases that would show a difference of the margin, for each way to rate them. Both inputs are shares. */
export function pilotSizes(
  margin: number,
  disagreement: number,
  spread = USUAL_SPREAD,
): { onScale: number; passFail: number } {
  return {
    onScale: casesNeeded(margin, (spread / RATING_WIDTH) ** 2),
    passFail: casesNeeded(margin, passFailVariance(margin, disagreement)),
  };
}
