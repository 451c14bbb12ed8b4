import { quoted } from '../../input-error.ts';
import { isMissing, isNumeric } from '../../sheets/numbers.ts';
import { type Cell, cellAt, type Frame, mayHold } from '../../sheets/sheet.ts';

const PAIRS_SAMPLED = 20;

/** Gives each figure of "71.0 / 65.2" a column of its own, where the heading, such as "Triage (Acc / F1)", names as many. */
export function withPairsSplit(frame: Frame): Frame {
  const splits = frame.headings.map((heading, column) => {
    const [, before = '', inner = heading, after = ''] = /^(.*\()([^()]*)(\))$/.exec(heading) ?? [];
    const names = inner.split('/').map((name) => before + name.trim() + after);
    if (names.length < 2) return undefined;
    const cells = frame.body.slice(0, PAIRS_SAMPLED).map((row) => String(cellAt(frame, row, column)).split('/'));
    return cells.some((parts) => parts.length === names.length && parts.every(isNumeric)) ? names : undefined;
  });
  if (!splits.some(Boolean)) return frame;
  const partsOf = (cell: Cell, column: number): Cell[] => {
    const count = splits[column]?.length;
    const parts = count && !isMissing(cell) ? String(cell).split('/') : [cell];
    // A cell with another number of figures is left whole, and so is refused as no number.
    return !count || parts.length === count ? parts : Array(count).fill(isNumeric(cell) ? `${cell} / ?` : cell);
  };
  return {
    ...frame,
    rows: frame.rows.map((cells) => cells.flatMap(partsOf)),
    headings: frame.headings.flatMap((heading, column) => splits[column] ?? heading),
    addedColumns: splits
      .flatMap((names) => [...(names ?? ['']).keys()])
      .flatMap((part, column) => (part > 0 ? column : [])),
    bands: frame.bands?.flatMap((band, column) => (splits[column] ?? ['']).map(() => band)),
  };
}

/** A clinical paper's "Correct diagnosis, n (%)", over "123 (82.0)". */
const COUNTED = /[,;]?\s*\b(?:n|no\.?)(?: ?\/ ?(?:n|total))? ?\(%\)\s*$/i;
const COUNT_AND_SHARE = /^\s*\d+(?: ?\/ ?(\d+))? ?\( ?(\d+(?:[.,]\d+)?) ?%? ?\)[\s*†‡]*$/;
const FRACTION = /^\s*(\d+) ?(?:\/|of) ?([1-9]\d*)\s*$/;
/** Up to here "4/5" is a mark, not a count of items. */
const HIGHEST_MARK = 10;

/** Rewrites as percentages the scores that are given as counts. */
export function withCountsAsShares(frame: Frame): { frame: Frame; notes: string[] } {
  if (mayHold(frame, /\(%\)/)) {
    const shares = withCountedShares(frame);
    if (shares) return { frame: shares, notes: [] };
  }
  // Beside other numbers, a fraction only repeats one of them or says how much was run.
  if (frame.body.some((row) => frame.rows[row]?.some(isNumeric))) return { frame, notes: [] };
  let first: string | undefined;
  const rows = frame.rows.map((cells, row) =>
    cells.map((cell) => {
      const [written, right, all] = (row > frame.headerRow && FRACTION.exec(String(cell))) || [];
      if (!written || Number(right) > Number(all)) return cell;
      const share = `${Number(((100 * Number(right)) / Number(all)).toFixed(10))}%`;
      if (Number(all) <= HIGHEST_MARK) return share;
      first ??= `${frame.file}: ${quoted(written.trim())} and the like are read as ${right} right of ${all} items.`;
      return `${share} (n=${all})`;
    }),
  );
  return { frame: { ...frame, rows, source: undefined }, notes: first ? [first] : [] };
}

/** Undefined where no row or column is headed "n (%)" over such cells. */
function withCountedShares(frame: Frame): Frame | undefined {
  const isCounted = (cell: Cell): boolean => typeof cell === 'string' && cell.length < 200 && COUNTED.test(cell);
  const bare = (name: string): string => (isCounted(name) ? name.replace(COUNTED, '') || 'Score' : name);
  const columns = frame.headings.map(isCounted);
  let isFound = false;
  const rows = frame.rows.map((cells, row) => {
    const isCountedRow = row > frame.headerRow && cells.some(isCounted);
    if (!isCountedRow && !columns.includes(true)) return cells;
    return cells.map((cell, column) => {
      const [, all, share] = ((isCountedRow || columns[column]) && COUNT_AND_SHARE.exec(String(cell))) || [];
      isFound ||= share !== undefined;
      if (share) return all ? `${share}% (n=${all})` : `${share}%`;
      return typeof cell === 'string' ? bare(cell) : cell;
    });
  });
  return isFound ? { ...frame, rows, headings: frame.headings.map(bare), source: undefined } : undefined;
}

const ABOUT = /^\s*[~≈∼]\s*/;
const CROSS = /^\s*[❌✗✘×]\ufe0f?\s*$/u;

/** Among scores, "~70" is 70 and a cross is a gap. Elsewhere a cross means "no". */
export function withLooseScores(
  frame: Frame,
  isBenchmark: (heading: string) => boolean,
): { frame: Frame; notes: string[] } {
  if (!mayHold(frame, /[~≈∼❌✗✘×]/u)) return { frame, notes: [] };
  const scored = frame.headings.map(
    (heading, column) => isBenchmark(heading) || frame.body.some((row) => isNumeric(cellAt(frame, row, column))),
  );
  const notes = new Map<RegExp, string>();
  const rows = frame.rows.map((cells, row) =>
    cells.map((cell, column) => {
      if (row <= frame.headerRow || !scored[column] || typeof cell === 'number') return cell;
      const mark = CROSS.test(cell)
        ? CROSS
        : ABOUT.test(cell) && isNumeric(cell.replace(ABOUT, ''))
          ? ABOUT
          : undefined;
      if (!mark) return cell;
      const reading = mark === CROSS ? 'taken as missing, not as zero' : 'approximate, but are ranked as exact';
      if (!notes.has(mark)) notes.set(mark, `${frame.file}: ${quoted(cell.trim())} and the like are ${reading}.`);
      return cell.replace(mark, '');
    }),
  );
  return { frame: notes.size > 0 ? { ...frame, rows } : frame, notes: [...notes.values()] };
}
