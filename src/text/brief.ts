import { groups } from 'd3-array';
import { safetyCriteria } from '../domain/comparison/harm.ts';
import { entryOf } from '../domain/decision/contest.ts';
import { modelsOf } from '../domain/ranking/standings.ts';
import { evidenceOf } from '../domain/release/evidence.ts';
import { type Benchmark, type Model, scoreOf, sourceOf } from '../domain/release/release.ts';
import { byJob, costHeading, costNote, costPeriod, marginShare } from './decision-figures.ts';
import { type JobReport, NO_HARM_COUNT, type Report } from './decision-report.ts';
import {
  capitalized,
  counted,
  decapitalized,
  formatDate,
  formatFigure,
  formatShare,
  listed,
  sentences,
} from './format.ts';
import { harmFigure } from './harms.ts';
import { marked } from './model-names.ts';

/** Plain text throughout, so that the page and the Markdown say the same, and each escapes it in its own way. */
export type Block =
  | { kind: 'headline' | 'text' | 'small'; label?: string; text: string }
  | { kind: 'table'; columns: string[]; rows: string[][] }
  | { kind: 'chart'; job: JobReport };

export interface Brief {
  question: string;
  date: string;
  sections: { heading: string; blocks: Block[] }[];
  credit: string;
}

interface Setting {
  question: string;
  today: string;
  /** The user's limits and the filters that apply, in words. */
  limits: string;
  filters: string[];
}

export const BRIEF_TITLE = 'Model selection brief';
export const SIGN_OFF = ['Approved by', 'Date', 'Review by'];

/** What two pages have room for. With more jobs than are told in full, each gets a row of one table. */
const MOST = { jobsInFull: 2, jobsWithChart: 4, localModels: 4, localRows: 10 };

const text = (words: string, label?: string): Block => ({ kind: 'text', text: words, label });
const small = (words: string, label?: string): Block => ({ kind: 'small', text: words, label });
const namesOf = (jobs: JobReport[]): string[] => jobs.flatMap(({ job }) => (job ? decapitalized(job.name) : []));

export function briefFor(report: Report, setting: Setting): Brief {
  const { jobs } = report;
  const isFull = jobs.length <= MOST.jobsInFull;
  const work = jobs.length > 3 ? `these ${jobs.length} jobs` : listed(namesOf(jobs));
  const local = jobs.flatMap(localResults);
  const sections = [
    { heading: 'Recommendation', blocks: recommendation(report, setting, isFull) },
    ...(isFull
      ? jobs.map((job) => ({
          heading: jobs.length > 1 ? `The candidates for ${decapitalized(job.name)}` : 'The candidates',
          blocks: candidates(job, report),
        }))
      : [{ heading: 'Job by job', blocks: overview(report) }]),
    {
      heading: 'Local results',
      blocks: local.length > 0 ? local : [text(withoutLocalResults(report))],
    },
    { heading: 'The evidence, and its limits', blocks: evidence(report, isFull) },
  ];
  return {
    question: setting.question.trim() || `Which model should we use${work && ` for ${work}`}?`,
    date: formatDate(setting.today),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
    credit: credit(report, setting),
  };
}

function withoutLocalResults({ untied, bars }: Report): string {
  if (bars.length > 0)
    return 'This hospital’s results are not assigned to this work, so only their counts of harm are used.';
  return untied.length > 0
    ? 'This hospital’s results are not assigned to this work, so their scores are not used.'
    : 'None yet. Nothing here was measured on this hospital’s cases.';
}

function recommendation(report: Report, { limits, today }: Setting, isFull: boolean): Block[] {
  const { jobs, oneModel, assumptions } = report;
  const reasons = jobs.map(({ name, headline, reason }) =>
    jobs.length === 1 ? text(reason, 'Why') : text(`${headline}. ${reason}`, name),
  );
  const harms = byJob(jobs, ({ harm }) => harm);
  const unrated = listed(namesOf(jobs.filter(({ harm }) => !harm)));
  const tested = jobs.filter(({ deciding }) => deciding);
  const shares = tested.map(({ name, share }) => `${decapitalized(name)} ${formatShare(share)}`);
  const weights =
    new Set(tested.map(({ share }) => share)).size > 1
      ? `The weights are ${listed(shares, 8)}.`
      : `The ${counted(tested.length, 'tested job')} count equally.`;
  const open = jobs.filter(({ advice }) => advice.action === 'test');
  const next = isFull || open.length === 0 ? jobs : open.slice(0, 1);
  const availability = assumptions.limits.availableOnly
    ? `Only models that are available on ${formatDate(today)} are advised.`
    : 'Models that are retired, or not known to be available, are included.';
  return [
    { kind: 'headline', text: `${report.headline}.` },
    ...(isFull ? reasons : []),
    text(harms ? sentences(harms, unrated && `Harm was not counted for ${unrated}.`) : NO_HARM_COUNT, 'Safety'),
    ...(oneModel ? [text(sentences(`${oneModel.headline}.`, weights, oneModel.upshot), 'One model for all')] : []),
    text(
      sentences(
        byJob(next, ({ nextStep }) => nextStep),
        byJob(next, ({ pilotSize }) => pilotSize),
      ),
      'Next step',
    ),
    text(`${capitalized(limits)}. ${availability}`, 'Vendors allowed'),
  ];
}

