import { rollups, sort } from 'd3-array';
import { counted, formatCount, listed } from '../text/format.ts';

const HEADING = '.plot-group';
const LINES = `${HEADING}, .plot-row:not(.plot-axis)`;

interface Row {
  /** Its place among the plot's headings and rows, which is the same in each copy of the plot. */
  line: number;
  heading?: { line: number; name: string };
  priority: number;
  isOwn: boolean;
}

/** A row plot that is too long for its image. */
export interface LongPlot {
  rowCount: number;
  /** How many rows must stay. */
  essentialCount: number;
  /** Shows the rows that matter most, in their usual order, split into `folds` plots side by side. */
  show(count: number, folds: number): void;
}

/** `omitted` is kept saying which rows are left out. */
export function longPlot(plot: HTMLElement, omitted: HTMLElement): LongPlot {
  const rows = rowsOf(plot);
  const order = sort(
    rows,
    ({ priority }) => priority > 0,
    ({ isOwn }) => !isOwn,
    ({ priority }) => priority,
  );
  const holder = plot.parentElement as HTMLElement;
  const copies = [plot];

  function show(count: number, folds: number): void {
    const kept = sort(order.slice(0, count), ({ line }) => line);
    const runs = splitEvenly(kept, folds);
    while (copies.length < runs.length) copies.push(holder.appendChild(plot.cloneNode(true) as HTMLElement));
    const inImage = linesOf(kept);
    for (const [fold, copy] of copies.entries()) {
      const run = runs[fold] ?? [];
      const inFold = linesOf(run);
      copy.hidden = run.length === 0;
      for (const [line, element] of copy.querySelectorAll<HTMLElement>(LINES).entries()) {
        element.hidden = !inImage.has(line);
        element.classList.toggle('in-other-fold', !inFold.has(line));
      }
    }
    omitted.textContent = omission(rows, new Set(kept));
  }

  return { rowCount: rows.length, essentialCount: rows.filter(({ priority }) => priority === 0).length, show };
}

function rowsOf(plot: HTMLElement): Row[] {
  let heading: Row['heading'];
  return [...plot.querySelectorAll<HTMLElement>(LINES)].flatMap((element, line) => {
    if (element.matches(HEADING)) {
      heading = { line, name: element.textContent };
      return [];
    }
    const priority = Number(element.dataset.priority ?? Number.POSITIVE_INFINITY);
    return { line, heading, priority, isOwn: element.querySelector('.tag.own') !== null };
  });
}

function linesOf(rows: readonly Row[]): Set<number> {
  return new Set(rows.flatMap(({ line, heading }) => (heading ? [heading.line, line] : line)));
}

/** Consecutive rows in at most `folds` runs, the longest as short as it can be. A heading counts in each run it heads. */
function splitEvenly(rows: readonly Row[], folds: number): Row[][] {
  for (let most = Math.ceil(rows.length / folds); ; most++) {
    const runs: Row[][] = [];
    let used = Number.POSITIVE_INFINITY;
    for (const [index, row] of rows.entries()) {
      used += row.heading === rows[index - 1]?.heading ? 1 : 2;
      if (used > most) {
        runs.push([]);
        used = row.heading ? 2 : 1;
      }
      runs.at(-1)?.push(row);
    }
    if (runs.length <= folds) return runs;
  }
}

function omission(rows: readonly Row[], kept: ReadonlySet<Row>): string {
  const out = rows.filter((row) => !kept.has(row));
  if (out.length === 0) return '';
  const named = rollups(
    out,
    ({ length }) => length,
    ({ heading }) => heading?.name,
  ).flatMap(([name, length]) => (name ? `${formatCount(length)} under “${name}”` : []));
  const share = `${formatCount(out.length)} of ${counted(rows.length, 'row')}`;
  const which = out.some(({ priority }) => Number.isFinite(priority)) ? ', the least clear on each side' : '';
  const where = new Set(rows.map(({ heading }) => heading)).size > 1 ? ` (${listed(named, 5)})` : '';
  return `Left out for space: ${share}${which}${where}.`;
}
