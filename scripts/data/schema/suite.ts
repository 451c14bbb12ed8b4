import * as v from 'valibot';
import { SCORE_RANKINGS } from '../../../src/domain/release/suite.ts';
import {
  benchmark,
  date,
  entry,
  figure,
  formatVersion,
  id,
  list,
  type ModelDefinition,
  positiveCount,
  share,
  source,
  text,
  url,
} from './definitions.ts';
import { benchmarkReference, exclusion, job, jobMapping, laterPrice, rerunGuide } from './reference.ts';

export const profile = v.strictObject({
  name: text,
  measures: text,
  useWhen: text,
  avoidWhen: text,
  size: text,
  citation: text,
  url,
  grader: v.optional(text),
  languages: v.optional(text),
  access: v.optional(text),
  licence: v.optional(text),
});

const category = v.strictObject({
  id,
  name: text,
  shortName: text,
  subcategories: list(v.strictObject({ id, name: text, tasks: list(text) })),
});

const facet = v.strictObject({ id, name: text, values: v.array(v.strictObject({ id, name: text })) });

const fragment = v.pipe(v.string(), v.startsWith('#/', 'Expected a link that starts with "#/"'));

const note = v.strictObject({
  kind: v.picklist(['method', 'caution', 'limitation']),
  title: text,
  text,
  source: id,
  release: v.optional(id),
  link: v.optional(v.strictObject({ label: text, fragment })),
});

const agreement = v.pipe(
  v.strictObject({
    sample: text,
    outputs: positiveCount,
    rater: text,
    isJury: v.boolean(),
    icc: figure,
    low: figure,
    high: figure,
  }),
  v.check(({ icc, low, high }) => low <= icc && icc <= high, 'Expected icc to lie between low and high'),
);

const jury = v.strictObject({
  judges: v.array(v.strictObject({ id, name: text })),
  description: text,
  source: id,
  agreement: v.optional(v.strictObject({ note: text, source: id, rows: v.array(agreement) })),
});

const headline = v.strictObject({
  name: text,
  date,
  modelCount: positiveCount,
  note: text,
  source: id,
  rows: v.array(v.strictObject({ rank: positiveCount, model: text, winRate: share })),
});

/** data/suites/<id>.json */
export const suiteFile = v.strictObject({
  formatVersion,
  id,
  name: text,
  /** The day on which its facts were last checked. */
  asOf: v.optional(date),
  tagline: v.optional(text),
  /** The release that stands for it beside other suites. Without one, its last. */
  mainRelease: v.optional(id),
  ranking: v.optional(v.picklist(SCORE_RANKINGS)),
  profile: v.optional(profile),
  sources: v.array(source),
  categories: v.pipe(v.array(category), v.nonEmpty('Expected at least one category')),
  taskProvenance: v.optional(v.strictObject({ note: text, source: id })),
  facets: list(facet),
  notes: list(note),
  jury: v.optional(jury),
  /** Jobs have replaced these, so they are read and not used. */
  presets: v.optional(v.array(v.unknown())),
  headlines: list(headline),
  benchmarks: list(benchmark),
  models: list(entry),
  // The rest stays out of the releases' chunks.
  jobs: v.optional(v.record(id, jobMapping)),
  exclusions: list(exclusion),
  /** Prices of models that it does not rank, which join the register. */
  laterPrices: list(laterPrice),
  rerun: v.optional(rerunGuide),
  reference: v.optional(v.record(id, benchmarkReference)),
});
export type WrittenSuite = v.InferOutput<typeof suiteFile>;
/** With the register's facts filled in. */
export type SuiteFile = Omit<WrittenSuite, 'models'> & { models: ModelDefinition[] };

/** data/catalog.json */
export const catalogFile = v.strictObject({
  formatVersion,
  defaultRelease: id,
  relatedSuites: list(profile),
  jobs: list(job),
});
export type CatalogFile = v.InferOutput<typeof catalogFile>;
