import * as v from 'valibot';
import { count, date, figure, formatVersion, grid, id, text } from './fields.ts';

const common = { formatVersion, id, suite: id, source: id };

const dollars = v.pipe(figure, v.minValue(0));

/** data/studies/<id>.json: figures beside the scores, which several releases can share. */
export const studyFile = v.variant('kind', [
  v.strictObject({
    ...common,
    kind: v.literal('costs'),
    asOf: date,
    note: text,
    costs: grid(v.strictObject({ model: dollars, jury: dollars })),
  }),
  v.strictObject({
    ...common,
    kind: v.literal('judges'),
    note: text,
    judges: v.array(v.strictObject({ judge: id, scores: grid(figure) })),
  }),
  v.strictObject({
    ...common,
    kind: v.literal('confusion'),
    counts: grid(
      v.strictObject({ truePositive: count, falsePositive: count, falseNegative: count, trueNegative: count }),
    ),
  }),
  v.strictObject({
    ...common,
    kind: v.literal('metrics'),
    metrics: v.array(v.strictObject({ name: text, scores: grid(figure) })),
  }),
]);
export type StudyFile = v.InferOutput<typeof studyFile>;
