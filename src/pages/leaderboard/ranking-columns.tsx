import type { CSSProperties, ReactNode } from 'react';
import { figureColumn, modelColumn } from '../../components/figure/columns.tsx';
import { columnIdOf } from '../../components/figure/linked-table.ts';
import type { Measure } from '../../domain/ranking/criteria.ts';
import type { Selection } from '../../domain/ranking/selection.ts';
import type { Spread } from '../../domain/ranking/spread.ts';
import { figureOf, type Method, rankByCategory, type Standing } from '../../domain/ranking/standings.ts';
import { type Release, shortName } from '../../domain/release/release.ts';
import type { RankStability } from '../../domain/uncertainty/stability.ts';
import { MEASURE_NAMES } from '../../text/choices.ts';
import { formatFigure, NO_FIGURE } from '../../text/format.ts';
import type { Outcome } from '../../ui/background.ts';
import { heatAround, type TableColumn } from '../../ui/table/table.ts';
import { CompareTick } from './compare-ticks.tsx';

type Column = TableColumn<Standing>;

export const FIXED_IDS = [
  'rank',
  'model',
  'win-rate',
  'macro-average',
  'move',
  'win-sd',
  'sd',
  'range',
  'first',
  'compare',
];

interface Ranking {
  measure: Measure;
  selection: Selection;
  isPhone: boolean;
  /** Empty while first place is not known. */
  contenders: ReadonlySet<string>;
  stability: Map<string, RankStability> | undefined;
}

export function standingColumns(ranking: Ranking): Column[] {
  const { measure, selection, isPhone, contenders } = ranking;
  const measures: Measure[] =
    isPhone && measure === 'macro-average' ? [measure, 'win-rate'] : ['win-rate', 'macro-average'];
  const hasNamesakes = new Set(selection.pool.map(shortName)).size < selection.pool.length;
  return [
    figureColumn('Rank', ({ rank }) => rank, 0, {
      id: 'rank',
      sortDescFirst: false,
      size: isPhone ? 46 : 52,
      meta: { className: 'rank', style: ({ model }) => (contenders.has(model.id) ? CONTENDER : undefined) },
    }),
    { ...modelColumn(selection.benchmarks.length, hasNamesakes), size: isPhone ? 150 : 290 },
    ...measures.map((id) =>
      id === measure
        ? rankingMeasureColumn(ranking)
        : figureColumn<Standing>(MEASURE_NAMES[id], (row) => figureOf(row, id), 3, {
            id,
            size: 76,
            meta: { style: softIfUnranked },
          }),
    ),
  ];
}

const CONTENDER = { boxShadow: 'inset 4px 0 var(--accent)' };

/** Its figures rest on other benchmarks, and often other opponents, than those above it. */
function softIfUnranked({ rank }: Standing): CSSProperties | undefined {
  return rank ? undefined : { color: 'var(--ink-soft)', fontWeight: 400 };
}

/** The figure that ranks, drawn on the whole scale with its interval. */
function rankingMeasureColumn({ measure, isPhone, contenders, stability }: Ranking): Column {
  const percent = (value: number): string => `${Math.max(0, Math.min(1, value)) * 100}%`;
  return figureColumn<Standing>(MEASURE_NAMES[measure], (row) => figureOf(row, measure), 3, {
    id: measure,
    size: isPhone ? 112 : 200,
    meta: { className: 'strong measure', style: softIfUnranked },
    cell: ({ row: { original } }) => {
      const [figure, range] = [figureOf(original, measure), stability?.get(original.model.id)];
      const isContender = contenders.has(original.model.id);
      const words = [
        isContender && 'A contender',
        range && `95% interval ${formatFigure(range.low)} to ${formatFigure(range.high)}`,
      ]
        .filter(Boolean)
        .join(', ');
      return (
        <>
          {figure !== undefined && original.rank && (
            <span
              className={isContender ? 'interval contender' : 'interval'}
              {...(words && { role: 'img', 'aria-label': words })}
            >
              {range && <i style={{ left: percent(range.low), width: percent(range.high - range.low) }} />}
              <b style={{ left: percent(figure) }} />
            </span>
          )}
          {formatFigure(figure)}
        </>
      );
    },
  });
}

/** Places gained against the unfiltered ranking. */
export function moveColumn(moves: ReadonlyMap<string, number>): Column {
  return figureColumn('Move', ({ model }) => moves.get(model.id), formatMove, {
    id: 'move',
    size: 62,
    meta: { decimals: 0 },
  });
}

function formatMove(places: number | undefined): ReactNode {
  if (places === undefined) return NO_FIGURE;
  if (places === 0) return <span className="move">0</span>;
  const [sign, words] = places > 0 ? ['▲', 'up'] : ['▼', 'down'];
  return (
    <span className={places > 0 ? 'move up' : 'move'}>
      <span aria-hidden="true">{sign}</span>
      <span className="visually-hidden">{words}</span> {Math.abs(places)}
    </span>
  );
}

export function spreadColumns({ result, failure }: Outcome<Map<string, Spread>>): Column[] {
  const column = (id: string, label: string, key: keyof Spread): Column =>
    figureColumn(label, ({ model }) => result?.get(model.id)?.[key], result || failure ? 3 : () => '…', {
      id,
      size: 64,
    });
  return [column('win-sd', 'Win SD', 'winSd'), column('sd', 'SD', 'macroSd')];
}

/** A lone category's mean would only repeat the macro-average. */
export function categoryColumns(release: Release, selection: Selection, method: Method): Column[] {
  const slices = rankByCategory(release, selection, method);
  return (slices.length < 2 ? [] : slices).map(({ category, standings, selection: { benchmarks } }) => {
    const meanOf = ({ model }: Standing): number | undefined => standings.get(model.id)?.macroAverage;
    const scoredOf = ({ model }: Standing): number => standings.get(model.id)?.scored ?? 0;
    // A mean of only some benchmarks tells how hard those are, so it neither takes a shade nor moves the others'.
    const wholeMeanOf = (row: Standing): number | undefined =>
      scoredOf(row) < benchmarks.length ? undefined : meanOf(row);
    const shade = heatAround([...standings.values()].map(wholeMeanOf));
    return figureColumn(category.name, meanOf, 3, {
      id: columnIdOf('category', category.id, FIXED_IDS),
      header: () => category.shortName,
      size: Math.max(84, category.shortName.length * 7.5 + 18),
      meta: { className: 'category', style: (row) => shade(wholeMeanOf(row)) },
      cell: ({ row: { original } }) => (
        <>
          {formatFigure(meanOf(original))}
          {meanOf(original) !== wholeMeanOf(original) && (
            <small>
              <span className="visually-hidden">, partial: </span>
              {scoredOf(original)} of {benchmarks.length}
            </small>
          )}
        </>
      ),
    });
  });
}

export const COMPARE_COLUMN: Column = {
  id: 'compare',
  size: 72,
  cell: ({ row }) => <CompareTick model={row.original.model} />,
  meta: { label: 'Compare', className: 'centred compare' },
};
