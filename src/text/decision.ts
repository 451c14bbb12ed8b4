import type { Advice, BlindSpot, Reason } from '../domain/decision/advice.ts';
import { type Contest, entryOf } from '../domain/decision/contest.ts';
import type { Cost } from '../domain/decision/cost.ts';
import { type DecidedJob, type Decision, gapToLeader } from '../domain/decision/decision.ts';
import { isObtainable } from '../domain/decision/limits.ts';
import { statusOf } from '../domain/release/availability.ts';
import type { Model } from '../domain/release/release.ts';
import { costInWords, costPeriod, gapInWords, marginIn, modelCount } from './decision-figures.ts';
import { capitalized, counted, decapitalized, formatCount, formatDate, listed, sentences } from './format.ts';
import { whyNotTested } from './jobs.ts';
import { marked, plainName } from './model-names.ts';

// The advice, and the reason for it.

const BLIND_SPOTS: Partial<Record<BlindSpot, { models: string; lack: string }>> = {
  recent: { models: 'recent models', lack: 'model from the past year' },
  'on-sale': { models: 'today’s commercial models', lack: 'commercial model on sale today' },
};

/** "Switch from X to Y", or "Pilot X and Y on your own cases". It names only models that the card shows. */
export function adviceInWords(advice: Advice, { assumptions: { limits } }: Decision): string {
  const { action, reason, model, candidates, current, contest, blindSpot } = advice;
  if (!model) return 'No available model is within your limits';
  if (reason === 'pending') return `Checking whether ${marked(model)} is significantly ahead…`;
  if (action === 'keep') return `Keep ${marked(model)}`;
  if (action === 'choose') {
    const doubt = isObtainable(model, limits) ? '' : ', if you can still get it';
    return `${current ? `Switch from ${plainName(current)} to` : 'Choose'} ${marked(model)}${doubt}`;
  }
  if (reason === 'harmful') return `Review the harm before you use ${listed(candidates.map(marked), 4, 'or')}`;
  if (contest?.level === 'own' && ['unsettled', 'current-unclear', 'uneven'].includes(reason))
    return `Rate more cases before choosing between ${listed(candidates.map(marked))}`;
  if (reason === 'no-evidence') return `We have no evidence to go on: pilot ${whatToPilot(advice)}`;
  const unranked = blindSpot && BLIND_SPOTS[blindSpot]?.models;
  return unranked
    ? `The evidence cannot rank ${unranked}: pilot ${whatToPilot(advice, model)}`
    : `Pilot ${whatToPilot(advice)}`;
}

/** Against the model in use, or else against a `yardstick`. */
function whatToPilot({ candidates, current, mustMove }: Advice, yardstick?: Model): string {
  const all = listed(candidates.map(marked));
  if (current && mustMove) return `${all} to replace ${marked(current)}`;
  const baseline = current ?? yardstick;
  const others = listed(candidates.filter((one) => one !== baseline).map(marked));
  return baseline && others ? `${others} against ${marked(baseline)}` : `${all} on your own cases`;
}

/** `scope` describes the view's selection, which is the job where none is chosen. */
export function decisionHeadline(decision: Decision, scope: string): string {
  const { jobs } = decision;
  const [first = '', ...rest] = jobs.map(({ advice }) => decapitalized(adviceInWords(advice, decision)));
  const only = jobs[0]?.job;
  if (rest.length === 0) return `${only ? `For ${decapitalized(only.name)}` : `On ${scope}`}, ${first}`;
  const all = jobs.length === 2 ? 'both jobs' : `all ${jobs.length} jobs`;
  if (rest.every((words) => words === first)) return `For ${all}, ${first}`;
  if (jobs.some(({ advice }) => advice.reason === 'pending')) return 'Checking the evidence on each job…';
  const open = jobs.filter(({ advice }) => advice.action === 'test').length;
  if (open === 0) return `There is a model to use for ${jobs.length === 2 ? 'each job' : all}`;
  if (open === jobs.length) return `${capitalized(all)} need testing on your own cases before you choose`;
  return `Of these ${jobs.length} jobs, ${counted(jobs.length - open, 'has', 'have')} a model to use, and ${counted(open, 'needs', 'need')} testing first`;
}

export function jobReason(job: DecidedJob, decision: Decision): string {
  const { advice, costing } = job;
  if (!advice.model) return 'We know of no model that is on sale or has open weights, and that you allow.';
  if (advice.reason !== 'no-evidence') return adviceReason(advice, decision, costing.costOf, costPeriod(costing));
  return sentences(whyNoEvidence(job, decision), moveSentence(advice), unscoredSentence(advice));
}

function whyNoEvidence({ job, evidence, sources }: DecidedJob, { untied }: Decision): string {
  if (evidence.some(({ standings }) => standings.length > 0))
    return 'No model that was tested on this work is both within your limits and known to be available.';
  if (!job || evidence.length > 0) return 'No model has enough scores to be ranked.';
  const isFiltered = sources.some(({ filteredOut }) => filteredOut.length > 0);
  return untied.length > 0 && !isFiltered
    ? 'You have not said which of your results test this job.'
    : whyNotTested(sources);
}

