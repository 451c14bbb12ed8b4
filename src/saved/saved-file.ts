import * as v from 'valibot';
import { HOSTED_FORMAT, type HostedFile, hostedText, readHostedFile } from '../hosted/hosted-file.ts';
import { published } from '../import/anonymous.ts';
import type { Import } from '../import/results.ts';
import { isInFormat, readVersioned } from '../import/versioned.ts';
import { isFetchedId } from './built-in.ts';
import { readStored, STORED_FORMAT, storedText } from './record.ts';

const VIEW_FORMAT = 'medhelm-explorer/view';
const VIEW_VERSION = 1;
const VIEW = v.object({ link: v.string(), results: v.pipe(v.array(v.unknown()), v.nonEmpty()) });

/** Results that the user holds: their own, or a leaderboard that they fetched. */
export type Saved = Import | HostedFile;

/** What a file of ours holds. None of it has anything left to settle. */
export interface SavedFile {
  saved: Import[];
  fetched: HostedFile[];
  /** The view that it opens to. */
  link?: string;
}

export function isFetched(saved: Saved): saved is HostedFile {
  return isFetchedId(saved.id);
}

export function isImport(saved: Saved): saved is Import {
  return !isFetched(saved);
}

export function readSaved(record: unknown, file: string, id?: string): Saved {
  return isInFormat(record, HOSTED_FORMAT) ? readHostedFile(record, file) : readStored(record, file, id);
}

export function savedText(saved: Saved): string {
  return isFetched(saved) ? hostedText(saved) : storedText(saved);
}

/** A JSON list of results for other people, in which no item or patient can be recognized. */
export function publishedText(results: readonly Saved[]): string {
  return `[${[...published(results.filter(isImport)), ...results.filter(isFetched)].map(savedText).join(',')}]`;
}

/** A link with the results that it needs. */
export function viewText(link: string, results: readonly Saved[]): string {
  const heading = JSON.stringify({ format: VIEW_FORMAT, version: VIEW_VERSION, link });
  return `${heading.slice(0, -1)},"results":${publishedText(results)}}`;
}

/** All that some files of ours hold, with the link of the first saved view among them. */
export function readSavedFiles(files: readonly { path: string; data: unknown }[]): SavedFile {
  const read = files.map(({ path, data }) => {
    const { link, results } = isInFormat(data, VIEW_FORMAT)
      ? readVersioned(data, path, { format: VIEW_FORMAT, latest: VIEW_VERSION, schema: VIEW })
      : { results: [data].filter(() => isInFormat(data, STORED_FORMAT) || isInFormat(data, HOSTED_FORMAT)) };
    return { link, results: results.map((record) => readSaved(record, path)) };
  });
  const all = read.flatMap(({ results }) => results);
  const link = read.find((one) => one.link !== undefined)?.link;
  return { saved: all.filter(isImport), fetched: all.filter(isFetched), link };
}
