import type { Benchmark, Problem, Release } from '../domain/release/release.ts';
import { BENCHMARK_TRAITS, picked } from '../import/join/additions.ts';
import { loose } from '../import/names.ts';
import { PROPORTION } from '../import/scale.ts';
import { counted, formatCount } from '../text/format.ts';
import type { HostedBenchmark } from './hosted-file.ts';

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

type Origin = { known: Benchmark } | { place: Pick<Benchmark, 'id' | 'name' | 'category'> };

export function hostedBenchmark(hosted: HostedBenchmark, source: string, origin: Origin): Benchmark {
  const card: Card =
    'known' in origin
      ? picked(origin.known, [...BENCHMARK_TRAITS, 'scale', 'isItemMean'])
      : { ...newCard(hosted), ...origin.place, isUnmapped: true };
  const counts = itemCounts(hosted);
  const [items] = counts.length === 1 ? counts : [];
  const isCounted = 'known' in origin ? origin.known.isProportion : RIGHT_OR_WRONG.test(hosted.metricId ?? '');
  const problems = [
    ...(counts.length > 1 ? [mixedItems(counts, source)] : []),
    ...unjudged(hosted, card, source),
    ...(card.problems ?? []),
  ];
  return {
    ...card,
    lowerIsBetter: hosted.lowerIsBetter,
    items,
    itemsNote: counts.length > 1 ? `From ${itemRange(counts)}, by model.` : undefined,
    isProportion: Boolean(isCounted) && areCounts(hosted),
    problems: problems.length > 0 ? problems : undefined,
    scores: column(hosted.scores),
    evidence: hosted.items?.map((count) => (count === null ? undefined : { items: count })),
    tokens: hosted.promptTokens && { input: column(hosted.promptTokens), output: column(hosted.outputTokens ?? []) },
  };
}

export function hasMixedItems(hosted: HostedBenchmark): boolean {
  return itemCounts(hosted).length > 1;
}

type Card = Omit<Benchmark, 'scores'>;

function newCard(hosted: HostedBenchmark): Omit<Card, 'id' | 'name' | 'category'> {
  const { helmId, description, url, metric, metricId = '' } = hosted;
  const isShare = (RIGHT_OR_WRONG.test(metricId) || OTHER_SHARE.test(metricId)) && isWithin(hosted, 0, 1);
  return {
    aliases: helmId ? [helmId] : undefined,
    metric,
    metricAliases: metricId ? [metricId] : undefined,
    isItemMean: isShare && areCounts(hosted),
    scale: isShare ? PROPORTION : undefined,
    grader: isShare ? 'automatic' : /\bjury\b/i.test(metric) ? 'jury' : undefined,
    about: {
      summary: description ?? 'The site does not describe it.',
      limit: isShare ? undefined : 'The site gives no scale, so it counts toward win rate but not macro-average.',
      url,
    },
    facts: [
      ...(helmId ? [{ label: 'HELM id', value: helmId }] : []),
      { label: 'Described from', value: 'The site’s own schema' },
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
function itemCounts({ scores, items = [] }: HostedBenchmark): number[] {
  const counts = items.flatMap((count, row) => (count === null || scores[row] === null ? [] : count));
  return [...new Set(counts)].sort((a, b) => a - b);
}

function itemRange(counts: number[]): string {
  return `${formatCount(counts[0] ?? 0)} to ${formatCount(counts.at(-1) ?? 0)}`;
}

function mixedItems(counts: number[], source: string): Problem {
  return {
    title: 'Mixed item counts',
    text: `Models were run on different numbers of items, from ${itemRange(counts)}, so their scores may not be comparable.`,
    source,
  };
}

function unjudged({ scores }: HostedBenchmark, { grader, scale }: Card, source: string): Problem[] {
  const count = scores.filter((score) => score === scale?.min).length;
  if (grader !== 'jury' || count === 0) return [];
  const text = `For ${counted(count, 'model')} the score is exactly ${scale?.min}, which is what HELM records when no judge answered.`;
  return [{ title: 'The jury may not have answered', text, source }];
}

function column(values: readonly (number | null)[]): Float64Array {
  return Float64Array.from(values, (value) => value ?? Number.NaN);
}
