import type { Scale } from '../domain/release/release.ts';
import { quoted } from './input-error.ts';

/** The scale that a file's scores are on. Unlike a benchmark's, it tells having no bounds from not being known. */
export type WrittenScale = Scale | 'unbounded';

export const PROPORTION: Scale = { min: 0, max: 1 };
export const PERCENT: Scale = { min: 0, max: 100 };
export const RATING: Scale = { min: 1, max: 5 };

const NUMBER = String.raw`[-−]?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?`;
const RANGE = new RegExp(`^(${NUMBER}) ?(?:to|-|–|\\.\\.) ?(${NUMBER})%?$`, 'i');

export function parseScale(text: string): WrittenScale | undefined {
  if (/^(unbounded|no scale)$/i.test(text)) return 'unbounded';
  if (/^(%|percent(age)?)$/i.test(text)) return PERCENT;
  const [min = Number.NaN, max = Number.NaN] =
    RANGE.exec(text)
      ?.slice(1)
      .map((end) => Number(end.replace(',', '.').replace('−', '-'))) ?? [];
  return min < max && Number.isFinite(max - min) ? { min, max } : undefined;
}

export function scaleText(scale: WrittenScale): string {
  return scale === 'unbounded' ? scale : `${scale.min} to ${scale.max}`;
}

export function outsideScale(score: number, benchmark: string, scale: Scale): string {
  // A record number that slipped into a column of scores is not repeated.
  return `${Math.abs(score) < 1e4 ? score : 'this score'} is outside the scale of ${quoted(benchmark)}, ${scaleText(scale)}.`;
}

/** The scale of scores that have a percent sign, given any that the file states. */
export function percentScale(scale: WrittenScale | undefined): WrittenScale {
  if (scale === 'unbounded' || (scale && scale.max > 1)) return scale;
  return scale ? { min: scale.min * 100, max: scale.max * 100 } : PERCENT;
}

export function isSameScale(a: WrittenScale, b: WrittenScale): boolean {
  return scaleText(a) === scaleText(b);
}

/** Rounding to 15 digits lets 34.8% tie with 0.348, as it should. */
export function converter(from: WrittenScale, to: Scale | undefined): (score: number) => number {
  if (from === 'unbounded' || !to || isSameScale(from, to)) return (score) => score;
  return (score) => {
    const converted = to.min + ((score - from.min) / (from.max - from.min)) * (to.max - to.min);
    return Math.min(to.max, Math.max(to.min, Number(converted.toPrecision(15))));
  };
}
