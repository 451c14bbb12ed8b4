import { firstAtLeast, getOrCompute, isAscending } from '../collections.ts';

/** One value per model, by `Model.row`. In a plain list, NaN or a row past the end is missing. */
export type Column = ArrayLike<number> | SparseColumn;

/** Only the values that exist, so that a column that is mostly gaps costs no more than they do. */
interface SparseColumn {
  /** Ascending. */
  rows: Uint32Array;
  values: Float64Array;
}

/** A list is quicker to read, and so is kept until it has this many gaps and is three quarters empty. */
const MOST_GAPS_LISTED = 64;

/** The one definition of "missing": everything that reads a column goes through this file. */
export function valueAt(column: Column, row: number): number | undefined {
  const value = 'rows' in column ? column.values[placeOf(column.rows, row)] : column[row];
  return value === undefined || Number.isNaN(value) ? undefined : value;
}

/** The values that exist, from the first row on. */
export function forEachValue(column: Column, visit: (value: number, row: number) => void): void {
  const [rows, values] = 'rows' in column ? [column.rows, column.values] : [undefined, column];
  for (let place = 0; place < values.length; place++) {
    const value = values[place];
    if (value !== undefined && !Number.isNaN(value)) visit(value, rows ? (rows[place] as number) : place);
  }
}

export function valuesIn(column: Column): number[] {
  const values: number[] = [];
  forEachValue(column, (value) => values.push(value));
  return values;
}

export function rowsIn(column: Column): number[] {
  const rows: number[] = [];
  forEachValue(column, (_, row) => rows.push(row));
  return rows;
}

/** The values of two columns at the rows where both have one. */
export function pairedValues(one: Column, other: Column): [number[], number[]] {
  const [first, second]: [number[], number[]] = [[], []];
  forEachValue(one, (value, row) => {
    const partner = valueAt(other, row);
    if (partner === undefined) return;
    first.push(value);
    second.push(partner);
  });
  return [first, second];
}

/** A column of `length` rows with these values. The rows may come in any order, but each only once. */
export function columnOf(length: number, rows: ArrayLike<number>, values: ArrayLike<number>): Column {
  const isSparse = length - rows.length > MOST_GAPS_LISTED && rows.length * 4 < length;
  if (isSparse && isAscending(rows)) return { rows: new Uint32Array(rows), values: new Float64Array(values) };
  const ascending = isSparse ? new Uint32Array(rows).sort() : undefined;
  const placed = emptyColumn(ascending?.length ?? length);
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as number;
    placed[ascending ? placeOf(ascending, row) : row] = values[index] as number;
  }
  return ascending ? { rows: ascending, values: placed } : placed;
}

export function emptyColumn(length: number): Float64Array {
  return new Float64Array(length).fill(Number.NaN);
}

/** -1 for a row that is not among them. */
function placeOf(rows: Uint32Array, row: number): number {
  const place = firstAtLeast(rows, row);
  return rows[place] === row ? place : -1;
}

const gapless = new WeakMap<Column, boolean>();

export function isGapless(column: Column): column is Float64Array {
  return getOrCompute(gapless, column, () => column instanceof Float64Array && !column.includes(Number.NaN));
}

/** Each position's weighted mean over the columns in which it has a value. */
export function weightedMeans(columns: readonly Column[], weights: ArrayLike<number>, length: number): Float64Array {
  const totals = new Float64Array(length);
  const mass = new Float64Array(length);
  const whole: Weighted[] = [];
  let sharedMass = 0;
  columns.forEach((column, index) => {
    const weight = weights[index];
    if (!weight) return;
    if (isGapless(column)) {
      whole.push({ column, weight });
      sharedMass += weight;
      return;
    }
    forEachValue(column, (value, position) => {
      totals[position] = (totals[position] as number) + weight * value;
      mass[position] = (mass[position] as number) + weight;
    });
  });
  for (let index = 0; index < whole.length; index += 4) addFour(totals, whole, index);
  // No values gives 0 / 0, which is a column's mark for missing.
  return totals.map((total, position) => total / (sharedMass + (mass[position] as number)));
}

interface Weighted {
  column: Float64Array;
  weight: number;
}

/** Resampling spends most of its time here. Adding four columns in one pass is over twice as fast. */
function addFour(totals: Float64Array, all: readonly Weighted[], from: number): void {
  const { column: a, weight: ofA } = all[from] as Weighted;
  const none = { column: a, weight: 0 };
  const { column: b, weight: ofB } = all[from + 1] ?? none;
  const { column: c, weight: ofC } = all[from + 2] ?? none;
  const { column: d, weight: ofD } = all[from + 3] ?? none;
  for (let at = 0; at < totals.length; at++) {
    totals[at] =
      (totals[at] as number) +
      ofA * (a[at] as number) +
      ofB * (b[at] as number) +
      ofC * (c[at] as number) +
      ofD * (d[at] as number);
  }
}
