import { safetyCriteria } from '../domain/comparison/harm.ts';
import { type Contest, entryOf } from '../domain/decision/contest.ts';
import type { DecidedJob, Decision } from '../domain/decision/decision.ts';
import { distinct } from '../domain/decision/limits.ts';
import { modelsOf } from '../domain/ranking/standings.ts';
import { averaged, evidenceOf } from '../domain/release/evidence.ts';
import { type Benchmark, type Model, scoreOf } from '../domain/release/release.ts';
import { jobAdvice } from './decision.ts';
import {
  candidateRows,
  costBasisSentence,
  costHeading,
  costPeriod,
  FLOOR_NOTE,
  rateInWords,
  scoreHeading,
} from './decision-figures.ts';
import { counted, decapitalized, formatFigure, listed, sentences } from './format.ts';
import { harmFigure } from './harms.ts';
import { marked, plainName } from './model-names.ts';

/** Plain text throughout, so that the page and the Markdown say the same, and each escapes it in its own way. */
export type Block =
  | { kind: 'headline' | 'text' | 'note'; label?: string; text: string }
  | { kind: 'table'; columns: string[]; rows: string[][] }
  | { kind: 'chart'; job: DecidedJob };

/** With more jobs than this there is no room for even the first one's chart. */
const MOST_WITH_CHART = 4;
const MOST_LOCAL = { models: 4, rows: 10 };

export const text = (words: string, label?: string): Block => ({ kind: 'text', text: words, label });
export const note = (words: string, label?: string): Block => ({ kind: 'note', text: words, label });

/** Labelled by job where the jobs differ. */
export function byJob(jobs: readonly DecidedJob[], wordsFor: (job: DecidedJob) => string | undefined): string {
  const found = jobs.map(wordsFor);
  if (new Set(found).size === 1) return found[0] ?? '';
  return sentences(...jobs.map(({ job }, index) => found[index] && `${job?.name}: ${found[index]}`));
}

export function candidates(job: DecidedJob, decision: Decision): Block[] {
  const { contest } = job.advice;
  const rows = candidateRows(job, decision);
  if (rows.length === 0) return [];
  const hasIntervals = rows.some(({ interval }) => interval);
  const table: Block = {
    kind: 'table',
    columns: [
      'Model',
      ...(contest
        ? [scoreHeading(contest).join(', ') + (hasIntervals ? ' (95% CI)' : ''), 'Beside the best candidate']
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

export function overview(decision: Decision): Block[] {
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
export function localResults(jobs: readonly DecidedJob[]): Block[] {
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
