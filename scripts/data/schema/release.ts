import * as v from 'valibot';
import {
  amount,
  benchmark,
  cellTable,
  count,
  date,
  figure,
  formatVersion,
  id,
  list,
  model,
  share,
  source,
  text,
} from './definitions.ts';

/** The id of something that the suite defines, or the definition of something new. */
function members<Definition>(definition: v.GenericSchema<Definition>): v.GenericSchema<(string | Definition)[]> {
  // Unlike a union, this reports the fault inside a definition rather than "neither option matched".
  const member = v.lazy((input) => (typeof input === 'string' ? id : definition));
  return v.pipe(v.array(member), v.nonEmpty('Expected at least one entry'));
}

const publishedTable = v.strictObject({
  name: text,
  source: id,
  decimals: v.pipe(count, v.maxValue(10)),
  note: v.optional(text),
  rows: v.array(
    v.strictObject({
      model: id,
      winRate: v.optional(share),
      winSd: v.optional(share),
      macroAverage: v.optional(share),
      macroSd: v.optional(share),
    }),
  ),
});

/** data/releases/<id>.json */
export const releaseFile = v.strictObject({
  formatVersion,
  id,
  suite: id,
  order: figure,
  name: text,
  date: v.optional(date),
  description: text,
  source: id,
  sources: list(source),
  studies: list(id),
  models: members(model),
  benchmarks: members(benchmark),
  published: list(publishedTable),
  scores: cellTable(figure),
});
export type ReleaseFile = v.InferOutput<typeof releaseFile>;

export function idOf(member: string | { id: string }): string {
  return typeof member === 'string' ? member : member.id;
}

const common = { formatVersion, id, suite: id, source: id };

/** data/studies/<id>.json: figures beside the scores, which several releases can share. */
export const studyFile = v.variant('kind', [
  v.strictObject({
    ...common,
    kind: v.literal('costs'),
    asOf: date,
    note: text,
    costs: cellTable(v.strictObject({ model: amount, jury: amount })),
  }),
  v.strictObject({ ...common, kind: v.literal('case-costs'), note: text, costs: cellTable(amount) }),
  v.strictObject({ ...common, kind: v.literal('standard-errors'), errors: cellTable(amount) }),
  // Every model's item scores on a benchmark are in the same order of items.
  v.strictObject({ ...common, kind: v.literal('items'), items: cellTable(v.array(figure)) }),
  v.strictObject({
    ...common,
    kind: v.literal('judges'),
    note: text,
    judges: v.array(v.strictObject({ judge: id, scores: cellTable(figure) })),
  }),
  v.strictObject({
    ...common,
    kind: v.literal('confusion'),
    note: v.optional(text),
    counts: cellTable(
      v.strictObject({ truePositive: count, falsePositive: count, falseNegative: count, trueNegative: count }),
    ),
  }),
  v.strictObject({
    ...common,
    kind: v.literal('tokens'),
    note: text,
    tokens: cellTable(v.strictObject({ input: amount, output: v.optional(amount) })),
  }),
  v.strictObject({
    ...common,
    kind: v.literal('metrics'),
    metrics: v.array(v.strictObject({ name: text, scores: cellTable(figure) })),
  }),
]);
export type StudyFile = v.InferOutput<typeof studyFile>;
