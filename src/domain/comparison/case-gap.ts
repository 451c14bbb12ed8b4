import { getOrCompute } from '../collections.ts';
import type { ItemScores } from '../release/evidence.ts';
import {
  clusteredMean,
  clustersBy,
  clustersOf,
  type Estimate,
  freedomOf,
  varianceOf,
} from '../uncertainty/clustered.ts';
import { around, type Interval } from '../uncertainty/interval.ts';
import { adjustedEffect } from '../uncertainty/regression.ts';
import { FEWEST_UNITS } from '../uncertainty/resampling.ts';
import { studentQuantile } from '../uncertainty/student.ts';
import { alignedItems, pairItems } from './pairing.ts';

/** The mean difference between two runs, from their cases. */
export interface CaseGap {
  estimate: Estimate;
  /** What one more cluster could add to it, with the largest difference seen or else possible. */
  step: number;
}

export interface PairedItems {
  count: number;
  /** Patients, and items that name none. */
  clusters: number;
  /** Items that share an id but not their content, and so are left out. */
  changed: number;
  /** Of one item's difference, inflated by any clustering. */
  variance: number;
}

interface CaseTest {
  gap?: CaseGap;
  paired?: PairedItems;
  raters?: 'adjusted' | 'confounded';
}

const ROUNDING = 1e-12;

/** Paired by case, after Miller (arXiv 2411.00640). Where the raters differ, each difference is regressed on theirs. */
export function gapOnCases(one: ItemScores, other: ItemScores, width = 0): CaseTest {
  const pairing = one.list === other.list ? undefined : pairItems(one, other);
  const [before, after] = pairing ? alignedItems(one, other, pairing) : [one, other];
  const clusters = clustersOf(before.list);
  if (clusters.keys.length < 2) return one.ratings && other.ratings ? gapBetweenArms(one, other, width) : {};

  const gaps = after.scores.map((score, item) => score - (before.scores[item] as number));
  const changes = raterChanges(before, after);
  const ones = (): Float64Array => gaps.map(() => 1);
  const estimate = changes.length > 0 ? adjustedEffect(gaps, ones(), changes, clusters) : clusteredMean(gaps, clusters);
  if (!estimate) return { raters: 'confounded' };
  const largest = gaps.reduce((most, gap) => Math.max(most, Math.abs(gap)), 0);
  const gap = { estimate, step: (largest || width) / clusters.keys.length };
  const variance = errorOf(gap).error ** 2 * gaps.length;
  const paired = { count: gaps.length, clusters: clusters.keys.length, changed: pairing?.changed ?? 0, variance };
  return { gap, paired, raters: changes.length > 0 ? 'adjusted' : undefined };
}

/** Each model answered its own cases, so only the raters link them. */
function gapBetweenArms(one: ItemScores, other: ItemScores, width: number): CaseTest {
  const outcomes = new Float64Array([...one.scores, ...other.scores]);
  const shares = new Map<string, Float64Array>();
  forEachRating(one, (rater, item, share) => add(shares, rater, outcomes.length, item, share));
  forEachRating(other, (rater, item, share) => add(shares, rater, outcomes.length, one.scores.length + item, share));
  if (shares.size < 2) return {};
  const labels = [one, other].flatMap(({ list }) => {
    const { keys, ofItem } = clustersOf(list);
    return Array.from(ofItem, (cluster) => keys[cluster] as string);
  });
  const isCandidate = outcomes.map((_, row) => Number(row >= one.scores.length));
  const estimate = adjustedEffect(
    outcomes,
    isCandidate,
    [outcomes.map(() => 1), ...shares.values()],
    clustersBy(labels),
  );
  return estimate
    ? { gap: { estimate, step: width / estimate.keys.length }, raters: 'adjusted' }
    : { raters: 'confounded' };
}

/** For each rater who saw the two runs differently: their share of each case's second score, less that of its first. */
function raterChanges(before: ItemScores, after: ItemScores): Float64Array[] {
  if (!before.ratings || !after.ratings) return [];
  const changes = new Map<string, Float64Array>();
  // A failed case has a score that no rater gave, and no leniency may explain it away.
  const [first, second] = [new Set(before.ratings.item), new Set(after.ratings.item)];
  const { length } = before.scores;
  forEachRating(before, (rater, item, share) => add(changes, rater, length, item, second.has(item) ? -share : 0));
  forEachRating(after, (rater, item, share) => add(changes, rater, length, item, first.has(item) ? share : 0));
  return [...changes.values()].filter((column) => column.some((change) => Math.abs(change) > ROUNDING));
}

function forEachRating(
  { ratings, scores }: ItemScores,
  visit: (rater: string, item: number, share: number) => void,
): void {
  const counts = new Uint32Array(scores.length);
  for (const item of ratings?.item ?? []) (counts[item] as number)++;
  ratings?.item.forEach((item, rating) => {
    visit(ratings.raters[ratings.rater[rating] as number] as string, item, 1 / (counts[item] as number));
  });
}

function add(columns: Map<string, Float64Array>, rater: string, length: number, row: number, share: number): void {
  (getOrCompute(columns, rater, () => new Float64Array(length))[row] as number) += share;
}

export function gapInterval(gap: CaseGap): Interval {
  const { value } = gap.estimate;
  const { error, isSparse } = errorOf(gap);
  const freedom = freedomOf(gap.estimate);
  return around(value, Math.max(error * studentQuantile(freedom), isSparse ? Math.abs(value) : 0), freedom);
}

/** Too few differences, or identical ones, hide the spread. One imagined cluster each way stands in for it. */
function errorOf({ estimate, step }: CaseGap): { error: number; isSparse: boolean } {
  const differing = estimate.parts.reduce((count, part) => count + Number(Math.abs(part) > ROUNDING * step), 0);
  const [variance, isSparse] = [varianceOf(estimate), differing < FEWEST_UNITS];
  return { error: Math.sqrt(variance + (isSparse || variance === 0 ? 2 * step ** 2 : 0)), isSparse };
}
