import * as v from 'valibot';
import type { Column } from '../domain/release/column.ts';
import type { EvidenceColumn } from '../domain/release/evidence.ts';
import { ACCESS_LEVELS } from '../domain/release/release.ts';
import { ISO_DATE } from './mapping/facts.ts';

// These schemas are part of the stored format.

const name = v.pipe(v.string(), v.nonEmpty());
const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const finite = v.pipe(v.number(), v.finite());

export const MODEL = v.object({
  name,
  /** The id of the published model that it is a run of. */
  sameAs: v.optional(name),
  /** A name given after import. Its id still follows `name`, so that links keep working. */
  label: text,
  creator: text,
  openWeights: flag,
  /** Billions of parameters. */
  size: v.optional(v.pipe(finite, v.gtValue(0))),
  released: v.optional(v.pipe(v.string(), v.regex(ISO_DATE))),
});

const scale = v.pipe(
  v.object({ min: finite, max: finite }),
  v.check(({ min, max }) => min < max, 'Expected a minimum below the maximum'),
);

export const BENCHMARK = v.object({
  name,
  /** The id of the published benchmark that its scores are ranked with. They are then on that one's scale. */
  sameAs: v.optional(name),
  metric: v.optional(name),
  scale: v.optional(scale),
  lowerIsBetter: flag,
  /** A category's name. */
  category: v.optional(name),
  /** A category given after import, in place of that one. */
  group: text,
  access: v.optional(v.picklist(ACCESS_LEVELS)),
  description: text,
  /** As written, so not always a web address. */
  link: text,
  subcategory: text,
  caseSet: text,
  criterion: text,
  isSafety: flag,
  /** Only where every score rests on this many. */
  items: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
});

export type ImportedModel = v.InferOutput<typeof MODEL>;

export interface ImportedBenchmark extends v.InferOutput<typeof BENCHMARK> {
  /** In the order of `models`. */
  scores: Column;
  evidence?: EvidenceColumn;
}

/** The user's results with every question settled. It refers to published data by id and copies none of it. */
export interface Results {
  /** The published release that `sameAs` ids belong to, and whether the results join it or stand alone. */
  basis?: { release: string; suite: string; joins: boolean };
  models: ImportedModel[];
  benchmarks: ImportedBenchmark[];
}

export interface Import extends Results {
  id: string;
  name: string;
  /** When the page imported it, as an ISO time. */
  date?: string;
  /** The view that it was imported into, as a link that names no release or import. */
  view?: string;
  /** Its item, patient and rater ids have become numbers, as they must before it is stored. */
  isAnonymous?: boolean;
}

export function joinedRelease({ basis }: Results): string | undefined {
  return basis?.joins ? basis.release : undefined;
}
