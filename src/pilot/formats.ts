import * as v from 'valibot';
import { CRITERION_KINDS, type Plan, type Returned } from '../domain/pilot/plan.ts';
import { fitsKey } from '../domain/pilot/returns.ts';
import { inputError, quoted } from '../import/input-error.ts';
import { readVersioned } from '../import/versioned.ts';

export const PLAN_FORMAT = 'medhelm-explorer/pilot';
export const RATINGS_FORMAT = 'medhelm-explorer/ratings';

export const MOST_RATERS = 50;
export const MOST_MODELS = 8;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const amount = v.pipe(v.number(), v.gtValue(0));
const id = v.pipe(v.string(), v.regex(/^[a-z]+$/));
const returned = { rater: count, saved: v.string(), scores: v.array(v.array(v.array(v.nullable(count)))) };

const key = v.pipe(
  v.object({
    models: v.array(v.object({ name: v.string(), omitted: count })),
    cases: v.array(v.object({ position: count, patient: count, subgroup: v.string() })),
    readings: v.array(v.array(v.object({ case: count, order: v.array(count) }))),
    check: v.string(),
  }),
  v.check(
    ({ models, cases, readings }) =>
      readings.flat().every((one) => one.case < cases.length && `${one.order.toSorted()}` === `${[...models.keys()]}`),
    'The key does not match its cases and models',
  ),
);

const plan = v.pipe(
  v.object({
    id,
    name: v.string(),
    view: v.string(),
    job: v.optional(v.string()),
    shortlist: v.array(v.object({ name: v.string(), address: v.string() })),
    capacity: v.object({
      cases: count,
      raters: v.pipe(count, v.minValue(1), v.maxValue(MOST_RATERS)),
      minutes: amount,
      minutesPerAnswer: amount,
    }),
    spread: amount,
    rubric: v.array(
      v.object({
        name: v.string(),
        question: v.string(),
        kind: v.picklist(CRITERION_KINDS),
        anchors: v.array(v.string()),
      }),
    ),
    roles: v.record(v.string(), v.string()),
    key: v.optional(key),
    returns: v.array(v.object(returned)),
    results: v.optional(v.string()),
    changed: v.string(),
  }),
  v.check(
    ({ key, returns, rubric }) => returns.every((one) => key && fitsKey(one, key, rubric)),
    'The ratings do not match the key',
  ),
);

export function planText(saved: Plan): string {
  return JSON.stringify({ format: PLAN_FORMAT, version: 1, ...saved });
}

export function readPlan(data: unknown, file: string): Plan {
  const { version: _, ...read } = readVersioned(data, file, { format: PLAN_FORMAT, latest: 1, schema: plan });
  return read;
}

/** A rater's scores, which only their own pilot's key can give a meaning. */
export function readReturn(data: unknown, file: string, { id: own, name, key, rubric }: Plan): Returned {
  const schema = v.object({ pilot: id, ...returned });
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
export function withReturns(known: readonly Returned[], added: readonly Returned[]): Returned[] {
  return [...new Map([...known, ...added].map((one) => [JSON.stringify(one), one])).values()];
}
