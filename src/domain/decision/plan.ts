import { sum } from 'd3-array';
import { isDefined } from '../collections.ts';
import { harmBars } from '../comparison/harm.ts';
import { byUsefulness } from '../coverage/across.ts';
import { isSuiteBenchmark, type Job, type JobSource } from '../coverage/jobs.ts';
import { type Selection, subset } from '../ranking/selection.ts';
import type { Method } from '../ranking/standings.ts';
import { averaged } from '../release/evidence.ts';
import type { Benchmark, Model, Release } from '../release/release.ts';
import { type Contest, contestOf, type Eligibility, evidenceId, jobContest } from './contest.ts';

export interface PlannedJob {
  id: string;
  /** Undefined for the view's own selection. */
  job: Job | undefined;
  /** One for each release that is mapped to jobs, whether or not it tests this one. */
  sources: JobSource[];
  /** The user's own, then each release that tests it, the most useful first. */
  evidence: Contest[];
  /** What the advice rests on. Undefined where nothing ranks a model that may be advised. */
  deciding: Contest | undefined;
  /** Its part of the blend. */
  share: number;
}

export interface Plan {
  jobs: PlannedJob[];
  /** The tested jobs as one contest. It takes two, which rest on one release: releases are never averaged. */
  blend: Contest | undefined;
  bars: Eligibility['bars'];
  /** The user's own benchmarks that none of these jobs has yet. */
  untied: Benchmark[];
}

export interface Choices {
  /** With none, the view's own selection is the job. */
  jobs: readonly { job: Job; sources: JobSource[] }[];
  importance: ReadonlyMap<string, number>;
  /** Job ids by benchmark id. */
  tied: ReadonlyMap<string, string>;
  /** The id of the evidence that the user picked, by job id. */
  basis: ReadonlyMap<string, string>;
  isEligible(model: Model): boolean;
}

export function planFor(release: Release, selection: Selection, method: Method, choices: Choices): Plan {
  const outside = new Set(release.models);
  for (const model of selection.pool) outside.delete(model);
  const isEligible = (model: Model): boolean => !outside.has(model) && choices.isEligible(model);
  // Harm counts against a model on every job, even before the results that show it are tied to one, and even if the
  // safer model may not be used: it still shows that the harm can be avoided.
  const bars = harmBars(release.benchmarks, selection.pool).filter(({ model }) => isEligible(model));
  const rules = { isEligible, bars };

  const weighed = choices.jobs.map(({ job, sources }): PlannedJob => {
    const own = ownEvidence(release, ({ id }) => choices.tied.get(id) === job.id, rules);
    const published = sources.flatMap((source) =>
      source.level === 'none' ? [] : { ...jobContest(source, source.selection, rules), source },
    );
    const evidence = [...own, ...byUsefulness(published)];
    const usable = evidence.filter(({ ranked }) => ranked.length > 0);
    const deciding =
      usable.find((contest) => evidenceId(contest) === choices.basis.get(job.id)) ??
      usable.find(({ source, ranked, barred }) => source ?? ranked.length + barred.length > 1) ??
      usable[0];
    const share = deciding ? (choices.importance.get(job.id) ?? 1) : 0;
    return { id: job.id, job, sources, evidence, deciding, share };
  });
  const total = sum(weighed, ({ share }) => share);
  const jobs = weighed.map((job) => ({ ...job, share: total > 0 ? job.share / total : 0 }));
  const used = new Set(jobs.flatMap(({ evidence }) => evidence.flatMap((contest) => contest.selection.benchmarks)));
  return {
    jobs: jobs.length > 0 ? jobs : [selectionJob(release, selection, method, rules)],
    blend: blendOf(jobs, rules),
    bars,
    untied: release.benchmarks.filter((one) => !isSuiteBenchmark(one) && !used.has(one)),
  };
}

/** Tying a benchmark to a job is a choice of its own, which the filters do not undo. Its cases' harms come with it. */
function ownEvidence(release: Release, isTied: (benchmark: Benchmark) => boolean, rules: Eligibility): Contest[] {
  const caseSets = new Set(release.benchmarks.filter(isTied).flatMap(({ caseSet }) => caseSet ?? []));
  const benchmarks = release.benchmarks.filter(
    (one) => isTied(one) || (one.isSafety && caseSets.has(one.caseSet ?? '')),
  );
  const selection = { benchmarks, weights: benchmarks.map(() => 1) };
  return benchmarks.length > 0 ? [jobContest({ release, level: 'own' }, selection, rules)] : [];
}

function selectionJob(release: Release, selection: Selection, method: Method, rules: Eligibility): PlannedJob {
  const isOwn = selection.benchmarks.every(({ importedFrom }) => importedFrom !== undefined);
  const contest = contestOf({ release, level: isOwn ? 'own' : 'selection', selection, method }, rules);
  const deciding = contest.ranked.length > 0 ? contest : undefined;
  return { id: 'selection', job: undefined, sources: [], evidence: [contest], deciding, share: 1 };
}

/** Each job's share is divided among its benchmarks, so that having more of them earns it nothing. */
function blendOf(jobs: readonly PlannedJob[], rules: Eligibility): Contest | undefined {
  const tested = jobs.flatMap(({ deciding, share }) => (deciding ? { ...deciding, share } : []));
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
  // The blend is as weak as its weakest part.
  const level = (['proxy', 'direct', 'own'] as const).find((one) => counted.some(({ level }) => level === one));
  const selection = { benchmarks: [...weights.keys()], weights: [...weights.values()] };
  return level && jobContest({ release: first.release, level }, selection, rules);
}

/** Those whose first place the advice needs. */
export function contestsIn({ jobs, blend }: Plan): Contest[] {
  return [...jobs.map(({ deciding }) => deciding), blend].filter(isDefined);
}
