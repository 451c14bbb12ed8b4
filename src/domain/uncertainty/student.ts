import { getOrCompute } from '../collections.ts';

/** Left out at each end of a 95% interval. */
export const TAIL = 0.025;
/** The normal quantile for that. */
export const Z = 1.959964;
/** With this many degrees of freedom, Student's distribution is the normal one to six decimals. */
const NORMAL = 1e8;

const quantiles = new Map<string, number>();

/** The value that Student's t exceeds with probability `tail`. The degrees of freedom need not be whole. */
export function studentQuantile(freedom: number, tail = TAIL): number {
  return getOrCompute(quantiles, `${freedom} ${tail}`, () => {
    let [t, step] = [1, 1];
    // The upper tail is convex, so Newton's method climbs to the answer without passing it.
    while (step > 1e-8 * t) {
      const { density, above } = distributionAt(t, Math.min(freedom, NORMAL));
      step = (above - tail) / density;
      t += step;
    }
    return t;
  });
}

/** By the incomplete beta function, from whichever end its series converges faster. */
function distributionAt(t: number, freedom: number): { density: number; above: number } {
  const power = (freedom + 1) / 2;
  const density = peakDensity(freedom) * Math.exp(-power * Math.log1p(t ** 2 / freedom));
  const x = t ** 2 / (freedom + t ** 2);
  const above =
    x < 0.5
      ? 0.5 - t * density * hypergeometric(power, 1.5, x)
      : (t / freedom) * density * hypergeometric(power, freedom / 2 + 1, 1 - x);
  return { density, above };
}

/** By Stirling's series, which is accurate once the recurrence has raised the degrees of freedom. */
function peakDensity(freedom: number): number {
  if (freedom < 200) return (peakDensity(freedom + 2) * Math.sqrt(freedom * (freedom + 2))) / (freedom + 1);
  return Math.exp(1 / (24 * freedom ** 3) - 1 / (4 * freedom)) / Math.sqrt(2 * Math.PI);
}

/** Gauss's ₂F₁(a, 1; c; x). */
function hypergeometric(a: number, c: number, x: number): number {
  let total = 0;
  for (let index = 0, term = 1; term > 1e-16 * total; index++) {
    total += term;
    term *= (x * (a + index)) / (c + index);
  }
  return total;
}
