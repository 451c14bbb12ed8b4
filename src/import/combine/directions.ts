import { deviation, mean } from 'd3-array';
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

/** The benchmarks on which the better models score less, by more than chance or a hard test would explain. */
export function contraryAmong(benchmarks: readonly ImportedBenchmark[]): Set<ImportedBenchmark> {
  if (benchmarks.length < 2 || benchmarks.length > MOST_COMPARED) return new Set();
  const contrary = [byModel, byItem].flatMap((valuesOf) => {
    const all = benchmarks.map((benchmark) => ({ benchmark, values: standardized(valuesOf(benchmark), benchmark) }));
    const totals = new Map<string, [sum: number, count: number]>();
    for (const { values } of all)
      for (const [key, value] of values)
        totals.set(key, [(totals.get(key)?.[0] ?? 0) + value, (totals.get(key)?.[1] ?? 0) + 1]);

    return all.flatMap(({ benchmark, values }) => {
      const pairs = [...values].flatMap(([key, value]) => {
        const [sum, count] = totals.get(key) as [number, number];
        return count > 1 ? { value, others: (sum - value) / (count - 1) } : [];
      });
      const correlation = correlationOf(pairs);
      // Fisher's z, at about one chance in a thousand.
      const isSure =
        correlation <= (valuesOf === byItem ? -0.3 : -0.6) &&
        Math.atanh(Math.max(correlation, -0.999)) * Math.sqrt(pairs.length - 3) <= -3.1;
      const isLowest = benchmarks.every((other) => other === benchmark || levelOf(other) >= levelOf(benchmark));
      // Penalties are mostly rare events.
      const isRare =
        valuesOf === byModel &&
        pairs.length > 2 &&
        correlation <= -0.9 &&
        levelOf(benchmark) < 0.25 &&
        benchmarks.filter((other) => levelOf(other) > 0.5).length * 2 >= benchmarks.length;
      // Of two that run against each other, either could be the penalty.
      return (isSure && (benchmarks.length > 2 || isLowest)) || isRare ? benchmark : [];
    });
  });
  return new Set(contrary);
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

function standardized(values: Map<string, number>, { lowerIsBetter }: ImportedBenchmark): Map<string, number> {
  const [centre = 0, spread = 0] = [mean(values.values()), deviation(values.values())];
  const unit = lowerIsBetter ? -spread : spread;
  return new Map(spread > 0 ? Array.from(values, ([key, value]) => [key, (value - centre) / unit]) : []);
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
