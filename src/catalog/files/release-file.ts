import * as v from 'valibot';
import { benchmark, model, source } from './definitions.ts';
import { count, date, figure, formatVersion, grid, id, list, share, text } from './fields.ts';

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
  scores: grid(figure),
});
export type ReleaseFile = v.InferOutput<typeof releaseFile>;

export function idOf(member: string | { id: string }): string {
  return typeof member === 'string' ? member : member.id;
}
