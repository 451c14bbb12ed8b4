import type { Row as TableRow } from '@tanstack/react-table';
import { type ComponentProps, type ReactNode, useMemo } from 'react';
import { formatCount } from '../../text/format.ts';
import { BodyRow, HeaderRow, inRem, type Slot } from './cells.tsx';
import type { Features, Table } from './table.ts';

/** Up to this size every cell is in the document, where the browser's own search can find it. */
export const MOST_RENDERED = { rows: 60, columns: 24 };

export interface TableFrameProps<Row extends object> {
  table: Table<Row>;
  /** The table's accessible name. */
  label: string;
  /** Its rows, and the headings of their groups. */
  lines: (TableRow<Features, Row> | string)[];
  activeId?: string;
  onActive?: (id: string | undefined) => void;
  /** Limits what is rendered to the lines and columns in sight. */
  virtual?: { down: Slot[]; across: Slot[]; scroller: ComponentProps<'section'> };
}

const everyOne = (items: readonly unknown[]): Slot[] => items.map((_, index) => ({ index }));

export function TableFrame<Row extends object>(props: TableFrameProps<Row>): ReactNode {
  const { table, label, lines, activeId, onActive, virtual } = props;
  const headers = table.getFlatHeaders();
  const across = useMemo(() => virtual?.across ?? everyOne(headers), [virtual?.across, headers]);
  const isFixed = table.getIsSomeColumnsPinned() || virtual !== undefined;
  const [sort] = table.state.sorting;
  const isFramed = lines.length > MOST_RENDERED.rows;

  function lineAt({ index, gap }: Slot): ReactNode {
    const [row, rowIndex] = [lines[index], index + 2];
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a table row takes no focus
    if (gap) return <tr key={`#${index}`} aria-hidden="true" style={{ height: gap }} />;
    if (typeof row === 'object')
      return <BodyRow key={row.id} {...{ row, rowIndex, headers, across, onActive }} isActive={row.id === activeId} />;
    return (
      <tr key={`#group ${index}`} className="group" aria-rowindex={rowIndex}>
        <td colSpan={across.length}>
          <h2>{row}</h2>
        </td>
      </tr>
    );
  }

  return (
    <div>
      <section
        {...virtual?.scroller}
        className={`table-scroller scrolls-sideways${isFramed ? ' framed' : ''}`}
        style={isFixed ? { scrollPaddingLeft: inRem(table.getStartTotalSize()) } : undefined}
        aria-label={`Scrolling area: ${label}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
      >
        <table
          className={isFixed ? 'data-table fixed' : 'data-table'}
          style={isFixed ? { width: inRem(table.getTotalSize()) } : undefined}
          aria-label={label}
          aria-rowcount={lines.length + 1}
          aria-colcount={headers.length}
        >
          <thead>
            <HeaderRow {...{ headers, across, isFixed }} />
          </thead>
          {/* One tbody for all groups, so that a sort moves its rows instead of building them again. */}
          <tbody>{(virtual?.down ?? everyOne(lines)).map(lineAt)}</tbody>
        </table>
        {table.options.enableSorting && (
          <p className="visually-hidden" aria-live="polite">
            {sort
              ? `Sorted by ${table.getColumn(sort.id)?.columnDef.meta?.label}, ${sort.desc ? 'descending' : 'ascending'}`
              : 'In the usual order'}
          </p>
        )}
      </section>
      {isFramed && (
        <p className="table-length screen-only">
          Scroll the table for all {formatCount(table.getRowModel().rows.length)} rows
        </p>
      )}
    </div>
  );
}
