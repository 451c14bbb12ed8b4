import { soundsLikeDifference } from '../../mapping/headings.ts';
import { hasPlus, isNumeric } from '../../sheets/numbers.ts';
import type { Cell } from '../../sheets/sheet.ts';
import type { Line } from './lines.ts';

/** Each pair of them is tried, and tables that print a gain are short. */
const MOST_LINES = 60;
const ONLY_DELTA = /^[Δ∆]( ?\(| vs|$)/;

interface Figure {
  size: number;
  /** Half of its last printed digit. */
  rounding: number;
  isSigned: boolean;
}

/** The lines on the models' side that give one model's gain over another. */
export function changeLines(models: readonly Line[], cellsOf: (model: Line) => Cell[]): Line[] {
  if (models.length < 3 || models.length > MOST_LINES) return [];
  const figures = new Map(models.map((line) => [line, cellsOf(line).map(figureOf)]));
  const isSigned = (line: Line): boolean => {
    const given = figures.get(line)?.filter((figure) => figure?.size) ?? [];
    return given.every((figure) => figure?.isSigned) && cellsOf(line).some(hasPlus);
  };
  const signed = models.filter(isSigned);
  const areSignsRare = models.length - signed.length >= Math.max(2, signed.length);

  return models.filter((line) => {
    if (ONLY_DELTA.test(line.label)) return true;
    // Where scores may be negative, a plus is only a sign.
    const others = models.flatMap((other) =>
      other === line || signed.includes(other) ? [] : [figures.get(other) ?? []],
    );
    if (areSignsRare && signed.includes(line) && !others.flat().some((figure) => figure?.isSigned)) return true;
    const own = figures.get(line) ?? [];
    return (
      soundsLikeDifference(line.label) && others.some((a) => others.some((b) => a !== b && isGapBetween(own, a, b)))
    );
  });
}

/** In points or in percent. The sign is ignored, since papers show it with colour or an arrow. */
function isGapBetween(...[gaps, first, second]: (Figure | undefined)[][]): boolean {
  const matches = (gaps ?? []).flatMap((gap, at) => {
    const [a, b] = [first?.[at], second?.[at]];
    if (!gap || !a || !b) return [];
    const isNear = (factor: number): boolean =>
      Math.abs(gap.size - factor * Math.abs(a.size - b.size)) <=
      gap.rounding + factor * (a.rounding + b.rounding) + 1e-9;
    return isNear(1) || isNear(100 / b.size);
  });
  return matches.length > 1 && matches.every(Boolean);
}

function figureOf(cell: Cell): Figure | undefined {
  const [, sign, whole, decimals = ''] =
    (isNumeric(cell) && /([-+−–]?)\s*(\d*)[.,]?(\d*)/.exec(String(cell).replace(/^['\s]+/, ''))) || [];
  if (whole === undefined) return undefined;
  return { size: Number(`${whole}.${decimals}`), rounding: 10 ** -decimals.length / 2, isSigned: sign !== '' };
}
