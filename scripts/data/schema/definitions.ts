import * as v from 'valibot';
import { ACCESS_LEVELS, GRADERS } from '../../../src/domain/release/release.ts';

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
export type CellTable<Cell> = Record<string, Record<string, Cell>>;

export function cellTable<Cell>(cell: v.GenericSchema<Cell>): v.GenericSchema<CellTable<Cell>> {
  return v.record(id, v.record(id, cell));
}

// What a suite defines once and a release may add to.

export const source = v.strictObject({
  id,
  title: text,
  url: v.optional(url),
  citation: v.optional(text),
  usedFor: v.optional(text),
});

export const facts = v.optional(v.array(v.strictObject({ label: text, value: text })));

/** `foundIn` is a release's id. */
const problems = v.optional(v.array(v.strictObject({ title: text, text, source: id, foundIn: v.optional(id) })));

export const amount = v.pipe(figure, v.minValue(0));

export const price = v.strictObject({
  input: amount,
  output: amount,
  asOf: date,
  seller: v.optional(text),
  higherAbove: v.optional(positiveCount),
  next: v.optional(v.strictObject({ from: date, input: amount, output: amount })),
  until: v.optional(date),
  source: id,
});

const scale = v.pipe(
  v.strictObject({ min: figure, max: figure }),
  v.check(({ min, max }) => min < max, 'Expected min to be below max'),
);

const about = v.strictObject({
  summary: text,
  input: v.optional(text),
  output: v.optional(text),
  reading: v.optional(text),
  limit: v.optional(text),
  url: v.optional(url),
});

export const benchmark = v.strictObject({
  id,
  name: text,
  title: v.optional(text),
  aliases: v.optional(v.array(text)),
  category: id,
  subcategory: v.optional(id),
  access: v.optional(v.picklist(ACCESS_LEVELS)),
  grader: v.optional(v.picklist(GRADERS)),
  facets: v.optional(v.record(id, v.array(id))),
  metric: v.optional(text),
  metricAliases: v.optional(v.array(text)),
  scale: v.optional(scale),
  lowerIsBetter: v.optional(v.boolean()),
  items: v.optional(positiveCount),
  itemsNote: v.optional(text),
  isProportion: v.optional(v.boolean()),
  isItemMean: v.optional(v.boolean()),
  caseSet: v.optional(text),
  nearestTask: v.optional(text),
  about: v.optional(about),
  facts,
  problems,
});
export type BenchmarkDefinition = v.InferOutput<typeof benchmark>;

export const model = v.strictObject({
  id,
  name: text,
  shortName: v.optional(text),
  aliases: v.optional(v.array(text)),
  creator: v.optional(text),
  openWeights: v.optional(v.boolean()),
  isReasoning: v.optional(v.boolean()),
  released: v.optional(date),
  size: v.optional(amount),
  price: v.optional(price),
  shutdown: v.optional(v.strictObject({ date, source: id, doubtful: v.optional(v.boolean()) })),
  deprecated: v.optional(v.strictObject({ source: id })),
  facts,
  problems,
});
export type ModelDefinition = v.InferOutput<typeof model> & { registered?: string };

/** A model of the register as one suite ran it. */
const registeredEntry = v.strictObject({
  ...v.pick(model, ['id', 'isReasoning', 'facts', 'problems']).entries,
  model: id,
  name: v.optional(text),
  setting: v.optional(text),
});
export type RegisteredEntry = v.InferOutput<typeof registeredEntry>;

export const entry = v.lazy((input) => (input instanceof Object && 'model' in input ? registeredEntry : model));

/** data/models.json */
export const registerFile = v.strictObject({ formatVersion, sources: v.array(source), models: v.array(model) });
export type RegisterFile = v.InferOutput<typeof registerFile>;
