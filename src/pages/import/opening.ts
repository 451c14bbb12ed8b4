import { builtInIds } from '../../import/library.ts';
import { DEFAULT_VIEW, type View } from '../../view/view.ts';

/** The leaderboard with an import, and with any that the site has built into the release it joins. */
export function openingView(id: string, joins: string | undefined): View {
  if (!joins) return { ...DEFAULT_VIEW, release: id };
  return { ...DEFAULT_VIEW, release: joins, imports: [...new Set([...builtInIds(joins), id])] };
}
