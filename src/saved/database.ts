import { createStore, del, get, keys, promisifyRequest, set, setMany } from 'idb-keyval';
import { HOSTED_VERSION } from '../hosted/hosted-file.ts';
import { InputError } from '../import/input-error.ts';
import { isFetchedId } from './built-in.ts';
import { idAmong } from './import-id.ts';
import { STORED_VERSION, storedRecord } from './record.ts';
import { isFetched, readSaved, type Saved } from './saved-file.ts';
import { type Summary, summaryOf } from './summary.ts';

/**
 * Under each id: `record:`, its `summary:`, and after removal a note, `removed:`. It is a database of its own so that
 * a tab of an earlier release, which writes version 1 under the same ids, can overwrite nothing in it.
 */
const current = createStore('medhelm-explorer-2', 'saved');
/** Version 1's records stay as they are until the user removes them. `old-summary:` spares reading them to list them. */
const old = createStore('medhelm-explorer', 'imports');

/** Why storage has nothing to give for an id. */
export type NotStored = { cause: 'unknown' | 'newer' | 'damaged' } | { cause: 'removed'; replacedBy?: string };

type Stamped = Summary & { version: number };

export class NewerRecord extends Error {}

/** Reads that one record and no other. */
export async function readRecord(wanted: string): Promise<Saved | NotStored> {
  const [ids, oldIds] = await storedIds();
  const id = idAmong([...ids, ...oldIds], wanted);
  if (id) return opened(await (ids.includes(id) ? get(`record:${id}`, current) : get(id, old)), id);
  return (await get<NotStored>(`removed:${wanted}`, current)) ?? { cause: 'unknown' };
}

/** Records that this version cannot read are counted and left as they are. */
export async function readSummaries(): Promise<{ summaries: Summary[]; unreadable: number }> {
  const [ids, oldIds] = await storedIds();
  const stamped = await Promise.all(ids.map((id) => get<Stamped>(`summary:${id}`, current)));
  const found = stamped.map((summary): Summary | undefined =>
    summary?.version === STORED_VERSION ? summary : undefined,
  );
  // One at a time, since version 1 records can be very large.
  for (const id of oldIds) if (!ids.includes(id)) found.push(await oldSummary(id));
  const summaries = found.filter((summary) => summary !== undefined);
  return { summaries, unreadable: found.length - summaries.length };
}

/** Each has its own record, so that two tabs never write over each other's. */
export async function writeRecord(saved: Saved): Promise<void> {
  const { id } = saved;
  if (((await get<Stamped>(`summary:${id}`, current))?.version ?? 0) > STORED_VERSION) throw new NewerRecord();
  const entries: [string, unknown][] = [
    [`record:${id}`, isFetched(saved) ? saved : storedRecord(saved)],
    [`summary:${id}`, { ...summaryOf(saved), version: STORED_VERSION }],
  ];
  await setMany(entries, current);
}

export async function deleteRecord(id: string, replacedBy: string | undefined): Promise<void> {
  if (await oldSummary(id)) await del(id, old);
  await current('readwrite', (store) => {
    for (const kind of ['record', 'summary', 'old-summary']) store.delete(`${kind}:${id}`);
    store.put({ cause: 'removed', replacedBy } satisfies NotStored, `removed:${id}`);
    return promisifyRequest(store.transaction);
  });
}

/** For when a tab of an earlier release has changed a record, which it does without saying which. */
export async function forgetOldSummaries(): Promise<void> {
  for (const id of await idsUnder('old-summary:')) await del(`old-summary:${id}`, current);
}

async function oldSummary(id: string): Promise<Summary | undefined> {
  const known = await get<Summary>(`old-summary:${id}`, current);
  if (known) return known;
  const saved = opened(await get(id, old), id);
  if ('cause' in saved) return undefined;
  const summary = summaryOf(saved);
  // Full storage only means reading the record again next time.
  await set(`old-summary:${id}`, summary, current).catch(() => undefined);
  return summary;
}

/** Those of the current records, and of version 1's. */
async function storedIds(): Promise<[string[], string[]]> {
  return [await idsUnder('record:'), (await keys(old)).map(String)];
}

async function idsUnder(prefix: string): Promise<string[]> {
  return (await keys(current)).map(String).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

function opened(record: { version?: unknown } | undefined, id: string): Saved | NotStored {
  try {
    return readSaved(record, id, id);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      cause: Number(record?.version) > (isFetchedId(id) ? HOSTED_VERSION : STORED_VERSION) ? 'newer' : 'damaged',
    };
  }
}
