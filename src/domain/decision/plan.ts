import { isDefined } from '../collections.ts';
import { type FirstPlace, firstPlaceOf } from '../comparison/verdict.ts';
import { evidenceFor, type Fit, isSuiteBenchmark, type Job, type JobEvidence } from '../coverage/jobs.ts';
import type { Selection } from '../ranking/selection.ts';
import { type Method, rankModels, type Standing } from '../ranking/standings.ts';
import { type Benchmark, type Model, type Release, scoreOf } from '../release/release.ts';
import { sum } from '../statistics.ts';

/** The allowed models, ranked on some benchmarks. */
export interface Contest {
  /** The user vouches for their own benchmarks, so those count as direct. */
  ground: Fit | 'own';
  /** Its pool has a score on every benchmark: a mean over the easier ones would flatter a model. */
  selection: Selection;
  method: Method;
  ranked: Standing[];
  /** Allowed, but without all those scores. */
  unscored: Model[];
}

export interface PlannedJob {
  evidence: JobEvidence;
  own: Contest | undefined;
  published: Contest | undefined;
  /** The one that the advice rests on: the user's own, once it compares two models. */
  deciding: Contest | undefined;
  /** Its part of the blend. Nothing, for a job that has no ranking. */
  share: number;
}

export interface Plan {
  jobs: PlannedJob[];
  /** Every job that has a ranking, as one contest. It takes two such jobs. */
  blend: Contest | undefined;
  /** The user's own benchmarks that none of these jobs has yet. */
  untied: Benchmark[];
}

export interface Wishes {
  jobs: readonly Job[];
  importance: ReadonlyMap<string, number>;
  /** Job ids by benchmark id. */
  tied: ReadonlyMap<string, string>;
  allowed: readonly Model[];
}

export function planFor(release: Release, selection: Selection, { jobs, importance, tied, allowed }: Wishes): Plan {
  const weighed = jobs.map((job) => {
    const evidence = evidenceFor(job, release, selection);
    // Tying a benchmark to a job is a choice of its own, which the filters do not undo.
    const benchmarks = release.benchmarks.filter(({ id }) => tied.get(id) === job.id);
    const own =
      benchmarks.length > 0 ? contestOf('own', { benchmarks, weights: benchmarks.map(() => 1) }, allowed) : undefined;
    const published = evidence.level === 'none' ? undefined : contestOf(evidence.level, evidence.selection, allowed);
    const deciding = own && own.ranked.length > 1 ? own : [published, own].find((contest) => contest?.ranked.length);
    return { evidence, own, published, deciding, share: deciding ? (importance.get(job.id) ?? 1) : 0 };
  });
  const total = sum(weighed.map(({ share }) => share));
  const planned = weighed.map((job) => ({ ...job, share: total > 0 ? job.share / total : 0 }));
  const untied = release.benchmarks.filter(
    (one) => !isSuiteBenchmark(one) && !jobs.some(({ id }) => id === tied.get(one.id)),
  );
  return { jobs: planned, blend: blendOf(planned, allowed), untied };
}

export function contestsIn({ jobs, blend }: Plan): Contest[] {
  return [...jobs.flatMap(({ own, published }) => [own, published]), blend].filter(isDefined);
}

export function firstPlacesIn(contests: readonly Contest[]): FirstPlace[] {
  return contests.map(({ selection, method }) => firstPlaceOf(selection, method));
}

export function hasEveryScore(model: Model, benchmarks: readonly Benchmark[]): boolean {
  return benchmarks.every((benchmark) => scoreOf(benchmark, model) !== undefined);
}

/** Each job's share is divided among its benchmarks, so that having more of them earns it nothing. */
function blendOf(jobs: readonly PlannedJob[], allowed: readonly Model[]): Contest | undefined {
  if (jobs.filter(({ deciding }) => deciding).length < 2) return undefined;
  const weights = new Map<Benchmark, number>();
  const counted = jobs.flatMap(({ deciding, share }) => (deciding && share > 0 ? { ...deciding, share } : []));
  for (const { selection, share } of counted) {
    const mass = sum(selection.weights);
    selection.benchmarks.forEach((benchmark, index) => {
      weights.set(benchmark, (weights.get(benchmark) ?? 0) + (share * (selection.weights[index] ?? 0)) / mass);
    });
  }
  const weakest = (['proxy', 'direct', 'own'] as const).find((one) => counted.some(({ ground }) => ground === one));
  return weakest && contestOf(weakest, { benchmarks: [...weights.keys()], weights: [...weights.values()] }, allowed);
}

function contestOf(
  ground: Contest['ground'],
  { benchmarks, weights }: Omit<Selection, 'pool'>,
  allowed: readonly Model[],
): Contest {
  const pool = new Set(allowed.filter((model) => hasEveryScore(model, benchmarks)));
  const selection = { benchmarks, weights, pool: [...pool] };
  // A mean score says how large a gap is, and does not move when a model is ruled out. It needs scales.
  const method: Method = { rank: benchmarks.every(({ scale }) => scale) ? 'macro-average' : 'win-rate', ties: 'half' };
  const ranked = rankModels(selection, method).filter(({ rank }) => rank !== undefined);
  return { ground, selection, method, ranked, unscored: allowed.filter((model) => !pool.has(model)) };
}
