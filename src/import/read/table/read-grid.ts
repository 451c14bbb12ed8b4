import type { Answers } from '../../../answers/answer.ts';
import type { OpenFile, ResultTable } from '../../observations.ts';
import { STRAY_MARKUP, withoutStrayMarkup } from '../../sheets/markup.ts';
import { fileColumn, type Grid, mayHold } from '../../sheets/sheet.ts';
import { checkDirections } from './attributes.ts';
import { withCountsAsShares, withLooseScores, withPairsSplit } from './compound-cells.ts';
import { withEvidence } from './evidence.ts';
import { frameOf } from './frame.ts';
import { itemColumnsOf } from './item-columns.ts';
import { ItemReader } from './item-reader.ts';
import { layoutOf, namesBenchmark } from './layout.ts';
import { readLong } from './long.ts';
import { isDeclaration, readWide } from './wide.ts';

/** With `answers`, the text of a table's items is gathered there. */
export interface TableFile extends OpenFile {
  answers?: Map<string, Answers>;
}

export function readGrid(grid: Grid, { choices, vocabulary, answers }: TableFile): ResultTable {
  const written = frameOf(grid);
  const items = itemColumnsOf(written, choices.layout, vocabulary);
  if (items) {
    const reader = new ItemReader(written, items, choices.decimal, answers);
    for (const row of written.body) reader.add(written.rows[row] ?? [], row);
    return reader.result();
  }
  const isPlain = isDeclaration(written.headings) || !mayHold(grid, STRAY_MARKUP);
  const split = withPairsSplit(isPlain ? written : frameOf({ ...grid, rows: withoutStrayMarkup(grid.rows) }));
  const loose = withLooseScores(split, (heading) => namesBenchmark(heading, vocabulary));
  const { frame, notes } = withCountsAsShares(loose.frame);
  const layout = choices.layout ?? layoutOf(frame, vocabulary);
  const table = layout === 'long' ? readLong(frame, choices) : readWide(frame, layout, choices, vocabulary);
  checkDirections(table.series, frame);
  const result = withEvidence({ ...table, notes: [...loose.notes, ...notes, ...table.notes] }, frame, choices.margin);
  // From here on a column is only named, and no longer looked up.
  if (frame.addedColumns)
    for (const series of result.series) series.columns = series.columns.map((column) => fileColumn(frame, column - 1));
  return result;
}
