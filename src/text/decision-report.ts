import { harmCount, safetyCriteria } from '../domain/comparison/harm.ts';
import { casesNeeded, pilotsIn } from '../domain/comparison/sample-size.ts';
import { barOn, type Contest, comparisonIn, entryOf } from '../domain/decision/contest.ts';
import { type DecidedJob, type Decision, gapToLeader } from '../domain/decision/decision.ts';
import { pilotSizes, RATING_WIDTH } from '../domain/decision/pilot-size.ts';
import { modelsOf } from '../domain/ranking/standings.ts';
import type { Model } from '../domain/release/release.ts';
import { adviceInWords, adviceReason, decisionHeadline, jobReason } from './decision.ts';
import { type EvidenceReport, evidenceFor } from './decision-evidence.ts';
import { costCell, costInWords, figureIn, marginShare, standingOf } from './decision-figures.ts';
import { decapitalized, formatCount, listed, sentences } from './format.ts';
import { barredSentences, excessHarmSentence, harmClause } from './harms.ts';
import { plainName } from './model-names.ts';

/** A decision in words. The page, the printed brief, its Markdown and each chart's export all show this. */
export interface Report extends Decision {
  headline: string;
  jobs: JobReport[];
  /** One model for all the jobs, where they can be blended. */
  oneModel: { headline: string; reason: string; upshot: string } | undefined;
}

export interface JobReport extends DecidedJob, EvidenceReport {
  name: string;
  headline: string;
  reason: string;
  /** Who is ruled out for harm, and what is known of the candidates' own. Empty where no harm was counted. */
  harm: string;
  /** "Accuracy, 0 to 100". Undefined without evidence. */
  scoreHeading: string | undefined;
  rows: CandidateRow[];
  nextStep: string;
  /** How many cases that takes. Empty where it is no pilot. */
  pilotSize: string;
}

interface CandidateRow {
  model: Model;
  role: 'Advised' | 'In use' | 'Ruled out for harm' | undefined;
  score: string | undefined;
  interval: string | undefined;
  standing: string;
  cost: string;
}

export const NO_HARM_COUNT = 'Nothing in this evidence counts harmful errors, so no model is shown to be safe.';

/** `scope` describes the view's selection, which is the job where none is chosen. */
export function reportOn(decision: Decision, scope: string, today: string): Report {
  const jobs = decision.jobs.map((job): JobReport => {
    const lead = job.deciding && figureIn(job.deciding);
    return {
      ...job,
      ...evidenceFor(job, decision, today),
      name: job.job?.name ?? `On ${scope}`,
      headline: adviceInWords(job.advice, decision),
      reason: jobReason(job, decision),
      harm: harmSentences(job),
      scoreHeading: lead && `${lead.label}, ${lead.scale.min} to ${lead.scale.max}`,
      rows: candidateRows(job, decision),
      ...nextStep(job, decision),
    };
  });
  return { ...decision, jobs, headline: decisionHeadline(decision, scope), oneModel: oneModel(decision) };
}

/** The candidates, the model in use and the first few that harm rules out: by score, then those that have none. */
function candidateRows({ advice, costing }: DecidedJob, { assumptions, bars }: Decision): CandidateRow[] {
  const { contest, candidates, current, action } = advice;
  const scored = modelsOf(contest?.standings ?? []);
  const barred = modelsOf(contest?.barred ?? []).filter((model) => scored.includes(model));
  const shown = new Set([candidates, current ?? [], barred.slice(0, 2)].flat());
  const lead = contest && figureIn(contest);
  function roleOf(model: Model): CandidateRow['role'] {
    if (barOn(bars, model) && !candidates.includes(model)) return 'Ruled out for harm';
    if (model === current) return 'In use';
    return action !== 'test' && model === advice.model ? 'Advised' : undefined;
  }
  return [...new Set([...scored.filter((model) => shown.has(model)), ...shown])].map((model) => {
    const standing = contest?.standings.find((one) => one.model === model);
    const interval = standing && lead?.formatInterval(lead.intervalOf(model));
    return {
      model,
      role: roleOf(model),
      score: standing && lead?.format(lead.of(standing)),
      interval: interval && `95% CI ${interval}`,
      standing: standingOf(advice, model, assumptions.margin),
      cost: costCell(model, costing, assumptions.rateOf(model)),
    };
  });
}

