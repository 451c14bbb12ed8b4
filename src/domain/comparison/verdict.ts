import { greatest } from 'd3-array';
import { idsOf } from '../collections.ts';
import type { Selection } from '../ranking/selection.ts';
import { contributions, type Method, modelsOf, rankModels } from '../ranking/standings.ts';
import { valueAt } from '../release/column.ts';
import { averaged } from '../release/evidence.ts';
import type { Interval } from '../uncertainty/interval.ts';
import { FEWEST_UNITS, redrawInterval } from '../uncertainty/resampling.ts';
import { TAIL } from '../uncertainty/student.ts';
import { type Difference, measuredOn, type Pair, type Verdict } from './difference.ts';
import { compareHarms, type ExcessHarm, excessHarms, type HarmComparison } from './harm.ts';
import { byTest, holdsAt, type MeanGain, meanGain, type Term } from './mean-gain.ts';

/** Whether one model is ahead of another over a selection, and by how much. Positive favours the candidate. */
export interface Comparison extends Pair, MeanGain {
  /** The verdict on the mean score, unless the model that is ahead does significantly more harm. Then it is unclear. */
  verdict: Verdict;
  onScores: Verdict;
  /** One for each benchmark that both have a score on, safety criteria included. */
  differences: Difference[];
  harms: HarmComparison[];
}

/**
 * The one function that decides whether a difference is significant. It goes by the mean score on the benchmarks that
 * both models have, which depends on no other model and no way of ranking, so that no two pages can disagree.
 */
export function compareMeanScores(
  { benchmarks, weights }: Pick<Selection, 'benchmarks' | 'weights'>,
  pair: Pair,
  scope: 'any tests' | 'these tests' = 'any tests',
): Comparison {
  const terms = benchmarks.flatMap((benchmark, index): Term | [] => {
    const measured = measuredOn(benchmark, pair);
    return measured ? { found: measured.found, gap: measured.gap, weight: weights[index] ?? 0 } : [];
  });
  const counted = new Set(averaged(benchmarks));
  const scored = terms.filter(({ found }) => counted.has(found.benchmark));
  const mean = meanGain(scored, pair, scope);
  const harms = compareHarms(benchmarks, pair);
  const safety = harms.flatMap((harm) => [harm, ...harm.differences]).map(({ verdict }) => verdict);
  const isOffset =
    mean.verdict === 'better' ? safety.includes('worse') : mean.verdict === 'worse' && safety.includes('better');
  const differences = terms.map(({ found }) => found);
  const verdict = isOffset ? 'unclear' : mean.verdict;
  return {
    baseline: pair.baseline,
    candidate: pair.candidate,
    ...mean,
    verdict,
    onScores: mean.verdict,
    differences,
    harms,
  };
}

/** The differences that are not of a harm. */
export function scoredIn({ differences }: Comparison): Difference[] {
  return differences.filter(({ benchmark }) => !benchmark.isSafety);
}

export interface RankedComparison extends Comparison {
  /** The gain in the ranking's own measure, over other choices of tests. It is reported, and decides nothing. */
  choice?: Interval;
}

/** The same verdict, beside what the ranking makes of the pair. A model outside the pool joins it for this. */
export function compareModels(selection: Selection, method: Method, pair: Pair): RankedComparison {
  const pool = [...new Set([pair.baseline, pair.candidate, ...selection.pool])];
  const columns = contributions({ ...selection, pool }, method);
  const { values, weights } = byTest(
    selection.benchmarks.flatMap((benchmark, index) => {
      const [before, after] = [0, 1].map((position) => valueAt(columns[index] ?? [], position));
      if (before === undefined || after === undefined) return [];
      return { benchmark, weight: selection.weights[index] ?? 0, value: after - before };
    }),
  );
  const choice = values.length >= FEWEST_UNITS ? redrawInterval(values, weights) : undefined;
  return { ...compareMeanScores(selection, pair), choice };
}

/** Two ids. */
export interface Reversal {
  better: string;
  worse: string;
}

export interface FirstPlace {
  verdict: 'settled' | 'unsettled' | 'untested';
  /** Ids, from the top of the ranking down to the last model that cannot be ruled out as the best. */
  contenders: string[];
  /** Where a model that is ranked first is significantly worse than another, as gaps, raters or a win rate can make it. */
  reversal?: Reversal;
  /** Where the leader does significantly more harm than another ranked model. */
  harm?: ExcessHarm;
  /** Whether a rival is untested because it and the leader had different raters. */
  isConfounded?: boolean;
}

export function firstPlaceOf(selection: Selection, method: Method): FirstPlace {
  const ranked = rankModels(selection, method).filter(({ rank }) => rank !== undefined);
  const leaders = ranked.filter(({ rank }) => rank === 1);
  const baseline = greatest(leaders, ({ macroAverage }) => macroAverage ?? 0)?.model;
  if (!baseline) return { verdict: 'untested', contenders: [] };

  // The leader is the luckiest of many, so each rival is tested one-sidedly at 5% ÷ their number.
  const tail = (2 * TAIL) / (ranked.length - 1);
  const rivals = ranked
    .filter(({ model }) => model !== baseline)
    .map(({ model, rank }) => {
      const comparison = compareMeanScores(selection, { baseline, candidate: model });
      const { verdict, differences } = comparison;
      const isOut = verdict === 'worse' && holdsAt(comparison, tail);
      const isConfounded = differences.some(({ raters }) => raters === 'confounded');
      return { id: model.id, rank: rank ?? 0, verdict, isOut, isConfounded };
    });
  const open = rivals.filter(({ isOut }) => !isOut);
  const lastRank = open.at(-1)?.rank ?? 1;
  const contenders = idsOf(modelsOf(ranked.filter(({ rank = 0 }) => rank <= lastRank)));
  const isTested = leaders.length > 1 || open.some(({ verdict }) => verdict !== 'untested');
  const verdict = rivals.length > 0 && contenders.length === 1 ? 'settled' : isTested ? 'unsettled' : 'untested';

  const above = rivals.find((one) => one.verdict === 'better');
  const below = rivals.find((one) => one.rank === 1 && one.verdict === 'worse');
  const reversal = above ? { better: above.id, worse: baseline.id } : below && { better: baseline.id, worse: below.id };
  const harm = excessHarms(selection.benchmarks, baseline, modelsOf(ranked)).find((one) => one.verdict === 'worse');
  return { verdict, contenders, reversal, harm, isConfounded: open.some((one) => one.isConfounded) };
}
