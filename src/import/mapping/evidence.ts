import type { Evidence } from '../../domain/release/evidence.ts';
import type { Cell } from '../sheets/sheet.ts';
import type { Margin, SpreadRole } from './mapping.ts';
import { APPENDIX, appendedTo, errorsInHalfWidth, spreadOf } from './spreads.ts';

/** What a table says of one score's uncertainty. An interval is given by half its width. */
export interface Spreads extends Partial<Record<SpreadRole, number>> {
  /** The text that may name an interval's level. */
  level?: string;
}

/** From a cell such as “0.81 ± 0.02” or “81 (77–85)”, whose heading may say what follows the score. */
export function spreadsInCell(
  cell: Cell,
  score: number,
  heading: string,
  note: (text: string) => void,
): Spreads | undefined {
  if (typeof cell === 'number' || cell.length < 4 || !APPENDIX.test(cell)) return undefined;
  const { items, interval, margin } = appendedTo(cell, score);
  const stated = (['se', 'sd', 'ci'] as const).find((role) => role === spreadOf(heading)?.role);
  const spreads: Spreads = { n: items, level: `${cell}\n${heading}` };
  // Only under “Mean (SD)” can a number in brackets be as large as the score.
  const bracketed = stated && /\( ?(\d+(?:[.,]\d+)?) ?%?\)/.exec(cell)?.[1];
  if (margin) return { ...spreads, [margin.kind ?? stated ?? 'margin']: margin.size };
  if (stated && bracketed) return { ...spreads, [stated]: Number(bracketed.replace(',', '.')) };
  if (!interval || /iqr|range|quartile|min\b/i.test(heading)) return spreads;
  if (!interval.isNamed && stated !== 'ci') note('intervals in brackets are taken as 95% confidence intervals.');
  return { ...spreads, low: interval.low, high: interval.high };
}

export function evidenceFrom(
  score: number,
  given: Spreads,
  margin: Margin | undefined,
  note: (text: string) => void,
): Evidence {
  const meant: Spreads = margin && margin !== 'ignore' ? { [margin]: given.margin, ...given } : given;
  const { se, sd, ci, low, high, n, level = '' } = meant;
  const items = n && Number.isSafeInteger(n) && n > 0 ? n : undefined;
  function standardError(): number | undefined {
    if (se !== undefined) return se;
    if (low !== undefined && high !== undefined && (score < low || score > high))
      return void note('the interval does not hold its score, and is not used.');
    const halfWidth = ci ?? (low === undefined || high === undefined ? undefined : (high - low) / 2);
    if (halfWidth !== undefined) {
      const errors = errorsInHalfWidth(level);
      return errors ? halfWidth / errors : void note('intervals are used only at 68%, 80%, 90%, 95% or 99%.');
    }
    if (sd === undefined) return undefined;
    if (!items) return void note('standard deviations are not used, since no count of items goes with them.');
    if (given.sd !== undefined && !couldSpanItems(sd, score))
      return void note('standard deviations this small are taken to be over runs, not items, and are not used.');
    return sd / Math.sqrt(items);
  }
  const error = standardError();
  return {
    ...(items && { items }),
    ...(error !== undefined && error >= 0 && Number.isFinite(error) && { standardError: error }),
  };
}

/** Dividing a deviation over seeds by the count of items would claim far too much. Such deviations are tiny for their scale. */
function couldSpanItems(deviation: number, score: number): boolean {
  const [min, max] = score <= 1 ? [0, 1] : score <= 5 ? [1, 5] : [0, 100];
  return deviation >= Math.sqrt(Math.max(0, (score - min) * (max - score))) / 5;
}
