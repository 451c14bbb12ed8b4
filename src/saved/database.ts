import { createStore, del, delMany, entries, get, getMany, keys, promisifyRequest } from 'idb-keyval';
import { idsOf, lazily } from '../domain/collections.ts';
import { HOSTED_VERSION } from '../hosted/hosted-file.ts';
import { anonymized } from '../import/anonymous.ts';
import { idAmong } from '../import/import-id.ts';
import { InputError } from '../import/input-error.ts';
import { isFetchedId } from './built-in.ts';
import { STORED_VERSION, storedRecord } from './record.ts';
import { isFetched, isImport, readSaved, type Saved } from './saved-file.ts';
import { type Summary, summaryOf } from './summary.ts';

/** Under each id: `record:`, its `summary:`, and after removal a note, `removed:`. */
const database = createStore('medhelm-explorer-2', 'saved');
/** Empty, unless there was no room to move its records. */
const version1Database = createStore('medhelm-explorer', 'imports');

/** Why storage has nothing to give for an id. */
export type NotStored = { cause: 'unknown' | 'newer' | 'damaged' } | { cause: 'removed'; replacedBy?: string };

type Stamped = Summary & { version: number };

export class NewerRecord extends Error {}

/** If it fails, the records stay as they were and still open. */
const migrated = lazily(() => migrate().catch(() => {}));

/** Reads that one record and no other. */
export async function readRecord(wanted: string): Promise<Saved | NotStored> {
  await migrated();
  const id = idAmong([...(await storedIds()), ...(await keys<string>(version1Database))], wanted);
  if (!id) return (await get<NotStored>(`removed:${wanted}`, database)) ?? { cause: 'unknown' };
  return opened((await get(`record:${id}`, database)) ?? (await get(id, version1Database)), id);
}

/** Records of a later version are counted and left as they are. */
export async function readSummaries(): Promise<{ summaries: Summary[]; unreadable: number }> {
  await migrated();
  const stamped = await storedSummaries();
  const known = stamped.filter(({ version }) => version <= STORED_VERSION);
  return {
    summaries: [...(await version1Records()).map(summaryOf), ...known],
    unreadable: stamped.length - known.length,
  };
}

/**
 * Stores what `change` makes of the record as it is now, in one transaction, so that no other tab's edit or removal
 * falls between. If it makes nothing, nothing is written.
 */
export async function changeRecord(
  id: string,
  change: (stored: Saved | undefined) => Saved | undefined,
): Promise<Saved | undefined> {
  await migrated();
  const unmoved = await get(id, version1Database);
  return inTransaction(async (store) => {
    const stored = opened((await promisifyRequest(store.get(`record:${id}`))) ?? unmoved, id);
    if ('cause' in stored && stored.cause === 'newer') throw new NewerRecord();
    const changed = change('cause' in stored ? undefined : stored);
    if (changed) put(store, changed);
    return changed;
  });
}

export async function deleteRecord(id: string, replacedBy: string | undefined): Promise<void> {
  await migrated();
  await del(id, version1Database);
  await inTransaction(async (store) => {
    store.delete(`record:${id}`);
    store.delete(`summary:${id}`);
    store.put({ cause: 'removed', replacedBy } satisfies NotStored, `removed:${id}`);
  });
}

/** Rewrites earlier versions' records all together, so that items which paired still do, or else not at all. */
async function migrate(): Promise<void> {
  const version1 = await version1Records();
  const outdated = (await storedSummaries()).filter(({ version }) => version < STORED_VERSION);
  if (version1.length + outdated.length === 0) return;
  await inTransaction(async (store) => {
    // Another tab may have migrated, edited or removed any of them by now.
    const taken = new Set(await promisifyRequest(store.getAllKeys()));
    const moved = version1.filter(({ id }) => !taken.has(`record:${id}`) && !taken.has(`removed:${id}`));
    for (const { id } of outdated) moved.push(...readable(await promisifyRequest(store.get(`record:${id}`)), id));
    for (const saved of [...anonymized(moved.filter(isImport)), ...moved.filter(isFetched)]) put(store, saved);
  });
  await delMany(idsOf(version1), version1Database);
}

async function version1Records(): Promise<Saved[]> {
  return (await entries<string>(version1Database)).flatMap(([id, record]) => readable(record, id));
}

/** `work` may wait only for this store's own requests. If it throws, nothing of it is kept. */
function inTransaction<Result>(work: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
  return database('readwrite', async (store) => {
    const working = work(store).catch((error: unknown) => {
      store.transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([working, promisifyRequest(store.transaction)]);
    return result;
  });
}

function put(store: IDBObjectStore, saved: Saved): void {
  store.put(isFetched(saved) ? saved : storedRecord(saved), `record:${saved.id}`);
  store.put({ ...summaryOf(saved), version: STORED_VERSION } satisfies Stamped, `summary:${saved.id}`);
}

async function storedIds(): Promise<string[]> {
  return (await keys(database)).flatMap((key) => /^record:(.*)/.exec(String(key))?.[1] ?? []);
}

async function storedSummaries(): Promise<Stamped[]> {
  const summaryKeys = (await storedIds()).map((id) => `summary:${id}`);
  return (await getMany<Stamped | undefined>(summaryKeys, database)).filter((summary) => summary !== undefined);
}

function readable(record: { version?: unknown } | undefined, id: string): Saved[] {
  const saved = opened(record, id);
  return 'cause' in saved ? [] : [saved];
}

function opened(record: { version?: unknown } | undefined, id: string): Saved | NotStored {
  try {
    return readSaved(record, id, id);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isNewer = Number(record?.version) > (isFetchedId(id) ? HOSTED_VERSION : STORED_VERSION);
    return { cause: isNewer ? 'newer' : 'damaged' };
  }
}
