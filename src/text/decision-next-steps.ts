import { type Advice, gapOf } from '../domain/decision/advice.ts';
import { type Decision, fallbackGap } from '../domain/decision/decision.ts';
import { isRetired } from '../domain/release/availability.ts';
import type { Model } from '../domain/release/release.ts';
import { gapInWords, monthInWords, points } from './decision.ts';
import { formatCount, formatDate, listed } from './format.ts';
import { plainName } from './model-names.ts';

/** Empty for a model with no announced end. */
export function shutdownWarning(model: Model): string {
  if (!model.shutdown) return '';
  const [name, date] = [plainName(model), formatDate(model.shutdown.date)];
  return isRetired(model)
    ? `${name} is past its maker’s shutdown date, ${date}; a reseller may still offer it.`
    : `${name} is due to shut down on ${date}.`;
}

export function fallbackSentence(advice: Advice, { assumptions, costOf, ranked }: Decision): string {
  const { fallback, leader, contest, model } = advice;
  const gap = fallbackGap(advice, assumptions.margin);
  if (!fallback) {
    const why =
      contest.ranked.length > 1
        ? 'Every other allowed model with results is past its shutdown date'
        : contest.barred.length > 0
          ? 'Harm rules out the others'
          : 'No other allowed model has results';
    return `None. ${why}, so allow another, or get newer results.`;
  }
  const where = gap ? `Beside ${plainName(leader)} it is ${gapInWords(gap)}.` : 'It has the top score.';
  const cost = costOf(fallback)?.month === undefined ? '' : `, costing ${monthInWords(costOf(fallback))} a month`;
  const inUse = fallback === assumptions.current ? ', which you use now' : '';
  // A small gap overall can hide a large one on one job.
  const weak = ranked.filter(
    (job) =>
      ranked.length > 1 &&
      job.share > 0 &&
      job.advice &&
      gapOf(job.advice.contest, fallback, model, assumptions.margin).verdict === 'worse',
  );
  const harm =
    weak.length > 0 &&
    `It is significantly behind ${plainName(model)} on ${listed(weak.map(({ evidence }) => `“${evidence.job.name}”`))}.`;
  return [`${plainName(fallback)}${inUse}${cost}.`, where, harm, shutdownWarning(fallback)].filter(Boolean).join(' ');
}

export function validationSentence({ jobs, assumptions }: Decision): string {
  const counts = jobs.map(({ validation }) => validation.cases);
  const perJob = jobs.map(({ evidence, validation }) => `${formatCount(validation.cases)} for “${evidence.job.name}”`);
  const cases =
    new Set(counts).size > 1
      ? `your own cases (about ${listed(perJob, perJob.length)})`
      : `about ${formatCount(counts[0] ?? 0)} of your own cases${jobs.length > 1 ? ' for each job' : ''}`;
  return `Have clinicians rate two models’ answers to ${cases}. That gives an 80% chance of detecting a difference of ${points(assumptions.margin)}.`;
}
