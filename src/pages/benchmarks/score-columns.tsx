import type { CSSProperties, ReactNode } from 'react';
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

interface ScoreTable {
  release: Release;
  models: Model[];
  excluded: readonly string[];
  display: View['scores'];
  isPhone: boolean;
}

export function benchmarkHeaders({ release, excluded, isPhone }: Omit<ScoreTable, 'models' | 'display'>): Column[] {
  const name = nameColumn<Benchmark>('Benchmark', ({ name }) => name, {
    id: 'benchmark',
    size: isPhone ? 140 : Math.min(280, Math.max(176, ...release.benchmarks.map(nameWidth))),
    cell: ({ row }) => <BenchmarkName benchmark={row.original} />,
  });
  const include: Column = {
    id: 'include',
    header: () => <span className="visually-hidden">Include</span>,
    size: 30,
    cell: ({ row }) => <IncludeTick benchmark={row.original} excluded={excluded} />,
    meta: { label: 'Include', className: 'centred' },
  };
  return [include, name];
}

export function scoreColumns(table: ScoreTable): Column[] {
  const [details, scores] = [detailColumns(table.release), modelColumns(table)];
  // On a phone the scores must be in sight without scrolling.
  return table.isPhone ? [...scores, ...details] : [...details, ...scores];
}

/** In pixels, estimated from the length of its name and of its title. */
function nameWidth({ name, title = '' }: Benchmark): number {
  return Math.max(name.length * 7.2 + 44, Math.min(200, title.length * 6.6 + 16));
}

/** A detail that no benchmark records gets no column. */
function detailColumns({ benchmarks, suite }: Release): Column[] {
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
    textColumn(hasMetrics ? 'Metric' : 'Scale', metricOf, { id: 'metric', size: hasMetrics ? 120 : 72, meta }),
    figureColumn('Items', ({ items }) => items, 0, {
      id: 'items',
      size: 54,
      cell: ({ row }) => (row.original.items === undefined ? NO_FIGURE : formatCount(row.original.items)),
      meta,
    }),
  ];
  return columns.filter(({ accessorFn }) => benchmarks.some((benchmark) => accessorFn?.(benchmark) !== undefined));
}

function metricOf({ metric, scale, lowerIsBetter }: Benchmark): string | undefined {
  // Beside a metric's name, 0 to 1 goes without saying.
  const range = scale && (!metric || scale.min !== 0 || scale.max !== 1) && `${scale.min}–${scale.max}`;
  return [lowerIsBetter && 'Lower is better', metric, range].filter(Boolean).join(', ') || undefined;
}

interface RowShading {
  shade: (level: number | undefined) => CSSProperties | undefined;
  best: number | undefined;
}

function modelColumns({ models, excluded, display }: ScoreTable): Column[] {
  const left = new Set(excluded);
  // Only the rows in sight are ever measured.
  const rows = new Map<Benchmark, RowShading>();
  const rowOf = (benchmark: Benchmark): RowShading =>
    getOrCompute(rows, benchmark, () => ({
      shade: heatAround(models.map((model) => normalized(benchmark, scoreOf(benchmark, model)))),
      best: topOf(benchmark, models).best,
    }));
  const width = headingWidth(models);

  return models.map((model) => {
    const value = (benchmark: Benchmark): number | undefined =>
      display === 'raw' ? scoreOf(benchmark, model) : normalized(benchmark, scoreOf(benchmark, model));
    const style = (benchmark: Benchmark): CSSProperties | undefined => {
      if (left.has(benchmark.id)) return { color: 'var(--ink-soft)', textDecoration: 'line-through' };
      return rowOf(benchmark).shade(normalized(benchmark, scoreOf(benchmark, model)));
    };
    return figureColumn(model.name, value, 3, {
      id: columnIdOf('model', model.id, FIXED_IDS),
      header: () => <ModelHeading model={model} />,
      size: width,
      meta: { className: 'by-model', style },
      cell: ({ row: { original: benchmark } }) => {
        const text = formatFigure(value(benchmark), display === 'raw' ? decimalsOf(benchmark) : 3);
        const isBest =
          models.length > 1 && value(benchmark) !== undefined && scoreOf(benchmark, model) === rowOf(benchmark).best;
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
        return (
          <AnswersButton
            benchmark={benchmark}
            baseline={model}
            className="name-button"
            label={`${text}: see the answers of ${model.name} on ${benchmark.name}`}
          >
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
