import { RELEASES } from '../catalog/catalog.ts';
import { isSavedId } from '../saved/built-in.ts';
import type { Summary } from '../saved/summary.ts';
import { readLink } from '../view/link.ts';
import { DEFAULT_VIEW, type View } from '../view/view.ts';

/** The view that results were imported into. `beside` are other imports that join the same release. */
export function openingView(summary: Summary, beside: readonly string[] = []): View {
  const { id, joins, view } = summary;
  const chosen: View = view
    ? readLink(view).view
    : { ...DEFAULT_VIEW, missing: wouldBeUnranked(summary) ? 'complete' : 'available' };
  if (!joins) return { ...chosen, release: id };
  return { ...chosen, release: joins.release, imports: [...new Set([...beside, id])] };
}

/** Version 1 kept no view. A model with scores on under half of a release ranks only on the shared benchmarks. */
function wouldBeUnranked({ joins, benchmarkCount, recognizedCount }: Summary): boolean {
  const published = RELEASES.find(({ id }) => id === joins?.release)?.benchmarkCount ?? 0;
  return recognizedCount > 0 && 2 * benchmarkCount < published + benchmarkCount - recognizedCount;
}

/** The results without which a link cannot show this view. */
export function savedIdsIn({ release, imports = [], against }: View): string[] {
  return [...new Set([release ?? '', ...imports, against ?? ''])].filter(isSavedId);
}

/** The same view, on the results that took the place of others. */
export function withReplacement(view: View, replaced: string, replacement: Summary): View {
  if (view.against === replaced) return { ...view, against: replacement.id };
  const others = view.imports?.filter((id) => id !== replaced);
  if (!replacement.joins) return { ...view, release: replacement.id, imports: others?.length ? others : undefined };
  const release = view.release === replaced ? replacement.joins.release : view.release;
  return { ...view, release, imports: [...new Set([...(others ?? []), replacement.id])] };
}
