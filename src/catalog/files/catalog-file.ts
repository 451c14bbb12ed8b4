import * as v from 'valibot';
import { formatVersion, id, list } from './fields.ts';
import { profile } from './suite-file.ts';

/** data/catalog.json */
export const catalogFile = v.strictObject({ formatVersion, defaultRelease: id, relatedSuites: list(profile) });
export type CatalogFile = v.InferOutput<typeof catalogFile>;
