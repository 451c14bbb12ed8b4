import { cumsum, groups, sort } from 'd3-array';
import { counted, formatCount, listed } from '../../text/format.ts';
import type { ImageLayout } from './image-layout.ts';

export interface RowPlace {
  id: string;
  /** Starts a new group, under this heading, wherever it changes. */
  group?: string;
  /** An image that is short of room keeps the lowest first, and shrinks its type to keep every 0. */
  priority?: number;
}

/** The rows that an image has room for, in their usual order and in folds of about one height, and a note on the rest. */
export function fitRows<Row extends RowPlace>(
  rows: readonly Row[],
  { folds, mostRows, favouredIds }: ImageLayout,
): { folds: Row[][]; omission?: string } {
  const byImportance = sort(
    rows,
    ({ priority }) => priority !== 0,
    ({ id }) => !favouredIds.has(id),
    ({ priority }) => priority,
  );
  const leftOut = new Set(byImportance.slice(mostRows || rows.filter(({ priority }) => priority === 0).length));
  const kept = rows.filter((row) => !leftOut.has(row));
  const linesSoFar = cumsum(kept, ({ group }, at) => (group === kept[at - 1]?.group ? 1 : 2));
  const foldOf = (at: number): number => Math.ceil((folds * (linesSoFar[at] ?? 0)) / (linesSoFar.at(-1) ?? 1));
  return {
    folds: groups(kept, (_, at) => foldOf(at)).map(([, fold]) => fold),
    omission: leftOut.size > 0 ? omissionNote(rows, [...leftOut]) : undefined,
  };
}

function omissionNote(rows: readonly RowPlace[], leftOut: RowPlace[]): string {
  const share = `${formatCount(leftOut.length)} of ${counted(rows.length, 'row')}`;
  const which = leftOut.some(({ priority }) => priority) ? ', those with the least clear differences' : '';
  const counts = groups(leftOut, ({ group }) => group).map(([name, { length }]) => `${length} under “${name}”`);
  const where = rows.some(({ group }) => group !== rows[0]?.group) ? ` (${listed(counts, 5)})` : '';
  return `Left out for space: ${share}${which}${where}.`;
}
