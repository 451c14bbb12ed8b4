import { deviation, mean, rollup, sum } from 'd3-array';
import { forEachValue } from '../../domain/release/column.ts';
import type { ColumnChoice } from '../decisions.ts';
import { isPenalty, markedLowerIsBetter, soundsLikeHarm, soundsSafe } from '../directions.ts';
import type { ImportedBenchmark } from '../results.ts';
import { type InputColumn, ratedName, titleOf } from './input-columns.ts';

export interface Direction {
  lowerIsBetter: boolean;
  directionBy: 'statement' | 'name' | 'default';
  /** Why the user must say, as a clause after its name. */
  directionDoubt?: string;
}

/** For a benchmark of the user's own. */
export function directionOf(input: InputColumn, choice: ColumnChoice): Direction {
  const stated = choice.lowerIsBetter ?? input.lowerIsBetter ?? markedLowerIsBetter(titleOf(input));
  if (stated !== undefined) return { lowerIsBetter: stated, directionBy: 'statement' };
  const name = ratedName(input);
  const isBinary = input.isRated && typeof input.scale === 'object' && input.scale.max === 1;
  if (choice.isSafety) {
    const isClear = soundsSafe(name) || soundsLikeHarm(name) || isBinary;
    return {
      lowerIsBetter: !soundsSafe(name),
      directionBy: isClear ? 'statement' : 'name',
      directionDoubt: isClear ? undefined : 'does not say which end of its scale is harm',
    };
  }
  if (isPenalty(name) && !(input.isRated && soundsLikeHarm(name))) return { lowerIsBetter: true, directionBy: 'name' };
  // A tool scores its tasks so that more is better, whatever they test.
  if (soundsLikeHarm(name) && !input.tool)
    return { lowerIsBetter: true, directionBy: 'name', directionDoubt: 'sounds like a harm' };
  const isOpen = input.isYesNo && !soundsSafe(name);
  return {
    lowerIsBetter: false,
    directionBy: 'default',
    directionDoubt: isOpen ? 'is marked yes or no, and does not say which is good' : undefined,
  };
}

/** Beyond so many, nobody could answer for each. */
const MOST_COMPARED = 200;

/** The benchmarks on which the better models or answers score less, by more than chance or a hard test would explain. */
export function contraryAmong(benchmarks: readonly ImportedBenchmark[]): Set<ImportedBenchmark> {
  if (benchmarks.length < 2 || benchmarks.length > MOST_COMPARED) return new Set();
  const levels = benchmarks.map(levelOf);
  const [ofModels, ofAnswers] = [agreements(benchmarks, byModel), agreements(benchmarks, byItem)];
  const areMostHigh = levels.filter((level) => level > 0.5).length * 2 >= levels.length;
  // Fisher's z, at about one chance in a thousand.
  const isSure = ({ correlation, count }: Agreement, limit: number): boolean =>
    correlation <= limit && Math.atanh(Math.max(correlation, -0.999)) * Math.sqrt(count - 3) <= -3.1;
  const contrary = benchmarks.filter((_, at) => {
    const [models, answers, level] = [ofModels[at] as Agreement, ofAnswers[at] as Agreement, levels[at] as number];
    // Penalties are mostly rare events.
    const isRare = models.count > 2 && models.correlation <= -0.9 && level < 0.25 && areMostHigh;
    // Of two that run against each other, either could be the penalty.
    const isSuspect = levels.length > 2 || level === Math.min(...levels);
    return isRare || (isSuspect && (isSure(models, -0.6) || isSure(answers, -0.3)));
  });
  return new Set(contrary);
}

type Agreement = { correlation: number; count: number };

/** How each benchmark's values go with the mean of the others', once all are standardized. */
function agreements(benchmarks: readonly ImportedBenchmark[], valuesOf: typeof byModel): Agreement[] {
  const all = benchmarks.map((benchmark) => standardized([...valuesOf(benchmark)], benchmark.lowerIsBetter));
  const totals = rollup(
    all.flat(),
    (own) => ({ total: sum(own, ([, value]) => value), count: own.length }),
    ([key]) => key,
  );
  return all.map((values) => {
    const pairs = values.flatMap(([key, value]) => {
      const { total = 0, count = 0 } = totals.get(key) ?? {};
      return count > 1 ? { value, others: (total - value) / (count - 1) } : [];
    });
    return { correlation: correlationOf(pairs), count: pairs.length };
  });
}

function byModel({ scores }: ImportedBenchmark): Map<string, number> {
  const values = new Map<string, number>();
  forEachValue(scores, (score, row) => void values.set(String(row), score));
  return values;
}

const MOST_ANSWERS = 2_000;

/** Criteria of one set of cases can be compared answer by answer. */
function byItem({ caseSet, evidence = [] }: ImportedBenchmark): Map<string, number> {
  const values = new Map<string, number>();
  for (const [row, one] of caseSet === undefined ? [] : Object.entries(evidence))
    one?.itemScores?.scores.subarray(0, MOST_ANSWERS - values.size).forEach((score, at) => {
      values.set(`${caseSet}\n${row}\n${one.itemScores?.list.ids[at]}`, score);
    });
  return values;
}

function standardized(values: [string, number][], lowerIsBetter?: boolean): [string, number][] {
  const [centre = 0, spread = 0] = [mean, deviation].map((statistic) => statistic(values.map(([, value]) => value)));
  return spread > 0 ? values.map(([key, value]) => [key, (value - centre) / (lowerIsBetter ? -spread : spread)]) : [];
}

/** How far up its scale the mean score lies, from the worst end. */
function levelOf(benchmark: ImportedBenchmark): number {
  const { scale, lowerIsBetter } = benchmark;
  if (!scale) return 0.5;
  const level = ((mean(byModel(benchmark).values()) ?? 0) - scale.min) / (scale.max - scale.min);
  return lowerIsBetter ? 1 - level : level;
}

function correlationOf(pairs: readonly { value: number; others: number }[]): number {
  const [x = 0, y = 0] = [mean(pairs, ({ value }) => value), mean(pairs, ({ others }) => others)];
  const moment = (term: (dx: number, dy: number) => number): number =>
    mean(pairs, ({ value, others }) => term(value - x, others - y)) ?? 0;
  return moment((dx, dy) => dx * dy) / Math.sqrt(moment((dx) => dx * dx) * moment((_, dy) => dy * dy));
}
