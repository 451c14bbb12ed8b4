import type { ReactNode } from 'react';
import { AnswersButton } from '../../components/answers/AnswersButton.tsx';
import { useUpdate } from '../../components/context/explorer.tsx';
import { figureColumn, nameColumn, textColumn } from '../../components/figure/columns.tsx';
import { columnIdOf } from '../../components/figure/linked-table.ts';
import { BenchmarkName, headingWidth, ModelHeading } from '../../components/names/names.tsx';
import { getOrCompute, toggled } from '../../domain/collections.ts';
import { topOf } from '../../domain/ranking/entrants.ts';
import { evidenceOf } from '../../domain/release/evidence.ts';
import { type Benchmark, type Model, normalized, type Release, scoreOf } from '../../domain/release/release.ts';
import { ACCESS_NAMES, facetValues } from '../../text/choices.ts';
import { decimalsOf, formatCount, formatFigure, NO_FIGURE } from '../../text/format.ts';
import { heatAround, type TableColumn } from '../../ui/table/table.ts';
import type { View } from '../../view/view.ts';

type Column = TableColumn<Benchmark>;

const FIXED_IDS = ['include', 'benchmark', 'access', 'metric', 'items'];
const STRUCK_OUT = { color: 'var(--ink-soft)', textDecoration: 'line-through' };

export function benchmarkHeaders(
  { benchmarks, models }: Release,
  excluded: readonly string[],
  isPhone: boolean,
): Column[] {
  // A phone shows two narrow columns of scores beside it, or one wide one.
  const onPhone = headingWidth(models) > 100 ? 170 : 146;
  const include: Column = {
    id: 'include',
    header: () => <span className="visually-hidden">Include</span>,
    size: 30,
    cell: ({ row }) => <IncludeTick benchmark={row.original} excluded={excluded} />,
    meta: { label: 'Include', className: 'centred' },
  };
  const name = nameColumn<Benchmark>('Benchmark', ({ name }) => name, {
    id: 'benchmark',
    size: isPhone ? onPhone : Math.min(280, Math.max(176, ...benchmarks.map(nameWidth))),
    cell: ({ row }) => <BenchmarkName benchmark={row.original} />,
  });
  return [include, name];
}

/** In pixels, estimated from the length of its name and of its title. */
function nameWidth({ name, title = '' }: Benchmark): number {
  return Math.max(name.length * 7.2 + 44, Math.min(200, title.length * 6.6 + 16));
}

/** A detail that no benchmark records gets no column. */
export function detailColumns({ benchmarks, suite }: Release): Column[] {
  const meta = { className: 'detail' };
  const hasMetrics = benchmarks.some(({ metric, lowerIsBetter }) => metric || lowerIsBetter);
  const columns: Column[] = [
    // The suite's first facet, such as language. The card has the others.
    ...suite.facets.slice(0, 1).map((facet) =>
      textColumn<Benchmark>(facet.name, (one) => facetValues(one, facet), {
        id: `facet:${facet.id}`,
        size: 92,
        meta,
      }),
    ),
    textColumn('Access', ({ access }) => access && ACCESS_NAMES[access], { id: 'access', size: 62, meta }),
    textColumn(hasMetrics ? 'Metric' : 'Scale', metricOf, {
      id: 'metric',
      size: hasMetrics ? 120 : 72,
      cell: ({ row }) => <span className="row-name">{metricOf(row.original) ?? NO_FIGURE}</span>,
      meta,
    }),
    figureColumn(
      'Items',
      ({ items }) => items,
      (items) => (items ? formatCount(items) : NO_FIGURE),
      { id: 'items', size: 54, meta },
    ),
  ];
  return columns.filter(({ accessorFn }) => benchmarks.some((benchmark) => accessorFn?.(benchmark) !== undefined));
}

function metricOf({ metric, scale, lowerIsBetter }: Benchmark): string | undefined {
  // Beside a metric's name, 0 to 1 goes without saying.
  const range = scale && (!metric || scale.min !== 0 || scale.max !== 1) && `${scale.min}–${scale.max}`;
  return [lowerIsBetter && 'Lower is better', metric, range].filter(Boolean).join(', ') || undefined;
}

export function modelColumns(models: Model[], excluded: readonly string[], display: View['scores']): Column[] {
  const left = new Set(excluded);
  const level = (benchmark: Benchmark, model: Model) => normalized(benchmark, scoreOf(benchmark, model));
  // Only the rows in sight are ever measured.
  const rows = new Map<Benchmark, { shade: ReturnType<typeof heatAround>; best: number | undefined }>();
  const rowOf = (benchmark: Benchmark) =>
    getOrCompute(rows, benchmark, () => ({
      shade: heatAround(models.map((model) => level(benchmark, model))),
      best: models.length > 1 ? topOf(benchmark, models).best : undefined,
    }));
  const size = headingWidth(models);

  return models.map((model) => {
    const value = (benchmark: Benchmark) => (display === 'raw' ? scoreOf : level)(benchmark, model);
    const style = (benchmark: Benchmark) =>
      left.has(benchmark.id) ? STRUCK_OUT : rowOf(benchmark).shade(level(benchmark, model));
    return figureColumn(model.name, value, 3, {
      id: columnIdOf('model', model.id, FIXED_IDS),
      header: () => <ModelHeading model={model} />,
      size,
      meta: { className: 'by-model', style },
      cell: ({ row: { original: benchmark } }) => {
        const text = formatFigure(value(benchmark), display === 'raw' ? decimalsOf(benchmark) : 3);
        const isBest = text !== NO_FIGURE && scoreOf(benchmark, model) === rowOf(benchmark).best;
        const shown = isBest ? (
          <span className="best">
            {text}
            <span className="visually-hidden"> (best)</span>
          </span>
        ) : (
          text
        );
        const isOwn = (model.importedFrom ?? benchmark.importedFrom) !== undefined;
        if (!isOwn || !evidenceOf(benchmark, model).itemScores) return shown;
        const label = `${text}: see the answers of ${model.name} on ${benchmark.name}`;
        return (
          <AnswersButton benchmark={benchmark} baseline={model} className="name-button" label={label}>
            {shown}
          </AnswersButton>
        );
      },
    });
  });
}

function IncludeTick({ benchmark, excluded }: { benchmark: Benchmark; excluded: readonly string[] }): ReactNode {
  const update = useUpdate();
  return (
    <input
      type="checkbox"
      aria-label={`Include ${benchmark.name}`}
      checked={!excluded.includes(benchmark.id)}
      onChange={() => update({ exclude: toggled(excluded, benchmark.id) ?? [] })}
    />
  );
}
