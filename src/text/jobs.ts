import { groups } from 'd3-array';
import { type CoverageLevel, sharedLeaders } from '../domain/coverage/across.ts';
import type { JobSource } from '../domain/coverage/jobs.ts';
import type { Standing } from '../domain/ranking/standings.ts';
import type { Benchmark, Model, Release } from '../domain/release/release.ts';
import { decapitalized, listed } from './format.ts';
import { marked } from './model-names.ts';

// The evidence on a job, worded once for Coverage and Decide.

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

/** Whether other evidence has the same leader as the evidence that the answer rests on, which is called `name`. */
export function agreementSentence(other: readonly Standing[], main: readonly Standing[], name: string): string {
  const found = sharedLeaders(main, other);
  if (!found) return `It has too few models in common with ${name} to confirm or contradict it.`;
  const [ours, theirs] = found.leaders.map(marked);
  return found.leaders[0] === found.leaders[1]
    ? `It agrees with ${name}: of the ${found.shared} models in both, each scores ${ours} highest.`
    : `It differs from ${name}: of the ${found.shared} models in both, it puts ${theirs} first, and not ${ours}.`;
}

export function whyNotTested(sources: readonly JobSource[]): string {
  const [first, second] = sources;
  if (!first) return 'Nobody has matched these benchmarks to jobs.';
  if (sources.some(({ filteredOut }) => filteredOut.length > 0))
    return 'Your filters leave out the tests of this work.';
  return second
    ? `None of the ${sources.length} suites here tests this work.`
    : `${first.release.suite.name} does not test this work.`;
}

/** What is said to be untested was said before these benchmarks existed. */
export function unmappedSentence({ benchmarks }: Release): string | false {
  const names = benchmarks.flatMap(({ isUnmapped, name }) => (isUnmapped ? name : []));
  return names.length > 0 && `That leaves aside the newer ${listed(names, 6)}, which nobody has matched to jobs.`;
}

/** So few benchmarks stand behind a job that a known problem with one belongs beside the answer. */
export function problemsSentence(subjects: readonly (Benchmark | Model)[]): string | false {
  const problems = subjects.flatMap(({ name, problems = [] }) => problems.map(({ title }) => ({ name, title })));
  const kinds = groups(problems, ({ title }) => title).map(([title, found]) => {
    const names = found.map(({ name }) => name);
    return `${decapitalized(title)} (${listed(names, 3)})`;
  });
  return kinds.length > 0 && `Known problems: ${listed(kinds, 5)}.`;
}
