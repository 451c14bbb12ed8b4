import * as v from 'valibot';
import { BENCHMARK, MODEL } from '../import/results.ts';

const name = v.pipe(v.string(), v.nonEmpty());
const text = v.optional(v.string());
const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Long lists are checked by hand, since a schema for each of two million entries is slow. */
function listOf<Item>(fits: (item: unknown) => boolean, kind: string): v.GenericSchema<readonly Item[]> {
  return v.custom((value) => Array.isArray(value) && value.every(fits), `Expected a list of ${kind}`);
}

const texts = listOf<string>((item) => typeof item === 'string', 'texts');
const positions = listOf<number>((item) => Number.isSafeInteger(item) && (item as number) >= 0, 'positions');

/** A typed array in the browser's storage; in a file, a list with null for what is missing. */
const numbers = v.pipe(
  v.custom<ArrayLike<number | null>>(
    (value) =>
      ArrayBuffer.isView(value) ||
      (Array.isArray(value) && value.every((score) => score === null || Number.isFinite(score))),
    'Expected a list of numbers and nulls',
  ),
  v.transform((list) => {
    if (list instanceof Float64Array) return list as Float64Array;
    const typed = new Float64Array(list.length);
    for (let at = 0; at < list.length; at++) typed[at] = list[at] ?? Number.NaN;
    return typed;
  }),
);

const ratings = v.object({ raters: texts, rater: numbers, item: numbers, scores: numbers });

const evidence = v.object({
  row: index,
  items: v.optional(index),
  standardError: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  settings: v.optional(v.record(v.string(), v.string())),
  blanks: v.optional(v.object({ count: index, areFailures: v.boolean() })),
  itemScores: v.optional(
    v.object({
      list: index,
      scores: numbers,
      ratings: v.optional(ratings),
      unjudged: v.optional(positions),
      run: text,
    }),
  ),
});

const benchmark = v.object({
  ...BENCHMARK.entries,
  /** The models that `scores` belong to. Absent when that is all of them. */
  rows: v.optional(positions),
  scores: numbers,
  evidence: v.optional(v.array(evidence)),
});

const itemList = v.object({
  ids: texts,
  hashes: v.optional(texts),
  patients: v.optional(texts),
  subgroups: v.optional(texts),
});

/** Each version only added fields, so one schema reads them all. */
export const RECORD = v.object({
  name,
  date: v.optional(v.pipe(v.string(), v.isoTimestamp())),
  view: text,
  basis: v.optional(v.object({ release: name, suite: name, joins: v.boolean() })),
  models: v.pipe(v.array(MODEL), v.nonEmpty()),
  itemLists: v.optional(v.array(itemList), []),
  benchmarks: v.pipe(v.array(benchmark), v.nonEmpty()),
});

export type StoredBenchmark = v.InferOutput<typeof benchmark>;
export type StoredEvidence = v.InferOutput<typeof evidence>;
