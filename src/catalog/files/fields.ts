import * as v from 'valibot';

export const formatVersion = v.literal(1, 'Expected 1, the only format version that this build reads');

export const id = v.pipe(
  v.string(),
  // A leading hyphen would read as "descending" in a link's sort order.
  v.regex(/^[a-z0-9][a-z0-9._-]*$/, 'Expected an id: a small letter or digit, then those, ".", "_" or "-"'),
);

export const text = v.pipe(v.string(), v.regex(/\S/, 'Expected some text'));

export const figure = v.pipe(v.number(), v.finite());

export const share = v.pipe(figure, v.minValue(0), v.maxValue(1));

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const positiveCount = v.pipe(count, v.minValue(1));

/** The page renders these as links, so no other scheme may get through. */
export const url = v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/, 'Expected an http or https address'), v.url());

export const date = v.pipe(
  v.string(),
  v.regex(/^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$/, 'Expected a date as YYYY, YYYY-MM or YYYY-MM-DD'),
);

/** A list that may be left out when it is empty. */
export function list<Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, () => []> {
  return v.optional(v.array(item), (): [] => []);
}

/** Cells by model id, then benchmark id. A gap is a cell that is left out. */
export type Grid<Cell> = Record<string, Record<string, Cell>>;

export function grid<Cell>(cell: v.GenericSchema<Cell>): v.GenericSchema<Grid<Cell>> {
  return v.record(id, v.record(id, cell));
}
