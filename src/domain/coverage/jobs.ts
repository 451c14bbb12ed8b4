import { idsOf } from '../collections.ts';
import type { Criteria } from '../ranking/criteria.ts';
import { type Selection, select, subset } from '../ranking/selection.ts';
import { averaged } from '../release/evidence.ts';
import { type Benchmark, type Model, type Release, scoreOf } from '../release/release.ts';

export const FITS = ['direct', 'proxy'] as const;
export type Fit = (typeof FITS)[number];

/** Work as a hospital names it, with the benchmarks of one suite that bear on it. Model-labelled. */
export interface Job {
  /** The same in every suite. */
  id: string;
  name: string;
  /** The heading that it is listed under. */
  group: string;
  /** The id of the wider job, where this is a narrower kind of it that its tests need not cover. */
  partOf?: string;
  /** What else people call it. */
  words: string[];
  tests: { benchmark: string; fit: Fit; reason: string }[];
  /** What this suite leaves untested about it, whatever the filters. */
  gap?: string;
}

/** What one release has on a job. */
export interface JobSource {
  job: Job;
  release: Release;
  level: Fit | 'none';
  /** The direct tests, or else the proxies. Proxies never count beside a direct test, since several would outvote it. */
  tests: { benchmark: Benchmark; reason: string }[];
  /** In the release, but left out by the filters. */
  filteredOut: Benchmark[];
  /** Those tests with the view's weights, and the view's models that have every score. */
  selection: Selection;
  /** They give the same selection, in the job's one order, on another page. */
  criteria: Criteria;
}

export function jobSource(job: Job, release: Release, given: Criteria): JobSource {
  const view = select(release, given);
  const known = job.tests.flatMap((test) => {
    const benchmark = release.benchmarks.find(({ id }) => id === test.benchmark);
    return benchmark && isSuiteBenchmark(benchmark) ? { ...test, benchmark } : [];
  });
  const selected = known.filter(({ benchmark }) => view.benchmarks.includes(benchmark));
  const level = FITS.find((fit) => selected.some((test) => test.fit === fit)) ?? 'none';
  const tests = selected.filter(({ fit }) => fit === level);
  const { benchmarks, weights, pool } = subset(view, (one) => tests.some(({ benchmark }) => benchmark === one));
  const without = [...given.without, ...idsOf(pool.filter((model) => !hasEveryScore(model, benchmarks)))];
  return {
    job,
    release,
    level,
    tests,
    filteredOut: known.flatMap((test) => (selected.includes(test) ? [] : test.benchmark)),
    selection: { benchmarks, weights, pool: pool.filter((model) => hasEveryScore(model, benchmarks)) },
    criteria: { ...given, benchmarks: idsOf(benchmarks), without, rank: jobMeasure(benchmarks) },
  };
}

export function hasEveryScore(model: Model, benchmarks: readonly Benchmark[]): boolean {
  return benchmarks.every((benchmark) => scoreOf(benchmark, model) !== undefined);
}

/** A job goes by mean score, which needs a scale for every benchmark. */
export function jobMeasure(benchmarks: readonly Benchmark[]): Criteria['rank'] {
  return averaged(benchmarks).every(({ scale }) => scale) ? 'macro-average' : 'win-rate';
}

/** A user's benchmark can share an id with one of the suite's by chance. Only a recognized one keeps its description. */
export function isSuiteBenchmark({ importedFrom, about }: Benchmark): boolean {
  return importedFrom === undefined || about !== undefined;
}
