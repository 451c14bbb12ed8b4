import { sum } from 'd3-array';
import { isDefined } from '../collections.ts';
import { harmBars } from '../comparison/harm.ts';
import { byUsefulness, countsOf, type JobSource } from '../coverage/across.ts';
import { isSuiteBenchmark, type Job } from '../coverage/jobs.ts';
import { type Selection, subset } from '../ranking/selection.ts';
import type { Method } from '../ranking/standings.ts';
import { averaged } from '../release/evidence.ts';
import type { Benchmark, Model, Release } from '../release/release.ts';
import { type Contest, contestOf, type Entry, jobContest } from './contest.ts';

/** What stands for the view's own selection among jobs, and for the user's results among releases. */
export const SELECTION_JOB = 'selection';
export const OWN_RESULTS = 'own';

/** One body of evidence on a job. */
export interface Evidence {
  /** A release's id, or `OWN_RESULTS`. */
  id: string;
  contest: Contest;
  source?: JobSource;
}

export interface PlannedJob {
  id: string;
  /** Undefined for the view's own selection. */
  job: Job | undefined;
  /** One for each release that is mapped to jobs, whether or not it tests this one. */
  sources: JobSource[];
  /** The user's own, then each release that tests it, the most useful first. */
  evidence: Evidence[];
  /** What the advice rests on. Undefined where nothing ranks a model that may be advised. */
  deciding: Evidence | undefined;
  /** Its part of the blend. */
  share: number;
}

export interface Plan {
  jobs: PlannedJob[];
  /** The tested jobs as one contest. It takes two, which rest on one release: releases are never averaged. */
  blend: Contest | undefined;
  bars: Entry['bars'];
  /** The user's own benchmarks that none of these jobs has yet. */
  untied: Benchmark[];
}

export interface Wishes {
  /** With none, the view's own selection is the job. */
  jobs: readonly { job: Job; sources: JobSource[] }[];
  importance: ReadonlyMap<string, number>;
  /** Job ids by benchmark id. */
  tied: ReadonlyMap<string, string>;
  /** The id of the evidence that the user picked, by job id. */
  basis: ReadonlyMap<string, string>;
  isEligible(model: Model): boolean;
}

export function planFor(release: Release, selection: Selection, method: Method, wishes: Wishes): Plan {
  const outside = new Set(release.models);
  for (const model of selection.pool) outside.delete(model);
  const isEligible = (model: Model): boolean => !outside.has(model) && wishes.isEligible(model);
  // Harm counts against a model on every job, even before the results that show it are tied to one.
  const entry = { isEligible, bars: harmBars(release.benchmarks, selection.pool.filter(isEligible)) };

  const weighed = wishes.jobs.map(({ job, sources }): PlannedJob => {
    const own = ownEvidence(release, ({ id }) => wishes.tied.get(id) === job.id, entry);
    const evidence = [...own, ...publishedEvidence(sources, entry)];
    const usable = evidence.filter(({ contest }) => contest.ranked.length > 0);
    const deciding =
      usable.find(({ id }) => id === wishes.basis.get(job.id)) ??
      usable.find(({ source, contest }) => source ?? contest.ranked.length + contest.barred.length > 1) ??
      usable[0];
    return { id: job.id, job, sources, evidence, deciding, share: deciding ? (wishes.importance.get(job.id) ?? 1) : 0 };
  });
  const total = sum(weighed, ({ share }) => share);
  const jobs = weighed.map((job) => ({ ...job, share: total > 0 ? job.share / total : 0 }));
  const used = new Set(jobs.flatMap(({ evidence }) => evidence.flatMap(({ contest }) => contest.selection.benchmarks)));
  return {
    jobs: jobs.length > 0 ? jobs : [selectionJob(release, selection, method, entry)],
    blend: blendOf(jobs, entry),
    bars: entry.bars,
    untied: release.benchmarks.filter((one) => !isSuiteBenchmark(one) && !used.has(one)),
  };
}

/** Tying a benchmark to a job is a choice of its own, which the filters do not undo. Its cases' harms come with it. */
function ownEvidence(release: Release, isTied: (benchmark: Benchmark) => boolean, entry: Entry): Evidence[] {
  const caseSets = new Set(release.benchmarks.filter(isTied).flatMap(({ caseSet }) => caseSet ?? []));
  const benchmarks = release.benchmarks.filter(
    (one) => isTied(one) || (one.isSafety && caseSets.has(one.caseSet ?? '')),
  );
  if (benchmarks.length === 0) return [];
  const weights = benchmarks.map(() => 1);
  return [{ id: OWN_RESULTS, contest: jobContest(release, 'own', { benchmarks, weights }, entry) }];
}

function publishedEvidence(sources: readonly JobSource[], entry: Entry): Evidence[] {
  const found = sources.flatMap((source) => {
    if (source.level === 'none') return [];
    const contest = jobContest(source.release, source.level, source.selection, entry);
    return { ...source, counts: countsOf(contest.selection.pool), contest };
  });
  return byUsefulness(found).map(({ contest, ...source }) => ({ id: source.release.id, contest, source }));
}

function selectionJob(release: Release, selection: Selection, method: Method, entry: Entry): PlannedJob {
  const isOwn = selection.benchmarks.every(({ importedFrom }) => importedFrom !== undefined);
  const contest = contestOf({ release, ground: isOwn ? 'own' : 'selection', selection, method }, entry);
  const evidence = { id: isOwn ? OWN_RESULTS : release.id, contest };
  const deciding = contest.ranked.length > 0 ? evidence : undefined;
  return { id: SELECTION_JOB, job: undefined, sources: [], evidence: [evidence], deciding, share: 1 };
}

/** Each job's share is divided among its benchmarks, so that having more of them earns it nothing. */
function blendOf(jobs: readonly PlannedJob[], entry: Entry): Contest | undefined {
  const tested = jobs.flatMap(({ deciding, share }) => (deciding ? { ...deciding.contest, share } : []));
  const [first, second] = tested;
  if (!first || !second || tested.some(({ release }) => release !== first.release)) return undefined;
  const counted = tested.filter(({ share }) => share > 0);
  const weights = new Map<Benchmark, number>();
  for (const { selection, share } of counted) {
    const counts = new Set(averaged(selection.benchmarks));
    const mass = sum(subset(selection, (benchmark) => counts.has(benchmark)).weights);
    selection.benchmarks.forEach((benchmark, index) => {
      weights.set(benchmark, (weights.get(benchmark) ?? 0) + (share * (selection.weights[index] ?? 0)) / mass);
    });
  }
  const weakest = (['proxy', 'direct', 'own'] as const).find((one) => counted.some(({ ground }) => ground === one));
  const selection = { benchmarks: [...weights.keys()], weights: [...weights.values()] };
  return weakest && jobContest(first.release, weakest, selection, entry);
}

/** Those whose first place the advice needs. */
export function contestsIn({ jobs, blend }: Plan): Contest[] {
  return [...jobs.map(({ deciding }) => deciding?.contest), blend].filter(isDefined);
}
