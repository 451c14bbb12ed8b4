import {
  type CellData,
  type ColumnDef,
  columnFilteringFeature,
  columnPinningFeature,
  columnSizingFeature,
  createFilteredRowModel,
  createSortedRowModel,
  globalFilteringFeature,
  type ReactTable,
  type RowData,
  rowSortingFeature,
  type TableFeatures,
  type TableOptions,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { mean } from 'd3-array';
import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { formatFigure, NO_FIGURE } from '../../text/format.ts';

declare module '@tanstack/react-table' {
  interface ColumnMeta<TFeatures extends TableFeatures, TData extends RowData, TValue extends CellData> {
    /** Its name in exports and, without a `header`, on screen. */
    label?: string;
    /** Marks a column of figures, which are right-aligned. */
    decimals?: number;
    /** Writes a figure in some other way than to `decimals`. */
    format?: (value: number) => ReactNode;
    isRowHeader?: boolean;
    className?: string;
    style?: (row: TData) => CSSProperties | undefined;
  }
}

const features = tableFeatures({
  rowSortingFeature,
  sortedRowModel: createSortedRowModel(),
  columnFilteringFeature,
  globalFilteringFeature,
  filteredRowModel: createFilteredRowModel(),
  columnPinningFeature,
  columnSizingFeature,
});

export type Features = typeof features;
export type Table<Row extends object> = ReactTable<Features, Row>;
export type CellValue = string | number | undefined;
/** A column without an accessor holds controls, and is neither sorted nor exported. */
export type TableColumn<Row extends object> = ColumnDef<Features, Row> & {
  id: string;
  accessorFn?: (row: Row) => CellValue;
};

export interface TableContent<Row extends object> {
  /** In the order to show them when nothing is sorted. */
  rows: readonly Row[];
  columns: readonly TableColumn<Row>[];
  /** Needed only where rows are sorted, searched or pointed at. */
  idOf?: (row: Row) => string;
  /** Fixed widths, with the columns up to the row header pinned at the left. */
  isGrid?: boolean;
}

let collator: Intl.Collator | undefined;

function compare(a: unknown, b: unknown): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(String(a), String(b));
}

const defaultColumn: Partial<ColumnDef<Features, RowData>> = {
  size: 96,
  sortDescFirst: false,
  sortUndefined: 'last',
  sortFn: (one, other, id) => compare(one.getValue(id), other.getValue(id)),
  header: ({ column }) => column.columnDef.meta?.label,
  cell: ({ column, getValue }) => {
    const value = getValue();
    return typeof value === 'number' ? formatFigure(value, column.columnDef.meta?.decimals) : (value ?? NO_FIGURE);
  },
};

/** Given `onSortingChange`, its headers sort. */
export function useDataTable<Row extends object>(
  { rows, columns, idOf, isGrid }: TableContent<Row>,
  options: Pick<TableOptions<Features, Row>, 'state' | 'onSortingChange' | 'globalFilterFn'> = {},
): Table<Row> {
  const { definitions, rowHeader, columnPinning } = useMemo(() => {
    // Ids can come from users' names, and two columns with one id would show the same values.
    const first = new Map(columns.map(({ id }, index) => [id, index] as const).reverse());
    const definitions = columns.map((one, at) => (first.get(one.id) === at ? one : { ...one, id: `${one.id} ${at}` }));
    const leading = definitions.slice(0, columns.findIndex(({ meta }) => meta?.isRowHeader) + 1).map(({ id }) => id);
    return { definitions, rowHeader: leading.at(-1), columnPinning: { start: isGrid ? leading : [], end: [] } };
  }, [columns, isGrid]);
  return useTable<Features, Row>({
    features,
    columns: definitions,
    // biome-ignore lint/correctness/useExhaustiveDependencies: a row caches its values by column id, so new columns need new rows
    data: useMemo(() => [...rows], [rows, columns]),
    defaultColumn: defaultColumn as Partial<ColumnDef<Features, Row>>,
    getRowId: idOf,
    enableSorting: options.onSortingChange !== undefined,
    enableMultiSort: false,
    // A search asks once for each row. The default would build every cell to learn each column's type.
    getColumnCanGlobalFilter: ({ id }) => id === rowHeader,
    ...options,
    state: { ...options.state, columnPinning },
  });
}

/** After the search and the sort. */
export function shownRows<Row extends object>(table: Table<Row>): Row[] {
  return table.getRowModel().rows.map(({ original }) => original);
}

/** The gap, as a share of the scale, that takes the strongest shade. It is fixed, so that a small gap is always pale. */
const STRONGEST_GAP = 0.25;

/** A function that shades a level from 0 to 1 by how far it lies above or below the mean of these. */
export function heatAround(
  levels: readonly (number | undefined)[],
): (level: number | undefined) => CSSProperties | undefined {
  const centre = mean(levels) ?? 0;
  return (level) => (level === undefined ? undefined : heat((level - centre) / STRONGEST_GAP));
}

/** A background from the heat scale. Strength runs from −1, through 0 for none, to 1. */
export function heat(strength: number | undefined): CSSProperties | undefined {
  if (!strength) return undefined;
  const share = Math.round(Math.min(1, Math.abs(strength)) * 100);
  return {
    backgroundColor: `color-mix(in srgb, var(${strength > 0 ? '--heat' : '--heat-opposite'}) ${share}%, transparent)`,
  };
}
