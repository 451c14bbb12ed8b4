import { type Clusters, dot, type Estimate } from './clustered.ts';

const NEGLIGIBLE = 1e-9;

/**
 * The least-squares coefficient of `effect` beside the `nuisances`, with its leave-one-cluster-out shifts.
 * Undefined where the nuisances could explain the effect, or could without some one cluster.
 */
export function adjustedEffect(
  outcomes: Float64Array,
  effect: Float64Array,
  nuisances: readonly Float64Array[],
  { keys, ofItem }: Clusters,
): Estimate | undefined {
  const basis: Float64Array[] = [];
  let length = 0;
  for (const column of [...nuisances, effect]) {
    const rest = residualOf(column, basis);
    length = Math.sqrt(dot(rest, rest));
    if (length > NEGLIGIBLE) basis.push(rest.map((value) => value / length));
  }
  if (length <= NEGLIGIBLE) return undefined;

  // The coefficient is a weighted sum of the outcomes (Frisch, Waugh and Lovell).
  const weights = (basis.at(-1) as Float64Array).map((value) => value / length);
  const residuals = residualOf(outcomes, basis);
  const members = keys.map((): number[] => []);
  for (const [item, cluster] of ofItem.entries()) members[cluster]?.push(item);
  const zeros = (): Float64Array => new Float64Array(keys.length);
  const estimate = { value: dot(weights, outcomes), keys, parts: zeros(), shifts: zeros(), shares: zeros() };
  for (const [cluster, items] of members.entries()) {
    const within = (column: Float64Array): Float64Array => new Float64Array(items.map((item) => column[item] ?? 0));
    const own = within(weights);
    const pull = withoutLeverage(own, basis.map(within));
    if (!pull) return undefined;
    estimate.parts[cluster] = dot(own, within(outcomes));
    estimate.shifts[cluster] = Math.sqrt(1 - 1 / keys.length) * dot(pull, within(residuals));
    estimate.shares[cluster] = dot(own, own) * length ** 2;
  }
  return estimate;
}

/** (I − H) times the column, where H projects on the orthonormal basis. */
function residualOf(column: Float64Array, basis: readonly Float64Array[]): Float64Array {
  const rest = column.slice();
  for (const direction of basis) addTo(rest, direction, -dot(column, direction));
  return rest;
}

/** Solves (I − H) x = column on one cluster's rows, by conjugate gradients. Undefined where it has no solution. */
function withoutLeverage(column: Float64Array, basis: readonly Float64Array[]): Float64Array | undefined {
  const [solution, rest] = [new Float64Array(column.length), column.slice()];
  let direction = column;
  for (let left = dot(rest, rest); left > NEGLIGIBLE ** 2; ) {
    const image = residualOf(direction, basis);
    const curvature = dot(direction, image);
    if (curvature < NEGLIGIBLE * dot(direction, direction)) return undefined;
    addTo(solution, direction, left / curvature);
    addTo(rest, image, -left / curvature);
    const before = left;
    left = dot(rest, rest);
    direction = addTo(rest.slice(), direction, left / before);
  }
  return solution;
}

function addTo(target: Float64Array, column: Float64Array, factor: number): Float64Array {
  for (let at = 0; at < target.length; at++) (target[at] as number) += factor * (column[at] as number);
  return target;
}
