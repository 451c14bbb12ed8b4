import type { Notice, Remedy } from '../components/page/Notices.tsx';
import { absenceText } from '../explorer/absence.ts';
import type { OpenRelease } from '../explorer/open.ts';
import { withReplacement } from '../explorer/saved-view.ts';
import { builtInLink } from '../saved/built-in.ts';
import { type Absence, findSaved, lastAbsence, useLibrary } from '../saved/library.ts';
import { summaryOf } from '../saved/summary.ts';
import { storageWarning } from '../saved/unsaved.ts';
import { readLink } from '../view/link.ts';
import { onPage, type View } from '../view/view.ts';

// What opening a link needs once it names the user's results. None of it is in the first download.

export { BROWSER_SHELF } from '../components/context/saved.ts';

/** Results can be added, edited or removed, here or in another tab, while they are on screen. */
export function onChangeOf(ids: readonly string[], listener: () => void): () => void {
  return useLibrary.subscribe(({ changed }, before) => {
    if (changed !== before.changed && ids.some((id) => changed.id?.startsWith(id))) listener();
  });
}

/** `asked` is the release that the link names. */
export async function noticesOf({ release, imports = [], missing }: OpenRelease, asked: string): Promise<Notice[]> {
  async function noticeOf(id: string): Promise<Notice> {
    const absence = lastAbsence(id);
    const consequence = id === asked ? `this is ${release.name}` : 'its figures leave them out';
    return { text: absenceText(id, absence, consequence), remedy: await remedyFor(id, absence) };
  }
  const warning = storageWarning([release.id, ...imports]);
  const unsaved = warning ? [{ text: warning, remedy: { label: 'Go to your results', view: toImportPage } }] : [];
  return [...(await Promise.all(missing.map(noticeOf))), ...unsaved];
}

function toImportPage(view: View): View {
  return { ...view, ...onPage('import') };
}

async function remedyFor(id: string, absence: Absence): Promise<Remedy | undefined> {
  const { cause } = absence;
  if (cause === 'slow' || cause === 'newer' || cause === 'site-damaged') return undefined;
  if (cause === 'rebuilt') {
    const { release, imports } = readLink(builtInLink() ?? '').view;
    return { label: 'Show this view with its current results', view: (view) => ({ ...view, release, imports }) };
  }
  const replacement = cause === 'removed' && absence.replacedBy ? await findSaved(absence.replacedBy) : undefined;
  if (!replacement) return { label: 'Open the file', view: toImportPage };
  return {
    label: `Show this view with the new “${replacement.name}”`,
    view: (view) => withReplacement(view, id, summaryOf(replacement)),
  };
}
