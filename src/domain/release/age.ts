import { isCurrent, isRetired, statusOf } from './availability.ts';
import { type Model, type Release, slug } from './release.ts';
import type { ReportedRanking } from './suite.ts';

/** How old a pool's published models are. The user's are left out, unless there are no others. */
export interface Age {
  models: number;
  retired: number;
  ending: number;
  current: number;
  /** When the first and the last model came out, where all are known. */
  released?: { first: string; last: string };
  /** The latest ranking that came after the release, and whose leader the release lacks. */
  newer?: { ranking: ReportedRanking; leader: string };
}

export function ageOf(release: Release, pool: readonly Model[] = release.models): Age {
  const published = pool.filter(({ importedFrom }) => importedFrom === undefined);
  const models = published.length > 0 ? published : pool;
  const dates = models.flatMap(({ released }) => released ?? []).sort();
  const [first, last] = [dates[0], dates.at(-1)];
  const ranking = release.suite.headlines.toSorted((a, b) => Date.parse(a.date) - Date.parse(b.date)).at(-1);
  const leader = ranking?.rows.find(({ rank }) => rank === 1)?.model;
  // A fetched copy of that very ranking may carry an earlier date than the one reported for it.
  const isNewer =
    ranking &&
    leader &&
    release.date &&
    ranking.date > release.date &&
    !release.models.some(({ name, importedFrom }) => !importedFrom && slug(name).startsWith(slug(leader)));
  return {
    models: models.length,
    retired: models.filter(isRetired).length,
    ending: models.filter((model) => statusOf(model) === 'ending').length,
    current: models.filter(isCurrent).length,
    released: first && last && dates.length === models.length ? { first, last } : undefined,
    newer: isNewer ? { ranking, leader } : undefined,
  };
}