function candidates(job: JobReport, report: Report): Block[] {
  const { rows, scoreHeading, costing } = job;
  if (rows.length === 0) return [];
  const table: Block = {
    kind: 'table',
    columns: [
      'Model',
      ...(scoreHeading ? [scoreHeading, 'Beside the top scorer'] : ['Evidence']),
      costHeading(costing),
    ],
    rows: rows.map(({ model, role, score = 'None', interval, standing, cost }) => [
      sentences(marked(model), role && `– ${role.toLowerCase()}`),
      ...(scoreHeading ? [sentences(score, interval && `(${interval})`)] : []),
      standing,
      cost,
    ]),
  };
  return [table, small(costNote([job], report)), { kind: 'chart', job }];
}

function overview(report: Report): Block[] {
  const { jobs } = report;
  const rows = jobs.map(({ name, headline, advice, scoreHeading, costing, rows }) => {
    const lines = rows
      .filter(({ model }) => advice.candidates.includes(model))
      .map(({ model, score, cost }) => `${marked(model)}: ${score ?? 'no score'}; ${decapitalized(cost)}.`);
    const units = `${scoreHeading ? `${scoreHeading}; cost` : 'Cost'} ${costPeriod(costing)}.`;
    return [name, headline, [units, ...lines].join('\n')];
  });
  const drawn = jobs.length <= MOST.jobsWithChart ? jobs.find(({ deciding }) => deciding) : undefined;
  return [
    { kind: 'table', columns: ['Job', 'Advice', 'Scores and costs'], rows },
    small(costNote(jobs, report)),
    ...(drawn ? [{ kind: 'chart', job: drawn } as const] : []),
  ];
}

/** Harm first, as cases; then each criterion's mean. */
function localResults({ own, job, advice }: JobReport): Block[] {
  if (!own) return [];
  const { benchmarks } = own.selection;
  const named = [advice.model ?? [], advice.current ?? [], advice.candidates].flat();
  const scored = modelsOf(own.standings);
  const wanted = new Set([...named.flatMap((one) => entryOf(own, one) ?? []), ...modelsOf(own.barred), ...scored]);
  const kept = [...wanted].slice(0, MOST.localModels);
  const models = scored.filter((model) => kept.includes(model));
  const rows = [
    ...safetyCriteria(benchmarks).map((one) => [one.name, ...models.map((model) => harmFigure(one, model))]),
    ...benchmarks.filter(({ isSafety }) => !isSafety).map((one) => scoreRow(one, models)),
  ];
  const untold = [
    rows.length > MOST.localRows ? counted(rows.length - MOST.localRows, 'more criterion', 'more criteria') : [],
    scored.length > models.length ? counted(scored.length - models.length, 'more model') : [],
  ].flat();
  return [
    { kind: 'table', columns: [job?.name ?? 'Criterion', ...models.map(marked)], rows: rows.slice(0, MOST.localRows) },
    ...(untold.length > 0 ? [small(`Not shown: ${listed(untold)}.`)] : []),
  ];
}

function scoreRow(benchmark: Benchmark, models: Model[]): string[] {
  const { criterion, name, scale, lowerIsBetter } = benchmark;
  const label = [criterion ?? name, scale && `${scale.min} to ${scale.max}`, lowerIsBetter && 'lower is better'];
  const cells = models.map((model) => {
    const { items } = evidenceOf(benchmark, model);
    return sentences(formatFigure(scoreOf(benchmark, model), 2), items && `(${counted(items, 'case')})`);
  });
  return [label.filter(Boolean).join(', '), ...cells];
}

function evidence({ jobs, assumptions }: Report, isFull: boolean): Block[] {
  const perJob = jobs.map(({ name, level, basis, leftOut, limits, others }) => {
    const usable = others.filter(({ contest }) => isFull && contest.ranked.length > 0);
    const agreements = groups(usable, ({ agreement }) => agreement).map(
      ([finding, alike]) =>
        `Other evidence: ${alike.map((one) => one.name).join('; ')}. ${alike.length > 1 ? finding.replace(/^It/, 'Each') : finding}`,
    );
    const words = sentences(level, basis, isFull && leftOut, ...limits, ...agreements);
    return (isFull ? text : small)(words, jobs.length > 1 ? name : undefined);
  });
  const key = sentences(
    jobs.some(({ deciding }) => deciding) &&
      `A significant difference is larger than chance would explain. A 95% confidence interval (CI), and “possibly as much as”, give the range that the results leave open. The margin, ${marginShare(assumptions.margin)} of a test’s scale, is the smallest difference taken to matter.`,
    'Scores are not patient outcomes, and say nothing of privacy, contracts or speed.',
    jobs.some(({ sources }) => sources.length > 0) &&
      'A language model, not a clinician, matched the published benchmarks to the jobs.',
  );
  return [...perJob, small(key, 'How to read this')];
}

function credit({ jobs }: Report, { filters }: Setting): string {
  const releases = jobs.flatMap(({ deciding }) => (deciding && deciding.level !== 'own' ? deciding.release : []));
  const sources = [...new Set(releases)].flatMap((release) => {
    const source = sourceOf(release, release.source);
    return source ? [source.title, !release.fetched && source.url].filter(Boolean).join(', ') : [];
  });
  return sentences(
    sources.length > 0 && `Sources: ${sources.join('; ')}.`,
    filters.length > 0 && `Filters: ${listed(filters, 20)}.`,
    'Computed by MedHELM Explorer, which is independent of the benchmarks’ authors.',
  );
}
