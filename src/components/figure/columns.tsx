import type { ReactNode } from 'react';
import type { Standing } from '../../domain/ranking/standings.ts';
import { statusOf } from '../../domain/release/availability.ts';
import type { Benchmark, Model } from '../../domain/release/release.ts';
import type { RankStability } from '../../domain/uncertainty/stability.ts';
import { AVAILABILITY_NAMES } from '../../text/age.ts';
import { formatShare } from '../../text/format.ts';
import { formatRange } from '../../text/redraws.ts';
import type { Outcome } from '../../ui/background.ts';
import type { CellValue, TableColumn } from '../../ui/table/table.ts';
import { AvailabilityTag, BenchmarkName, ModelName } from '../names/names.tsx';

type Value<Row> = (row: Row) => CellValue;
/** Any of TanStack Table's column options. `meta` adds to the helper's own. */
type More<Row extends object> = Partial<TableColumn<Row>>;

export function textColumn<Row extends object>(label: string, value: Value<Row>, more?: More<Row>): TableColumn<Row> {
  return { id: label, accessorFn: value, ...more, meta: { label, ...more?.meta } };
}

/** The column that names each row. */
export function nameColumn<Row extends object>(label: string, name: Value<Row>, more?: More<Row>): TableColumn<Row> {
  return textColumn(label, name, {
    size: 140,
    cell: ({ row }) => <span className="row-name">{name(row.original)}</span>,
    ...more,
    meta: { isRowHeader: true, ...more?.meta },
  });
}

/** A column of figures, shown to a number of decimals or through a formatter. It sorts highest first. */
export function figureColumn<Row extends object>(
  label: string,
  value: (row: Row) => number | undefined,
  shown: number | ((value: number | undefined) => ReactNode) = 3,
  more: More<Row> = {},
): TableColumn<Row> {
  return textColumn(label, value, {
    sortDescFirst: true,
    ...(typeof shown !== 'number' && { cell: ({ row }) => shown(value(row.original)) }),
    ...more,
    meta: { ...(typeof shown === 'number' ? { decimals: shown } : { decimals: 3, format: shown }), ...more.meta },
  });
}

/** The row header of a table with a row for each model. One scored on fewer than `selected` benchmarks says so. */
export function modelColumn<Row extends { model: Model; scored?: number }>(
  selected = 0,
  isFull = false,
): TableColumn<Row> {
  return nameColumn<Row>('Model', ({ model }) => model.name, {
    id: 'model',
    size: 240,
    cell: ({ row }) => {
      const { model, scored = selected } = row.original;
      return (
        <ModelName model={model} isFull={isFull} showsWeights>
          {scored < selected && <span className="tag">{`${scored} of ${selected}`}</span>}
        </ModelName>
      );
    },
  });
}

/** Empty while first place is not known. */
export function contenderColumn(contenders: ReadonlySet<string>): TableColumn<Standing> {
  return textColumn('Contender', ({ model }) =>
    contenders.size === 0 ? undefined : contenders.has(model.id) ? 'Yes' : 'No',
  );
}

export function availabilityColumn<Row extends { model: Model }>(): TableColumn<Row> {
  return textColumn<Row>('Availability', ({ model }) => AVAILABILITY_NAMES[statusOf(model)], {
    id: 'availability',
    size: 104,
    cell: ({ row }) => <AvailabilityTag model={row.original.model} isAlways />,
  });
}

/** The row header of a table with a row for each benchmark. */
export function benchmarkColumn<Row extends { benchmark: Benchmark }>(): TableColumn<Row> {
  return nameColumn<Row>('Benchmark', ({ benchmark }) => benchmark.name, {
    id: 'benchmark',
    size: 240,
    cell: ({ row }) => <BenchmarkName benchmark={row.original.benchmark} />,
  });
}

export function modelIdOf({ model }: { model: Model }): string {
  return model.id;
}

export function stabilityColumns<Row extends Standing>({
  result,
  failure,
}: Outcome<Map<string, RankStability>>): TableColumn<Row>[] {
  const of = ({ model }: Row): RankStability | undefined => result?.get(model.id);
  const isPending = !result && !failure;
  return [
    // "1-5" would turn into a date in a spreadsheet.
    textColumn<Row>('95% range', (row) => of(row) && `${of(row)?.best} to ${of(row)?.worst}`, {
      id: 'range',
      header: () => (
        <>
          95% range<small aria-hidden="true">of ranks</small>
        </>
      ),
      size: 86,
      cell: ({ row }) => (isPending ? '…' : formatRange(of(row.original))),
      meta: { decimals: 0, className: 'one-line' },
    }),
    figureColumn<Row>('Comes first', (row) => of(row)?.firstShare, isPending ? () => '…' : formatShare, {
      id: 'first',
      size: 84,
      meta: { className: 'group-end' },
    }),
  ];
}
