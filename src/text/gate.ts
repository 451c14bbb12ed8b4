import type { Pair } from '../domain/comparison/difference.ts';
import type { Check, Gate, Omission } from '../domain/comparison/gate.ts';
import { shortName } from '../domain/release/release.ts';
import { FEWEST_UNITS } from '../domain/uncertainty/resampling.ts';
import { counted, formatCount, listed } from './format.ts';

const MOST_NAMED = 8;

/** Whether the gate passed, and which tests stopped it. */
export function gateSentences(pair: Pair, { outcome, checks, failed, excused, omissions }: Gate): string[] {
  const candidate = shortName(pair.candidate);
  const where = (some: readonly Check[]): string => listed(some.map(checkInWords), MOST_NAMED);
  const opening = {
    worse: `The gate fails: ${candidate} is significantly worse ${where(failed)}.`,
    untested: 'The gate fails, because it passes only what it has tested.',
    passed: `The gate passes: ${candidate} is not shown to be worse ${checks > 1 ? `in any of ${formatCount(checks)} tests` : 'in its one test'}.`,
  }[outcome];
  const gaps = omissions.slice(0, MOST_NAMED).map((omission) => omissionSentence(omission, candidate));
  return [
    opening,
    ...gaps,
    omissions.length > MOST_NAMED && `${formatCount(omissions.length - MOST_NAMED)} more could not be tested.`,
    outcome === 'untested' && omissions.length === 0 && `${shortName(pair.baseline)} has no score in this view.`,
    outcome !== 'worse' &&
      excused.length > 0 &&
      `It looks worse ${where(excused)}. Among ${counted(checks, 'test')} that could be chance, so it does not stop the gate.`,
  ].filter((sentence) => sentence !== false);
}

function checkInWords({ kind, name, subgroup }: Check): string {
  if (kind === 'overall') return 'overall';
  const on = name && `on ${kind === 'safety' ? 'the safety criterion ' : ''}“${name}”`;
  return [on, subgroup && `in the subgroup “${subgroup}”`].filter(Boolean).join(' ');
}

function omissionSentence({ cause, name, cases }: Omission, candidate: string): string {
  return {
    'no-score': `${candidate} has no score on “${name}”.`,
    'no-test': `“${name}” cannot be tested without item counts, standard errors or item scores.`,
    raters: `“${name}” cannot be tested, because the two models had different raters.`,
    'few-cases': `“${name}” has fewer than ${FEWEST_UNITS} independent cases, which is too few to test.`,
    'missing-cases': `${candidate} lacks ${formatCount(cases?.missing ?? 0)} of the ${counted(cases?.of ?? 0, 'case')} of “${name}”, which is more than one in twenty.`,
    'small-subgroup': `${candidate} did worse in the subgroup “${name}”, which has too few cases to test.`,
  }[cause];
}
