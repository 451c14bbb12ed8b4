import type { FirstPlace, Reversal } from '../domain/comparison/verdict.ts';
import type { Measure } from '../domain/ranking/criteria.ts';
import { figureOf, leadersOf, modelsOf, type Standing } from '../domain/ranking/standings.ts';
import { FEWEST_UNITS } from '../domain/uncertainty/resampling.ts';
import { capitalized, formatCount, listed, sentences } from './format.ts';
import { excessHarmSentence } from './harms.ts';
import { namesOf, plainName } from './model-names.ts';

/** First place as far as it is known yet. */
export type FirstPlaceStatus = FirstPlace | 'pending' | 'failed';

/** A lead under this, in win rate or macro-average, is called narrow. */
const NARROW = 0.02;

const NUMBERS = 'no one two three four five six seven eight nine'.split(' ');

function inWords(count: number): string {
  return NUMBERS[count] ?? formatCount(count);
}

/**
 * Who is first, at the strength that the evidence has: "Heron is narrowly first, but four others cannot
 * be ruled out". Undefined when no model has a rank. `scope` completes "On …".
 */
export function firstPlaceHeadline(
  standings: readonly Standing[],
  status: FirstPlaceStatus,
  measure: Measure,
  scope?: string,
): string | undefined {
  const clause = firstPlaceClause(standings, status, measure);
  const where = [scope && `on ${scope}`, measure === 'macro-average' && 'by macro-average'].filter(Boolean).join(' ');
  return clause && (where ? `${capitalized(where)}, ${clause}` : clause);
}

function firstPlaceClause(
  standings: readonly Standing[],
  status: FirstPlaceStatus,
  measure: Measure,
): string | undefined {
  const leaders = leadersOf(standings);
  const names = namesOf(leaders);
  const [first, second] = standings;
  if (!first || leaders.length === 0) return undefined;
  if (second?.rank === undefined) return `${names} is the only model ranked`;

  const isTie = leaders.length > 1;
  const place = `${names} ${isTie ? 'tie for' : 'is'} first`;
  if (status === 'pending') return isTie ? place : `${place}. Checking whether that holds…`;
  if (status === 'failed') return isTie ? place : `${place}, but its lead could not be checked`;
  const { harm, reversal, verdict } = status;
  if (harm) {
    const who = isTie ? `${plainName(harm.model)} does` : 'does';
    return `${place}, but ${who} significantly more harm than ${plainName(harm.safer)}`;
  }
  if (reversal) return `${place}, but ${reversalClause(standings, reversal, isTie)}`;

  const contenders = new Set(status.contenders);
  const rivals = modelsOf(standings.slice(leaders.length)).filter(({ id }) => contenders.has(id));
  const open = `${rivals.length > 2 ? `${inWords(rivals.length)} others` : namesOf(rivals)} cannot be ruled out`;
  if (isTie) return rivals.length > 0 ? `${place}, and ${open}` : place;
  if (verdict === 'settled') return `${names} is clearly first`;
  if (verdict === 'untested') return `${place}, but its lead is untested`;
  const isNarrow = (figureOf(first, measure) ?? 0) - (figureOf(second, measure) ?? 0) < NARROW;
  return `${isNarrow ? `${names} is narrowly first` : place}, but ${open}`;
}

function reversalClause(standings: readonly Standing[], { better, worse }: Reversal, namesBoth: boolean): string {
  const nameOf = (id: string): string => namesOf(modelsOf(standings).filter((model) => model.id === id));
  return `${nameOf(better)} is significantly better${namesBoth ? ` than ${nameOf(worse)}` : ''} in a direct comparison`;
}

/** What must travel with a ranking, in an export or a terminal. */
export function firstPlaceNote(standings: readonly Standing[], status: FirstPlaceStatus): string | undefined {
  if (leadersOf(standings).length === 0) return undefined;
  if (typeof status === 'string') return 'First place has not been checked.';
  const { verdict, harm, reversal } = status;
  const contenders = modelsOf(standings).filter(({ id }) => status.contenders.includes(id));
  const names = listed(contenders.map(plainName), 8);
  const findings = {
    settled: `First place is settled: every other ranked model scores significantly worse than ${names}.`,
    unsettled: `First place is not settled. The contenders are ${names}.`,
    untested: `First place is untested. ${whyUntested(status)}`,
  };
  return sentences(
    harm && excessHarmSentence(harm),
    findings[verdict],
    reversal && `${reversalClause(standings, reversal, true)}.`,
  );
}

export const WHAT_A_TEST_NEEDS = `A test needs item counts, standard errors or item scores, or else at least ${inWords(FEWEST_UNITS)} benchmarks.`;
export const OWN_RATERS =
  'The models were scored by different raters, so a better model cannot be told from a more lenient rater. Have the same people rate both.';

export function whyUntested({ isConfounded }: FirstPlace): string {
  return isConfounded ? OWN_RATERS : WHAT_A_TEST_NEEDS;
}
