import { groups } from 'd3-array';
import { type Decision, gapToLeader } from '../domain/decision/decision.ts';
import { sourceOf } from '../domain/release/release.ts';
import { type Block, byJob, candidates, localResults, note, overview, text } from './brief-blocks.ts';
import { adviceInWords, decisionHeadline, jobAdvice, jobReasonFor } from './decision.ts';
import {
  agreementWith,
  basisSentence,
  evidenceName,
  harmSentences,
  leftOutSentence,
  levelOf,
  limitsOf,
  NO_HARM_COUNT,
  nextStep,
} from './decision-evidence.ts';
import { costInWords } from './decision-figures.ts';
import { capitalized, counted, decapitalized, formatDate, formatShare, listed, sentences } from './format.ts';
import { excessHarmSentence } from './harms.ts';
import { plainName } from './model-names.ts';

export interface Brief {
  question: string;
  date: string;
  sections: { heading: string; blocks: Block[] }[];
  credit: string;
}

export interface Setting {
  question: string;
  today: string;
  /** The view's selection, the user's limits and the filters that apply, in words. */
  scope: string;
  limits: string;
  filters: string[];
}

export const BRIEF_TITLE = 'Model selection brief';
export const SIGN_OFF = ['Approved by', 'Date', 'Review by'];

/** With more jobs than this, each gets a row of one table, so that the brief stays within two pages. */
const MOST_IN_FULL = 2;

export function briefFor(decision: Decision, setting: Setting): Brief {
  const { jobs } = decision;
  const isFull = jobs.length <= MOST_IN_FULL;
  const names = jobs.flatMap(({ job }) => (job ? decapitalized(job.name) : []));
  const work = names.length > 3 ? `these ${names.length} jobs` : listed(names);
  const sections = [
    { heading: 'Recommendation', blocks: recommendation(decision, setting) },
    ...(isFull
      ? jobs.map((job) => ({
          heading: jobs.length > 1 ? `The candidates for ${decapitalized(job.job?.name ?? '')}` : 'The candidates',
          blocks: candidates(job, decision),
        }))
      : [{ heading: 'Job by job', blocks: overview(decision) }]),
    { heading: 'Local results', blocks: localResults(jobs) },
    { heading: 'The evidence, and its limits', blocks: evidence(decision, setting, isFull) },
  ];
  return {
    question: setting.question.trim() || `Which model should we use${work && ` for ${work}`}?`,
    date: formatDate(setting.today),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
    credit: creditFor(decision, setting),
  };
}

function recommendation(decision: Decision, { scope, limits, today }: Setting): Block[] {
  const { jobs, overall, assumptions } = decision;
  const reasons = jobs.map((job) =>
    jobs.length === 1
      ? text(jobReasonFor(job, decision), 'Why')
      : text(`${jobAdvice(job, decision)}. ${jobReasonFor(job, decision)}`, job.job?.name),
  );
  const harms = byJob(jobs, harmSentences);
  const unrated = jobs.filter((job) => !harmSentences(job)).map(({ job }) => decapitalized(job?.name ?? ''));
  const open = jobs.find(({ advice }) => advice.action === 'test');
  const stock = assumptions.limits.availableOnly
    ? `Only models that can be had on ${formatDate(today)} are advised.`
    : 'Models that are retired, or not known to be available, are included.';
  return [
    { kind: 'headline', text: `${decisionHeadline(decision, scope)}.` },
    ...(jobs.length <= MOST_IN_FULL ? reasons : []),
    text(
      harms ? sentences(harms, unrated.length > 0 && `Harm was not counted for ${listed(unrated)}.`) : NO_HARM_COUNT,
      'Safety',
    ),
    ...(overall ? [text(oneModel(decision), 'One model for all')] : []),
    text(
      jobs.length > MOST_IN_FULL && open ? nextStep(open, decision) : byJob(jobs, (job) => nextStep(job, decision)),
      'Next step',
    ),
    text(`${capitalized(limits)}. ${stock}`, 'Vendors allowed'),
  ];
}

function oneModel(decision: Decision): string {
  const { overall, jobs, assumptions } = decision;
  if (!overall?.model) return '';
  const { model } = overall;
  const tested = jobs.filter(({ deciding }) => deciding);
  const weaker = tested.filter(({ advice }) => gapToLeader(advice, model, assumptions.margin)?.verdict === 'worse');
  const shares = tested.map(({ job, share }) => `${decapitalized(job?.name ?? '')} ${formatShare(share)}`);
  const total = costInWords(decision.monthlyCost(model));
  return sentences(
    `${adviceInWords(overall, decision)}.`,
    new Set(tested.map(({ share }) => share)).size > 1
      ? `The weights are ${listed(shares, 8)}.`
      : `The ${counted(tested.length, 'tested job')} count equally.`,
    ...overall.harms.map((harm) => !jobs.some(({ advice }) => advice.model === model) && excessHarmSentence(harm)),
    total && `${plainName(model)} would cost ${total} a month in all.`,
    weaker.length > 0 &&
      `${plainName(model)} is significantly behind the best model on ${listed(weaker.map(({ job }) => decapitalized(job?.name ?? '')))}.`,
  );
}

function evidence(decision: Decision, { today }: Setting, isFull: boolean): Block[] {
  const { jobs, assumptions } = decision;
  const perJob = jobs.map((job) => {
    const { deciding } = job;
    const level = deciding ? levelOf(deciding) : 'No evidence on a model that may be used';
    const others = job.evidence.filter(
      (one) => isFull && deciding && one !== deciding && one.contest.ranked.length > 0,
    );
    const words = sentences(
      level && `${level}.`,
      deciding && basisSentence(deciding.contest, today),
      isFull && deciding && leftOutSentence(deciding.contest, decision),
      ...limitsOf(job, decision),
      ...groups(others, (one) => agreementWith(one, deciding)).map(
        ([finding, alike]) =>
          `Other evidence: ${alike.map(evidenceName).join('; ')}. ${alike.length > 1 ? finding.replace(/^It/, 'Each') : finding}`,
      ),
    );
    return (isFull ? text : note)(words, jobs.length > 1 ? job.job?.name : undefined);
  });
  const isScored = jobs.some(({ deciding }) => deciding);
  const key = sentences(
    isScored &&
      `A significant difference is larger than chance would explain. A 95% confidence interval (CI), and “possibly as much as”, give the range that the results leave open. The margin, ${Number((assumptions.margin * 100).toFixed(1))}% of a test’s scale, is the smallest difference taken to matter.`,
    'Scores are not patient outcomes, and say nothing of privacy, contracts or speed.',
    jobs.some(({ sources }) => sources.length > 0) &&
      'A language model, not a clinician, matched the published benchmarks to the jobs.',
  );
  return [...perJob, note(key, 'How to read this')];
}

function creditFor({ jobs }: Decision, { filters }: Setting): string {
  const releases = new Set(
    jobs.flatMap(({ deciding }) => (deciding && deciding.contest.ground !== 'own' ? deciding.contest.release : [])),
  );
  const sources = [...releases].flatMap((release) => {
    const source = sourceOf(release, release.source);
    return source ? [source.title, !release.fetched && source.url].filter(Boolean).join(', ') : [];
  });
  return sentences(
    sources.length > 0 && `Sources: ${sources.join('; ')}.`,
    filters.length > 0 && `Filters: ${listed(filters, 20)}.`,
    'Computed by MedHELM Explorer, which is independent of the benchmarks’ authors.',
  );
}
