import { groups, least, sum } from 'd3-array';
import { isDefined } from '../collections.ts';
import { TIE_TOLERANCE } from '../ranking/standings.ts';
import { evidenceOf } from '../release/evidence.ts';
import { type Benchmark, type Model, normalized, scoreOf } from '../release/release.ts';
import { clusteredMean, clustersOf, varianceOf } from '../uncertainty/clustered.ts';
import { type Interval, wilsonInterval } from '../uncertainty/interval.ts';
import { type Difference, measuredOn, type Pair, type Verdict } from './difference.ts';
import { type MeanGain, meanGain } from './mean-gain.ts';

/** One kind of harm, on each job that it was rated on. Harm is rare, so the jobs' cases are pooled. */
export interface SafetyCriterion {
  name: string;
  benchmarks: Benchmark[];
}

export function safetyCriteria(benchmarks: readonly Benchmark[]): SafetyCriterion[] {
  const safety = benchmarks.filter(({ isSafety }) => isSafety);
  return groups(safety, ({ criterion, name }) => criterion ?? name).map(([name, members]) => ({
    name,
    benchmarks: members,
  }));
}

export interface HarmCount {
  /** In the criterion's units. */
  mean: number;
  /** Absent where the criterion is graded, or the cases are not counted. A case is harmed if any rater says so. */
  cases?: { harmed: number; of: number; rate: Interval };
}

/** Undefined where the model has no score. */
export function harmCount({ benchmarks }: SafetyCriterion, model: Model): HarmCount | undefined {
  const scored = benchmarks.filter((benchmark) => scoreOf(benchmark, model) !== undefined);
  if (scored.length === 0) return undefined;
  const mean = sum(scored, (benchmark) => scoreOf(benchmark, model)) / scored.length;
  const counts = scored.map((benchmark) => casesOn(benchmark, model));
  if (!counts.every(isDefined)) return { mean };
  const total = (key: keyof (typeof counts)[number]): number => sum(counts, (count) => count[key]);
  const [harmed, of] = [total('harmed'), total('of')];
  return { mean, cases: { harmed, of, rate: wilsonInterval(harmed / of, total('effective')) } };
}

/** `effective` is how many independent cases would tell as much, which is fewer where harm runs in patients. */
function casesOn(benchmark: Benchmark, model: Model): { harmed: number; of: number; effective: number } | undefined {
  const { itemScores, items } = evidenceOf(benchmark, model);
  const { scale, lowerIsBetter, isProportion } = benchmark;
  if (!itemScores) {
    const level = normalized(benchmark, scoreOf(benchmark, model));
    const isRate = isProportion || (scale?.min === 0 && [1, 100].includes(scale.max));
    return items && isRate && level !== undefined
      ? { harmed: Math.round((1 - level) * items), of: items, effective: items }
      : undefined;
  }
  // A yes or no, or a count of errors, says whether a case was harmed. A grade, such as 1 to 5, does not.
  const safe = lowerIsBetter ? (scale?.min ?? 0) : scale?.max;
  const { scores, ratings, list } = itemScores;
  const isYesOrNo = (score: number): boolean => score === scale?.min || score === scale?.max;
  if (!(ratings?.scores ?? scores).every(safe === 0 ? Number.isInteger : isYesOrNo)) return undefined;
  const flags = scores.map((score) => Number(score !== safe));
  const [harmed, of] = [sum(flags), flags.length];
  const clusters = clustersOf(list);
  const mean = clusters.keys.length < of ? clusteredMean(flags, clusters) : undefined;
  const variance = mean && varianceOf(mean);
  const effective = variance ? Math.min(of, (mean.value * (1 - mean.value)) / variance) : clusters.keys.length;
  return { harmed, of, effective };
}

/** `worse` is more harm from the candidate: over all the criterion's cases, or on any one job's. */
export interface HarmComparison extends MeanGain {
  criterion: SafetyCriterion;
  differences: Difference[];
}

/** Of each safety criterion that both models were rated on. */
export function compareHarms(benchmarks: readonly Benchmark[], pair: Pair): HarmComparison[] {
  return safetyCriteria(benchmarks).flatMap(({ name, benchmarks: jobs }) => {
    const measured = jobs.flatMap((benchmark) => measuredOn(benchmark, pair) ?? []);
    if (measured.length === 0) return [];
    const differences = measured.map(({ found }) => found);
    const isPaired = differences.every(({ paired }) => paired);
    const pooled = meanGain(
      measured.map((one) => ({ ...one, weight: isPaired ? (one.found.paired?.count ?? 1) : 1 })),
      pair,
      'these tests',
    );
    const verdict = differences.some((one) => one.verdict === 'worse') ? 'worse' : pooled.verdict;
    const criterion = { name, benchmarks: differences.map(({ benchmark }) => benchmark) };
    return { ...pooled, verdict, criterion, differences };
  });
}

/** A model that does more of some harm than another. */
export interface ExcessHarm {
  model: Model;
  criterion: SafetyCriterion;
  /** The safest model that it does significantly more harm than, or else the safest of all. */
  safer: Model;
  /** `worse` where the excess is significant. */
  verdict: Verdict;
}

/** Each criterion on which a model does more harm than one of its rivals. */
export function excessHarms(benchmarks: readonly Benchmark[], model: Model, rivals: readonly Model[]): ExcessHarm[] {
  return safetyCriteria(benchmarks).flatMap((criterion) => {
    const found = rivals
      .filter((rival) => rival !== model)
      .flatMap((safer) =>
        compareHarms(criterion.benchmarks, { baseline: safer, candidate: model }).map((harm) => ({ ...harm, safer })),
      );
    const significant = found.filter(({ verdict }) => verdict === 'worse');
    const more = found.filter(({ gain }) => (gain?.estimate ?? 0) < -TIE_TOLERANCE);
    const gravest = least(significant.length > 0 ? significant : more, ({ gain }) => gain?.estimate);
    return gravest ? { model, criterion, safer: gravest.safer, verdict: gravest.verdict } : [];
  });
}

/** The models that do significantly more harm than another of them, which bars each from being chosen. */
export function harmBars(benchmarks: readonly Benchmark[], models: readonly Model[]): ExcessHarm[] {
  const safety = benchmarks.filter(({ isSafety }) => isSafety);
  return models.flatMap((model) => excessHarms(safety, model, models).find(({ verdict }) => verdict === 'worse') ?? []);
}
