import type { Standing } from '../domain/ranking/standings.ts';
import { shortName } from '../domain/release/release.ts';
import type { RankStability } from '../domain/uncertainty/stability.ts';
import { formatShare, NO_FIGURE } from './format.ts';

export function formatRange(stability: RankStability | undefined): string {
  if (!stability) return NO_FIGURE;
  return stability.best === stability.worst ? String(stability.best) : `${stability.best}–${stability.worst}`;
}

/** "DeepSeek R1 comes first in 34% of random sets of these benchmarks, and o3-mini in 32%." */
export function firstPlacesSentence(standings: Standing[], stability: Map<string, RankStability>): string {
  const [leader, ...rest] = standings.map(({ model }) => ({
    name: shortName(model),
    share: stability.get(model.id)?.firstShare ?? 0,
  }));
  const [rival] = rest.filter(({ share }) => share > 0).sort((a, b) => b.share - a.share);
  const opening = `${leader?.name} comes first in ${formatShare(leader?.share)} of random sets of these benchmarks`;
  return rival ? `${opening}, and ${rival.name} in ${formatShare(rival.share)}.` : `${opening}.`;
}
