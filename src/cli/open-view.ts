import { DEFAULT_RELEASE, isBundled, RELEASES } from '../catalog/catalog.ts';
import { idsOf } from '../domain/collections.ts';
import { type Explorer, figuresFor } from '../explorer/explorer.ts';
import { withCurrentIds } from '../explorer/former-ids.ts';
import { openRelease, releaseNamed, type Shelf } from '../explorer/open.ts';
import { openingView } from '../explorer/saved-view.ts';
import { anonymized } from '../import/anonymous.ts';
import { idAmong } from '../import/import-id.ts';
import { InputError, quoted } from '../import/input-error.ts';
import { OTHER_JURY } from '../import/join/problems.ts';
import { type Import, joinedRelease } from '../import/results.ts';
import { isFetchedId, isImportId, isSavedId } from '../saved/built-in.ts';
import type { Saved, SavedFile } from '../saved/saved-file.ts';
import { summaryOf } from '../saved/summary.ts';
import { listed } from '../text/format.ts';
import { fitToRelease } from '../view/fit.ts';
import { readLink } from '../view/link.ts';
import type { View } from '../view/view.ts';
import type { Flags } from './arguments.ts';
import type { Notify } from './messages.ts';

export interface OpenView extends Explorer {
  /** All that the files hold, in the view or not. */
  results: Saved[];
  /** The link's view, with today's ids, before any that the release lacks were dropped. */
  asked: View;
}

/**
 * What the page would show for the link, had it imported these files. With no release named, a `ranking` is of the
 * files alone, while a `page` opens saved imports where they were imported into.
 */
export async function openView(
  paths: readonly string[],
  flags: Flags,
  notify: Notify,
  purpose: 'ranking' | 'page' = 'ranking',
): Promise<OpenView> {
  const given = flags.view === undefined ? undefined : readLink(flags.view);
  given?.notices.forEach(notify);
  checkRelease(given?.view.release);
  const importing = paths.length > 0 ? await import('./import-files.ts') : undefined;
  const inputs = await importing?.readInputs(paths, flags);
  const files: SavedFile = inputs ?? { saved: [], fetched: [] };

  const implied = given?.view.release === undefined ? impliedView(files, purpose, notify) : undefined;
  const base = given?.view ?? implied ?? readLink('').view;
  const link = { ...base, release: base.release ?? implied?.release, imports: base.imports ?? implied?.imports };
  checkRelease(link.release);

  const published = link.release && !isImportId(link.release) ? link.release : undefined;
  const joined = published ? await releaseNamed(published, shelfOf(files.fetched)) : undefined;
  if (published && !joined) throw missingRelease(published);
  const read = (inputs && (await importing?.importFiles(inputs, flags, joined, notify))) ?? [];
  // A saved import's items are numbered, so a new table's must be too if they are to pair.
  const imports = read.some(({ isAnonymous }) => isAnonymous) ? anonymized(read) : read;
  const results = [...new Map([...imports, ...files.fetched].map((saved) => [saved.id, saved])).values()];
  const shelf = shelfOf(results);
  if (link.release === undefined && new Set(idsOf(imports)).size > 1)
    throw new InputError(
      'Saved imports cannot be merged into one release. Name a release for them to join with --view.',
    );

  const id = link.release ?? imports[0]?.id ?? DEFAULT_RELEASE;
  // Saved results that a file's own view leaves out, or that are only there to compare with, do not join.
  const aside = [id, link.against, ...(implied?.imports ? idsOf(files.saved) : [])];
  const unnamed = imports.filter((saved) => !aside.some((one) => one && shelf.find(one) === saved));
  // The link's order comes first, since earlier links number models that share a name by it.
  const joining = [...new Set([...(link.imports ?? []), ...idsOf(unnamed)])].filter((one) => one !== id);
  const { release, formerIds, missing, imports: named = [], ...opened } = await openRelease(id, joining, shelf);
  if (missing.includes(id)) throw missingRelease(id);
  if (opened.notices[0]) throw new InputError(opened.notices[0]);
  for (const one of missing)
    notify(`The link needs imported results (${one}) that are not among the files, so its figures leave them out.`);

  const present = named.filter((one) => shelf.find(one));
  const asked = withCurrentIds({ ...link, imports: present.length > 0 ? present : undefined }, formerIds);
  const { view, notices } = fitToRelease(asked, release);
  notices.forEach(notify);
  const juryNotes = release.models.flatMap(({ problems = [] }) => problems.filter(({ title }) => title === OTHER_JURY));
  if (juryNotes[0]) notify(juryNotes[0].text);
  return { ...figuresFor(release, view), view, asked, results };
}

/** The view that files of ours stand for. Its `imports`, if it has any, are all of theirs that join it. */
function impliedView(
  { saved, fetched, link }: SavedFile,
  purpose: 'ranking' | 'page',
  notify: Notify,
): View | undefined {
  if (link !== undefined) {
    const { view, notices } = readLink(link);
    notices.forEach(notify);
    return { ...view, imports: view.imports ?? [] };
  }

  const newest = fetched.toSorted((a, b) => (a.date ?? a.fetchedOn).localeCompare(b.date ?? b.fetchedOn)).at(-1);
  if (newest && new Set(idsOf(fetched)).size > 1)
    notify(
      `Opened ${newest.name}, the newest. To open another, add --view release=ID: ${listed(idsOf(fetched), 10, 'or')}.`,
    );
  const last = purpose === 'page' ? saved.at(-1) : undefined;
  const home = last && savedView(last, saved);
  if (newest) return home?.release === newest.id ? { ...home, imports: undefined } : openingView(summaryOf(newest));
  return home;
}

function savedView(last: Import, saved: readonly Import[]): View {
  const beside = saved.filter((one) => joinedRelease(last) && joinedRelease(one) === joinedRelease(last));
  return { ...openingView(summaryOf(last)), imports: idsOf(beside) };
}

function shelfOf(results: readonly Saved[]): Shelf & { find(id: string): Saved | undefined } {
  const byId = new Map(results.map((saved) => [saved.id, saved]));
  return { find: (id) => byId.get(idAmong(byId.keys(), id) ?? ''), defaultsFor: () => [] };
}

function checkRelease(id: string | undefined): void {
  if (id === undefined || isBundled(id) || isSavedId(id)) return;
  throw new InputError(`There is no release ${quoted(id)}. Choose ${listed(idsOf(RELEASES), RELEASES.length, 'or')}.`);
}

function missingRelease(id: string): InputError {
  return new InputError(
    isFetchedId(id)
      ? `This needs a fetched release (${id}) that is not among the files. Give the file that fetch wrote as FILE too.`
      : `The link needs imported results (${id}). Save them to a file on the Your results page, and give it as FILE.`,
  );
}
