import type { FirstPlace } from '../domain/comparison/verdict.ts';
import type { Measure } from '../domain/ranking/criteria.ts';
import { figureOf, leadersOf, modelsOf, type Standing } from '../domain/ranking/standings.ts';
import { FEWEST_UNITS } from '../domain/uncertainty/resampling.ts';
import { capitalized, formatCount, listed } from './format.ts';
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
 * Who is first, at the strength that the evidence has: "Five models are too close to call; DeepSeek R1 is narrowly
 * first". Undefined when no model has a rank. `scope` completes "On …".
 */
export function firstPlaceHeadline(
  standings: readonly Standing[],
  status: FirstPlaceStatus,
  measure: Measure,
  scope?: string,
): string | undefined {
  const clause = firstPlaceClause(standings, status, measure);
  const where = [scope && `on ${scope}`, measure === 'macro-average' && 'by macro-average'].filter(Boolean).join(' ');
  if (!clause) return undefined;
  // A model's name keeps its own capitals, so only our own words are capitalized.
  const opening = where ? `${capitalized(where)}, ${clause.count ?? ''}` : capitalized(clause.count ?? '');
  return opening + clause.rest;
}

function firstPlaceClause(
  standings: readonly Standing[],
  status: FirstPlaceStatus,
  measure: Measure,
): { count?: string; rest: string } | undefined {
  const leaders = leadersOf(standings);
  const names = namesOf(leaders);
  const [first, second] = standings;
  if (!first || leaders.length === 0) return undefined;
  if (second?.rank === undefined) return { rest: `${names} is the only model ranked` };

  const contenders = new Set(typeof status === 'string' ? [] : status.contenders);
  const rivals = modelsOf(standings.slice(leaders.length)).filter(({ id }) => contenders.has(id));
  const others = rivals.length > 2 ? `${inWords(rivals.length)} others` : namesOf(rivals);
  if (leaders.length > 1)
    return { rest: `${names} tie for first${rivals.length > 0 ? `, and cannot be told apart from ${others}` : ''}` };
  if (status === 'pending') return { rest: `${names} is first. Checking whether that holds…` };
  if (status === 'failed') return { rest: `${names} is first, but its lead could not be checked` };
  if (status.verdict === 'settled') return { rest: `${names} is clearly first` };
  if (status.verdict === 'untested') return { rest: `${names} is first, but its lead is untested` };
  const isNarrow = (figureOf(first, measure) ?? 0) - (figureOf(second, measure) ?? 0) < NARROW;
  return isNarrow
    ? { count: inWords(contenders.size), rest: ` models are too close to call; ${names} is narrowly first` }
    : { rest: `${names} is first, but cannot be told apart from ${others}` };
}

/** One sentence that can travel with a ranking, in an export or a terminal. */
export function firstPlaceNote(standings: readonly Standing[], status: FirstPlaceStatus): string | undefined {
  if (leadersOf(standings).length === 0) return undefined;
  if (typeof status === 'string') return 'First place has not been checked.';
  if (status.verdict === 'untested') return `First place is untested. ${WHAT_A_TEST_NEEDS}`;
  const names = listed(
    modelsOf(standings)
      .filter(({ id }) => status.contenders.includes(id))
      .map(plainName),
    8,
  );
  return status.verdict === 'settled'
    ? `First place is settled: every other ranked model is really behind ${names}.`
    : `First place is not settled. The contenders are ${names}.`;
}

export const WHAT_A_TEST_NEEDS = `A test needs item counts, standard errors or item scores, or else at least ${inWords(FEWEST_UNITS)} benchmarks.`;
