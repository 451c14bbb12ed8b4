import { mean, quantile, sum } from 'd3-array';

/** By two passes. An import's id takes in its standard errors, and d3's `deviation` can differ in the last bit. */
export function standardDeviation(values: readonly number[], kind: 'sample' | 'population'): number | undefined {
  const centre = mean(values);
  const freedom = values.length - (kind === 'sample' ? 1 : 0);
  if (centre === undefined || freedom < 1) return undefined;
  return Math.sqrt(sum(values, (value) => (value - centre) ** 2) / freedom);
}

/** From 1. Values that differ only by rounding error share the mean of their ranks. */
export function midRanks(values: readonly number[]): Float64Array {
  const order = [...values.keys()].sort((a, b) => (values[a] as number) - (values[b] as number));
  const ranks = new Float64Array(values.length);
  for (let start = 0, end = 0; start < order.length; start = end) {
    const value = values[order[start] as number] as number;
    while (end < order.length && (values[order[end] as number] as number) - value <= 1e-9) end++;
    for (const at of order.slice(start, end)) ranks[at] = (start + end + 1) / 2;
  }
  return ranks;
}

/** Tukey's lower fence, or none among fewer than 30 values. One far below it would squeeze the others together. */
export function lowerFence(values: readonly number[]): number {
  const [first = 0, third = 0] = [0.25, 0.75].map((share) => quantile(values, share));
  return values.length < 30 ? Number.NEGATIVE_INFINITY : first - 1.5 * (third - first);
}
