import { inputError } from '../../input-error.ts';
import { checkWidth } from '../../limits.ts';
import { headingPositions } from '../../mapping/headings.ts';
import { NotATable, TABLE_SHAPE } from '../../sheets/foreign.ts';
import { isNumeric } from '../../sheets/numbers.ts';
import { type Cell, cellAt, type Frame, type Grid, isBlank, textsOf } from '../../sheets/sheet.ts';
import { stackedHeader } from './header-rows.ts';

const ROWS_SEARCHED = 60;

/** Finds the header below any title, and the rows that have something in them. */
export function frameOf(grid: Grid): Frame {
  const filled: number[] = [];
  grid.rows.forEach((cells, row) => {
    if (!cells.every(isBlank) && !isRule(cells)) filled.push(row);
  });
  if (filled.length === 0) throw inputError(grid, 'it is empty.');

  const top = filled.slice(0, ROWS_SEARCHED);
  for (const row of top) checkWidth(grid.file, grid.rows[row]?.findLastIndex((cell) => !isBlank(cell)) ?? 0);
  const found = findHeader(grid, top);
  const { lastRow, ...header } = stackedHeader(grid, top, found);
  const repeatsHeader = (row: number): boolean =>
    (grid.rows[found] ?? []).every((cell, column) => cellAt(grid, row, column) === cell);
  const body = filled.filter((row) => row > lastRow && !repeatsHeader(row));
  if (body.length === 0) throw inputError(grid, 'it has a header row but no rows of scores.');
  return { ...grid, ...header, headerRow: found, body };
}

function findHeader(grid: Grid, rows: number[]): number {
  const cellsOf = (row: number): Cell[] => (grid.rows[row] ?? []).filter((cell) => !isBlank(cell));
  const widths = rows.map((row) => cellsOf(row).length).sort((a, b) => a - b);
  if ((widths.at(-1) ?? 0) < 2)
    throw new NotATable(
      grid.file,
      `it is not a table of scores with cells separated by commas, semicolons or tabs. ${TABLE_SHAPE}`,
    );

  // A title is narrower than the table. A header may lack its corner cell.
  const typical = widths[Math.floor(widths.length * 0.7)] ?? 0;
  const wide = rows.filter(
    (row) => cellsOf(row).length >= Math.max(isBlank(grid.rows[row]?.[0] ?? '') ? 1 : 2, typical * 0.5),
  );
  const firstScores = wide.findIndex(
    (row, index) => index > 0 && cellsOf(row).length >= typical && cellsOf(row).some(isNumeric),
  );
  const above = firstScores < 0 ? wide : wide.slice(0, firstScores);
  const named = above.filter((row) =>
    (['model', 'benchmark'] as const).some((role) => headingPositions(textsOf(grid, row), role).length > 0),
  );
  const widest = (candidates: number[]): number | undefined =>
    candidates.toSorted((a, b) => cellsOf(b).length - cellsOf(a).length)[0];
  const header = widest(named) ?? above.find((row) => cellsOf(row).length >= typical - 1) ?? widest(above) ?? 0;

  const fractions = cellsOf(header).filter((cell) => isNumeric(cell) && /[.,%]/.test(String(cell)));
  if (named.length === 0 && fractions.length * 2 >= cellsOf(header).length)
    throw inputError({ file: grid.file, row: header + 1 }, 'it holds scores, but no header row above it names them.');
  return header;
}

/** The line under a Markdown table's header. */
function isRule(cells: readonly Cell[]): boolean {
  return cells.every((cell) => typeof cell === 'string' && /^(:?-{2,}:?|:-:?|-:)?$/.test(cell.trim()));
}
