import { sum } from 'd3-array';
import { getOrCompute } from '../collections.ts';
import type { ItemList } from '../release/evidence.ts';

/** The independent units of a list: patients, and cases that name none. */
export interface Clusters {
  /** Equal keys are one cluster, whatever the benchmark. */
  keys: readonly string[];
  /** Each item's position in `keys`. */
  ofItem: Uint32Array;
}

/** A figure, with what each cluster does to it. Figures that share clusters can then be added as they should be. */
export interface Estimate {
  value: number;
  keys: readonly string[];
  /** Each cluster's part of the value. */
  parts: Float64Array;
  /** How far the value moves without each cluster, scaled so that the squares add up to its jackknife variance. */
  shifts: Float64Array;
  /** Each cluster's share of the information. */
  shares: Float64Array;
}

const clustersByList = new WeakMap<object, Clusters>();

export function clustersOf(list: Pick<ItemList, 'ids' | 'patients'>): Clusters {
  return getOrCompute(clustersByList, list, () => {
    const { ids, patients } = list;
    if (!patients?.some(Boolean)) return { keys: ids, ofItem: new Uint32Array(ids.length).map((_, item) => item) };
    return clustersBy(ids.map((id, item) => (patients[item] ? `patient ${patients[item]}` : id)));
  });
}

export function clustersBy(labels: readonly string[]): Clusters {
  const positions = new Map<string, number>();
  const ofItem = new Uint32Array(labels.length);
  labels.forEach((label, item) => {
    ofItem[item] = getOrCompute(positions, label, () => positions.size);
  });
  return { keys: [...positions.keys()], ofItem };
}

/** Undefined for fewer than two clusters. Where all are of one size, its error is the ordinary one. */
export function clusteredMean(values: ArrayLike<number>, { keys, ofItem }: Clusters): Estimate | undefined {
  if (keys.length < 2) return undefined;
  const [parts, shares] = [new Float64Array(keys.length), new Float64Array(keys.length)];
  let total = 0;
  for (let item = 0; item < values.length; item++) {
    (parts[ofItem[item] as number] as number) += (values[item] as number) / values.length;
    (shares[ofItem[item] as number] as number) += 1 / values.length;
    total += values[item] as number;
  }
  const value = total / values.length;
  const factor = Math.sqrt(1 - 1 / keys.length);
  const shifts = shares.map((share, at) => (factor * ((parts[at] as number) - share * value)) / (1 - share));
  return { value, keys, parts, shifts, shares };
}

/** A weighted sum of estimates, in which a cluster that several of them share moves them together. */
export function weightedSum(terms: readonly { estimate: Estimate; weight: number }[]): Estimate {
  const lists = [...new Set(terms.map(({ estimate }) => estimate.keys))];
  const { keys, ofItem } = unionOf(lists);
  const zeros = (): Float64Array => new Float64Array(keys.length);
  const whole = { value: 0, keys, parts: zeros(), shifts: zeros(), shares: zeros() };
  // The noisier a term, the more its clusters decide the degrees of freedom, as in Satterthwaite's rule.
  const noises = terms.map(({ estimate, weight }) => weight ** 2 * (varianceOf(estimate) + Number.EPSILON));
  const noise = sum(noises);
  terms.forEach(({ estimate, weight }, term) => {
    const offset = sum(lists.slice(0, lists.indexOf(estimate.keys)), ({ length }) => length);
    whole.value += weight * estimate.value;
    for (let own = 0; own < estimate.keys.length; own++) {
      const at = ofItem[offset + own] as number;
      (whole.parts[at] as number) += weight * (estimate.parts[own] as number);
      (whole.shifts[at] as number) += weight * (estimate.shifts[own] as number);
      (whole.shares[at] as number) += ((noises[term] as number) / noise) * (estimate.shares[own] as number);
    }
  });
  return whole;
}

const unions = new WeakMap<object, { lists: (readonly string[])[]; clusters: Clusters }>();

/** Every pair of a pool asks for the same lists, end to end. */
function unionOf(lists: (readonly string[])[]): Clusters {
  const [first = []] = lists;
  const last = unions.get(first);
  if (last?.lists.length === lists.length && last.lists.every((list, at) => list === lists[at])) return last.clusters;
  const clusters = clustersBy(lists.flat());
  unions.set(first, { lists, clusters });
  return clusters;
}

export function varianceOf({ shifts, parts }: Estimate): number {
  const variance = dot(shifts, shifts);
  // Equal values leave a trace of rounding error, which is not variation.
  return variance < 1e-12 * dot(parts, parts) ? 0 : variance;
}

/** Bell and McCaffrey's degrees of freedom for a mean: one less than the clusters if they are equal, and fewer if not. */
export function freedomOf({ shares }: Estimate): number {
  let [squares, cross, own] = [0, 0, 0];
  for (const share of shares) {
    const inflated = share ** 2 / (1 - share);
    squares += share ** 2;
    cross += inflated;
    own += inflated ** 2;
  }
  return Math.max(1, Number((1 / (squares + cross ** 2 - own)).toPrecision(6)));
}

export function dot(one: Float64Array, other: Float64Array): number {
  let total = 0;
  for (let at = 0; at < one.length; at++) total += (one[at] as number) * (other[at] as number);
  return total;
}
