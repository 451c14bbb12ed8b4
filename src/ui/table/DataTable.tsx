import { type ReactNode, useMemo } from 'react';
import { lazyPart } from '../Boundary.tsx';
import { MOST_RENDERED, TableFrame, type TableFrameProps } from './TableFrame.tsx';
import { type TableContent, useDataTable } from './table.ts';
import './table.css';

const VirtualTable = lazyPart(
  'the table',
  async () => (await import('./VirtualTable.tsx')).VirtualTable,
  <div className="table-placeholder" />,
);

/** A table that is neither sorted nor searched. */
export function DataTable<Row extends object>(props: TableContent<Row> & { label: string }): ReactNode {
  return <TableView table={useDataTable(props)} label={props.label} />;
}

interface TableViewProps<Row extends object> extends Omit<TableFrameProps<Row>, 'lines' | 'virtual'> {
  /** Until the table is sorted, starts a new group, under this heading, wherever it changes. */
  groupOf?: (row: Row) => string;
}

export function TableView<Row extends object>(props: TableViewProps<Row>): ReactNode {
  const { table } = props;
  const { rows } = table.getRowModel();
  const groupOf = table.state.sorting.length > 0 ? undefined : props.groupOf;
  const lines = useMemo(() => {
    const groups = groupOf ? rows.map(({ original }) => groupOf(original)) : [];
    return rows.flatMap((row, at) => (groups[at] === groups[at - 1] ? [row] : [groups[at] ?? '', row]));
  }, [rows, groupOf]);
  const isLarge = rows.length > MOST_RENDERED.rows || table.getAllLeafColumns().length > MOST_RENDERED.columns;
  // Drawn into the HTML, a large table has only its first rows, enough to fill its frame.
  if (isLarge && !globalThis.document) return <TableFrame {...props} lines={lines.slice(0, MOST_RENDERED.rows + 1)} />;
  const Frame = isLarge ? (VirtualTable as unknown as typeof TableFrame) : TableFrame;
  return <Frame {...props} lines={lines} />;
}
