import { nice, pairs, range, tickStep, ticks } from 'd3-array';
import { formatDate, formatFigure } from '../../text/format.ts';

export interface Axis {
  label: string;
  domain: [number, number];
  ticks: number[];
  format: (value: number) => string;
  isLogarithmic?: boolean;
}

const TICK_COUNT = 5;

/** An axis on round numbers that holds every value. */
export function linearAxis(label: string, values: readonly number[]): Axis {
  const [least, most] = extentOf(values);
  // Values that differ only by rounding error are one value, which needs room on both sides.
  const size = Math.max(1, Math.abs(most));
  const room = most - least < 1e-9 * size ? 0.05 * size : 0;
  const domain = nice(least - room, most + room, TICK_COUNT);
  const decimals = Math.max(0, -Math.floor(Math.log10(tickStep(...domain, TICK_COUNT))));
  return { label, domain, ticks: ticks(...domain, TICK_COUNT), format: (value) => formatFigure(value, decimals) };
}

/** An axis of positive values, with ticks at powers of ten, and on a short one at 2 and 5 times those. */
export function logarithmicAxis(label: string, values: readonly number[], format: Axis['format']): Axis {
  const [least, most] = extentOf(values);
  const steps: number[] = [];
  for (let power = Math.floor(Math.log10(least)) - 1; power <= Math.ceil(Math.log10(most)); power++) {
    steps.push(...[1, 2, 5].map((multiple) => Number(`${multiple}e${power}`)));
  }
  const domain: Axis['domain'] = [
    steps.findLast((step) => step < least) ?? least,
    steps.find((step) => step > most) ?? most,
  ];
  const within = steps.filter((step) => step >= domain[0] && step <= domain[1]);
  const powers = within.filter((step) => step.toExponential().startsWith('1e'));
  return { label, domain, ticks: powers.length > 2 ? powers : within, format, isLogarithmic: true };
}

/** Months since the year 0, from an ISO date. One that gives no day or month stands at the start. */
export function monthNumber(date: string): number {
  const [year = 0, month = 1, day = 1] = date.split('-').map(Number);
  return year * 12 + month - 1 + (day - 1) / 31;
}

/** An axis of month numbers, with ticks on whole quarters, halves or years. */
export function monthAxis(label: string, values: readonly number[]): Axis {
  const [least, most] = extentOf(values);
  const step = [3, 6].find((months) => (most - least) / months <= TICK_COUNT) ?? 12;
  const domain: Axis['domain'] = [Math.floor(least), Math.floor(most) + 1];
  const format = (tick: number): string =>
    formatDate(`${Math.floor(tick / 12)}-${(tick % 12) + 1}`).replace(/^(\w{3})\w*/, '$1');
  return { label, domain, ticks: range(Math.ceil(domain[0] / step) * step, domain[1] + 1, step), format };
}

/** Whole ranks from 1, each with room for a bar. */
export function rankAxis(label: string, lowest: number): Axis {
  const round = lowest <= 15 ? ticks(1, lowest, lowest) : ticks(1, lowest, TICK_COUNT);
  return {
    label,
    domain: [0.5, lowest + 0.5],
    ticks: [...new Set([1, ...round.filter(Number.isInteger)])],
    format: String,
  };
}

function extentOf(values: readonly number[]): [number, number] {
  return values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
}

/**
 * For each tick, how many characters wide the axis must be for its label to show. A narrower axis keeps every second
 * label, then every fourth, counted from zero or else from the first.
 */
export function widthsForLabels({ domain: [least, most], ticks, format }: Axis): number[] {
  const anchor = Math.max(0, ticks.indexOf(0));
  const widths = ticks.map(() => 0);
  for (let stride = 1; stride < ticks.length; stride *= 2) {
    const kept = ticks.filter((_, index) => (index - anchor) % stride === 0);
    const needs = pairs(kept, (a, b) => (((format(a) + format(b)).length / 2 + 1) * (most - least)) / (b - a));
    for (const tick of kept) widths[ticks.indexOf(tick)] = Math.max(0, ...needs);
  }
  widths[anchor] = 0;
  return widths;
}
