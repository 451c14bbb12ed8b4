import { type Column, constructCell, type Header, type Row as TableRow } from '@tanstack/react-table';
import { type ReactNode, useMemo } from 'react';
import { pointing } from '../pointing.ts';
import type { Features } from './table.ts';

/** A row or column to render. With a `gap`, in pixels, it stands in for those out of sight before that index. */
export interface Slot {
  index: number;
  gap?: number;
}

/** A column's size is in pixels at the usual size of text, and grows with it. */
export const inRem = (size: number): string => `${size / 16}rem`;

interface Columns<Row extends object> {
  headers: readonly Header<Features, Row>[];
  across: readonly Slot[];
}

function cellsOf<Row extends object>(
  { headers, across }: Columns<Row>,
  render: (header: Header<Features, Row>) => ReactNode,
): ReactNode[] {
  return across.map(({ index, gap }) =>
    gap ? (
      <td key={`#${index}`} aria-hidden="true" style={{ width: gap, padding: 0 }} />
    ) : (
      headers[index] && render(headers[index])
    ),
  );
}

function classOf<Row extends object>(column: Column<Features, Row>): string | undefined {
  const { decimals, isRowHeader, className } = column.columnDef.meta ?? {};
  const names = [decimals !== undefined && 'figure', (column.getIsPinned() || isRowHeader) && 'pinned', className];
  return names.filter(Boolean).join(' ') || undefined;
}

/** `flexRender` would make each template a component, which loses the focus whenever the columns are rebuilt. */
function rendered<Context>(template: string | ((context: Context) => ReactNode) | undefined, of: Context): ReactNode {
  return typeof template === 'function' ? template(of) : template;
}

/** In a table of fixed layout, this row sets the columns' widths. */
export function HeaderRow<Row extends object>({ isFixed, ...columns }: Columns<Row> & { isFixed: boolean }): ReactNode {
  const cells = cellsOf(columns, (header) => {
    const { column, index } = header;
    const direction = column.getIsSorted();
    const content = rendered(column.columnDef.header, header.getContext());
    return (
      <th
        key={column.id}
        scope="col"
        className={classOf(column)}
        style={isFixed ? { width: inRem(column.getSize()), ...pinnedPlace(column) } : undefined}
        aria-colindex={index + 1}
        aria-sort={direction ? `${direction}ending` : undefined}
      >
        {column.getCanSort() ? (
          <button type="button" className="sort" onClick={column.getToggleSortingHandler()}>
            {content}
          </button>
        ) : (
          <span className="unsorted">{content}</span>
        )}
      </th>
    );
  });
  return <tr aria-rowindex={1}>{cells}</tr>;
}

function pinnedPlace<Row extends object>(column: Column<Features, Row>): { left: string } | undefined {
  return column.getIsPinned() ? { left: inRem(column.getStart('start')) } : undefined;
}

interface BodyRowProps<Row extends object> extends Columns<Row> {
  row: TableRow<Features, Row>;
  rowIndex: number;
  isActive: boolean;
  onActive: ((id: string | undefined) => void) | undefined;
}

export function BodyRow<Row extends object>(props: BodyRowProps<Row>): ReactNode {
  const { row, rowIndex, headers, across, isActive, onActive } = props;
  // Sorting and hovering change the row but not its cells.
  const cells = useMemo(() => cellsOf({ headers, across }, (header) => bodyCell(row, header)), [row, headers, across]);
  return (
    <tr
      aria-rowindex={rowIndex}
      className={isActive ? 'active' : undefined}
      {...(onActive && pointing(row.id, onActive))}
    >
      {cells}
    </tr>
  );
}

/** Builds the one cell: a row's own `getAllCells` would build them for the columns out of sight too. */
function bodyCell<Row extends object>(row: TableRow<Features, Row>, header: Header<Features, Row>): ReactNode {
  const { column, index } = header;
  const { meta, cell } = column.columnDef;
  const Cell = meta?.isRowHeader ? 'th' : 'td';
  return (
    <Cell
      key={column.id}
      scope={meta?.isRowHeader ? 'row' : undefined}
      className={classOf(column)}
      style={pinnedPlace(column) ?? meta?.style?.(row.original)}
      aria-colindex={index + 1}
    >
      {rendered(cell, constructCell(column, row, row.table).getContext())}
    </Cell>
  );
}
