import type { EvidenceLevel, JobEvidence, JobTest } from '../domain/coverage/jobs.ts';
import { listed } from './format.ts';

/** A job's verdict opens with one of these. */
export const LEVEL_NAMES: Record<EvidenceLevel, string> = {
  direct: 'Tested directly',
  proxy: 'Only a proxy',
  none: 'Not tested',
};

export function testNames(tests: readonly JobTest[]): string {
  return listed(tests.map(({ benchmark }) => benchmark.name));
}

/** Why a job has its level in this view, and what is still untested. */
export function jobReason({ job, level, counted: tests, filteredOut, unmapped }: JobEvidence): string {
  // Only a test that would raise the level explains it.
  const missed = filteredOut.filter(({ fit }) => level === 'none' || (level === 'proxy' && fit === 'direct'));
  const isOne = tests.length === 1;
  const sentences = {
    direct: `In ${testNames(tests)}, the model does this work.`,
    proxy: `${testNames(tests)} ${isOne ? 'tests' : 'test'} something near this work, not the work itself.`,
    none:
      missed.length === 0 && (!job.gap || job.tests.length > 0) && 'No benchmark of this release bears on this work.',
  };
  return [
    missed.length > 0 && `Your filters leave out ${testNames(missed)}.`,
    sentences[level],
    job.gap,
    (level !== 'direct' || job.gap) && unmappedSentence(unmapped),
  ]
    .filter(Boolean)
    .join(' ');
}

/** What is said to be untested was said before these benchmarks existed. */
export function unmappedSentence(unmapped: JobEvidence['unmapped']): string | false {
  const names = listed(
    unmapped.map(({ name }) => name),
    6,
  );
  return unmapped.length > 0 && `That leaves aside the newer ${names}, which nobody has matched to jobs.`;
}
