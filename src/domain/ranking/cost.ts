import { compareMeanScores } from '../comparison/verdict.ts';
import { evaluationCost } from '../decision/cost.ts';
import { isAvailable } from '../release/availability.ts';
import { valueAt } from '../release/column.ts';
import type { Benchmark, Model } from '../release/release.ts';
import type { Selection } from './selection.ts';

/** What a cost is of: one case as measured, one whole run at most, or a million tokens at the list price. */
export type CostBasis = 'case' | 'run' | 'list';

/** The usual way to make one figure of two list prices. */
export const INPUT_SHARE = 0.75;

/** A measured cost where every benchmark has one, since a list price ignores how much a model writes. */
export function costBasisOf(benchmarks: readonly Benchmark[]): CostBasis {
  if (benchmarks.every(({ caseCosts }) => caseCosts)) return 'case';
  return benchmarks.every(({ costs }) => costs) ? 'run' : 'list';
}

/** In US dollars. */
export function costOn(benchmarks: readonly Benchmark[], model: Model, withJury = false): number | undefined {
  const basis = costBasisOf(benchmarks);
  if (basis === 'run') return evaluationCost(model, benchmarks, withJury);
  if (basis === 'list') return model.price && INPUT_SHARE * model.price.input + (1 - INPUT_SHARE) * model.price.output;
  let total = 0;
  for (const { caseCosts = [] } of benchmarks) total += valueAt(caseCosts, model.row) ?? Number.NaN;
  return Number.isNaN(total) ? undefined : total / benchmarks.length;
}

export interface Bargain {
  model: Model;
  leader: Model;
  /** The leader's cost over its own. */
  ratio: number;
}

/**
 * The cheapest contender that can be had and is not significantly worse than the first of them.
 * Undefined unless it costs less than that leader.
 */
export function bargainAmong(
  contenders: readonly Model[],
  selection: Selection,
  withJury = false,
): Bargain | undefined {
  const costOf = (model: Model): number | undefined => costOn(selection.benchmarks, model, withJury);
  const [leader] = contenders;
  const top = leader && costOf(leader);
  if (!top) return undefined;
  return contenders
    .map((model) => ({ model, leader, ratio: top / (costOf(model) || top) }))
    .filter(({ model, ratio }) => ratio > 1 && isAvailable(model))
    .sort((a, b) => b.ratio - a.ratio)
    .find(({ model }) => compareMeanScores(selection, { baseline: leader, candidate: model }).verdict === 'unclear');
}
