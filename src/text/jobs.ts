import type { CoverageLevel, SharedLeaders } from '../domain/coverage/across.ts';
import type { EvidenceLevel, JobEvidence, JobTest } from '../domain/coverage/jobs.ts';
import type { Release } from '../domain/release/release.ts';
import { listed, sentences } from './format.ts';
import { marked } from './model-names.ts';

/** A job's verdict opens with one of these. */
export const LEVEL_NAMES: Record<EvidenceLevel, string> = {
  direct: 'Tested directly',
  proxy: 'Only a proxy',
  none: 'Not tested',
};

export const COVERAGE_NAMES: Record<CoverageLevel, string> = {
  current: 'Tested directly, on current models',
  direct: 'Tested directly, on older models only',
  proxy: 'Only related work is tested',
  none: 'Not tested',
};

/** "MedHELM, Nature Medicine 2026": a release's name alone need not say which suite it is of. */
export function fullName({ name, suite }: Release): string {
  return name.includes(suite.name) ? name : `${suite.name}, ${name}`;
}

export function agreementSentence(found: SharedLeaders | undefined, lead: Release): string {
  if (!found) return `It has too few models in common with ${lead.suite.name} to confirm or contradict it.`;
  const { shared, leaders, agree } = found;
  const [ours, theirs] = leaders.map(marked);
  return agree
    ? `It agrees with ${lead.suite.name}: of the ${shared} models in both, each scores ${ours} highest.`
    : `It differs from ${lead.suite.name}: of the ${shared} models in both, it scores ${theirs} highest, and ${lead.suite.name} ${ours}.`;
}

export function testNames(tests: readonly JobTest[]): string {
  return listed(tests.map(({ benchmark }) => benchmark.name));
}

/** Why a job has its level in this view, and what is still untested. */
export function jobReason({ job, level, counted: tests, filteredOut, unmapped }: JobEvidence): string {
  // Only a test that would raise the level explains it.
  const missed = filteredOut.filter(({ fit }) => level === 'none' || (level === 'proxy' && fit === 'direct'));
  const isOne = tests.length === 1;
  const byLevel = {
    direct: `In ${testNames(tests)}, the model does this work.`,
    proxy: `${testNames(tests)} ${isOne ? 'tests' : 'test'} something near this work, not the work itself.`,
    none:
      missed.length === 0 && (!job.gap || job.tests.length > 0) && 'No benchmark of this release bears on this work.',
  };
  return sentences(
    missed.length > 0 && `Your filters leave out ${testNames(missed)}.`,
    byLevel[level],
    job.gap,
    (level !== 'direct' || job.gap) && unmappedSentence(unmapped),
  );
}

/** What is said to be untested was said before these benchmarks existed. */
export function unmappedSentence(unmapped: JobEvidence['unmapped']): string | false {
  const names = listed(
    unmapped.map(({ name }) => name),
    6,
  );
  return unmapped.length > 0 && `That leaves aside the newer ${names}, which nobody has matched to jobs.`;
}
