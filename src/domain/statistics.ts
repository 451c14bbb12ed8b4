import { type Column, valueAt } from './column.ts';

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

/** Each position's weighted mean over the columns in which it has a value. */
export function weightedMeans(columns: readonly Column[], weights: ArrayLike<number>, length: number): Column {
  const totals = new Float64Array(length);
  const mass = new Float64Array(length);
  columns.forEach((column, index) => {
    const weight = weights[index];
    if (!weight) return;
    for (let position = 0; position < length; position++) {
      const value = valueAt(column, position);
      if (value === undefined) continue;
      totals[position] = (totals[position] as number) + weight * value;
      mass[position] = (mass[position] as number) + weight;
    }
  });
  // No values gives 0 / 0, which is a column's mark for missing.
  return totals.map((total, position) => total / (mass[position] as number));
}

export function isDefined<Value>(value: Value | undefined): value is Value {
  return value !== undefined;
}
