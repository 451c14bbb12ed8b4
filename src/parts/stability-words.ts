import { formatCount, formatShare, NO_FIGURE } from '../domain/format.ts';
import { shortName } from '../domain/release.ts';
import { DRAWS, type RankStability } from '../domain/stability.ts';
import { leadersOf, type Standing } from '../domain/standings.ts';

export function formatRange(stability: RankStability | undefined): string {
  if (!stability) return NO_FIGURE;
  return stability.best === stability.worst ? String(stability.best) : `${stability.best}–${stability.worst}`;
}

/** Settled means one leader, whose 95% range holds no other rank. Undefined when there is no range. */
export function isFirstSettled(standings: Standing[], stability: Map<string, RankStability>): boolean | undefined {
  const leaders = leadersOf(standings);
  const range = leaders[0] && stability.get(leaders[0].id);
  return range && leaders.length === 1 && range.worst === 1;
}

/** "DeepSeek R1 comes first in 34% of 2,000 redraws of these benchmarks, and o3-mini in 32%." */
export function firstPlacesSentence(standings: Standing[], stability: Map<string, RankStability>): string {
  const [leader, ...rest] = standings.map(({ model }) => ({
    name: shortName(model),
    share: stability.get(model.id)?.firstShare ?? 0,
  }));
  const [rival] = rest.filter(({ share }) => share > 0).sort((a, b) => b.share - a.share);
  const opening = `${leader?.name} comes first in ${formatShare(leader?.share)} of ${formatCount(DRAWS)} redraws of these benchmarks`;
  return rival ? `${opening}, and ${rival.name} in ${formatShare(rival.share)}.` : `${opening}.`;
}
