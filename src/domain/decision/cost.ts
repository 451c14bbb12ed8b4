import { isDefined } from '../collections.ts';
import { valueAt, valuesIn } from '../release/column.ts';
import type { Benchmark, Model, Price } from '../release/release.ts';
import { mean, sum } from '../statistics.ts';

/** Tokens a request, or dollars for a million of them. */
export interface Tokens {
  input: number;
  output: number;
}

/** What a model is taken to cost: the user's own figures, and the list price for any that they leave blank. */
export interface Rate extends Partial<Tokens> {
  list: Price | undefined;
  isOwn: boolean;
}

export function rateOf(list: Price | undefined, own: Partial<Tokens> = {}): Rate {
  const isOwn = own.input !== undefined || own.output !== undefined;
  return { input: own.input ?? list?.input, output: own.output ?? list?.output, list, isOwn };
}

/** How much of a job there is. */
export interface Load extends Partial<Tokens> {
  requests: number | undefined;
}

/** In US dollars. */
export interface Cost {
  request: number;
  /** Undefined until the requests a month are given. */
  month: number | undefined;
  /** The real cost is higher by an unknown amount: hidden reasoning tokens, or a dearer tier for long prompts. */
  isFloor: boolean;
}

/** Undefined where a price or a token count is unknown. */
export function jobCost(model: Model, rate: Rate, { requests, input, output }: Load): Cost | undefined {
  if (input === undefined || output === undefined || rate.input === undefined || rate.output === undefined)
    return undefined;
  const request = (input * rate.input + output * rate.output) / 1e6;
  const isDearerTier = !rate.isOwn && input > (rate.list?.higherAbove ?? Number.POSITIVE_INFINITY);
  return {
    request,
    month: requests === undefined ? undefined : requests * request,
    isFloor: model.isReasoning === true || isDearerTier,
  };
}

/** Of doing every job; `request` is one request of each. A part that is unknown makes the whole unknown. */
export function totalCost(parts: readonly (Cost | undefined)[]): Cost | undefined {
  if (parts.length === 0 || !parts.every(isDefined)) return undefined;
  const months = parts.map(({ month }) => month);
  return {
    request: sum(parts.map(({ request }) => request)),
    month: months.every(isDefined) ? sum(months) : undefined,
    isFloor: parts.some(({ isFloor }) => isFloor),
  };
}

/** The mean over the benchmarks of the mean over the models, so that one job has one size whoever does it. */
export function meanTokens(benchmarks: readonly Benchmark[]): Partial<Tokens> {
  const side = (key: keyof Tokens): number | undefined => {
    const columns = benchmarks.map(({ tokens }) => tokens?.[key] ?? []);
    const figure = mean(columns.flatMap((column) => mean(valuesIn(column)) ?? []));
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