function harmSentences({ advice, own }: DecidedJob): string {
  const rated = own ?? advice.contest;
  if (!rated) return '';
  const { benchmarks, pool } = rated.selection;
  const bars = advice.contest?.barred ?? [];
  const criteria = safetyCriteria(benchmarks);
  const [first, ...others] = [advice.model ?? [], advice.candidates].flat().flatMap((one) => entryOf(rated, one) ?? []);
  const told = [...bars, ...advice.harms].map(({ criterion }) => criterion);
  const untold = criteria.filter(({ name }) => !told.some((criterion) => criterion.name === name));
  return sentences(
    barredSentences(bars, criteria.length > 0 ? pool : []),
    ...advice.harms.map((harm) => excessHarmSentence(harm)),
    told.some((criterion) => criterion.benchmarks.some((one) => !benchmarks.includes(one))) &&
      'These counts cover all the cases that you tested, whatever the job.',
    ...untold.map((one) => first && harmCount(one, first) && `${harmClause(one, first, [...new Set(others)])}.`),
  );
}

function nextStep({ advice }: DecidedJob, decision: Decision): Pick<JobReport, 'nextStep' | 'pilotSize'> {
  const { action, reason, model, contest, candidates } = advice;
  const noPilot = (nextStep: string) => ({ nextStep, pilotSize: '' });
  if (!model) return noPilot('Allow more vendors or models.');
  if (reason === 'harmful')
    return noPilot('Have clinicians read the harmful answers, then test again with another prompt or model.');
  if (action !== 'test' && contest?.level === 'own')
    return noPilot(
      `Have clinicians check the work of ${plainName(model)} in use, and test again when the model or its prompt changes.`,
    );
  const opening = {
    choose: `Before you go live, check ${plainName(model)} on your own cases:`,
    keep: 'To be sure, test on your own cases:',
    test: 'Run each model on the same cases, and',
  }[action];
  return {
    nextStep: `${opening} have clinicians rate the answers blind, with a question on harm.`,
    pilotSize: pilotSize(contest, candidates, decision),
  };
}

/** From the user's own results where they show how much two models differ, and otherwise as the pilot's plan has it. */
function pilotSize(contest: Contest | undefined, candidates: Model[], { assumptions }: Decision): string {
  const { margin, disagreement } = assumptions;
  const [one, other] = candidates.filter((model) => contest?.selection.pool.includes(model));
  const [found] =
    contest?.level === 'own' && one && other ? pilotsIn(comparisonIn(contest, one, other).differences) : [];
  const power = 'give an 80% chance of detecting a difference of';
  if (found)
    return `Going by your results, about ${formatCount(casesNeeded(margin, found.variance))} cases in all ${power} ${marginShare(margin)} of the scale.`;
  const { onScale, passFail } = pilotSizes(margin, disagreement);
  const points = Number((margin * RATING_WIDTH).toPrecision(2));
  return `About ${formatCount(onScale)} cases rated from 1 to 5 ${power} ${points} (${marginShare(margin)} of the scale). Rating only pass or fail takes about ${formatCount(passFail)}.`;
}

function oneModel(decision: Decision): Report['oneModel'] {
  const { overall, jobs, monthlyCost, assumptions } = decision;
  if (!overall?.model) return undefined;
  const { model } = overall;
  const total = costInWords(monthlyCost(model));
  const weaker = jobs.flatMap(({ job, advice }) =>
    job && gapToLeader(advice, model, assumptions.margin)?.verdict === 'worse' ? decapitalized(job.name) : [],
  );
  return {
    headline: adviceInWords(overall, decision),
    reason: adviceReason(overall, decision, monthlyCost, 'a month'),
    upshot: sentences(
      ...overall.harms.map((harm) => excessHarmSentence(harm)),
      total && `${plainName(model)} would cost ${total} a month in all.`,
      weaker.length > 0 && `${plainName(model)} is significantly behind the best model on ${listed(weaker)}.`,
    ),
  };
}
