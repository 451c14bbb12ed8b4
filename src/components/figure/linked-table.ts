import { functionalUpdate, type SortingState } from '@tanstack/react-table';
import { useMemo } from 'react';
import { matches } from '../../ui/controls.tsx';
import { type Table, type TableContent, useDataTable } from '../../ui/table/table.ts';
import type { Sort } from '../../view/view.ts';
import { useExplorer, useUpdate } from '../context/explorer.tsx';

/** A table whose sort and search are those of the link. A search looks in `textOf` each row. */
export function useLinkedTable<Row extends object>(
  content: TableContent<Row>,
  textOf: (row: Row) => string,
  usualSort?: Sort,
): Table<Row> {
  const { sort = usualSort, search } = useExplorer().view;
  const update = useUpdate();
  const [id, desc] = [sortedId(content.columns, sort), sort?.descending ?? false];
  const sorting = useMemo((): SortingState => (id === undefined ? [] : [{ id, desc }]), [id, desc]);
  return useDataTable(content, {
    state: { sorting, globalFilter: search },
    globalFilterFn: (row, _, query) => matches(textOf(row.original), query),
    onSortingChange(change) {
      const [next] = functionalUpdate(change, sorting);
      update({ sort: next && { column: next.id, descending: next.desc } });
    },
  });
}

/** A category's, model's or benchmark's column goes by its id, unless a fixed column has that name: then it is `category:range`. */
export function columnIdOf(kind: 'category' | 'model' | 'benchmark', id: string, fixedIds: readonly string[]): string {
  return fixedIds.includes(id) ? `${kind}:${id}` : id;
}

/** While the fixed column is not shown, its bare name means the category or the model. */
export function sortedId(columns: readonly { id: string }[], sort: Sort | undefined): string | undefined {
  const ids = columns.map(({ id }) => id);
  return sort && (ids.find((id) => id === sort.column) ?? ids.find((id) => id.endsWith(`:${sort.column}`)));
}
