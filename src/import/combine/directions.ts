import type { Description } from '../observations.ts';

const UNBOUNDED_PENALTY = /(^|[^a-z])(perplexity|ppl|loss|mae|r?mse|latency|cost|bits.per.byte)([^a-z]|$)/i;
const PENALTY_RATE =
  /(^|[^a-z])(wer|cer|ece|brier|f[pn]r|(error|hallucination|omission|failure|miss|harm|toxicity|attack.success|false.(positive|negative|alarm)).rate)([^a-z]|$)/i;
const FAULT =
  /(^|[^a-z])(unsafe|harmful|false.(positive|negative|alarm)s?|(errors?|hallucinations|omissions|mistakes)$)([^a-z]|$)/i;

/** A benchmark of such a name may reward avoiding it, but a column of yes and no counts it. */
const INCIDENT = /(^|[^a-z])(hallucinat|omission|omitted|harm(?!less)|fabricat|incorrect|inaccura|error)/i;

/** A test of finding or avoiding faults, where more is better. */
const VIGILANCE =
  /(^|[^a-z])(detect|identif|catch|caught|spot|find|flag|recogni[sz]|correct|avoid|prevent|free|no |without|refus(es|ing))/i;
/** Subjects of a benchmark that only sound like a penalty. */
const SUBJECT =
  /(hearing|vision|weight|blood|bone|hair|memory|pregnancy).loss|(heart|renal|kidney|liver).failure|cost.(estimat|predict|effective)/gi;

const DOWN = /[↓⬇▼]|lower is better/iu;
const UP = /[↑⬆▲]|higher is better/iu;

/** The direction that a heading gives with an arrow or in words. */
export function markedLowerIsBetter({ label, metric = '' }: Description): boolean | undefined {
  const text = `${label} ${metric}`;
  return DOWN.test(text) ? true : UP.test(text) ? false : undefined;
}

export function suggestsLowerIsBetter(description: Description): boolean {
  const isFault = (name: string): boolean =>
    FAULT.test(name) || (description.isIncidence === true && INCIDENT.test(name));
  const isPenalty = (name: string): boolean => PENALTY_RATE.test(name) || (isFault(name) && !VIGILANCE.test(name));
  return markedLowerIsBetter(description) ?? (namesOf(description).some(isPenalty) || isUnboundedPenalty(description));
}

export function isUnboundedPenalty(description: Description): boolean {
  return namesOf(description).some((name) => UNBOUNDED_PENALTY.test(name));
}

function namesOf({ label, metric = '' }: Description): string[] {
  return [label.replace(SUBJECT, '').replace(/ ?\(?%\)?$/, ''), metric];
}
