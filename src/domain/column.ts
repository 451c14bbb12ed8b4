/** One value per model, indexed by `Model.row`. NaN, or a row past the end, is missing. */
export type Column = ArrayLike<number>;

/** The one definition of "missing": everything that reads a column goes through here. */
export function valueAt(column: Column, row: number): number | undefined {
  const value = column[row];
  return value === undefined || Number.isNaN(value) ? undefined : value;
}

export function emptyColumn(length: number): Float64Array {
  return new Float64Array(length).fill(Number.NaN);
}
