import { evidenceOf } from '../release/evidence.ts';
import { type Benchmark, type Model, scoreOf } from '../release/release.ts';
import { clusteredMean, clustersOf, freedomOf, varianceOf } from './clustered.ts';
import { studentQuantile, Z } from './student.ts';

/** At 95%, unless it has been `widened`. */
export interface Interval {
  estimate: number;
  low: number;
  high: number;
  /** The degrees of freedom of its error. Absent where that is taken as known. */
  freedom?: number;
}

/** What an interval was computed from. One from an item count is cautious unless the score is a proportion. */
export type Grounds = 'items' | 'standard-error' | 'proportion' | 'item-count';

export interface ScoreInterval extends Interval {
  grounds: Grounds;
}

export function around(estimate: number, reach: number, freedom?: number): Interval {
  return { estimate, low: estimate - reach, high: estimate + reach, freedom };
}

export function scaled({ estimate, low, high, freedom }: Interval, factor: number): Interval {
  const [one, other] = [low * factor, high * factor];
  return { estimate: estimate * factor, low: Math.min(one, other), high: Math.max(one, other), freedom };
}

export function clamped({ estimate, low, high, freedom }: Interval, least: number, most: number): Interval {
  const within = (value: number): number => Math.min(most, Math.max(least, value));
  return { estimate: within(estimate), low: within(low), high: within(high), freedom };
}

/** To leave only `tail` at each end, for a test that is one of many. It is never narrowed. */
export function widened({ estimate, low, high, freedom = Number.POSITIVE_INFINITY }: Interval, tail: number): Interval {
  const factor = Math.max(1, studentQuantile(freedom, tail) / studentQuantile(freedom));
  return { estimate, low: estimate - factor * (estimate - low), high: estimate + factor * (high - estimate) };
}

/**
 * Independent estimates add each side's reach in quadrature, which for two proportions is Newcombe's method.
 * Others add the reaches themselves, which holds however they are correlated.
 */
export function sumOf(intervals: readonly Interval[], kind: 'independent' | 'correlated' = 'independent'): Interval {
  const power = kind === 'independent' ? 2 : 1;
  let [total, below, above, doubt] = [0, 0, 0, 0];
  for (const { estimate, low, high, freedom } of intervals) {
    const [down, up] = [Math.abs(estimate - low) ** power, Math.abs(high - estimate) ** power];
    total += estimate;
    below += down;
    above += up;
    if (freedom) doubt += (down + up) / freedom;
  }
  const freedom = doubt > 0 ? Number(((below + above) / doubt).toPrecision(3)) : undefined;
  return { estimate: total, low: total - below ** (1 / power), high: total + above ** (1 / power), freedom };
}

export function wilsonInterval(proportion: number, items: number): Interval {
  const padding = (Z * Z) / items;
  const middle = (proportion + padding / 2) / (1 + padding);
  const reach = (Z * Math.sqrt((proportion * (1 - proportion) + padding / 4) / items)) / (1 + padding);
  return { estimate: proportion, low: Math.max(0, middle - reach), high: Math.min(1, middle + reach) };
}

/** In the benchmark's units, from the best evidence that the score has. */
export function scoreInterval(benchmark: Benchmark, model: Model): ScoreInterval | undefined {
  const score = scoreOf(benchmark, model);
  if (score === undefined) return undefined;
  const { scale, isProportion, isItemMean } = benchmark;
  const { items, standardError, itemScores } = evidenceOf(benchmark, model);
  const count = itemScores ? clustersOf(itemScores.list).keys.length : items;
  if (count !== undefined && count < 2) return undefined;

  const sample = itemScores && clusteredMean(itemScores.scores, clustersOf(itemScores.list));
  // A standard error of zero, as when every answer is right, says nothing of the next item.
  const error = sample ? Math.sqrt(varianceOf(sample)) : standardError;
  if (error) {
    const freedom = sample ? freedomOf(sample) : count && count - 1;
    const interval = around(score, error * (freedom ? studentQuantile(freedom) : Z), freedom);
    const grounds = sample ? 'items' : 'standard-error';
    return { ...(scale ? clamped(interval, scale.min, scale.max) : interval), grounds };
  }

  // A mean of bounded item scores varies no more than a proportion with the same normalized mean.
  if (!count || !scale || !(isProportion || isItemMean || sample)) return undefined;
  const width = scale.max - scale.min;
  const { low, high } = wilsonInterval((score - scale.min) / width, count);
  const grounds = isProportion ? 'proportion' : 'item-count';
  return { estimate: score, low: scale.min + low * width, high: scale.min + high * width, grounds };
}
