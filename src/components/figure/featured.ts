import type { Model } from '../../domain/release/release.ts';

/** A pool up to this size is always shown whole. */
const MOST_SHOWN_WHOLE = 15;
const MOST_OWN = 4;

/** The models that a chart names: all of a small pool, else the leaders, the chosen and the user's own. */
export function featured<Row extends { model: Model }>(
  standings: readonly Row[],
  chosenIds: readonly string[],
  leaderCount: number,
  mostShownWhole = MOST_SHOWN_WHOLE,
): Row[] {
  if (standings.length <= mostShownWhole) return [...standings];
  const own = standings.filter(({ model }) => model.importedFrom).slice(0, MOST_OWN);
  return standings.filter(
    (standing, place) => place < leaderCount || chosenIds.includes(standing.model.id) || own.includes(standing),
  );
}
