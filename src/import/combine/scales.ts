import type { Benchmark, Scale } from '../../domain/release/release.ts';
import { isUnboundedPenalty } from '../directions.ts';
import { placeText, quoted } from '../input-error.ts';
import { placeOf } from '../observations.ts';
import { isSameScale, outsideScale, PERCENT, PROPORTION, RATING, scaleText, type WrittenScale } from '../scale.ts';
import { type InputColumn, namesJury, titleOf } from './input-columns.ts';

/** Scores up to here may be marks out of ten as easily as percentages. */
const HIGHEST_MARK = 10;

const UNBOUNDED_RATING = /(^|[^a-z])elo([^a-z]|$)/i;

/** The scale that a file's scores are on, and who says so. */
export interface ScaleDecision {
  scale: WrittenScale;
  by: 'user' | 'file' | 'release' | 'assumption';
  /** Why the scores cannot be taken on it. */
  doubt?: string;
}

/** What the other columns of the same file look like. */
interface Neighbours {
  mostArePercent: boolean;
  allWithinOne: boolean;
}

export function neighboursOf(inputs: readonly InputColumn[]): Neighbours {
  const telling = inputs.filter((input) => input.count > 0 && (input.most <= 1 || !fits(input, RATING)));
  const percent = telling.filter((input) => input.most > HIGHEST_MARK && fits(input, PERCENT));
  return {
    mostArePercent: percent.length * 2 > telling.length,
    allWithinOne: inputs.every(({ most }) => most <= 1),
  };
}

/** `chosen` is the user's for this column, and `fallback` theirs for every column that is in doubt. */
export function scaleOf(
  input: InputColumn,
  target: Benchmark | undefined,
  neighbours: Neighbours,
  chosen?: WrittenScale,
  fallback?: WrittenScale,
): ScaleDecision {
  if (chosen) return statedScale(input, chosen, 'user', target);
  const written = input.scale ?? (target || fallback ? undefined : headedScale(input));
  if (written) return statedScale(input, written, 'file', target);
  const likely = target ? publishedScale(input, target, neighbours) : assumedScale(input, neighbours);
  return fallback && (likely.doubt || likely.by === 'assumption')
    ? statedScale(input, fallback, 'user', target)
    : likely;
}

function statedScale(input: InputColumn, scale: WrittenScale, by: 'user' | 'file', target?: Benchmark): ScaleDecision {
  if (target && (scale === 'unbounded') !== (target.scale === undefined)) {
    const doubt = `${input.origin}: ${quoted(input.label)} is ${scaleText(scale)} here, but ${target.name} is ${scaleText(target.scale ?? 'unbounded')}.`;
    return { scale, by, doubt };
  }
  return { scale, by, doubt: scale === 'unbounded' ? undefined : outlier(input, scale) };
}

const HEADED = /[([](?:([01]) ?(?:[-–]|to) ?|out of |\/ ?)(3|4|5|7|10|100)[)\]]$/i;

/** The scale in a heading such as "Clarity (1-5)". Over proportions or larger scores, the range is of something else, such as ages. */
export function headedScale(input: InputColumn): Scale | undefined {
  const [, min = 0, max] = HEADED.exec(titleOf(input)) ?? [];
  const scale = { min: Number(min), max: Number(max) };
  return max && input.most > 1 && fits(input, scale) ? scale : undefined;
}

/** For a published benchmark, whose scores a file may hold as proportions or as percentages. */
function publishedScale(input: InputColumn, { scale }: Benchmark, neighbours: Neighbours): ScaleDecision {
  if (!scale) return { scale: 'unbounded', by: 'release' };
  const extent = extentOf(input);
  if (isSameScale(scale, PROPORTION) && input.most > 0 && fits(extent, PERCENT)) {
    const doubt = `${input.origin}: the scores of ${quoted(input.label)}, from ${input.least} to ${input.most}, could be on a scale of 0 to 100, not the published 0 to 1.`;
    if (extent.most <= 1) return { scale, by: 'release', doubt: neighbours.mostArePercent ? doubt : undefined };
    // One large value among proportions is a slip of the keyboard, not a column of percentages.
    const scores = input.parts.flatMap(({ series }) => series.scores).filter((score) => score > 0);
    const large = scores.filter((score) => score > 1).length;
    if (neighbours.mostArePercent ? large * 2 >= scores.length : large === scores.length && input.most > RATING.max)
      return { scale: PERCENT, by: 'assumption' };
  }
  if (isSameScale(scale, PERCENT) && neighbours.allWithinOne && input.most > 0 && fits(extent, PROPORTION))
    return { scale: PROPORTION, by: 'assumption' };
  return { scale, by: 'release', doubt: outlier(input, scale) };
}

/** For a benchmark that nothing describes. The plan always says what was assumed. */
function assumedScale(input: InputColumn, neighbours: Neighbours): ScaleDecision {
  const by = 'assumption';
  if (isUnboundedPenalty(titleOf(input)) || UNBOUNDED_RATING.test(titleOf(input))) return { scale: 'unbounded', by };
  if (input.most <= 1 && input.least >= 1 && namesJury(input)) return { scale: RATING, by };
  const mayBePercent = input.most > HIGHEST_MARK || neighbours.mostArePercent;
  const extent = extentOf(input);
  return {
    scale: [PROPORTION, RATING, ...(mayBePercent ? [PERCENT] : [])].find((one) => fits(extent, one)) ?? 'unbounded',
    by,
  };
}

type Extent = Pick<InputColumn, 'least' | 'most'>;

/** With a table's ratings, since marks of 0 to 2 may average under 1. */
function extentOf({ least, most, parts }: InputColumn): Extent {
  const ratings = parts.flatMap(({ series }) => series.extremes ?? []).map(({ score }) => score);
  return { least: Math.min(least, ...ratings), most: Math.max(most, ...ratings) };
}

function fits({ least, most }: Extent, { min, max }: Scale): boolean {
  return least >= min && most <= max;
}

function outlier(input: InputColumn, scale: Scale): string | undefined {
  if (fits(extentOf(input), scale)) return undefined;
  const isOutside = (score: number): boolean => score < scale.min || score > scale.max;
  for (const { table, series } of input.parts) {
    const entry = series.scores.findIndex(isOutside);
    const { score, place } = series.extremes?.findLast((rating) => isOutside(rating.score)) ?? {
      score: series.scores[entry],
      place: placeOf(table, series, entry),
    };
    if (score !== undefined) return `${placeText(place)}: ${outsideScale(score, input.label, scale)}`;
  }
  return undefined;
}
