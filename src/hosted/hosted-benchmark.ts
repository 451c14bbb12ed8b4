import type { Benchmark, Problem, Release } from '../domain/release/release.ts';
import { BENCHMARK_TRAITS, picked } from '../import/join/additions.ts';
import { loose } from '../import/names.ts';
import { PROPORTION } from '../import/scale.ts';
import { counted, formatCount } from '../text/format.ts';
import type { HostedBenchmark } from './hosted-file.ts';

export const SOURCE = 'fetched-site';

/** HELM's own metrics that lie between 0 and 1. A schema declares no scale, so any other new metric has none. */
const RIGHT_OR_WRONG = /^(quasi_)?(prefix_)?exact_match$/;
const OTHER_SHARE = /^(f1_score|rouge_[12l]|bleu_[14])$/;

/** The same id is not enough: under another metric or scale the scores mean something else. */
export function knownBenchmark(hosted: HostedBenchmark, { benchmarks }: Release): Benchmark | undefined {
  const known = benchmarks.find(({ id, name }) =>
    hosted.helmId ? id === hosted.helmId : loose(name) === loose(hosted.name),
  );
  if (!known || Boolean(known.lowerIsBetter) !== hosted.lowerIsBetter) return undefined;
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = known.scale ?? {};
  const isSameMetric = known.metricAliases?.includes(hosted.metricId ?? hosted.metric);
  return isSameMetric && isWithin(hosted, min, max) ? known : undefined;
}

type Card = Omit<Benchmark, 'scores'>;

/** Of the card, only what is true whoever runs the benchmark. */
export function hostedBenchmark(hosted: HostedBenchmark, card: Card): Benchmark {
  const counts = itemCounts(hosted);
  const range = counts.length > 1 ? `${formatCount(counts[0] ?? 0)} to ${formatCount(counts.at(-1) ?? 0)}` : undefined;
  const unjudged = card.grader === 'jury' ? hosted.scores.filter((score) => score === card.scale?.min).length : 0;
  const problems: Problem[] = [];
  if (range) {
    const text = `Models were run on different numbers of cases, from ${range}, so their scores may not be comparable.`;
    problems.push({ title: 'Different numbers of cases', text, source: SOURCE });
  }
  if (unjudged > 0) {
    const text = `For ${counted(unjudged, 'model')} the score is exactly ${card.scale?.min}, which is what HELM records when no judge answered.`;
    problems.push({ title: 'The jury may not have answered', text, source: SOURCE });
  }
  return {
    ...picked(card, [...BENCHMARK_TRAITS, 'scale', 'isItemMean']),
    lowerIsBetter: hosted.lowerIsBetter,
    items: range ? undefined : counts[0],
    itemsNote: range && `From ${range}, by model.`,
    isProportion: Boolean(card.isProportion) && areCounts(hosted),
    problems: problems.length > 0 ? [...problems, ...(card.problems ?? [])] : card.problems,
    scores: column(hosted.scores),
    evidence: hosted.items?.map((count) => (count === null ? undefined : { items: count })),
    tokens: hosted.promptTokens && { input: column(hosted.promptTokens), output: column(hosted.outputTokens ?? []) },
  };
}

/** For a benchmark that no bundled release has. */
export function newCard(hosted: HostedBenchmark, id: string, name: string, category: string): Card {
  const { helmId, description, url, metric, metricId = '' } = hosted;
  const isProportion = RIGHT_OR_WRONG.test(metricId);
  const isShare = (isProportion || OTHER_SHARE.test(metricId)) && isWithin(hosted, 0, 1);
  return {
    ...{ id, name, category, metric, isProportion },
    aliases: helmId ? [helmId] : undefined,
    metricAliases: metricId ? [metricId] : undefined,
    isItemMean: isShare && areCounts(hosted),
    scale: isShare ? PROPORTION : undefined,
    grader: isShare ? 'automatic' : /\bjury\b/i.test(metric) ? 'jury' : undefined,
    about: {
      summary: description ?? 'The site does not describe it.',
      limit: isShare ? undefined : 'The site gives no scale, so it counts toward the win rate but not the mean score.',
      url,
    },
    facts: [
      ...(helmId ? [{ label: 'HELM id', value: helmId }] : []),
      { label: 'Described by', value: 'The site that it was fetched from' },
    ],
  };
}

function isWithin({ scores }: HostedBenchmark, min: number, max: number): boolean {
  return scores.every((score) => score === null || (score >= min && score <= max));
}

/** A mean over subsets of unequal size is no count of right answers, even when each subset's score is. */
function areCounts({ scores, items }: HostedBenchmark): boolean {
  return scores.every((score, row) => {
    const right = (score ?? 0) * (items?.[row] ?? Number.NaN);
    return score === null || Math.abs(right - Math.round(right)) < 1e-6;
  });
}

/** The different counts behind its scores, from the fewest. */
export function itemCounts({ scores, items = [] }: HostedBenchmark): number[] {
  const counts = items.flatMap((count, row) => (count === null || scores[row] === null ? [] : count));
  return [...new Set(counts)].sort((a, b) => a - b);
}

function column(values: readonly (number | null)[]): Float64Array {
  return Float64Array.from(values, (value) => value ?? Number.NaN);
}
