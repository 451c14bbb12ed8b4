import { create } from 'zustand';
import { getOrCompute } from '../domain/collections.ts';
import { anonymized } from '../import/anonymous.ts';
import { idAmong } from '../import/import-id.ts';
import { type Import, joinedRelease } from '../import/results.ts';
import { counted } from '../text/format.ts';
import { embedded, FORMER_ELEMENT, hasBuiltInResults, RESULTS_ELEMENT } from './built-in.ts';
import { changeRecord, deleteRecord, NewerRecord, type NotStored, readRecord, readSummaries } from './database.ts';
import { isImport, readSaved, type Saved } from './saved-file.ts';
import { byDate, type Summary, summaryOf } from './summary.ts';
import { holdInTab, type Reason, storageWarning, unsaved, warningFor } from './unsaved.ts';

// Results are in one of three places: built into the site, in the browser's storage, or only in this tab.

export interface LibraryEntry extends Summary {
  builtIn: boolean;
  /** Storage has not taken it, so it lasts only as long as this tab. */
  unsaved: boolean;
}

interface Library {
  /** The site's own first, then the newest. Empty until `libraryReady` is called. */
  entries: LibraryEntry[];
  problem?: string;
  /** A new object each time that results are added, edited or removed, here or in another tab. */
  changed: { id?: string };
  /** The browser has not promised to keep its storage, and may clear it when short of space or after a long absence. */
  mayBeCleared?: boolean;
}

/** Why the results of an id cannot be had. */
export type Absence = NotStored | { cause: 'slow' | 'blocked' | 'rebuilt' | 'site-damaged' };

export const useLibrary = create<Library>(() => ({ entries: [], changed: {} }));

/** A browser that blocks storage may never answer at all. */
const PATIENCE_MS = 5_000;

const problems: Partial<Record<'builtIn' | 'reading' | 'removing', string>> = {};
const builtIn = readBuiltIn();
const readings = new Map<string, Promise<Saved | Absence>>();
const absences = new Map<string, Absence>();
let stored: Summary[] = [];
let listing: Promise<void> | undefined;
const otherTabs = hearOtherTabs();

/** Lists what is saved. Never rejects: what goes wrong becomes the library's `problem`. */
export function libraryReady(): Promise<void> {
  listing ??= list();
  return listing;
}

/** Reads only these results. If storage is slow it gives up, and the library reports a change when they come. */
export async function findSaved(id: string): Promise<Saved | undefined> {
  const found = await lookUp(id);
  if (!('cause' in found)) return found;
  absences.set(id, found);
  return undefined;
}

/** By its whole id, where `findSaved` also takes the shorter one of an older link. */
export async function findImport(id: string): Promise<Import | undefined> {
  const found = await findSaved(id);
  return found?.id === id && isImport(found) ? found : undefined;
}

/** Why `findSaved` last found nothing for an id. */
export function lastAbsence(id: string): Absence {
  return absences.get(id) ?? { cause: 'unknown' };
}

async function lookUp(wanted: string): Promise<Saved | Absence> {
  const id = idAmong([...builtIn.keys(), ...unsaved.keys()], wanted) ?? '';
  const atHand = builtIn.get(id) ?? unsaved.get(id)?.saved;
  if (atHand) return atHand;
  const reading = getOrCompute(readings, wanted, () => readRecord(wanted).catch((): Absence => ({ cause: 'blocked' })));
  if (await isSlow(reading)) {
    void reading.then(() => useLibrary.setState({ changed: { id: wanted } }));
    return { cause: 'slow' };
  }
  const found = await reading;
  if (!('cause' in found) || (found.cause !== 'unknown' && found.cause !== 'blocked')) return found;
  if ([embedded(FORMER_ELEMENT)].flat().includes(wanted)) return { cause: 'rebuilt' };
  return problems.builtIn ? { cause: 'site-damaged' } : found;
}

/** The site's own results that join a release. */
export function builtInImports(release: string): Import[] {
  return [...builtIn.values()].filter(isImport).filter((saved) => joinedRelease(saved) === release);
}

/** Adds results, in place of any with their id. What they replace is removed only once they are safe. */
export async function saveImport(given: Saved, replaces?: string): Promise<void> {
  if (builtIn.has(given.id)) return;
  const saved = isImport(given) ? (anonymized([given])[0] as Import) : given;
  await write(saved, () => saved, replaces);
  // Not waited for, since a browser may ask the user.
  void notePersistence(navigator.storage?.persist?.());
}

/** Edits the results as they are stored now, which another tab may have edited too. Removed ones stay removed. */
export async function editImport(id: string, edit: (saved: Import) => Import): Promise<void> {
  const known = await findImport(id);
  if (!known || builtIn.has(id)) return;
  const [edited, isInTab] = [edit(known), unsaved.has(id)];
  await write(edited, (now) => now && (isInTab ? edited : edit(now as Import)));
}

