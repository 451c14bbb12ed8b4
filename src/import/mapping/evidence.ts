import type { Evidence } from '../../domain/release/evidence.ts';
import type { Cell } from '../sheets/sheet.ts';
import { isOneOf, type Margin, type SpreadRole } from './mapping.ts';
import { countIn } from './score-cells.ts';
import { APPENDIX, ENDS, errorsInHalfWidth, NUMBER, normalized, spreadOf } from './spreads.ts';

/** What a table says of one score's uncertainty. An interval is given by half its width. */
export interface Spreads extends Partial<Record<SpreadRole, number>> {
  /** The text that may name an interval's level. */
  level?: string;
}

const MARGIN = new RegExp(`(?:± ?|[([](se|sem|sd|std)[ =:]*)${NUMBER}`, 'i');
const BRACKETED = /\( ?(\d*\.?\d+) ?%?\)/;
const INTERVAL = new RegExp(String.raw`[([] ?((?:\d\d ?% ?)?ci[ :,=]*)?${ENDS} ?[)\]]`, 'i');

/** From a cell such as “0.81 ± 0.02”, “81 (77–85)” or “86% (172/200)”, whose heading may say what follows the score. */
export function spreadsInCell(
  cell: Cell,
  score: number,
  heading: string,
  note: (text: string) => void,
): Spreads | undefined {
  if (typeof cell === 'number' || !APPENDIX.test(cell)) return undefined;
  const text = normalized(cell);
  const headed = spreadOf(heading)?.role;
  const stated = isOneOf(['se', 'sd', 'ci'], headed) ? headed : undefined;
  const spreads: Spreads = { n: countAfter(cell, score), level: `${cell}\n${heading}` };

  const [written, word, size] = MARGIN.exec(text) ?? BRACKETED.exec(text)?.toSpliced(1, 0, '') ?? [];
  // A number in brackets is a margin only if it is small or the heading says so. Otherwise it is another score.
  const isBare = !written?.startsWith('±') && !word && !stated;
  if (written && (isBare ? written.includes('.') && Number(size) <= Math.abs(score) / 4 : Number(size) >= 0)) {
    const isInPoints = written.includes('%') && Math.abs(score) <= 1 && text.indexOf('%') > text.indexOf(written);
    const role = word ? (/^se/i.test(word) ? 'se' : 'sd') : (stated ?? 'margin');
    return { ...spreads, [role]: isInPoints ? Number(size) / 100 : Number(size) };
  }
  const [, name, low, high] = INTERVAL.exec(text) ?? [];
  if (!low || /iqr|range|quartile|min\b/i.test(heading)) return spreads;
  if (!name && stated !== 'ci') note('intervals in brackets are taken as 95% confidence intervals.');
  return { ...spreads, low: Number(low), high: Number(high) };
}

/** From “(n=200)”, or from a fraction that comes to the score. */
function countAfter(cell: string, score: number): number | undefined {
  const [, right, all] = /[([](\d+) ?\/ ?(\d+)[)\]]/.exec(normalized(cell)) ?? [];
  const share = Number(right) / Number(all);
  const isScore = Math.abs(share - score) <= 0.005 || Math.abs(share * 100 - score) <= 0.5;
  return countIn(/\bn ?= ?(\d+(?:[\s,.'’]\d{3}(?!\d))*)/i.exec(cell)?.[1] ?? (isScore ? all : undefined));
}

export function evidenceFrom(
  score: number,
  given: Spreads,
  margin: Margin | undefined,
  note: (text: string) => void,
): Evidence {
  const meant: Spreads = margin && margin !== 'ignore' ? { [margin]: given.margin, ...given } : given;
  const { se, sd, ci, low, high, n, level = '' } = meant;
  const items = countIn(n);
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
