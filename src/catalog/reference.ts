// The data behind this module is large. Import it only from code that loads after the first table.
import { jobs, references } from 'virtual:reference';
import { isSuiteBenchmark, type Job } from '../domain/coverage/jobs.ts';
import type { Benchmark, Release } from '../domain/release/release.ts';
import type { BenchmarkReference, Exclusion, RerunGuide } from '../domain/release/suite.ts';

/** What a suite knows that the first table does not need. It is a chunk apart from the releases. */
export interface SuiteReference {
  /** By benchmark id. */
  benchmarks: ReadonlyMap<string, BenchmarkReference>;
  /** Absent where nobody has mapped the suite's benchmarks to jobs. */
  jobs?: Job[];
  /** What was taken from each source, and how far that was checked, by its id. */
  sourceUses: ReadonlyMap<string, string>;
  rerun?: RerunGuide;
  exclusions: Exclusion[];
}

const NOTHING: SuiteReference = { benchmarks: new Map(), sourceUses: new Map(), exclusions: [] };

/** Found by the suite's id, so it also serves a fetched release and the user's own. */
export function suiteReference({ suite }: { suite: { id: string } }): SuiteReference {
  return references.get(suite.id) ?? NOTHING;
}

export function benchmarkReference(release: Release, benchmark: Benchmark): BenchmarkReference {
  return (isSuiteBenchmark(benchmark) && suiteReference(release).benchmarks.get(benchmark.id)) || {};
}

/** Every job, with no suite's tests. Some are narrower kinds of another. */
export const JOBS: readonly Job[] = jobs;
