import { type Column, emptyColumn, pairedValues } from '../../../domain/release/column.ts';
import { mean, standardDeviation } from '../../../domain/statistics.ts';
import type { InputColumn } from '../input-columns.ts';

/** Arithmetic that holds for this many models holds for all, so a long table costs no more than a short one. */
const MODELS_SAMPLED = 96;
const FINEST_DECIMALS = 7;
const MOST_ITEMS = 200;

/** One column of a table, as numbers. */
export interface Figures {
  input: InputColumn;
  /** Its place in the table. */
  position: number;
  /** For each sampled model, with NaN for a gap. */
  values: Float64Array;
  /** The sampled models that it has a value for. */
  rows: number[];
  /** The last printed digit, such as 0.01. */
  step: number;
  /** The grid that its values lie on: 5 for 45, 70 and 90, or 1/30 for the shares of 30 items. */
  grain: number;
  mean: number;
  isWhole: boolean;
  /** A published benchmark, which is never set aside. */
  isKnown: boolean;
}

export function figuresOf(
  inputs: readonly InputColumn[],
  modelCount: number,
  isKnown: (input: InputColumn) => boolean,
): Figures[] {
  const sample = sampleOf(inputs, modelCount);
  return inputs.map((input, position) => {
    const values = emptyColumn(Math.min(modelCount, MODELS_SAMPLED));
    let total = 0;
    let isWhole = true;
    for (const { series } of input.parts) {
      series.scores.forEach((score, entry) => {
        const row = sample[series.models[entry] as number] as number;
        if (row >= 0) values[row] = score;
        total += score;
        isWhole &&= Number.isInteger(score);
      });
    }
    const rows = [...values.keys()].filter((row) => !Number.isNaN(values[row]));
    const distinct = [...new Set(rows.map((row) => values[row] as number))];
    const step = stepOf(distinct);
    const grain = grainOf(distinct, step, input.most > 1 ? 100 : 1);
    return { input, position, values, rows, step, grain, mean: total / input.count, isWhole, isKnown: isKnown(input) };
  });
}

/** The last digit that any of these numbers prints. */
export function stepOf(values: readonly number[]): number {
  let decimals = 0;
  for (const value of values) while (decimals < FINEST_DECIMALS && !isMultiple(value, 10 ** -decimals)) decimals++;
  return 10 ** -decimals;
}

export function at({ values }: Figures, row: number): number {
  return values[row] as number;
}

export function isBounded({ input }: Figures): boolean {
  return input.least >= 0 && input.most <= 100;
}

/** The population's standard deviation, over the values that are there. */
export function deviationOf(values: readonly number[]): number {
  return (
    standardDeviation(
      values.filter((value) => !Number.isNaN(value)),
      'population',
    ) ?? 0
  );
}

/** Pearson's, over the places where both have a value. 0 where either is constant. */
export function correlationOf(first: Column, second: Column): number {
  const [xs, ys] = pairedValues(first, second);
  const [centreX = 0, centreY = 0] = [mean(xs), mean(ys)];
  let [xy, xx, yy] = [0, 0, 0];
  for (let at = 0; at < xs.length; at++) {
    const [x, y] = [xs[at] as number, ys[at] as number];
    xy += (x - centreX) * (y - centreY);
    xx += (x - centreX) ** 2;
    yy += (y - centreY) ** 2;
  }
  return xx > 1e-20 && yy > 1e-20 ? xy / Math.sqrt(xx * yy) : 0;
}

/** Each model's place in the sample, or -1. The best-filled come first, spread over the table. */
function sampleOf(inputs: readonly InputColumn[], modelCount: number): Int32Array {
  const places = Int32Array.from({ length: modelCount }, (_, model) => model);
  if (modelCount <= MODELS_SAMPLED) return places;
  const filled = new Int32Array(modelCount);
  for (const { parts } of inputs)
    for (const { series } of parts) for (const model of series.models) filled[model] = (filled[model] as number) + 1;
  const stride = Math.floor(modelCount / MODELS_SAMPLED);
  const order = [...places].sort(
    (a, b) => (filled[b] as number) - (filled[a] as number) || (a % stride) - (b % stride) || a - b,
  );
  places.fill(-1);
  order.slice(0, MODELS_SAMPLED).forEach((model, place) => {
    places[model] = place;
  });
  return places;
}

function grainOf(values: readonly number[], step: number, whole: number): number {
  const round = [10 * step, 5 * step].find((grain) => values.every((value) => isMultiple(value, grain))) ?? step;
  for (let items = 2; items <= MOST_ITEMS && whole / items > round; items++) {
    const grain = whole / items;
    const chance = items * (step / grain) ** values.length;
    if (chance < 0.05 && values.every((value) => isMultiple(value, grain, step / 2))) return grain;
  }
  return round;
}

function isMultiple(value: number, unit: number, slack = 0): boolean {
  return Math.abs(value - Math.round(value / unit) * unit) <= slack + 1e-11;
}
