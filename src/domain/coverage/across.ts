import { idsOf } from '../collections.ts';
import type { Criteria } from '../ranking/criteria.ts';
import { select } from '../ranking/selection.ts';
import type { Standing } from '../ranking/standings.ts';
import { isAvailable, isCurrent, statusOf } from '../release/availability.ts';
import { type Model, type Release, scoreOf } from '../release/release.ts';
import { type EvidenceLevel, evidenceFor, type Job, type JobEvidence } from './jobs.ts';

/** What one release has on a job. */
export interface JobSource extends JobEvidence {
  release: Release;
  /** They give the job's one order: by mean score on its tests, among the models that have every score. */
  criteria: Criteria;
  /** How many of those models may be advised, how many of these are current, and how many on sale. */
  counts: { available: number; current: number; onSale: number };
}

export function jobSource(job: Job, release: Release, given: Criteria): JobSource {
  const evidence = evidenceFor(job, release, select(release, given));
  const { benchmarks, pool } = evidence.selection;
  const hasEveryScore = (model: Model): boolean => benchmarks.every((one) => scoreOf(one, model) !== undefined);
  const criteria: Criteria = {
    ...given,
    benchmarks: idsOf(benchmarks),
    without: [...given.without, ...idsOf(pool.filter((model) => !hasEveryScore(model)))],
    rank: benchmarks.every(({ scale }) => scale) ? 'macro-average' : 'win-rate',
  };
  return { ...evidence, release, criteria, counts: countsOf(pool.filter(hasEveryScore)) };
}

/** A model counts once, however many settings it was run in. */
export function countsOf(models: readonly Model[]): JobSource['counts'] {
  const count = (test: (model: Model) => boolean): number =>
    new Set(models.filter(test).map(({ id, registered }) => registered ?? id)).size;
  return {
    available: count(isAvailable),
    current: count(isCurrent),
    onSale: count((one) => statusOf(one) === 'on-sale'),
  };
}

/**
 * The releases that test a job, the most useful first: direct tests before proxies, then by how many models they have
 * that may be advised. Those that are current or on sale count first, or a board of many outdated open models would lead.
 */
export function byUsefulness<Source extends JobSource>(sources: readonly Source[]): Source[] {
  const merits = ({ level, counts }: JobSource): number[] => [
    Number(counts.available > 0),
    Number(level === 'direct'),
    counts.current + counts.onSale,
    counts.available,
  ];
  return sources
    .filter(({ level }) => level !== 'none')
    .sort(
      (a, b) =>
        merits(b)
          .map((merit, index) => merit - (merits(a)[index] ?? 0))
          .find(Boolean) ?? 0,
    );
}

/** `current` is a direct test that compares current models. */
export type CoverageLevel = 'current' | EvidenceLevel;

export function comparesCurrentModels({ counts }: JobSource): boolean {
  return counts.current > 1;
}

export function coverageLevel(sources: readonly JobSource[]): CoverageLevel {
  const direct = sources.filter(({ level }) => level === 'direct');
  if (direct.length > 0) return direct.some(comparesCurrentModels) ? 'current' : 'direct';
  return sources.some(({ level }) => level === 'proxy') ? 'proxy' : 'none';
}

export interface SharedLeaders {
  /** How many models both rankings have. */
  shared: number;
  /** The best of those in each ranking. They are one model where the two agree. */
  leaders: [Model, Model];
  agree: boolean;
}

/** On two models, two rankings agree half of the time by chance. */
const FEWEST_SHARED = 3;

/** Undefined where two rankings have too few models in common. */
export function sharedLeaders(one: readonly Standing[], other: readonly Standing[]): SharedLeaders | undefined {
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
  return { shared: shared.size, leaders: both ? [both, both] : [ours[0], theirs[0]], agree: both !== undefined };
}
