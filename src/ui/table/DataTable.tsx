import type { ReactNode } from 'react';
import { lazyPart } from '../Boundary.tsx';
import { TableFrame, type TableViewProps, useLines } from './TableFrame.tsx';
import { type TableContent, useDataTable } from './table.ts';
import './table.css';

/** Up to this size every cell is in the document, where the browser's own search can find it. */
export const MOST_RENDERED = { rows: 60, columns: 24 };

const VirtualTable = lazyPart(
  'the table',
  async () => (await import('./VirtualTable.tsx')).VirtualTable,
  <div className="table-placeholder" />,
);

/** A table that is neither sorted nor searched. */
export function DataTable<Row extends object>(props: TableContent<Row> & { label: string }): ReactNode {
  return <TableView table={useDataTable(props)} label={props.label} />;
}

export function TableView<Row extends object>(props: TableViewProps<Row>): ReactNode {
  const { table } = props;
  const lines = useLines(props);
  const isLarge =
    table.getRowModel().rows.length > MOST_RENDERED.rows || table.getAllLeafColumns().length > MOST_RENDERED.columns;
  // Drawn into the HTML, a large table has only its first rows, enough to fill its frame.
  if (isLarge && !globalThis.document) return <TableFrame {...props} lines={lines.slice(0, MOST_RENDERED.rows + 1)} />;
  const Frame = isLarge ? (VirtualTable as unknown as typeof TableFrame) : TableFrame;
  return <Frame {...props} lines={lines} />;
}
