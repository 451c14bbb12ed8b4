import { sort } from 'd3-array';
import type { Selection } from '../ranking/selection.ts';
import type { Standing } from '../ranking/standings.ts';
import { isAvailable, isCurrent, statusOf } from '../release/availability.ts';
import type { Model } from '../release/release.ts';
import type { JobSource } from './jobs.ts';

export function isOnSale(model: Model): boolean {
  return statusOf(model) === 'on-sale';
}

/** A model counts once, however many settings it was run in. */
export function countModels({ pool }: Selection, test: (model: Model) => boolean): number {
  return new Set(pool.filter(test).map(({ id, registered }) => registered ?? id)).size;
}

/**
 * The evidence on a job, the most useful first: direct tests before proxies, then by how many models they have that
 * may be advised. Those that are current or on sale count first, or a board of many outdated open models would lead.
 */
export function byUsefulness<Source extends { level: string; selection: Selection }>(sources: Source[]): Source[] {
  return sort(
    sources.filter(({ level }) => level !== 'none'),
    ({ selection }) => !selection.pool.some(isAvailable),
    ({ level }) => level !== 'direct',
    ({ selection }) => -countModels(selection, isCurrent) - countModels(selection, isOnSale),
    ({ selection }) => -countModels(selection, isAvailable),
  );
}

/** `current` is a direct test that compares current models. */
export type CoverageLevel = 'current' | JobSource['level'];

export function comparesCurrentModels({ selection }: JobSource): boolean {
  return countModels(selection, isCurrent) > 1;
}

export function coverageLevel(sources: readonly JobSource[]): CoverageLevel {
  const direct = sources.filter(({ level }) => level === 'direct');
  if (direct.length > 0) return direct.some(comparesCurrentModels) ? 'current' : 'direct';
  return sources.some(({ level }) => level === 'proxy') ? 'proxy' : 'none';
}

/** On two models, two rankings agree half of the time by chance. */
const FEWEST_SHARED = 3;

/**
 * How many models two rankings share, and the best of those in each: one model twice, where they agree.
 * Undefined where they share too few.
 */
export function sharedLeaders(
  one: readonly Standing[],
  other: readonly Standing[],
): { shared: number; leaders: Model[] } | undefined {
  const modelsIn = (ranking: readonly Standing[]): Set<string | undefined> =>
    new Set(ranking.flatMap(({ model, rank }) => (rank && model.registered) || []));
  const [first, second] = [modelsIn(one), modelsIn(other)];
  const shared = new Set([...first].filter((id) => second.has(id)));
  const leadersIn = (ranking: readonly Standing[]): Model[] => {
    const common = ranking.filter(({ model }) => shared.has(model.registered));
    return common.filter(({ rank }) => rank === common[0]?.rank).map(({ model }) => model);
  };
  const [ours, theirs] = [leadersIn(one), leadersIn(other)];
  if (shared.size < FEWEST_SHARED || !ours[0] || !theirs[0]) return undefined;
  const both = ours.find(({ registered }) => theirs.some((model) => model.registered === registered));
  return { shared: shared.size, leaders: both ? [both, both] : [ours[0], theirs[0]] };
}
