import { jobSource } from '../../../src/domain/coverage/jobs.ts';
import { firstPlacesIn } from '../../../src/domain/decision/contest.ts';
import { rateOf } from '../../../src/domain/decision/cost.ts';
import { decide } from '../../../src/domain/decision/decision.ts';
import { mayBeAdvised, worthTrying } from '../../../src/domain/decision/limits.ts';
import { contestsIn, planFor } from '../../../src/domain/decision/plan.ts';
import { select } from '../../../src/domain/ranking/selection.ts';
import { briefFor } from '../../../src/text/brief.ts';
import { reportOn } from '../../../src/text/decision-report.ts';
import { criteriaWith, madeUp } from '../made-up.ts';

export const DAY = '2026-12-29';
export const status = (name) => ({ availability: { status: name, on: DAY } });
export const counted = (items) => ({ items, isProportion: true, isItemMean: true });

/** A made-up release whose models are new and on sale, and cost less the later they come. */
export function onSale(rows, details = [], facts = []) {
  const release = madeUp(rows, details);
  for (const model of release.models) {
    const price = { input: 10 - model.row, output: 1, asOf: DAY, source: '' };
    Object.assign(model, { price, released: '2026-10-01', registered: model.id }, status('on-sale'), facts[model.row]);
  }
  return release;
}

/** A job with its tests in each release: `[release, benchmark ids, fit]`. */
export function job(id, ...tested) {
  const base = { id, name: id, group: '', words: [], tests: [] };
  const sources = tested.map(([release, ids, fit = 'direct']) => {
    const tests = ids.map((benchmark) => ({ benchmark, fit, reason: '' }));
    return jobSource({ ...base, tests }, release, criteriaWith());
  });
  return { job: base, sources };
}

export function decided(release, jobs, options = {}) {
  const { current, market = [], prices = {}, criteria = criteriaWith() } = options;
  const mapOf = (key) => new Map(Object.entries(options[key] ?? {}));
  const limits = {
    makers: undefined,
    named: undefined,
    openWeightsOnly: false,
    availableOnly: true,
    ...options.limits,
  };
  const plan = planFor(release, select(release, criteria), criteria, {
    ...{ jobs, importance: mapOf('importance'), tied: mapOf('tied'), basis: mapOf('basis') },
    isEligible: (model) => mayBeAdvised(model, limits),
  });
  const contests = contestsIn(plan);
  const places = firstPlacesIn(contests);
  const decision = decide(plan, (contest) => options.status ?? places[contests.indexOf(contest)], {
    ...{ limits, margin: 0.05, disagreement: 0.2, withJuryCost: false, tokens: mapOf('tokens') },
    requests: new Map(jobs.map((one) => [one.job.id, 1000])),
    current: typeof current === 'number' ? release.models[current] : current,
    market: worthTrying(market, limits),
    rateOf: (model) => rateOf(model, prices[model.id]),
  });
  return reportOn(decision, 'these', DAY);
}

/** What the first job's card says. */
export function said(decision) {
  const [{ headline, reason, harm }] = decision.jobs;
  return { advice: headline, reason, harm };
}

/** The brief's words, without its charts. */
export function briefText(decision) {
  const brief = briefFor(decision, { question: '', today: DAY, limits: 'any vendor', filters: [] });
  return JSON.stringify(brief, (key, value) => (key === 'job' ? '' : value));
}
