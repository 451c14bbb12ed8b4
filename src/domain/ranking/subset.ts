import { greatest, mean, range, shuffler, sort, sum } from 'd3-array';
import { type Column, forEachValue, valuesIn, weightedMeans } from '../release/column.ts';
import { averaged } from '../release/evidence.ts';
import type { Benchmark } from '../release/release.ts';
import { randomAt } from '../uncertainty/resampling.ts';
import { pairAgreement } from './agreement.ts';
import type { Selection } from './selection.ts';
import { contributions, type Method, modelsOf, rankModels } from './standings.ts';

export type SubsetCost = 'number' | 'tokens';

/** The best few benchmarks, and how well as many order new models. Agreements are shares of pairs of models. */
export interface Subset {
  /** Ids, in the order in which they were chosen. */
  benchmarks: string[];
  /** On the models that it was chosen on, which flatters it. */
  inSample: number;
  /** Of subsets of this size that were chosen without the models being compared. */
  heldOut: number;
  /** Of subsets of this size that were drawn at random. */
  random: number;
}

export const FEWEST_MODELS = 6;
const MOST_CHOSEN = 15;
const RANDOM_DRAWS = 10;
/** The models are split again until about this many have been held out in all. */
const HELD_OUT = 240;
/** Choosing by tokens, a step may always take one of this many cheapest. */
const CHEAPEST = 3;
const SEED = 0x5355_4253;

/** The mean tokens, in and out, that one model's run of a benchmark took. Hidden reasoning is not counted. */
export function tokensToRun({ items, tokens }: Benchmark): number | undefined {
  const [input, output = 0] = [tokens?.input, tokens?.output].map((column) => mean(valuesIn(column ?? [])));
  return items && input ? items * (input + output) : undefined;
}

/** Those that a subset may hold: none that is private, since it could not be run, and none whose cost is unknown. */
export function candidatesIn({ benchmarks }: Selection, cost: SubsetCost): Benchmark[] {
  return averaged(benchmarks).filter((one) => one.access !== 'private' && (cost === 'number' || tokensToRun(one)));
}

/** Forward selection, checked on a third of the models that it has not seen, over repeated splits. Empty where either are too few. */
export function bestSubsets(whole: Selection, method: Method, cost: SubsetCost): Subset[] {
  const pool = modelsOf(rankModels(whole, method).filter(({ rank }) => rank !== undefined));
  const selection = { ...whole, pool };
  const candidates = candidatesIn(selection, cost);
  const size = Math.min(MOST_CHOSEN, candidates.length, whole.benchmarks.length - 1);
  if (pool.length < FEWEST_MODELS || size < 1) return [];

  const costs = candidates.map((one) => (cost === 'tokens' ? (tokensToRun(one) ?? 1) : 1));
  const choose = (some: Selection): number[] =>
    forwardSelection(...columnsAndTarget(some, candidates, method), costs, size);
  const [columns, target] = columnsAndTarget(selection, candidates, method);
  const agreements = (order: readonly number[], among = range(pool.length)): number[] => {
    const running = runningMean(pool.length);
    const theirs = (figures: Float64Array): number[] => among.map((model) => figures[model] as number);
    return order
      .slice(0, size)
      .map((index) => pairAgreement(theirs(running.add(columns[index] ?? [])), theirs(target)));
  };

  let draws = 0;
  const shuffle = shuffler(() => randomAt(SEED, draws++));
  const [heldOut, random]: [number[][], number[][]] = [[], []];
  const third = Math.floor(pool.length / 3);
  for (let count = 0; count < HELD_OUT; count += third) {
    const out = shuffle(range(pool.length)).slice(0, Math.min(third, HELD_OUT));
    // The held-out models are not even opponents while the benchmarks are chosen, and are compared only with each other.
    heldOut.push(agreements(choose({ ...selection, pool: pool.filter((_, at) => !out.includes(at)) }), out));
    for (const _ of range(RANDOM_DRAWS)) random.push(agreements(shuffle(range(candidates.length)), out));
  }
  const chosen = choose(selection);
  return agreements(chosen).map((inSample, at) => ({
    benchmarks: chosen.slice(0, at + 1).map((index) => candidates[index]?.id ?? ''),
    inSample,
    heldOut: mean(heldOut, (run) => run[at]) ?? 0,
    random: mean(random, (run) => run[at]) ?? 0,
  }));
}

/** What each candidate gives each model, and the figures of the full ranking. */
function columnsAndTarget(selection: Selection, candidates: Benchmark[], method: Method): [Column[], Float64Array] {
  const target = weightedMeans(contributions(selection, method), selection.weights, selection.pool.length);
  return [contributions({ ...selection, benchmarks: candidates }, method), target];
}

/** Each step adds the column that most raises the correlation with the target, among those that at most double the cost. */
function forwardSelection(columns: Column[], target: Float64Array, costs: number[], size: number): number[] {
  const chosen: number[] = [];
  const running = runningMean(target.length);
  const costOf = (index: number): number => costs[index] ?? 0;
  while (chosen.length < size) {
    const left = sort(range(columns.length), costOf).filter((index) => !chosen.includes(index));
    const budget = Math.max(sum(chosen, costOf), ...left.slice(0, CHEAPEST).map(costOf));
    const affordable = left.filter((index) => costOf(index) <= budget);
    const best = greatest(affordable, (index) => correlation(running.with(columns[index] ?? []), target)) ?? 0;
    chosen.push(best);
    running.add(columns[best] ?? []);
  }
  return chosen;
}

/** Each model's mean over the columns added so far. `with` tries a column without keeping it. */
function runningMean(length: number): Record<'add' | 'with', (column: Column) => Float64Array> {
  const [sums, counts] = [new Float64Array(length), new Float64Array(length)];
  const addTo = (total: Float64Array, count: Float64Array, column: Column): Float64Array => {
    forEachValue(column, (value, model) => {
      (total[model] as number) += value;
      (count[model] as number)++;
    });
    return total.map((sum, model) => sum / (count[model] as number));
  };
  return {
    add: (column) => addTo(sums, counts, column),
    with: (column) => addTo(sums.slice(), counts.slice(), column),
  };
}

/** Pearson's. A model with no figure counts as average, so that a benchmark gains nothing by its gaps. */
function correlation(one: Float64Array, other: Float64Array): number {
  const [first = 0, second = 0] = [mean(one), mean(other)];
  let [product, squares, otherSquares] = [0, 0, 0];
  for (let model = 0; model < one.length; model++) {
    const [x, y] = [(one[model] as number) - first || 0, (other[model] as number) - second || 0];
    product += x * y;
    squares += x * x;
    otherSquares += y * y;
  }
  return product / Math.sqrt(squares * otherSquares) || 0;
}
