import type { Row as TableRow } from '@tanstack/react-table';
import { sum } from 'd3-array';
import { type FocusEvent, Fragment, type ReactNode, type RefObject, useMemo } from 'react';
import { formatCount } from '../../text/format.ts';
import { acrossColumns, BodyRow, headerCell, type PlacedColumn } from './cells.tsx';
import type { Features, Table } from './table.ts';

export interface TableViewProps<Row extends object> {
  table: Table<Row>;
  /** The table's accessible name. */
  label: string;
  /** Until the table is sorted, starts a new group, under this heading, wherever it changes. */
  groupOf?: (row: Row) => string;
  activeId?: string;
  onActive?: (id: string | undefined) => void;
}

/** Longer tables scroll inside a frame, under a sticky header. */
const MOST_UNFRAMED_ROWS = 60;

/** A row, or without one the heading of its group. */
type Line<Row extends object> = { group: string | undefined; row?: TableRow<Features, Row> };

export function useLines<Row extends object>({ table, groupOf }: TableViewProps<Row>): Line<Row>[] {
  const { rows } = table.getRowModel();
  const isSorted = table.state.sorting.length > 0;
  return useMemo(() => {
    const lines: Line<Row>[] = [];
    for (const row of rows) {
      const group = isSorted ? undefined : groupOf?.(row.original);
      if (group !== lines.at(-1)?.group) lines.push({ group });
      lines.push({ group, row });
    }
    return lines;
  }, [rows, groupOf, isSorted]);
}

/** The indices to render. Gaps, in pixels, stand in for those that are skipped. */
export type TableWindow = { slots: { index: number; gapBefore: number }[]; gapAfter: number };

export interface TableFrameProps<Row extends object> extends TableViewProps<Row> {
  lines: Line<Row>[];
  /** Limits what is rendered to a window. */
  virtual?: {
    scroller: RefObject<HTMLElement | null>;
    onFocus: (event: FocusEvent<HTMLElement>) => void;
    down: TableWindow;
    across: TableWindow;
  };
}

export function TableFrame<Row extends object>(props: TableFrameProps<Row>): ReactNode {
  const { table, label, lines, virtual } = props;
  const headers = table.getFlatHeaders();
  const across = virtual?.across;
  const placed = useMemo(() => {
    const { slots, gapAfter } = across ?? whole(headers);
    return slots.flatMap(({ index, gapBefore }, place): PlacedColumn<Row> | [] => {
      const header = headers[index];
      return header ? { header, gapBefore, gapAfter: place === slots.length - 1 ? gapAfter : 0 } : [];
    });
  }, [across, headers]);
  const isFixed = table.getIsSomeColumnsPinned() || virtual !== undefined;
  const [sort] = table.state.sorting;
  const isFramed = lines.length > MOST_UNFRAMED_ROWS;

  return (
    <div>
      <section
        ref={virtual?.scroller}
        className={`table-scroller scrolls-sideways${isFramed ? ' framed' : ''}`}
        style={{ scrollPaddingLeft: table.getStartTotalSize() || undefined }}
        aria-label={`Scrolling area: ${label}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onFocus={virtual?.onFocus}
      >
        <table
          className={isFixed ? 'data-table fixed' : 'data-table'}
          style={isFixed ? { width: table.getTotalSize() } : undefined}
          aria-label={label}
          aria-rowcount={lines.length + 1}
          aria-colcount={headers.length}
        >
          {isFixed && (
            <colgroup>
              {acrossColumns(placed, ({ id, column }) => sizedColumn(id, column.getSize()), sizedColumn)}
            </colgroup>
          )}
          <thead>
            <tr aria-rowindex={1}>{acrossColumns(placed, headerCell)}</tr>
          </thead>
          <Body {...props} placed={placed} />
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

/** One tbody for all groups, so that a sort moves its rows instead of building them again. */
function Body<Row extends object>(props: TableFrameProps<Row> & { placed: PlacedColumn<Row>[] }): ReactNode {
  const { lines, virtual, placed, activeId, onActive } = props;
  const { slots, gapAfter } = virtual?.down ?? whole(lines);
  const span = sum(placed, (place) => 1 + Math.sign(place.gapBefore) + Math.sign(place.gapAfter));
  return (
    <tbody>
      {slots.map(({ index, gapBefore }) => {
        const { row, group } = lines[index] as Line<Row>;
        return (
          <Fragment key={row?.id ?? `#${group}`}>
            <FillerRow height={gapBefore} />
            {row ? (
              <BodyRow {...{ row, placed, onActive }} rowIndex={index + 2} isActive={row.id === activeId} />
            ) : (
              <tr className="group" aria-rowindex={index + 2}>
                <td colSpan={span}>
                  <h2>{group}</h2>
                </td>
              </tr>
            )}
          </Fragment>
        );
      })}
      <FillerRow height={gapAfter} />
    </tbody>
  );
}

function whole(items: readonly unknown[]): TableWindow {
  return { slots: items.map((_, index) => ({ index, gapBefore: 0 })), gapAfter: 0 };
}

function sizedColumn(key: string, width: number): ReactNode {
  return <col key={key} style={{ width }} />;
}

function FillerRow({ height }: { height: number }): ReactNode {
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a table row takes no focus
  return height > 0 && <tr aria-hidden="true" style={{ height }} />;
}
