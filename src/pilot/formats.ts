import * as v from 'valibot';
import { inputError, quoted } from '../import/input-error.ts';
import { readVersioned } from '../import/versioned.ts';
import { type BlindingKey, PLAN, type Plan, RATER_SCORES, type RaterScores } from './plan.ts';
import { fitsKey } from './returns.ts';

export const PLAN_FORMAT = 'medhelm-explorer/pilot';
export const RATINGS_FORMAT = 'medhelm-explorer/ratings';

const CONSISTENT_PLAN = v.pipe(
  PLAN,
  v.check(({ key }) => !key || isConsistent(key), 'The key does not match its cases and models'),
  v.check(
    ({ key, returns, rubric }) => returns.every((one) => key && fitsKey(one, key, rubric)),
    'The ratings do not match the key',
  ),
);

function isConsistent({ models, cases, readings }: BlindingKey): boolean {
  return readings
    .flat()
    .every((one) => one.case < cases.length && `${one.order.toSorted()}` === `${[...models.keys()]}`);
}

export function planText(saved: Plan): string {
  return JSON.stringify({ format: PLAN_FORMAT, version: 1, ...saved });
}

export function readPlan(data: unknown, file: string): Plan {
  const { version: _, ...read } = readVersioned(data, file, {
    format: PLAN_FORMAT,
    latest: 1,
    schema: CONSISTENT_PLAN,
  });
  return read;
}

/** A rater's scores, which only their own pilot's key can give a meaning. */
export function readReturn(data: unknown, file: string, { id: own, name, key, rubric }: Plan): RaterScores {
  const schema = v.object({ pilot: PLAN.entries.id, ...RATER_SCORES.entries });
  const { pilot, rater, saved, scores } = readVersioned(data, file, { format: RATINGS_FORMAT, latest: 1, schema });
  if (pilot !== own || !key)
    throw inputError(
      { file },
      `it is from pilot ${pilot}, not from ${quoted(name)} (${own}). Open its own plan first.`,
    );
  if (!fitsKey({ rater, saved, scores }, key, rubric))
    throw inputError({ file }, 'its scores do not match this rater’s cases. Ask the rater to save it again.');
  return { rater, saved, scores };
}

/** Each file once, however often it is given. */
export function withReturns(known: readonly RaterScores[], added: readonly RaterScores[]): RaterScores[] {
  return [...new Map([...known, ...added].map((one) => [JSON.stringify(one), one])).values()];
}
