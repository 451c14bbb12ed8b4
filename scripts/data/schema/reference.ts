import * as v from 'valibot';
import { FITS } from '../../../src/domain/coverage/jobs.ts';
import { ORIGINS } from '../../../src/domain/release/suite.ts';
import { count, date, facts, figure, id, positiveCount, price, text, url } from './definitions.ts';

const link = v.strictObject({ name: text, url: v.optional(url) });

const protocol = v.strictObject({
  format: v.picklist(['generation', 'multiple-choice']),
  shots: count,
  temperature: figure,
  outputCap: positiveCount,
  reasoningOutputCap: positiveCount,
  otherCaps: v.optional(v.record(id, positiveCount)),
  jury: v.optional(v.strictObject({ criteria: v.array(text), seesReference: v.boolean() })),
  needsData: v.boolean(),
  dataPath: v.optional(text),
  runEntries: v.array(text),
  source: id,
});

const baseline = v.pipe(
  v.strictObject({ rule: text, correct: count, items: positiveCount, source: id }),
  v.check(({ correct, items }) => correct <= items, 'Expected no more correct answers than items'),
);

const sideTable = v.strictObject({
  title: text,
  note: text,
  source: id,
  isRescoring: v.optional(v.boolean()),
  columns: v.array(v.strictObject({ name: text, values: v.record(id, figure) })),
});

export const benchmarkReference = v.strictObject({
  paper: v.optional(link),
  data: v.optional(link),
  origin: v.optional(v.strictObject({ kind: v.optional(v.picklist(ORIGINS)), detail: text, from: text })),
  licence: v.optional(v.strictObject({ name: text, from: text })),
  resultsUrl: v.optional(url),
  protocol: v.optional(protocol),
  baseline: v.optional(baseline),
  sideTables: v.optional(v.array(sideTable)),
  facts,
});

export const rerunGuide = v.strictObject({
  maxItems: positiveCount,
  python: text,
  requirement: text,
  newestListed: v.optional(date),
  juryNote: text,
  source: id,
});

export const exclusion = v.strictObject({ name: text, text, benchmarks: v.array(id), source: id });

export const laterPrice = v.strictObject({ name: text, aliases: v.optional(v.array(text)), price });

/** Named once, in the catalog, so that a job is the same job in every suite. */
export const job = v.strictObject({ id, name: text, group: text, partOf: v.optional(id), words: v.array(text) });

/** What one suite has on a job. */
export const jobMapping = v.strictObject({
  tests: v.optional(v.array(v.strictObject({ benchmarks: v.array(id), fit: v.picklist(FITS), reason: text }))),
  gap: v.optional(text),
});
