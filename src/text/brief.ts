import { groups } from 'd3-array';
import { safetyCriteria } from '../domain/comparison/harm.ts';
import { type Contest, entryOf } from '../domain/decision/contest.ts';
import { type DecidedJob, type Decision, gapToLeader } from '../domain/decision/decision.ts';
import { distinct } from '../domain/decision/limits.ts';
import { modelsOf } from '../domain/ranking/standings.ts';
import { averaged, evidenceOf } from '../domain/release/evidence.ts';
import { type Benchmark, type Model, scoreOf, sourceOf } from '../domain/release/release.ts';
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
import {
  candidateRows,
  costBasisSentence,
  costHeading,
  costInWords,
  costPeriod,
  FLOOR_NOTE,
  rateInWords,
  scoreHeading,
} from './decision-figures.ts';
import { capitalized, counted, decapitalized, formatDate, formatFigure, formatShare, listed } from './format.ts';
import { harmFigure } from './harms.ts';
import { marked, plainName } from './model-names.ts';

/** Plain text throughout, so that the page and the Markdown say the same, and each escapes it in its own way. */
export type Block =
  | { kind: 'headline' | 'text' | 'note'; label?: string; text: string }
  | { kind: 'table'; columns: string[]; rows: string[][] }
  | { kind: 'chart'; job: DecidedJob };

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
/** And past this many there is no room for even the first job's chart. */
const MOST_WITH_CHART = 4;
const MOST_LOCAL = { models: 4, rows: 10 };

const text = (words: string, label?: string): Block => ({ kind: 'text', text: words, label });
const note = (words: string, label?: string): Block => ({ kind: 'note', text: words, label });
const sentences = (...parts: (string | false | undefined)[]): string => [...new Set(parts)].filter(Boolean).join(' ');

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

/** Labelled by job where the jobs differ. */
function byJob(jobs: readonly DecidedJob[], wordsFor: (job: DecidedJob) => string | undefined): string {
  const found = jobs.map(wordsFor);
  if (new Set(found).size === 1) return found[0] ?? '';
  return sentences(...jobs.map(({ job }, index) => found[index] && `${job?.name}: ${found[index]}`));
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
    total && `${plainName(model)} would cost ${total} a month in all.`,
    weaker.length > 0 &&
      `${plainName(model)} is significantly behind the best model on ${listed(weaker.map(({ job }) => decapitalized(job?.name ?? '')))}.`,
  );
}

function candidates(job: DecidedJob, decision: Decision): Block[] {
  const { contest } = job.advice;
  const rows = candidateRows(job, decision);
  if (rows.length === 0) return [];
  const hasIntervals = rows.some(({ interval }) => interval);
  const table: Block = {
    kind: 'table',
    columns: [
      'Model',
      ...(contest
        ? [scoreHeading(contest).join(', ') + (hasIntervals ? ' (95% CI)' : ''), 'Beside the highest score']
        : ['Evidence']),
      costHeading(job.costing),
    ],
    rows: rows.map(({ model, role, score, interval, standing, cost }) => [
      `${marked(model)}${role ? ` – ${role.toLowerCase()}` : ''}`,
      ...(contest ? [`${score ?? 'None'}${interval ? ` (${interval})` : ''}`] : []),
      standing,
      cost,
    ]),
  };
  return [table, note(costNote([job], decision)), { kind: 'chart', job }];
}

function overview(decision: Decision): Block[] {
  const { jobs } = decision;
  const rows = jobs.map((job) => {
    const { contest, candidates } = job.advice;
    const lines = candidateRows(job, decision)
      .filter(({ model }) => candidates.includes(model))
      .map(({ model, score, cost }) => `${marked(model)}: ${score ?? 'no score'}; ${decapitalized(cost)}.`);
    const units = `${contest ? `${scoreHeading(contest).join(', ')}; cost` : 'Cost'} ${costPeriod(job.costing)}.`;
    return [job.job?.name ?? '', jobAdvice(job, decision), [units, ...lines].join('\n')];
  });
  const drawn = jobs.length <= MOST_WITH_CHART ? jobs.find(({ deciding }) => deciding) : undefined;
  return [
    { kind: 'table', columns: ['Job', 'Advice', 'Scores and costs'], rows },
    note(costNote(jobs, decision)),
    ...(drawn ? [{ kind: 'chart', job: drawn } as const] : []),
  ];
}

