import { inputError, quoted } from '../../input-error.ts';
import type { Series } from '../../observations.ts';
import { PERCENT, type WrittenScale } from '../../scale.ts';
import { isPercentage } from '../../sheets/numbers.ts';
import { type Cell, type Grid, mayHold, sourceCell, sourcePlace } from '../../sheets/sheet.ts';

const HEADED = /%[)\]]?( ?(\(?[↑↓⬆⬇]\ufe0f?\)?|\([^()]*\)))?$/u;

/** A percent sign, in its cells or its heading, declares the scale of a series. */
export function withPercentScales(all: readonly Series[], grid: Grid): Series[] {
  const isHeaded = ({ label, metric = '' }: Series): boolean => HEADED.test(label) || HEADED.test(metric);
  // Under such a heading a workbook may hold proportions, and only show them as percentages. One column over 1 settles it.
  const areLiteral = all.some((series) => isHeaded(series) && series.scores.some((score) => score > 1));
  const hasSigns = mayHold(grid, /[%％]/);
  return all.map((series) => (hasSigns ? withPercentScale(series, grid, areLiteral && isHeaded(series)) : series));
}

function withPercentScale(series: Series, grid: Grid, isHeaded: boolean): Series {
  const cell = (entry: number): Cell => sourceCell(grid, series, entry);
  if (!series.scores.some((_, entry) => isPercentage(cell(entry))))
    return isHeaded ? { ...series, scale: series.scale ?? PERCENT } : series;

  const bare = series.scores.findIndex((score, entry) => score !== 0 && !isPercentage(cell(entry)));
  // Under a heading with a percent sign, a score without one is a percentage all the same.
  if (bare >= 0 && !isHeaded)
    throw inputError(
      sourcePlace(grid, series, bare),
      `${quoted(String(cell(bare)))} has no percent sign, but other scores of ${quoted(series.label)} do. Write them all one way.`,
    );
  return { ...series, scale: percentScale(series.scale) };
}

/** The scale of scores that have a percent sign, given any that the file states. */
export function percentScale(scale: WrittenScale | undefined): WrittenScale {
  if (scale === 'unbounded' || (scale && scale.max > 1)) return scale;
  return scale ? { min: scale.min * 100, max: scale.max * 100 } : PERCENT;
}
