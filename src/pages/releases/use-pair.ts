import { useMemo } from 'react';
import { RELEASES } from '../../catalog/catalog.ts';
import { BROWSER_SHELF, labelOf } from '../../components/context/saved.ts';
import { isDefined } from '../../domain/collections.ts';
import type { Release } from '../../domain/release/release.ts';
import { absenceText } from '../../explorer/absence.ts';
import { type OpenRelease, openRelease, releaseNamed } from '../../explorer/open.ts';
import { awaitResults } from '../../saved/awaited.ts';
import { isImportId, isSavedId } from '../../saved/built-in.ts';
import { findSaved, lastAbsence, useLibrary } from '../../saved/library.ts';
import { byDate, type Summary, summaryOf } from '../../saved/summary.ts';
import { listed } from '../../text/format.ts';
import type { Outcome } from '../../ui/background.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { ignored, writeLink } from '../../view/link.ts';
import { useViewStore } from '../../view/store.ts';

export interface ReleasePair {
  earlier: Release;
  later: Release;
  /** The id of the one that is not the open release. */
  otherId: string;
  /** Both are the user's results, alone or on one published release. */
  isOwn: boolean;
  /** Maps the ids that two imports' models of one name have when opened together to the id that they share here. */
  formerIds: ReadonlyMap<string, string>;
}

interface Pairing {
  pair?: ReleasePair;
  /** Why the release that the link names is not the one compared. */
  notices: string[];
}

interface Request {
  id: string;
  imports: readonly string[];
  against: string | undefined;
  /** What to compare with when the link names nothing that can be. */
  usual: string | undefined;
}

/** The last pair stays until the next has loaded. Either side may be saved results, which can change. */
export function usePair(request: Request): Outcome<Pairing> {
  const changed = useLibrary((library) => library.changed);
  const asked = JSON.stringify(request);
  const key = useMemo(() => [asked, changed], [asked, changed]);
  return useLoaded(key, () => pairingFor(request), true);
}

async function pairingFor({ id, imports, against, usual }: Request): Promise<Pairing> {
  const pairWith = async (otherId: string | undefined): Promise<ReleasePair | undefined> => {
    if (otherId === undefined || otherId === id) return undefined;
    return isImportId(otherId) ? ownPair(id, imports, otherId) : publishedPair(id, otherId);
  };
  const link = writeLink(useViewStore.getState().view);
  if (against && isSavedId(against) && !(await findSaved(against))) {
    awaitResults(link, [against]);
    return {
      pair: await pairWith(usual),
      notices: [absenceText(against, lastAbsence(against), 'they are not compared here')],
    };
  }
  const named = await pairWith(against);
  const notices = against && !named ? [ignored('against', `“${against}” is not another release of this suite`)] : [];
  return { pair: named ?? (await pairWith(usual)), notices };
}

/** Both as published, without the user's results. */
async function publishedPair(id: string, otherId: string): Promise<ReleasePair | undefined> {
  const [open, other] = await Promise.all([id, otherId].map((one) => releaseNamed(one, BROWSER_SHELF)));
  if (!open || !other || isImportId(id) || open.suite.id !== other.suite.id) return undefined;
  const placeOf = (release: Release): number => RELEASES.findIndex((entry) => entry.id === release.id);
  const dateOf = ({ date, fetched }: Release): string => date ?? fetched?.on ?? '';
  const isOpenFirst = open.fetched || other.fetched ? dateOf(open) < dateOf(other) : placeOf(open) < placeOf(other);
  const [earlier, later] = isOpenFirst ? [open, other] : [other, open];
  return { earlier, later, otherId, isOwn: false, formerIds: new Map() };
}

/** The other import takes the place of the open ones: as a release of its own, or on the same published release. */
async function ownPair(id: string, imports: readonly string[], otherId: string): Promise<ReleasePair | undefined> {
  const rest = imports.filter((one) => one !== otherId);
  const sides = await Promise.all([sideOf(id, rest), isImportId(id) ? sideOf(otherId, []) : sideOf(id, [otherId])]);
  if (sides.some(({ notices }) => notices.length > 0)) return undefined;

  const all = sides.flatMap(({ summaries }) => summaries);
  const isNameShared = new Set(all.map(({ name }) => name)).size < all.length;
  const [earlier, later] = sides
    .map(({ release, summaries }) => ({ release, summaries, newest: summaries.toSorted(byDate).at(-1) }))
    .sort((a, b) => (a.newest && b.newest ? byDate(a.newest, b.newest) : a.newest ? 1 : -1))
    .map(({ release, summaries, newest }): Release => {
      if (!newest) return release;
      const name = listed(summaries.map((one) => (isNameShared ? labelOf(one, all) : one.name)));
      const description = release.source ? `Your results, with those of ${release.name}.` : release.description;
      return { ...release, name, description, date: newest.date?.slice(0, 10) };
    }) as [Release, Release];
  return { earlier, later, otherId, isOwn: true, formerIds: new Map(sides.flatMap((side) => [...side.formerIds])) };
}

async function sideOf(id: string, imports: string[]): Promise<OpenRelease & { summaries: Summary[] }> {
  const saved = await Promise.all([id, ...imports].filter(isImportId).map(findSaved));
  return { ...(await openRelease(id, imports, BROWSER_SHELF)), summaries: saved.filter(isDefined).map(summaryOf) };
}
