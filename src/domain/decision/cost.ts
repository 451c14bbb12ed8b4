import { mean, sum } from 'd3-array';
import { isDefined } from '../collections.ts';
import { isLastPrice, isRetired } from '../release/availability.ts';
import { valueAt, valuesIn } from '../release/column.ts';
import type { Benchmark, Model, Price } from '../release/release.ts';

/** Tokens a request, or dollars for a million of them. */
export interface Tokens {
  input: number;
  output: number;
}

/** A request's size where no benchmark's prompts are like the job's. It is always stated beside the cost. */
export const ASSUMED_TOKENS: Tokens = { input: 2000, output: 500 };

/** What a model is taken to cost: the user's own figures, and the list price for any that they leave blank. */
export interface Rate extends Partial<Tokens> {
  list: Price | undefined;
  own: Partial<Tokens>;
}

/** A price that nobody can pay any more is no price. */
export function rateOf(model: Model, own: Partial<Tokens> = {}): Rate {
  const list = isOffSale(model) ? undefined : model.price;
  return { input: own.input ?? list?.input, output: own.output ?? list?.output, list, own };
}

export function isOffSale(model: Model): boolean {
  return isRetired(model) || isLastPrice(model, model.availability?.on ?? '');
}

export function isOwnRate({ own }: Rate): boolean {
  return own.input !== undefined || own.output !== undefined;
}

/** In US dollars. */
export interface Cost {
  dollars: number;
  /** The real cost is higher by an unknown amount: hidden reasoning tokens, or a dearer tier for long prompts. */
  isFloor: boolean;
}

/** Undefined where a price is unknown. */
export function tokenCost(model: Model, rate: Rate, { input, output }: Tokens, requests: number): Cost | undefined {
  if (rate.input === undefined || rate.output === undefined) return undefined;
  const isDearerTier = rate.own.input === undefined && input > (rate.list?.higherAbove ?? Number.POSITIVE_INFINITY);
  return {
    dollars: (requests * (input * rate.input + output * rate.output)) / 1e6,
    isFloor: model.isReasoning === true || isDearerTier,
  };
}

/** A part that is unknown makes the whole unknown. */
export function totalCost(parts: readonly (Cost | undefined)[]): Cost | undefined {
  if (parts.length === 0 || !parts.every(isDefined)) return undefined;
  return { dollars: sum(parts, ({ dollars }) => dollars), isFloor: parts.some(({ isFloor }) => isFloor) };
}

/** The mean over the benchmarks of the mean over the models, so that one job has one size whoever does it. */
export function meanTokens(benchmarks: readonly Benchmark[]): Partial<Tokens> {
  const side = (key: keyof Tokens): number | undefined => {
    const figure = mean(benchmarks, ({ tokens }) => mean(valuesIn(tokens?.[key] ?? [])));
    return figure === undefined ? undefined : Math.ceil(figure);
  };
  return { input: side('input'), output: side('output') };
}

/** Dollars to run every benchmark once. Undefined if any part is unknown: a partial sum would look cheap. */
export function evaluationCost(model: Model, benchmarks: readonly Benchmark[], withJury: boolean): number | undefined {
  let total = 0;
  for (const { costs } of benchmarks) {
    const own = costs && valueAt(costs.model, model.row);
    const jury = withJury ? costs && valueAt(costs.jury, model.row) : 0;
    if (own === undefined || jury === undefined) return undefined;
    total += own + jury;
  }
  return benchmarks.length > 0 ? total : undefined;
}

/** The points that nothing else beats on one of cost and figure without losing on the other, cheapest first. */
export function frontier<Point extends { cost: number; figure: number }>(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const point of points.toSorted((a, b) => a.cost - b.cost || b.figure - a.figure)) {
    const last = kept.at(-1);
    const isTwin = last?.cost === point.cost && last.figure === point.figure;
    if (!last || point.figure > last.figure || isTwin) kept.push(point);
  }
  return kept;
}
