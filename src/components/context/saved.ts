import { useEffect } from 'react';
import {
  type CatalogEntry,
  DEFAULT_RELEASE,
  isBundled,
  loadRelease,
  MAIN_RELEASES,
  RELEASES,
} from '../../catalog/catalog.ts';
import { idsOf, isDefined } from '../../domain/collections.ts';
import type { Release } from '../../domain/release/release.ts';
import { fetchedRelease, releaseNamed, type Shelf } from '../../explorer/open.ts';
import type { HostedFile } from '../../hosted/hosted-file.ts';
import { tagOf } from '../../import/import-id.ts';
import { isFetchedId } from '../../saved/built-in.ts';
import { builtInImports, findSaved, type LibraryEntry, libraryReady, useLibrary } from '../../saved/library.ts';
import type { Summary } from '../../saved/summary.ts';
import { formatDate } from '../../text/format.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useViewStore } from '../../view/store.ts';

export const BROWSER_SHELF: Shelf = { find: findSaved, defaultsFor: (release) => idsOf(builtInImports(release)) };

/** What this browser and this site hold, without their scores. */
export function useSaved(): LibraryEntry[] {
  useEffect(() => void libraryReady(), []);
  return useLibrary(({ entries }) => entries);
}

export type PublishedEntry = Pick<CatalogEntry, 'id' | 'name' | 'date' | 'suite'>;

/** The bundled releases and the fetched ones, each suite's in order. `open` is among them from the first render. */
export function usePublished(open: Release): PublishedEntry[] {
  const ids = idsOf(useSaved()).filter(isFetchedId).join();
  // One that fails to load is only not offered. Opening it reports the fault.
  const { result: loaded = [] } = useLoaded(ids, () => releasesNamed(ids.split(',')), true);

  const entries: PublishedEntry[] = [...RELEASES];
  const fetched = isFetchedId(open.id) ? [open, ...loaded.filter(({ id }) => id !== open.id)] : loaded;
  for (const { id, name, suite, date: given, fetched: origin } of fetched.toSorted((a, b) =>
    a.id.localeCompare(b.id),
  )) {
    const date = given ?? origin?.on ?? '';
    const next = entries.findIndex((other) => other.suite.id === suite.id && (other.date ?? '') > date);
    entries.splice(next < 0 ? entries.length : next, 0, { id, name, date, suite });
  }
  return entries;
}

/**
 * What results can join: the default release, the open one, each suite's main one and the fetched ones. `arriving` are
 * being imported with them.
 */
export async function loadDestinations(arriving: readonly HostedFile[] = []): Promise<Release[]> {
  const { release: open = DEFAULT_RELEASE } = useViewStore.getState().view;
  const offered = [...new Set([DEFAULT_RELEASE, open, ...MAIN_RELEASES])].filter(isBundled);
  const [bundled] = await Promise.all([Promise.all(offered.map(loadRelease)), libraryReady()]);
  const ids = idsOf(useLibrary.getState().entries).filter((id) => isFetchedId(id) && !idsOf(arriving).includes(id));
  return [...bundled, ...(await Promise.all(arriving.map(fetchedRelease))), ...(await releasesNamed(ids))];
}

async function releasesNamed(ids: readonly string[]): Promise<Release[]> {
  return (await Promise.all(ids.map((id) => releaseNamed(id, BROWSER_SHELF)))).filter(isDefined);
}

/** The day, in the reader's own time, that results were imported or fetched. */
export function dayOf({ date }: Pick<Summary, 'date'>): string | undefined {
  if (!date?.includes('T')) return date && formatDate(date);
  const time = new Date(date);
  return formatDate([time.getFullYear(), time.getMonth() + 1, time.getDate()].join('-'));
}

/** A name and a date, and the end of the id where even those are shared. */
export function labelOf(entry: Summary, entries: readonly Summary[]): string {
  const plain = (one: Summary): string => [one.name, dayOf(one)].filter(Boolean).join(' · ');
  const isShared = entries.some((other) => other.id !== entry.id && plain(other) === plain(entry));
  return isShared ? `${plain(entry)} · ${tagOf(entry.id)}` : plain(entry);
}