/** `inTab` is what this tab goes on with if storage does not take the change. */
async function write(inTab: Saved, change: (now?: Saved) => Saved | undefined, replaces?: string): Promise<void> {
  const { id } = inTab;
  const hold = (reason: Reason): void => {
    holdInTab(inTab, reason);
    publish({ id });
  };
  const writing = changeRecord(id, change).then(
    async (saved) => {
      const reason = unsaved.get(id)?.reason;
      if (!saved) return reason ? hold(reason) : refresh(id);
      announce(id, saved);
      if (replaces) await removeImport(replaces, id);
    },
    (error: unknown) => {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      hold(error instanceof NewerRecord ? 'newer' : isFull ? 'full' : 'blocked');
    },
  );
  if (await isSlow(writing)) hold('slow');
}

export async function removeImport(id: string, replacedBy?: string): Promise<void> {
  const isStored = !unsaved.delete(id) || stored.some((other) => other.id === id);
  const isGone = await deleteRecord(id, replacedBy).then(
    () => true,
    () => !isStored,
  );
  problems.removing = isGone
    ? undefined
    : 'This browser did not let the page remove those results. Reload and try again.';
  if (isGone) announce(id, { cause: 'removed', replacedBy });
  else publish();
}

/** A page on plain HTTP cannot even ask. */
async function notePersistence(answer: Promise<boolean> | undefined): Promise<void> {
  useLibrary.setState({ mayBeCleared: !(await answer?.catch(() => false)) });
}

/** Tells this tab and the others what storage now holds for an id. */
function announce(id: string, now: Saved | Absence): void {
  unsaved.delete(id);
  stored = [...stored.filter((other) => other.id !== id), ...('cause' in now ? [] : [summaryOf(now)])];
  forget(id);
  readings.set(id, Promise.resolve(now));
  otherTabs?.postMessage(id);
  publish({ id });
}

/** An id may have been read under its shorter form too. */
function forget(id: string): void {
  for (const wanted of readings.keys()) if (id.startsWith(wanted)) readings.delete(wanted);
}

/** Catches up with what another tab did to these results. */
function refresh(id: string): void {
  forget(id);
  publish({ id });
  if (listing) void list();
}

function hearOtherTabs(): BroadcastChannel | undefined {
  try {
    const channel = new BroadcastChannel('medhelm-explorer/imports');
    channel.onmessage = ({ data }) => refresh(String(data));
    return channel;
  } catch {
    // Where storage is blocked this is too, and there is then nothing to hear from another tab.
    return undefined;
  }
}

function readBuiltIn(): Map<string, Saved> {
  try {
    const records = hasBuiltInResults() ? (embedded(RESULTS_ELEMENT) as unknown[]) : [];
    return new Map(records.map((record) => readSaved(record, 'index.html')).map((saved) => [saved.id, saved]));
  } catch {
    problems.builtIn = 'The results built into this site are damaged. Ask whoever publishes it to build it again.';
    return new Map();
  }
}

async function list(): Promise<void> {
  publish();
  void notePersistence(navigator.storage?.persisted?.());
  const report = (problem?: string): void => {
    problems.reading = problem;
    publish();
  };
  const reading = readSummaries().then(
    ({ summaries, unreadable }) => {
      stored = summaries;
      const later = `This browser holds ${counted(unreadable, 'import')} that this version cannot read, and leaves untouched.`;
      report(unreadable > 0 ? later : undefined);
    },
    () => report(warningFor('blocked')),
  );
  if (await isSlow(reading))
    report('This browser’s storage is slow to answer. Your saved results will be listed when it does.');
}

/** Waits for a request that never rejects, but not for long. */
function isSlow(request: Promise<unknown>): Promise<boolean> {
  return Promise.race([
    request.then(() => false),
    new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, true)),
  ]);
}

function publish(changed = useLibrary.getState().changed): void {
  const inTab = [...[...unsaved.values()].map(({ saved }) => saved), ...builtIn.values()].map(summaryOf);
  const entries = [...new Map([...stored, ...inTab].map((summary) => [summary.id, summary])).values()].map(
    (summary) => ({ ...summary, builtIn: builtIn.has(summary.id), unsaved: unsaved.has(summary.id) }),
  );
  useLibrary.setState({
    entries: entries.sort((a, b) => Number(b.builtIn) - Number(a.builtIn) || byDate(b, a)),
    problem: storageWarning([...unsaved.keys()]) ?? problems.removing ?? problems.builtIn ?? problems.reading,
    changed,
  });
}
