import { isDefined } from '../../domain/collections.ts';
import { slug } from '../../domain/release/release.ts';
import { savedIdsIn } from '../../explorer/saved-view.ts';
import { download } from '../../export/save.ts';
import { isFetchedId } from '../../saved/built-in.ts';
import { findSaved } from '../../saved/library.ts';
import { isFetched, isImport, type Saved, savedText, viewText } from '../../saved/saved-file.ts';
import { markCopied } from '../../saved/unsaved.ts';
import { writeLink } from '../../view/link.ts';
import type { View } from '../../view/view.ts';

/** The user's own copy, whole. */
export async function downloadResults(id: string): Promise<void> {
  const saved = await findSaved(id);
  if (!saved) return;
  downloadJson(savedText(saved), `${slug(saved.name) || id}.${isFetched(saved) ? 'release' : 'import'}`);
  markCopied(id);
}

/** The results that a view names, and any fetched release that they were matched to. */
export async function resultsOfView(view: View): Promise<Saved[]> {
  const found = async (ids: string[]): Promise<Saved[]> => (await Promise.all(ids.map(findSaved))).filter(isDefined);
  const named = await found(savedIdsIn(view));
  const bases = named.filter(isImport).flatMap(({ basis }) => basis?.release ?? []);
  return [...new Set([...named, ...(await found(bases.filter(isFetchedId)))])];
}

/** One file for a colleague. */
export function downloadView(view: View, results: readonly Saved[]): void {
  downloadJson(viewText(writeLink(view), results), `${slug(`${results[0]?.name} ${view.page}`)}.view`);
}

function downloadJson(text: string, stem: string): void {
  download(new Blob([text], { type: 'application/json' }), `${stem}.json`);
}
