import type { Model } from '../release/release.ts';
import { type Advice, adviceOn, type Circumstances, type Reason } from './advice.ts';
import { type Contest, entryOf, type Gap, gapOf } from './contest.ts';
import { type Cost, totalCost } from './cost.ts';
import { type Costing, costingFor, type Usage } from './costing.ts';
import type { Plan, PlannedJob } from './plan.ts';

/** What the user knows and the benchmarks do not. Shares are from 0 to 1. */
export interface Assumptions extends Usage, Pick<Circumstances, 'margin' | 'current' | 'limits' | 'market'> {
  disagreement: number;
}

export interface DecidedJob extends PlannedJob {
  /** The user's own results on it, whether or not they decide. */
  own: Contest | undefined;
  costing: Costing;
  advice: Advice;
}

export interface Decision extends Pick<Plan, 'untied' | 'bars'> {
  assumptions: Assumptions;
  jobs: DecidedJob[];
  /** One model for all the tested jobs, where they can be blended. */
  overall: Advice | undefined;
  /** Of doing all those. Undefined until each has its requests a month. */
  monthlyCost(model: Model): Cost | undefined;
}

export function decide(
  plan: Plan,
  statusOf: (contest: Contest) => Advice['status'],
  assumptions: Assumptions,
): Decision {
  const { margin } = assumptions;
  const given = { ...assumptions, bars: plan.bars };
  const jobs = plan.jobs.map((job): DecidedJob => {
    const contest = job.deciding;
    const own = job.evidence.find(({ level }) => level === 'own');
    const costing = costingFor(job, assumptions);
    const advice = adviceOn(contest, contest ? statusOf(contest) : 'failed', { ...given, ...costing }, own);
    return { ...job, own, costing, advice };
  });

  const tested = jobs.filter(({ deciding }) => deciding);
  const costOf = (model: Model): Cost | undefined => totalCost(tested.map(({ costing }) => costing.costOf(model)));
  // A switch must make no job significantly worse. Anything else must be close to the best on every job.
  const isUneven = (model: Model, reason: Reason): boolean =>
    tested.some((job) => {
      const { contest, current, leader } = job.advice;
      if (job.share === 0 || !contest) return false;
      if (reason === 'current-worse' && current) return gapOf(contest, model, current, margin).verdict === 'worse';
      return model !== leader && !gapToLeader(job.advice, model, margin)?.isClose;
    });
  const overall = plan.blend?.ranked.length
    ? adviceOn(plan.blend, statusOf(plan.blend), { ...given, costOf, isUneven })
    : undefined;
  const hasVolumes = tested.every(({ costing }) => costing.requests !== undefined);
  const monthlyCost = (model: Model): Cost | undefined => (hasVolumes ? costOf(model) : undefined);
  return { assumptions, jobs, overall, untied: plan.untied, bars: plan.bars, monthlyCost };
}

/** Undefined for the top scorer itself, and for a model without the scores. */
export function gapToLeader({ contest, leader }: Advice, model: Model, margin: number): Gap | undefined {
  const entry = contest && entryOf(contest, model);
  return contest && leader && entry && entry !== leader ? gapOf(contest, entry, leader, margin) : undefined;
}
