import { createSortedRowModel, type RowData, rowSortingFeature, tableFeatures, useTable } from '@tanstack/react-table';
import { useMemo } from 'react';
import type { TableColumn, TableSort } from './column.ts';

const features = tableFeatures({ rowSortingFeature, sortedRowModel: createSortedRowModel() });

interface Valued {
  getValue: (columnId: string) => unknown;
}

let collator: Intl.Collator | undefined;

function compare(one: Valued, other: Valued, columnId: string): number {
  const [a, b] = [one.getValue(columnId), other.getValue(columnId)];
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(String(a), String(b));
}

/** Numbers sort as numbers, and gaps go last in both directions. Without a sort, rows keep their order. */
export function useSortedRows<Row extends RowData>(
  rows: readonly Row[],
  columns: readonly TableColumn<Row>[],
  sort: TableSort | undefined,
): readonly Row[] {
  const value = columns.find(({ id }) => id === sort?.column)?.value;
  const desc = sort?.descending ?? false;
  // Only the sorted column is handed over, so that a thousand others cost nothing. The table caches
  // each row's values by column id, so a new accessor needs new rows too.
  const options = useMemo(
    () => ({
      data: [...rows],
      columns: value ? [{ id: 'sorted', accessorFn: value, sortFn: compare, sortUndefined: 'last' as const }] : [],
      state: { sorting: value ? [{ id: 'sorted', desc }] : [] },
    }),
    [rows, value, desc],
  );
  const sorted = useTable({ features, ...options }).getRowModel().rows;
  return useMemo(() => sorted.map((row) => row.original), [sorted]);
}
