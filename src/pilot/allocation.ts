import { range, shuffler } from 'd3-array';
import type { Capacity, Reading } from './plan.ts';

/** Of the raters' time, so that a fifth of the cases are rated twice. */
const SECOND_READINGS = 1 / 6;

export interface Workload {
  cases: number;
  /** How many of those go to a second rater. */
  ratedTwice: number;
  /** The most that one rater reads. */
  mostPerRater: number;
}

/** Time that the cases do not fill goes to second readings. */
export function workloadOf(
  { cases: available, raters, minutes, minutesPerAnswer }: Capacity,
  models: number,
): Workload {
  const readings = raters * Math.floor(minutes / (minutesPerAnswer * models) + 1e-9);
  const cases = Math.min(available, raters > 1 ? readings - Math.ceil(readings * SECOND_READINGS) : readings);
  const ratedTwice = raters > 1 ? Math.min(cases, readings - cases) : 0;
  return { cases, ratedTwice, mostPerRater: Math.ceil((cases + ratedTwice) / raters) };
}

/** The minutes that each rater needs for this many cases. */
export function minutesFor(cases: number, { raters, minutesPerAnswer }: Capacity, models: number): number {
  const readings = raters > 1 ? cases / (1 - SECOND_READINGS) : cases;
  return Math.ceil(Math.ceil(readings / raters - 1e-9) * minutesPerAnswer * models);
}

/** A random sample, in its first order. */
export function sampled(positions: readonly number[], count: number, random: () => number): number[] {
  return shuffler(random)([...positions])
    .slice(0, count)
    .sort((a, b) => a - b);
}

/**
 * Each rater's cases. Loads differ by one at most, and everything else is random: who gets a case, which raters meet,
 * and the order of the cases and of each one's answers. A rater who stops early has then still rated a random sample.
 */
export function allocate(workload: Workload, raters: number, models: number, random: () => number): Reading[][] {
  const shuffle = shuffler(random);
  const lists = range(raters).map((): Reading[] => []);
  shuffle(range(workload.cases)).forEach((position, turn) => {
    const leastBusy = shuffle([...lists]).sort((a, b) => a.length - b.length);
    for (const list of leastBusy.slice(0, turn < workload.ratedTwice ? 2 : 1))
      list.push({ case: position, order: shuffle(range(models)) });
  });
  return lists.map((list) => shuffle(list));
}
