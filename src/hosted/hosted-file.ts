import * as v from 'valibot';
import { inputError, quoted } from '../import/input-error.ts';
import { checkCount } from '../import/limits.ts';
import { isWebAddress, tidy } from '../import/names.ts';
import { readVersioned } from '../import/versioned.ts';

export const HOSTED_FORMAT = 'medhelm-explorer/release';
export const HOSTED_VERSION = 1;
export const HOSTED_STAMP = { format: HOSTED_FORMAT, version: HOSTED_VERSION };

const text = v.pipe(v.string(), v.transform(tidy), v.nonEmpty());
const optionalText = v.optional(text);
const finite = v.pipe(v.number(), v.finite());
const day = v.pipe(v.string(), v.isoDate());
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const tokens = v.pipe(finite, v.minValue(0));
const webAddress = v.pipe(
  v.string(),
  v.check((url) => isWebAddress(url), 'Expected an http or https address'),
);

const model = v.object({
  name: text,
  helmId: optionalText,
  creator: optionalText,
  openWeights: v.optional(v.boolean()),
  released: v.optional(day),
  /** The site's own figures, to check ours against. */
  winRate: v.optional(finite),
  meanScore: v.optional(finite),
});

/** Each list has an entry for each model, in the order of `models`. */
const benchmark = v.object({
  name: text,
  helmId: optionalText,
  category: text,
  description: optionalText,
  url: v.optional(webAddress),
  metric: text,
  metricId: optionalText,
  lowerIsBetter: v.boolean(),
  scores: v.array(v.nullable(finite)),
  items: v.optional(v.array(v.nullable(count))),
  promptTokens: v.optional(v.array(v.nullable(tokens))),
  outputTokens: v.optional(v.array(v.nullable(tokens))),
});

const schema = v.object({
  format: v.literal(HOSTED_FORMAT),
  version: v.literal(HOSTED_VERSION),
  address: webAddress,
  fetchedOn: day,
  title: text,
  /** The site's name for this release or suite, such as "v6.0.0". */
  edition: text,
  date: v.optional(day),
  models: v.pipe(v.array(model), v.nonEmpty()),
  benchmarks: v.pipe(v.array(benchmark), v.nonEmpty()),
});

type Contents = v.InferOutput<typeof schema>;
export type HostedModel = v.InferOutput<typeof model>;
export type HostedBenchmark = v.InferOutput<typeof benchmark>;

/** What a hosted leaderboard said, and nothing of ours: the bundled facts are added each time that it opens. */
export interface HostedFile extends Contents {
  id: string;
  name: string;
}

/** Reads parsed JSON, or a `HostedFile` that was stored as it is. */
export function readHostedFile(data: unknown, file: string): HostedFile {
  const contents = readVersioned(data, file, { format: HOSTED_FORMAT, latest: HOSTED_VERSION, schema });
  const { models, benchmarks, title, edition } = contents;
  checkCount('models', models.length, file);
  checkCount('benchmarks', benchmarks.length, file);
  checkCount('scores', models.length * benchmarks.length, file);
  for (const { name, scores, items, promptTokens, outputTokens } of benchmarks) {
    if ([scores, items, promptTokens, outputTokens].some((list) => list && list.length !== models.length))
      throw inputError({ file }, `it is damaged: ${quoted(name)} does not have one entry for each model.`);
  }
  return { ...contents, id: `fetched-${fingerprint(contents)}`, name: `${title} ${edition}` };
}

/** A line for each model and each benchmark, so that two fetches can be compared with `diff`. */
export function hostedText({ id: _id, name: _name, models, benchmarks, ...heading }: HostedFile): string {
  const lines = (list: readonly object[]): string => `[\n${list.map((one) => JSON.stringify(one)).join(',\n')}\n]`;
  return `${JSON.stringify(heading).slice(0, -1)},\n"models":${lines(models)},\n"benchmarks":${lines(benchmarks)}}\n`;
}

/** FNV-1a. Links depend on it. It leaves out the address and the day, so that everyone's fetch of a release agrees. */
function fingerprint({ title, edition, models, benchmarks }: Contents): string {
  const outline = JSON.stringify([
    [title, edition],
    models.map(({ name, helmId }) => [name, helmId]),
    benchmarks.map(({ name, helmId, metric, lowerIsBetter, scores, items }) => [
      [name, helmId, metric, lowerIsBetter],
      [scores, items],
    ]),
  ]);
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(outline))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36).padStart(13, '0');
}
