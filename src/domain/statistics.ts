import { type Column, valueAt } from './column.ts';
import { remembered } from './remembered.ts';

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number | undefined {
  return values.length > 0 ? sum(values) / values.length : undefined;
}

export function standardDeviation(values: readonly number[], kind: 'sample' | 'population'): number | undefined {
  const centre = mean(values);
  const freedom = values.length - (kind === 'sample' ? 1 : 0);
  if (centre === undefined || freedom < 1) return undefined;
  return Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / freedom);
}

const gapless = new WeakMap<Float64Array, boolean>();

/** Each position's weighted mean over the columns in which it has a value. */
export function weightedMeans(columns: readonly Float64Array[], weights: ArrayLike<number>, length: number): Column {
  const totals = new Float64Array(length);
  const mass = new Float64Array(length);
  let sharedMass = 0;
  for (const [index, column] of columns.entries()) {
    const weight = weights[index];
    if (!weight) continue;
    // Resampling spends most of its time here, so a column without gaps gets the plainest loop.
    if (remembered(gapless, column, () => !column.includes(Number.NaN))) {
      addScaled(totals, column, weight);
      sharedMass += weight;
      continue;
    }
    for (let position = 0; position < length; position++) {
      const value = valueAt(column, position);
      if (value === undefined) continue;
      totals[position] = (totals[position] as number) + weight * value;
      mass[position] = (mass[position] as number) + weight;
    }
  }
  // No values gives 0 / 0, which is a column's mark for missing.
  return totals.map((total, position) => total / (sharedMass + (mass[position] as number)));
}

function addScaled(totals: Float64Array, column: Float64Array, weight: number): void {
  for (let position = 0; position < totals.length; position++) {
    totals[position] = (totals[position] as number) + weight * (column[position] as number);
  }
}

export function isDefined<Value>(value: Value | undefined): value is Value {
  return value !== undefined;
}

/** A function that places a value between the lowest (0) and the highest (1) of these. A gap is placed at 0. */
export function positionAmong(values: readonly (number | undefined)[]): (value: number | undefined) => number {
  const present = values.filter(isDefined);
  const [least, most] = [Math.min(...present), Math.max(...present)];
  return (value) => (value === undefined || most <= least ? 0 : (value - least) / (most - least));
}
