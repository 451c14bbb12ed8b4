import type { Advice } from '../domain/decision/advice.ts';
import { type Caution, cautionsFor } from '../domain/decision/cautions.ts';
import type { DecidedJob, Decision } from '../domain/decision/decision.ts';
import type { Selection } from '../domain/ranking/selection.ts';
import { type Model, shortName } from '../domain/release/release.ts';
import { sum } from '../domain/statistics.ts';
import { formatScore, formatShare, listed } from './format.ts';

const PLAIN_CAUTIONS = {
  'few-benchmarks': 'The result rests on few benchmarks, and one more could change the order.',
  'one-benchmark': 'The result rests on one benchmark.',
  'jury-only': 'Every score is a rating by language models, not by clinicians.',
  'private-only': 'The data are private, so you cannot rerun these benchmarks.',
};

const MOST_PROBLEMS = 8;

/** What a committee should hear. Known problems are grouped by kind, since many benchmarks share one. */
export function cautionsInWords(selection: Selection, models: readonly Model[]): string[] {
  const cautions = cautionsFor(selection, models);
  const problems = new Map<string, string[]>();
  for (const caution of cautions) {
    if (caution.kind !== 'known-problem') continue;
    for (const { title } of caution.subject.problems ?? [])
      problems.set(title, [...(problems.get(title) ?? []), caution.subject.name]);
  }
  const known = [...problems].map(([title, names]) => `${title} (${listed(names)})`);
  const plain = cautions.flatMap((caution) =>
    caution.kind in PLAIN_CAUTIONS ? PLAIN_CAUTIONS[caution.kind as keyof typeof PLAIN_CAUTIONS] : [],
  );
  return [
    plain.join(' '),
    ...cautions.map(poorBestSentence),
    known.length > 0
      ? `Known problems: ${known.slice(0, MOST_PROBLEMS).join('; ')}${known.length > MOST_PROBLEMS ? `; and ${known.length - MOST_PROBLEMS} more` : ''}.`
      : '',
  ].filter(Boolean);
}

function poorBestSentence(caution: Caution): string {
  if (caution.kind !== 'poor-best') return '';
  const results = caution.results.map(
    ({ benchmark, best }) =>
      `${benchmark.name} tops out at ${formatScore(benchmark, best)} (${benchmark.metric ?? 'score'}, ${benchmark.scale?.min} to ${benchmark.scale?.max})`,
  );
  return `Even the best score is in the worse half of its scale: ${listed(results, 3)}.`;
}

/** On the benchmarks that the advice rests on, about the models that it names. */
export function decisionCautions({ ranked, overall, assumptions }: Decision): string[] {
  const benchmarks = [...new Set(ranked.flatMap(({ deciding }) => deciding?.selection.benchmarks ?? []))];
  const named = new Set([overall, ...ranked.map(({ advice }) => advice)].flatMap((advice) => advice?.model ?? []));
  const selection = { benchmarks, weights: benchmarks.map(() => 1), pool: [...assumptions.allowed] };
  return [
    ...ranked.flatMap(unevenWeights),
    ...cautionsInWords(selection, [...named]),
    ...undated([overall, ...ranked.map(({ advice }) => advice)]),
  ];
}

/** A published model with no dagger may still be gone. Open weights stay, and users know their own models. */
function undated(advices: readonly (Advice | undefined)[]): string[] {
  const models = new Set(
    advices.flatMap((advice) => (advice ? [advice.model, advice.rival ?? [], advice.fallback ?? []].flat() : [])),
  );
  const names = [...models]
    .filter((one) => !one.shutdown && !one.openWeights && one.importedFrom === undefined)
    .map(shortName);
  return names.length > 0
    ? [
        `No shutdown date is known for ${listed(names)}: check that ${names.length > 1 ? 'they' : 'it'} can still be had.`,
      ]
    : [];
}

/** The view's weights also apply within a job, and must not do so unseen. */
function unevenWeights({ evidence, deciding }: DecidedJob): string[] {
  const { benchmarks = [], weights = [] } = deciding?.selection ?? {};
  if (weights.every((weight) => weight === weights[0])) return [];
  const shares = benchmarks.map(({ name }, index) => `${name} ${formatShare((weights[index] ?? 0) / sum(weights))}`);
  return [`Your weights divide “${evidence.job.name}” unevenly: ${listed(shares, shares.length)}.`];
}