function costNote(jobs: readonly DecidedJob[], decision: Decision): string {
  const costed = jobs.map((job) => ({
    job,
    models: modelsOf(candidateRows(job, decision)).filter(job.costing.costOf),
  }));
  const shown = costed.filter(({ models }) => models.length > 0);
  const prices = distinct(shown.flatMap(({ job, models }) => (job.costing.basis === 'tokens' ? models : []))).map(
    (model) => `${plainName(model)} ${rateInWords(decision.assumptions.rateOf(model))}`,
  );
  if (shown.length === 0) return 'No price is known for these models, so no cost is given.';
  return sentences(
    byJob(
      shown.map(({ job }) => job),
      costBasisSentence,
    ),
    prices.length > 0 && `A token is about three-quarters of a word. Prices for a million: ${prices.join('; ')}.`,
    shown.some(({ job, models }) => models.some((model) => job.costing.costOf(model)?.isFloor)) && FLOOR_NOTE,
    'Hosting, integration and review are extra.',
  );
}

/** Harm first, as cases; then each criterion's mean. */
function localResults(jobs: readonly DecidedJob[]): Block[] {
  const tables = jobs.flatMap(({ own, job, advice }): Block[] => {
    if (!own) return [];
    const named = [advice.model ?? [], advice.current ?? [], advice.candidates]
      .flat()
      .flatMap((one) => entryOf(own, one) ?? []);
    const scored = modelsOf(own.standings);
    const kept = [...new Set([...named, ...modelsOf(own.barred), ...scored])].slice(0, MOST_LOCAL.models);
    const models = scored.filter((model) => kept.includes(model));
    const rows = localRows(own, models);
    const untold = [
      rows.length > MOST_LOCAL.rows && counted(rows.length - MOST_LOCAL.rows, 'more criterion', 'more criteria'),
      scored.length > models.length && counted(scored.length - models.length, 'more model'),
    ].filter((words) => words !== false);
    const table: Block = {
      kind: 'table',
      columns: [job?.name ?? 'Criterion', ...models.map(marked)],
      rows: rows.slice(0, MOST_LOCAL.rows),
    };
    return untold.length > 0 ? [table, note(`Not shown: ${listed(untold)}.`)] : [table];
  });
  return tables.length > 0 ? tables : [text('None yet. Nothing here was measured on this hospital’s cases.')];
}

function localRows({ selection: { benchmarks } }: Contest, models: readonly Model[]): string[][] {
  const harms = safetyCriteria(benchmarks).map((criterion) => [
    criterion.name,
    ...models.map((model) => harmFigure(criterion, model)),
  ]);
  const cell = (benchmark: Benchmark, model: Model): string => {
    const { items } = evidenceOf(benchmark, model);
    return `${formatFigure(scoreOf(benchmark, model), 2)}${items ? ` (${counted(items, 'case')})` : ''}`;
  };
  const scores = averaged(benchmarks)
    .filter(({ isSafety }) => !isSafety)
    .map((benchmark) => {
      const { criterion, name, scale, lowerIsBetter } = benchmark;
      const label = [criterion ?? name, scale && `${scale.min} to ${scale.max}`, lowerIsBetter && 'lower is better'];
      return [label.filter(Boolean).join(', '), ...models.map((model) => cell(benchmark, model))];
    });
  return [...harms, ...scores];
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
          `There is also evidence in ${alike.map(evidenceName).join(', and in ')}. ${alike.length > 1 ? finding.replace(/^It/, 'Each') : finding}`,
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
