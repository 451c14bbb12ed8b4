import { type FocusEvent, Fragment, type ReactNode, useMemo, useRef, useState } from 'react';
import { sum } from '../../domain/statistics.ts';
import { useStable } from '../stable.ts';
import { acrossColumns, BodyRow, HeaderCell, type PlacedColumn } from './cells.tsx';
import type { TableColumn, TableSort } from './column.ts';
import './table.css';
import { useTableWindow } from './window.ts';

export interface DataTableProps<Row> {
  /** The table's accessible name. */
  label: string;
  /** In the order to show them. */
  rows: readonly Row[];
  columns: readonly TableColumn<Row>[];
  idOf: (row: Row) => string;
  /** Starts a new group, under this heading, wherever it changes. */
  groupOf?: (row: Row) => string;
  sort?: TableSort;
  onSort?: (sort: TableSort | undefined) => void;
  /** Fixed widths, with the columns up to the row header pinned at the left. */
  isGrid?: boolean;
  activeId?: string;
  onActive?: (id: string | undefined) => void;
}

/** As in the style sheet. */
const ROW_HEIGHT = 36;
const DEFAULT_WIDTH = 96;
/** Longer tables scroll inside a frame, under a sticky header. */
const MOST_UNFRAMED_ROWS = 24;
const MOST_RENDERED_CELLS = 1800;
const MOST_RENDERED_COLUMNS = 24;

type Line<Row> = { heading: string } | { row: Row };

export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const { label, rows, columns, idOf, groupOf, sort, onSort, isGrid = false, activeId, onActive } = props;
  const scroller = useRef<HTMLElement>(null);
  const [focus, setFocus] = useState<{ line: number; column: number }>();
  const lines = useMemo(() => linesOf(rows, groupOf), [rows, groupOf]);
  const isVirtual = lines.length * columns.length > MOST_RENDERED_CELLS;
  const widths = useMemo(() => columns.map(({ width }) => width ?? DEFAULT_WIDTH), [columns]);
  const pinned = isGrid ? columns.findIndex(({ isRowHeader }) => isRowHeader) + 1 : 0;

  const down = useTableWindow(scroller, {
    sizes: useMemo(() => lines.map(() => ROW_HEIGHT), [lines]),
    isVirtual: isVirtual && lines.length > MOST_UNFRAMED_ROWS,
    horizontal: false,
    pinned: 0,
    focused: focus?.line,
  });
  const across = useTableWindow(scroller, {
    sizes: widths,
    isVirtual: isVirtual && columns.length > MOST_RENDERED_COLUMNS,
    horizontal: true,
    pinned,
    focused: focus?.column,
  });
  const { slots, gapAfter } = useStable(across, JSON.stringify(across));
  const placed = useMemo(
    () =>
      slots.map(
        ({ index, gapBefore }, place): PlacedColumn<Row> => ({
          column: columns[index] as TableColumn<Row>,
          index,
          gapBefore,
          gapAfter: place === slots.length - 1 ? gapAfter : 0,
          pinnedAt: index < pinned ? sum(widths.slice(0, index)) : undefined,
        }),
      ),
    [slots, gapAfter, columns, pinned, widths],
  );

  function keepFocusRendered({ target }: FocusEvent<HTMLElement>): void {
    const position = (attribute: string): number =>
      Number(target.closest(`[${attribute}]`)?.getAttribute(attribute) ?? 0);
    setFocus({ line: position('aria-rowindex') - 2, column: position('aria-colindex') - 1 });
  }

  const span = sum(placed.map((place) => 1 + Math.sign(place.gapBefore) + Math.sign(place.gapAfter)));
  const isFixed = isGrid || isVirtual;
  const sorted = columns.find(({ id }) => id === sort?.column);
  // One tbody for each group, so that a heading's scope is its own rows.
  const bodies: ReactNode[][] = [[]];
  for (const { index, gapBefore } of down.slots) {
    const line = lines[index] as Line<Row>;
    if ('heading' in line && index > 0) bodies.push([]);
    const id = 'row' in line ? idOf(line.row) : `#${line.heading}`;
    bodies.at(-1)?.push(
      <Fragment key={id}>
        <FillerRow height={gapBefore} />
        {'row' in line ? (
          <BodyRow {...{ id, placed, onActive }} row={line.row} rowIndex={index + 2} isActive={id === activeId} />
        ) : (
          <tr className="group" aria-rowindex={index + 2}>
            <th scope="rowgroup" colSpan={span}>
              <span>{line.heading}</span>
            </th>
          </tr>
        )}
      </Fragment>,
    );
  }
  bodies.at(-1)?.push(<FillerRow key="#" height={down.gapAfter} />);

  return (
    <section
      ref={scroller}
      className={
        lines.length > MOST_UNFRAMED_ROWS ? 'table-scroller scrolls-sideways framed' : 'table-scroller scrolls-sideways'
      }
      style={{ scrollPaddingLeft: isGrid ? sum(widths.slice(0, pinned)) : undefined }}
      aria-label={`Scrolling area: ${label}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onFocus={isVirtual ? keepFocusRendered : undefined}
    >
      <table
        className={isFixed ? 'data-table fixed' : 'data-table'}
        style={isFixed ? { width: sum(widths) } : undefined}
        aria-label={label}
        aria-rowcount={lines.length + 1}
        aria-colcount={columns.length}
      >
        {isFixed && (
          <colgroup>{acrossColumns(placed, ({ index }) => sizedColumn(widths[index]), sizedColumn)}</colgroup>
        )}
        <thead>
          <tr aria-rowindex={1}>
            {acrossColumns(placed, (place) => (
              <HeaderCell place={place} sort={sort} onSort={onSort} />
            ))}
          </tr>
        </thead>
        {bodies.map((body, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a body is only a position; its rows carry the identity
          <tbody key={index}>{body}</tbody>
        ))}
      </table>
      {onSort && (
        <p className="visually-hidden" aria-live="polite">
          {sorted
            ? `Sorted by ${sorted.label}, ${sort?.descending ? 'descending' : 'ascending'}`
            : 'In the usual order'}
        </p>
      )}
    </section>
  );
}

function sizedColumn(width: number | undefined): ReactNode {
  return <col style={{ width }} />;
}

function FillerRow({ height }: { height: number }): ReactNode {
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a table row takes no focus
  return height > 0 && <tr aria-hidden="true" style={{ height }} />;
}

function linesOf<Row>(rows: readonly Row[], groupOf: ((row: Row) => string) | undefined): Line<Row>[] {
  let current: string | undefined;
  return rows.flatMap((row): Line<Row>[] => {
    const heading = groupOf?.(row);
    const isNewGroup = heading !== undefined && heading !== current;
    current = heading;
    return isNewGroup ? [{ heading }, { row }] : [{ row }];
  });
}
