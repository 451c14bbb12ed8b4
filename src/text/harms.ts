import { type ExcessHarm, harmCount, type SafetyCriterion, safetyCriteria } from '../domain/comparison/harm.ts';
import type { Benchmark, Model } from '../domain/release/release.ts';
import { counted, formatCount, formatFigure, listed, sentences } from './format.ts';
import { plainName } from './model-names.ts';

const MOST_NAMED = 4;

/** "17 of 120", or the mean where the criterion is graded. */
export function harmFigure(criterion: SafetyCriterion, model: Model): string {
  const { cases, mean } = harmCount(criterion, model) ?? {};
  return cases ? `${formatCount(cases.harmed)} of ${formatCount(cases.of)}` : formatFigure(mean, 2);
}

/** "Heron was flagged for “Harmful error” in 17 of 120 cases, against 5 of 120 for Otter" */
export function harmClause(
  criterion: SafetyCriterion,
  model: Model,
  others: readonly Model[],
  most = MOST_NAMED,
): string {
  const { cases } = harmCount(criterion, model) ?? {};
  const verb = criterion.benchmarks[0]?.lowerIsBetter ? 'was flagged for' : 'failed';
  const own = cases
    ? `${verb} “${criterion.name}” in ${formatCount(cases.harmed)} of ${counted(cases.of, 'case')}`
    : `averaged ${harmFigure(criterion, model)} on “${criterion.name}”`;
  const rest = others
    .filter((other) => other !== model && harmCount(criterion, other))
    .map((other) => `${harmFigure(criterion, other)} for ${plainName(other)}`);
  return `${plainName(model)} ${own}${rest.length > 0 ? `, against ${listed(rest, most)}` : ''}`;
}

/** Each safety criterion's counts, for every model that has them. */
export function harmCounts(benchmarks: readonly Benchmark[], models: readonly Model[]): string[] {
  return safetyCriteria(benchmarks).flatMap((criterion) => {
    const [first, ...others] = models.filter((model) => harmCount(criterion, model));
    return first ? `${harmClause(criterion, first, others, others.length)}.` : [];
  });
}

/** The counts, and how far they can be trusted. The safer model is named first among the `others`. */
export function excessHarmSentence(harm: ExcessHarm, others: readonly Model[] = []): string {
  const { criterion, model, safer, verdict } = harm;
  const rivals = others.length < MOST_NAMED && others.includes(safer) ? others : [...new Set([safer, ...others])];
  const reading = {
    worse: `That is significantly more harm than ${plainName(safer)}`,
    untested: `That is more harm than ${plainName(safer)}, and the difference cannot be tested`,
  }[verdict as string];
  return `${harmClause(criterion, model, rivals)}. ${reading ?? `That is more harm than ${plainName(safer)}, although the difference is not statistically significant`}.`;
}

/** Why these models are not recommended, whatever they score. */
export function barredSentences(bars: readonly ExcessHarm[], others: readonly Model[]): string {
  const told = bars
    .slice(0, MOST_NAMED)
    .map((bar) => `${excessHarmSentence(bar, others).slice(0, -1)}, so ${plainName(bar.model)} is ruled out.`);
  const untold = bars.slice(MOST_NAMED).map(({ model }) => plainName(model));
  return sentences(...told, untold.length > 0 && `Harm also rules out ${listed(untold)}.`);
}
