import type { Column } from '../domain/release/column.ts';
import type { EvidenceColumn, StudyDesign } from '../domain/release/evidence.ts';
import type { Access, Scale } from '../domain/release/release.ts';

export interface ImportedModel {
  name: string;
  /** The id of the published model that it is a run of. */
  sameAs?: string;
  /** A name given after import. Its id still follows `name`, so that links keep working. */
  label?: string;
  creator?: string;
  openWeights?: boolean;
  /** Billions of parameters. */
  size?: number;
  released?: string;
}

export interface ImportedBenchmark extends StudyDesign {
  name: string;
  /** The id of the published benchmark that its scores are ranked with. They are then on that one's scale. */
  sameAs?: string;
  metric?: string;
  scale?: Scale;
  lowerIsBetter?: boolean;
  /** A category's name. */
  category?: string;
  /** A category given after import, in place of that one. */
  group?: string;
  access?: Access;
  description?: string;
  /** As written, so not always a web address. */
  link?: string;
  /** A subcategory's name. */
  subcategory?: string;
  /** Only where every score rests on this many. */
  items?: number;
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
