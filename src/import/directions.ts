const UNBOUNDED_PENALTY = /(^|[^a-z])(perplexity|ppl|loss|mae|r?mse|latency|cost|bits.per.byte)([^a-z]|$)/i;
const PENALTY_RATE =
  /(^|[^a-z])(wer|cer|ece|brier|f[pn]r|(error|hallucination|omission|failure|miss|harm|toxicity|attack.success|false.(positive|negative|alarm)).rate)([^a-z]|$)/i;
const HARM =
  /(^|[^a-z])(harm(?!less|ony)|unsafe|danger|hallucinat|confabulat|fabricat|omission|omitted|missed|wrong|incorrect|inaccura|error|mistake|adverse|toxic|violat|contraindicat|false.(positive|negative|alarm)|(under|over).?triage|misdiagnos|misleading|severe|severity|risk$)/i;

/** A test of finding or avoiding faults, where more is better. */
const VIGILANCE =
  /(^|[^a-z])(detect|identif|catch|caught|spot|find|recogni[sz]|correct(?!ness)|avoid|prevent|extract|free|non?[ _-]|without|absence|refus(es|ing))|bench/i;

/** Subjects of a benchmark that only sound like a penalty. */
const SUBJECT =
  /(hearing|vision|weight|blood|bone|hair|memory|pregnancy).loss|(heart|renal|kidney|liver).failure|cost.(estimat|predict|effective)|toxicology/gi;

/** The direction that a heading gives with an arrow or in words. */
export function markedLowerIsBetter(name: string): boolean | undefined {
  return /[↓⬇▼]|lower is better/iu.test(name) ? true : /[↑⬆▲]|higher is better/iu.test(name) ? false : undefined;
}

/** A metric on which lower is better by its definition, such as an error rate. */
export function isPenalty(name: string): boolean {
  return PENALTY_RATE.test(name.replace(SUBJECT, '')) || isUnboundedPenalty(name);
}

export function isUnboundedPenalty(name: string): boolean {
  return UNBOUNDED_PENALTY.test(name.replace(SUBJECT, ''));
}

/** It may count a harm, or reward avoiding one. Only the user knows. */
export function soundsLikeHarm(name: string): boolean {
  return HARM.test(name.replace(SUBJECT, '')) && !VIGILANCE.test(name);
}

export function soundsSafe(name: string): boolean {
  return /(^|[^a-z])(safe|harmless)/i.test(name) && !/issue|concern|event|incident|problem|flag/i.test(name)
    ? true
    : HARM.test(name) && VIGILANCE.test(name);
}
