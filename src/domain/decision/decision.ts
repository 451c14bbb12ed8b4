import { casesNeeded, type Pilot, passFailVariance, pilotsIn } from '../comparison/sample-size.ts';
import type { Model } from '../release/release.ts';
import { type Action, type Advice, adviceOn, type Gap, gapOf } from './advice.ts';
import { type Cost, jobCost, type Load, meanTokens, type Rate, type Tokens, totalCost } from './cost.ts';
import { type Contest, hasEveryScore, type Plan, type PlannedJob } from './plan.ts';

/** What the user knows and the benchmarks do not. Shares are from 0 to 1. */
export interface Assumptions {
  requests: ReadonlyMap<string, number | undefined>;
  tokens: ReadonlyMap<string, Partial<Tokens>>;
  margin: number;
  disagreement: number;
  current: Model | undefined;
  allowed: readonly Model[];
  rateOf(model: Model): Rate;
}

export interface DecidedJob extends PlannedJob {
  /** Of its benchmarks, before any edit. */
  means: Partial<Tokens>;
  load: Load;
  hasPrice(model: Model): boolean;
  costOf(model: Model): Cost | undefined;
  advice: Advice | undefined;
  /** What the evidence that does not decide would say. */
  beside: Advice | undefined;
  /** Local cases that would find a difference of the margin, and the pilot that says so, if any. */
  validation: { cases: number; pilot: Pilot | undefined };
}

export interface Decision {
  assumptions: Assumptions;
  jobs: DecidedJob[];
  /** The jobs that have a ranking. */
  ranked: DecidedJob[];
  /** One model for all of those. Undefined where none has results on them all. */
  overall: Advice | undefined;
  untied: Plan['untied'];
  costOf(model: Model): Cost | undefined;
}

export function decide(
  plan: Plan,
  statusOf: (contest: Contest) => Advice['status'],
  assumptions: Assumptions,
): Decision {
  const { margin, current } = assumptions;
  const allowed = new Set(assumptions.allowed);
  const given = { margin, current, isAllowed: (model: Model) => allowed.has(model) };

  function hasPrice(model: Model): boolean {
    const { input, output } = assumptions.rateOf(model);
    return input !== undefined && output !== undefined;
  }

  const jobs = plan.jobs.map((job): DecidedJob => {
    const { id } = job.evidence.job;
    const [ours, theirs] = [job.own, job.published].map((contest) => meanTokens(contest?.selection.benchmarks ?? []));
    const means = { input: ours?.input ?? theirs?.input, output: ours?.output ?? theirs?.output };
    const { input = means.input, output = means.output } = assumptions.tokens.get(id) ?? {};
    const load = { requests: assumptions.requests.get(id), input, output };
    const costOf = (model: Model): Cost | undefined => jobCost(model, assumptions.rateOf(model), load);
    const [advice, beside] = [job.deciding, job.deciding === job.own ? job.published : job.own].map(
      (contest) => contest && adviceOn(contest, statusOf(contest), { ...given, costOf }),
    );
    return { ...job, means, load, hasPrice, costOf, advice, beside, validation: validationFor(advice, assumptions) };
  });

  const ranked = jobs.filter(({ advice }) => advice);
  const costOf = (model: Model): Cost | undefined => totalCost(ranked.map((job) => job.costOf(model)));
  // A switch must make no job significantly worse. Anything else must be close to the best on every job.
  const isUneven = (model: Model, action: Action): boolean =>
    ranked.some((job) => {
      if (job.share === 0 || !job.advice) return false;
      if (action === 'switch' && current) return gapOf(job.advice.contest, model, current, margin).verdict === 'worse';
      return model !== job.advice.leader && givenUp(job, model, margin)?.reading !== 'close';
    });
  const overall = plan.blend
    ? adviceOn(plan.blend, statusOf(plan.blend), { ...given, costOf, isUneven })
    : ranked.length === 1
      ? ranked[0]?.advice
      : undefined;
  return { assumptions, jobs, ranked, overall, untied: plan.untied, costOf };
}

/** A model against a job's own top scorer. Undefined where it is that model, or lacks the scores. */
export function givenUp({ advice }: DecidedJob, model: Model, margin: number): Gap | undefined {
  if (!advice || model === advice.leader || !hasEveryScore(model, advice.contest.selection.benchmarks))
    return undefined;
  return gapOf(advice.contest, model, advice.leader, margin);
}

function validationFor(advice: Advice | undefined, { margin, disagreement }: Assumptions): DecidedJob['validation'] {
  const gap =
    advice?.rival && advice.contest.ground === 'own' && gapOf(advice.contest, advice.model, advice.rival, margin);
  const [pilot] = gap ? pilotsIn(gap.differences) : [];
  return { cases: casesNeeded(margin, pilot?.variance ?? passFailVariance(margin, disagreement)), pilot };
}

/** The fallback against the top scorer. Undefined where it is that model, or there is none. */
export function fallbackGap({ contest, fallback, leader }: Advice, margin: number): Gap | undefined {
  return fallback && fallback !== leader ? gapOf(contest, fallback, leader, margin) : undefined;
}
