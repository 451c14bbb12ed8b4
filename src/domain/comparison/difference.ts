import { TIE_TOLERANCE } from '../ranking/standings.ts';
import { evidenceOf } from '../release/evidence.ts';
import { type Benchmark, type Model, scoreOf } from '../release/release.ts';
import { around, clamped, type Grounds, type Interval, scaled, scoreInterval, sumOf } from '../uncertainty/interval.ts';
import { type CaseGap, gapInterval, gapOnCases, type PairedItems } from './case-gap.ts';

/** Said of the candidate. Neither `unclear` nor `untested` means "the same". */
export type Verdict = 'better' | 'worse' | 'unclear' | 'untested';

/** The model in use, and the one that might replace it. */
export interface Pair {
  baseline: Model;
  candidate: Model;
}

/** One benchmark's verdict. Figures are the candidate's minus the baseline's, in the benchmark's units. */
export interface Difference {
  benchmark: Benchmark;
  /** On the shared items where it is paired, and allowing for the raters where they differ. */
  difference: number;
  interval?: Interval;
  /** The same as a share of the scale, positive where the candidate is better. Untested, it has no width. */
  gain: Interval;
  /** The weaker grounds of the two scores. Absent where it is paired or untested. */
  grounds?: Grounds;
  paired?: PairedItems;
  /** Where the two models had different raters: whether their leniency could be told from the models' difference. */
  raters?: 'adjusted' | 'confounded';
  verdict: Verdict;
}

const WEAKEST_FIRST: Grounds[] = ['item-count', 'proportion', 'standard-error', 'items'];

/** Undefined unless both models have a score. */
export function differenceOn(benchmark: Benchmark, pair: Pair): Difference | undefined {
  return measuredOn(benchmark, pair)?.found;
}

/** The difference, with the case-by-case figures that a sum over several benchmarks needs. */
export function measuredOn(benchmark: Benchmark, pair: Pair): { found: Difference; gap?: CaseGap } | undefined {
  const [before, after] = [scoreOf(benchmark, pair.baseline), scoreOf(benchmark, pair.candidate)];
  if (before === undefined || after === undefined) return undefined;
  const [one, other] = [evidenceOf(benchmark, pair.baseline), evidenceOf(benchmark, pair.candidate)];
  const width = benchmark.scale && benchmark.scale.max - benchmark.scale.min;
  const { gap, paired, raters } =
    one.itemScores && other.itemScores ? gapOnCases(one.itemScores, other.itemScores, width) : {};
  const test = gap
    ? { interval: gapInterval(gap), grounds: undefined }
    : raters
      ? undefined
      : unpairedTest(benchmark, pair);
  const interval = test && (width ? clamped(test.interval, -width, width) : test.interval);
  const verdict = verdictOf(interval && scaled(interval, benchmark.lowerIsBetter ? -1 : 1));
  const difference = interval?.estimate ?? after - before;
  const gain = scaled(interval ?? around(difference, 0), gainFactor(benchmark, pair));
  return { found: { benchmark, difference, interval, gain, grounds: test?.grounds, paired, raters, verdict }, gap };
}

/** Of an interval in which positive is better. */
export function verdictOf(interval: Interval | undefined): Verdict {
  if (!interval) return 'untested';
  return interval.low > TIE_TOLERANCE ? 'better' : interval.high < -TIE_TOLERANCE ? 'worse' : 'unclear';
}

export function isSignificant(verdict: Verdict): boolean {
  return verdict === 'better' || verdict === 'worse';
}

/** What turns a difference into a gain: a share of the scale, or without one of the scores, positive where it is better. */
export function gainFactor(benchmark: Benchmark, { baseline, candidate }: Pair): number {
  const { scale, lowerIsBetter } = benchmark;
  const size = (model: Model): number => Math.abs(scoreOf(benchmark, model) ?? 0);
  return (lowerIsBetter ? -1 : 1) / (scale ? scale.max - scale.min : Math.max(size(baseline), size(candidate)) || 1);
}

function unpairedTest(benchmark: Benchmark, pair: Pair): { interval: Interval; grounds?: Grounds } | undefined {
  const [before, after] = [scoreInterval(benchmark, pair.baseline), scoreInterval(benchmark, pair.candidate)];
  if (!before || !after) return undefined;
  const grounds = WEAKEST_FIRST.find((one) => one === before.grounds || one === after.grounds);
  return { interval: sumOf([after, scaled(before, -1)]), grounds };
}
