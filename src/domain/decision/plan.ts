import { isDefined } from '../collections.ts';
import { type ExcessHarm, harmBars } from '../comparison/harm.ts';
import { type FirstPlace, firstPlaceOf } from '../comparison/verdict.ts';
import { evidenceFor, type Fit, isSuiteBenchmark, type Job, type JobEvidence } from '../coverage/jobs.ts';
import { type Selection, subset } from '../ranking/selection.ts';
import { type Method, modelsOf, rankModels, type Standing } from '../ranking/standings.ts';
import { averaged } from '../release/evidence.ts';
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
  /** Allowed, but left out of the pool for doing significantly more harm than another. */
  barred: ExcessHarm[];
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
    const benchmarks = withTheirHarms(release, ({ id }) => tied.get(id) === job.id);
    const own =
      benchmarks.length > 0 ? contestOf('own', { benchmarks, weights: benchmarks.map(() => 1) }, allowed) : undefined;
    const published = evidence.level === 'none' ? undefined : contestOf(evidence.level, evidence.selection, allowed);
    const deciding = own && own.ranked.length > 1 ? own : [published, own].find((contest) => contest?.ranked.length);
    return { evidence, own, published, deciding, share: deciding ? (importance.get(job.id) ?? 1) : 0 };
  });
  const total = sum(weighed.map(({ share }) => share));
  const planned = weighed.map((job) => ({ ...job, share: total > 0 ? job.share / total : 0 }));
  const used = new Set(planned.flatMap(({ own }) => own?.selection.benchmarks ?? []));
  const untied = release.benchmarks.filter((one) => !isSuiteBenchmark(one) && !used.has(one));
  return { ...withoutHarmful(planned, blendOf(planned, allowed)), untied };
}

/** The harm found on some cases counts wherever those cases do. */
function withTheirHarms({ benchmarks }: Release, isChosen: (benchmark: Benchmark) => boolean): Benchmark[] {
  const caseSets = new Set(benchmarks.filter(isChosen).flatMap(({ caseSet }) => caseSet ?? []));
  return benchmarks.filter((one) => isChosen(one) || (one.isSafety && caseSets.has(one.caseSet ?? '')));
}

/** Harm on any of the jobs, or on all of them together, bars a model from each. If it bars every model, all stay. */
function withoutHarmful(jobs: PlannedJob[], blend: Contest | undefined): Pick<Plan, 'jobs' | 'blend'> {
  const contests = [blend, ...jobs.map(({ deciding }) => deciding)].filter(isDefined);
  const bars = contests.flatMap(({ selection, ranked }) => harmBars(selection.benchmarks, modelsOf(ranked)));
  const cleared = new Map<Contest | undefined, Contest>();
  for (const contest of contests) {
    const { ground, selection, ranked, unscored } = contest;
    const barred = ranked.flatMap(({ model }) => bars.find((bar) => bar.model === model) ?? []);
    if (barred.length === 0 || barred.length === ranked.length) continue;
    const rest = selection.pool.filter((model) => !barred.some((bar) => bar.model === model));
    cleared.set(contest, { ...contestOf(ground, selection, rest), unscored, barred });
  }
  const swap = (contest: Contest | undefined): Contest | undefined => cleared.get(contest) ?? contest;
  return {
    jobs: jobs.map((job) => ({
      ...job,
      own: swap(job.own),
      published: swap(job.published),
      deciding: swap(job.deciding),
    })),
    blend: swap(blend),
  };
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
    const counts = new Set(averaged(selection.benchmarks));
    const mass = sum(subset(selection, (benchmark) => counts.has(benchmark)).weights);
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
  const method: Method = {
    rank: averaged(benchmarks).every(({ scale }) => scale) ? 'macro-average' : 'win-rate',
    ties: 'half',
  };
  const ranked = rankModels(selection, method).filter(({ rank }) => rank !== undefined);
  return { ground, selection, method, ranked, unscored: allowed.filter((model) => !pool.has(model)), barred: [] };
}
