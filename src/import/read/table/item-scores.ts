import { getOrCompute } from '../../../domain/collections.ts';
import { inputError, quoted } from '../../input-error.ts';
import { hasRole, isConfidential } from '../../mapping/headings.ts';
import type { DecimalMark, Series } from '../../observations.ts';
import { outsideScale, PROPORTION } from '../../scale.ts';
import { isMissing, isNumeric, isPercentage, numberReader } from '../../sheets/numbers.ts';
import { type Cell, type Frame, placeAt } from '../../sheets/sheet.ts';
import { ROWS_SAMPLED } from './name-columns.ts';
import { percentScale } from './percentages.ts';

/** An item's score, and how it is written. */
export interface Rated {
  score: number;
  form: 'verdict' | 'zero' | 'one' | 'percentage' | 'number';
}

/** Bounds each cache of cells that were seen before. */
export const MOST_REMEMBERED = 50_000;

const VERDICTS: [RegExp, number][] = [
  [/^(pass(ed)?|y(es)?|t(rue)?|c(orrect)?|right|✓|✔\ufe0f?|✅)$/i, 1],
  [/^(fail(ed)?|no?|f(alse)?|i(ncorrect)?|wrong|✗|✘|❌)$/i, 0],
];

export function verdictIn(cell: Cell): number | undefined {
  return typeof cell === 'string' ? VERDICTS.find(([words]) => words.test(cell.trim()))?.[1] : undefined;
}

/** A form's "4 - Good" is 4. */
export function unlabelled(cell: Cell): Cell {
  return (
    (typeof cell === 'string' && /^\s*(\d{1,2}) ?[-–—=:(] ?\p{L}[\p{L} ,'/-]{2,40}\)?\s*$/u.exec(cell)?.[1]) || cell
  );
}

/** Gives null for an item that is not yet rated. */
export function ratingReader(
  frame: Frame,
  columns: readonly number[],
  decimal: DecimalMark | undefined,
): (cell: Cell, row: number, column: number) => Rated | null {
  const numberAt = numberReader({ ...frame, body: frame.body.slice(0, ROWS_SAMPLED) }, columns, decimal);
  // A slipped cell could put a patient's words under any heading.
  const mayQuote = !frame.headings.some(isConfidential);
  const hasKey = frame.headings.some((heading) => hasRole(heading, 'reference'));
  const seen = new Map<Cell, Rated | null>();

  function ratingAt(written: Cell, row: number, column: number): Rated | null {
    const cell = unlabelled(written);
    const verdict = verdictIn(cell);
    if (verdict !== undefined) return { score: verdict, form: 'verdict' };
    if (isMissing(cell)) return null;
    if (hasKey && /^[a-e]$/i.test(String(cell).trim()))
      throw inputError(
        placeAt(frame, row, column),
        'this looks like a model’s answer, not its score. Mark each answer 1 or 0, or pass or fail.',
      );
    if (!isNumeric(cell))
      throw inputError(
        placeAt(frame, row, column),
        `${mayQuote ? quoted(String(cell).trim()) : 'this score'} is not a number, pass or fail, yes or no, or true or false. Leave an unrated item’s cell empty.`,
      );
    const score = numberAt(row, column, cell) as number;
    return { score, form: score === 0 ? 'zero' : isPercentage(cell) ? 'percentage' : score === 1 ? 'one' : 'number' };
  }

  return (cell, row, column) => {
    if (seen.size > MOST_REMEMBERED) seen.clear();
    return getOrCompute(seen, cell, () => ratingAt(cell, row, column));
  };
}

/** The scale that the file states, or that the way its scores are written shows. Every rating must fit it. */
export function scaleOf(series: Series, forms: ReadonlySet<Rated['form']>, file: string): Series['scale'] {
  const scale = writtenScale(series, forms, file);
  if (typeof scale === 'object')
    for (const { score, place } of series.extremes ?? [])
      if (score < scale.min || score > scale.max) throw inputError(place, outsideScale(score, series.label, scale));
  return scale;
}

function writtenScale({ label, scale }: Series, forms: ReadonlySet<Rated['form']>, file: string): Series['scale'] {
  const isMixed = forms.has('percentage')
    ? forms.has('number') || forms.has('one') || forms.has('verdict')
    : forms.has('verdict') && forms.has('number') && !scale;
  if (isMixed)
    throw inputError(
      { file },
      `the scores of ${quoted(label)} mix numbers with ${forms.has('verdict') ? 'words' : 'percentages'}. Write them all one way.`,
    );
  if (forms.has('percentage')) return percentScale(scale);
  // Ones alone may be the lowest mark of a rating.
  return scale ?? (!forms.has('number') && (forms.has('verdict') || forms.has('zero')) ? PROPORTION : undefined);
}