/** Why the advice is what it is, at the strength that the evidence has. Harm has its own sentences. */
export function adviceReason(
  advice: Advice,
  decision: Decision,
  costOf: (model: Model) => Cost | undefined,
  period: string,
): string {
  const { contest, leader, model, value, passedOver, blindSpot } = advice;
  if (!contest || !leader || !model) return '';
  const { margin } = decision.assumptions;
  const scores = (one: Model | undefined): string => {
    const gap = one && gapToLeader(advice, one, margin);
    return gap ? gapInWords(contest, gap).replace('your margin', marginIn(contest, margin)) : '';
  };
  const saving = (one: Model): string => {
    const [own, top] = [one, leader].map((priced) => costInWords(costOf(priced)));
    return `${plainName(one)} costs ${own && top ? `${own} ${period}, against ${top}` : 'less'}. It scores ${scores(one)}.`;
  };
  const isBargain = advice.action === 'choose' && model !== leader;
  const cheaper = isBargain ? model : value !== advice.current && value;
  const lack = blindSpot && BLIND_SPOTS[blindSpot]?.lack;
  return sentences(
    moveSentence(advice),
    lack &&
      `This evidence has no ${lack} that you may use, so it cannot say how well such a model would do, or which is best.`,
    groundsFor(advice, contest, scores, margin),
    cheaper && saving(cheaper),
    passedOver &&
      passedOver !== advice.current &&
      `${plainName(passedOver)} costs ${cheaper ? 'less still' : 'less'}, but scores ${scores(passedOver)}.`,
    unscoredSentence(advice),
  );
}

/** Why a model with no score is among the candidates. */
function unscoredSentence({ contest, candidates, current, blindSpot }: Advice): string | undefined {
  const models = candidates.filter((one) => one !== current && !(contest && entryOf(contest, one)));
  if (models.length === 0) return undefined;
  const [names, isOne] = [listed(models.map(plainName)), models.length === 1];
  if (blindSpot === 'named') return `${names}, which you allow, ${isOne ? 'was' : 'were'} not tested.`;
  return `${names} ${isOne ? 'is' : 'are'} suggested only for being available and within your limits: no score here favours ${isOne ? 'it' : 'them'}.`;
}

function moveSentence({ current, mustMove }: Advice): string | undefined {
  if (!current || !mustMove || mustMove === 'harm') return undefined;
  const date = current.shutdown && formatDate(current.shutdown.date);
  const end = statusOf(current) === 'ending' ? `shuts down on ${date}` : 'has been retired by its maker';
  return `${plainName(current)}, which you use now, ${mustMove === 'unavailable' ? end : 'is outside your limits'}.`;
}

function groundsFor(
  advice: Advice,
  contest: Contest,
  scores: (model: Model | undefined) => string,
  margin: number,
): string {
  const { reason, leader, contenders } = advice;
  const [name, top, current] = [advice.model, leader, advice.current].map((model) => model && plainName(model));
  const { ranked, barred, standings } = contest;
  const isTied = ranked[1] !== undefined && ranked[1].rank === ranked[0]?.rank;
  const kind =
    barred.length > 0 ? ' that harm does not rule out' : ranked.length < standings.length ? ' that you may use' : '';
  const first =
    ranked.length === 1
      ? `${top} is the only tested model${kind}`
      : `${top} ${isTied ? 'ties for the highest score' : 'scores highest'} of the ${formatCount(modelCount(contest, ranked))} tested models${kind}`;
  const rivals = contenders.filter((model) => model !== leader);
  const open = rivals.length > 2 ? `${formatCount(rivals.length)} others` : listed(rivals.map(plainName));
  const flawed = contest.selection.benchmarks.filter(({ problems }) => problems?.length).map((one) => one.name);
  const inUse = `. ${current}, which you use now, scores ${scores(advice.current)}`;
  const reversal = `, but ${name} is significantly better in a direct comparison, which allows for missing cases and for the raters`;
  const endings: Partial<Record<Reason, string>> = {
    settled: `, and ${ranked.length > 2 ? 'every other one' : 'the other'} is significantly behind`,
    'good-enough': `. Even allowing for chance, no other is better by more than ${marginIn(contest, margin)}`,
    unsettled: `, but ${open} cannot be ruled out as the best`,
    untested: ', but these results cannot show whether its lead is more than chance',
    harmful: ', but the harm that was found rules out a recommendation',
    reversed: reversal,
    'current-better': reversal,
    'current-leads': `, and you use it now${open && `. ${open} cannot be ruled out as the best, but nothing here is a reason to switch`}`,
    'current-close': inUse,
    'current-worse': inUse,
    'current-unclear': `${inUse}. That shows neither that you should switch nor that the two are equal`,
    'current-unscored': `, but ${current}, which you use now, was not tested beside it`,
    alone: ', so there is nothing to compare it with',
    proxy: ', but on related work, not on the job itself',
    flawed: `, but ${listed(flawed, 3)} ${flawed.length > 1 ? 'have known problems' : 'has a known problem'}, so that settles nothing`,
    uneven: ', but one model for all could give up too much on one of the jobs',
    failed: ', but its lead could not be checked',
  };
  return `${first}${endings[reason] ?? ''}.`;
}
