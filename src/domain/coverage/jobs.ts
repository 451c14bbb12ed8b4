import { type Selection, subset } from '../ranking/selection.ts';
import type { Benchmark, Release } from '../release/release.ts';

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

export type EvidenceLevel = Fit | 'none';

export interface JobTest {
  benchmark: Benchmark;
  fit: Fit;
  reason: string;
}

export interface JobEvidence {
  job: Job;
  level: EvidenceLevel;
  /** What the job is ranked on: its direct tests, or its proxies where it has none. */
  counted: JobTest[];
  /** The same benchmarks, with the view's weights and pool. */
  selection: Selection;
  /** Proxies beside a direct test. They do not count, since several would outvote it. */
  setAside: JobTest[];
  /** In the release, but left out by the filters. */
  filteredOut: JobTest[];
  /** Published, but never matched to jobs, so any of them may test this one. */
  unmapped: Benchmark[];
}

export function evidenceFor(job: Job, release: Release, selection: Selection): JobEvidence {
  const tests = job.tests.flatMap(({ benchmark: id, fit, reason }): JobTest | [] => {
    const benchmark = release.benchmarks.find((candidate) => candidate.id === id);
    return benchmark && isSuiteBenchmark(benchmark) ? { benchmark, fit, reason } : [];
  });
  const selected = tests.filter(({ benchmark }) => selection.benchmarks.includes(benchmark));
  const level = FITS.find((fit) => selected.some((test) => test.fit === fit)) ?? 'none';
  const counted = selected.filter(({ fit }) => fit === level);
  return {
    job,
    level,
    counted,
    selection: subset(selection, (benchmark) => counted.some((test) => test.benchmark === benchmark)),
    setAside: selected.filter((test) => !counted.includes(test)),
    filteredOut: tests.filter((test) => !selected.includes(test)),
    unmapped: release.benchmarks.filter(({ isUnmapped }) => isUnmapped),
  };
}

/** A user's benchmark can share an id with one of the suite's by chance. Only a recognized one keeps its description. */
export function isSuiteBenchmark({ importedFrom, about }: Benchmark): boolean {
  return importedFrom === undefined || about !== undefined;
}
