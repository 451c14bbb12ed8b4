import * as v from 'valibot';
import { ACCESS_LEVELS } from '../domain/release/release.ts';

const name = v.pipe(v.string(), v.nonEmpty());
const text = v.optional(v.string());
const finite = v.pipe(v.number(), v.finite());
const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const count = v.pipe(index, v.minValue(1));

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
      value instanceof Float64Array ||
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

const heading = { name, basis: v.optional(v.object({ release: name, suite: name, joins: v.boolean() })) };
const model = { name, sameAs: v.optional(name) };
const benchmark = {
  name,
  sameAs: v.optional(name),
  metric: v.optional(name),
  scale: v.optional(
    v.pipe(
      v.object({ min: finite, max: finite }),
      v.check(({ min, max }) => min < max, 'Expected a minimum below the maximum'),
    ),
  ),
  lowerIsBetter: v.optional(v.boolean()),
  category: v.optional(name),
  access: v.optional(v.picklist(ACCESS_LEVELS)),
  items: v.optional(count),
  scores: numbers,
};

const evidence = v.object({
  row: index,
  items: v.optional(index),
  standardError: v.optional(v.pipe(finite, v.minValue(0))),
  settings: v.optional(v.record(v.string(), v.string())),
  itemScores: v.optional(v.object({ list: index, scores: numbers, unjudged: v.optional(positions), run: text })),
});

export const VERSION_1 = v.object({
  ...heading,
  models: v.pipe(v.array(v.object(model)), v.nonEmpty()),
  benchmarks: v.pipe(v.array(v.object(benchmark)), v.nonEmpty()),
});

export const VERSION_2 = v.object({
  ...heading,
  date: v.optional(v.pipe(v.string(), v.isoTimestamp())),
  view: text,
  models: v.pipe(
    v.array(v.object({ ...model, label: text, creator: text, openWeights: v.optional(v.boolean()) })),
    v.nonEmpty(),
  ),
  itemLists: v.array(
    v.object({ ids: texts, hashes: v.optional(texts), patients: v.optional(texts), subgroups: v.optional(texts) }),
  ),
  benchmarks: v.pipe(
    v.array(
      v.object({
        ...benchmark,
        group: text,
        /** The models that `scores` belong to. Absent when that is all of them. */
        rows: v.optional(positions),
        evidence: v.optional(v.array(evidence)),
      }),
    ),
    v.nonEmpty(),
  ),
});

export type StoredImport = v.InferOutput<typeof VERSION_2>;
export type StoredBenchmark = StoredImport['benchmarks'][number];
export type StoredEvidence = v.InferOutput<typeof evidence>;
