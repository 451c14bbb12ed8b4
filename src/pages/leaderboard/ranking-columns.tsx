import { extent } from 'd3-array';
import type { CSSProperties, ReactNode } from 'react';
import { figureColumn, modelColumn, textColumn } from '../../components/figure/columns.tsx';
import { columnIdOf } from '../../components/figure/linked-table.ts';
import { costBasisOf, costOn } from '../../domain/ranking/cost.ts';
import type { Measure } from '../../domain/ranking/criteria.ts';
import type { Selection } from '../../domain/ranking/selection.ts';
import type { Spread } from '../../domain/ranking/spread.ts';
import { figureOf, type Method, rankByCategory, type Standing } from '../../domain/ranking/standings.ts';
import { type Release, scoreOf, shortName } from '../../domain/release/release.ts';
import { lowerFence } from '../../domain/statistics.ts';
import { priceInBrief } from '../../text/age.ts';
import { MEASURE_NAMES } from '../../text/choices.ts';
import { formatCost } from '../../text/cost.ts';
import { formatFigure, NO_FIGURE } from '../../text/format.ts';
import { type LeadFigure, leadFigureOf } from '../../text/lead-figure.ts';
import type { Outcome } from '../../ui/background.ts';
import { heatAround, type TableColumn } from '../../ui/table/table.ts';
import { CompareTick } from './compare-ticks.tsx';

type Column = TableColumn<Standing>;

export const FIXED_IDS = [
  'rank',
  'model',
  'win-rate',
  'macro-average',
  'score',
  'cost',
  'move',
  'win-sd',
  'sd',
  'range',
  'first',
  'compare',
];

export interface Ranking {
  release: Release;
  measure: Measure;
  selection: Selection;
  standings: readonly Standing[];
  isPhone: boolean;
  /** Empty while first place is not known. */
  contenders: ReadonlySet<string>;
  /** Of the figure that leads each row. */
  intervalOf: (standing: Standing) => { low: number; high: number } | undefined;
}

export function standingColumns(ranking: Ranking): Column[] {
  const { release, measure, selection, isPhone, contenders } = ranking;
  const lead = leadFigureOf(release, selection, measure);
  const measures: Measure[] = release.suite.ranking ? [] : ['win-rate', 'macro-average'];
  const hasNamesakes = new Set(selection.pool.map(shortName)).size < selection.pool.length;
  return [
    figureColumn('Rank', ({ rank }) => rank, 0, {
      id: 'rank',
      sortDescFirst: false,
      size: isPhone ? 46 : 52,
      meta: { className: 'rank', style: ({ model }) => (contenders.has(model.id) ? CONTENDER : undefined) },
    }),
    { ...modelColumn(selection.benchmarks.length, hasNamesakes), size: isPhone ? 196 : 340 },
    leadColumn(lead, ranking),
    ...measures
      .filter((id) => lead.isScore || id !== measure)
      .map((id) =>
        figureColumn<Standing>(MEASURE_NAMES[id], (row) => figureOf(row, id), 3, {
          id,
          size: 76,
          meta: { style: softIfUnranked },
        }),
      ),
  ];
}

const CONTENDER = { boxShadow: 'inset 4px 0 var(--accent)' };

/** An unranked model's figures rest on fewer benchmarks, so they cannot be read against those above it. */
function softIfUnranked({ rank }: Standing): CSSProperties | undefined {
  return rank ? undefined : { color: 'var(--ink-soft)', fontWeight: 400 };
}

/** Room for an interval beyond the lowest and the highest figure, as a share of the scale. */
const BAR_MARGIN = 0.08;
/** A win rate's interval arrives later, and reaches about this far, over the root of the number of benchmarks. */
const WIN_RATE_REACH = 0.7;
/** On a line that spanned a long ranking, each interval would be no wider than its dot. */
const MOST_ON_THE_LINE = 25;

/** The figure that ranks, with its interval: as a bar for the leading models, and in figures for those far behind. */
function leadColumn(lead: LeadFigure, ranking: Ranking): Column {
  const { measure, selection, standings, isPhone, contenders, intervalOf } = ranking;
  const leading = standings.slice(0, Math.max(MOST_ON_THE_LINE, contenders.size));
  const figures = leading.flatMap((row) => (row.rank ? (lead.of(row) ?? []) : []));
  const fence = lowerFence(figures);
  const [least = 0, most = 1] = extent(figures.filter((figure) => figure >= fence));
  const reach = lead.isScore || measure !== 'win-rate' ? 0 : WIN_RATE_REACH / Math.sqrt(selection.benchmarks.length);
  const margin = Math.max(BAR_MARGIN, reach) * (lead.scale.max - lead.scale.min);
  const place = (value: number): number =>
    Math.max(0, Math.min(100, (100 * (value - least + margin)) / (most - least + 2 * margin)));

  function interval(row: Standing): ReactNode {
    const [figure, range] = [lead.of(row), intervalOf(row)];
    if (figure === undefined || !row.rank) return null;
    if (figure < least) return range && <small className="interval-ends">{lead.formatInterval(range)} </small>;
    const isContender = contenders.has(row.model.id);
    const words = [isContender && 'A contender', range && `95% interval ${lead.formatInterval(range)}`].filter(Boolean);
    return (
      <span
        className={isContender ? 'interval contender' : 'interval'}
        {...(words.length > 0 && { role: 'img', 'aria-label': words.join(', ') })}
      >
        {range && <i style={{ left: `${place(range.low)}%`, right: `${100 - place(range.high)}%` }} />}
        <b style={{ left: `${place(figure)}%` }} />
      </span>
    );
  }
  return figureColumn<Standing>(lead.label, lead.of, lead.decimals, {
    id: lead.isScore ? 'score' : measure,
    size: isPhone ? 76 : 230,
    meta: { className: 'strong measure', style: softIfUnranked },
    cell: ({ row }) => (
      <>
        {interval(row.original)}
        {lead.format(lead.of(row.original))}
      </>
    ),
  });
}

/** For a suite that is ranked by score: each benchmark's own, and what the model costs. */
export function scoreColumns({ release, selection, measure }: Ranking): Column[] {
  const { benchmarks } = selection;
  const { decimals } = leadFigureOf(release, selection, measure);
  const scores = (benchmarks.length > 1 ? benchmarks : []).map((benchmark) =>
    figureColumn<Standing>(benchmark.name, ({ model }) => scoreOf(benchmark, model), decimals, {
      id: columnIdOf('benchmark', benchmark.id, FIXED_IDS),
      size: 100,
      meta: { className: 'category' },
    }),
  );
  const cost =
    costBasisOf(benchmarks) === 'case'
      ? figureColumn<Standing>('Cost of a case', ({ model }) => costOn(benchmarks, model), formatCost, {
          id: 'cost',
          size: 90,
          sortDescFirst: false,
          meta: { decimals: 4 },
        })
      : textColumn<Standing>('List price in / out', ({ model }) => priceInBrief(model), {
          id: 'cost',
          size: 120,
          enableSorting: false,
          meta: { decimals: 0, className: 'one-line' },
        });
  return [...scores, cost];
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

/**
 * A mean over only some of a category's benchmarks depends on how hard those are. It is shown with its count, is not
 * shaded or sorted, and is exported in a column of its own. A lone category would only repeat the macro-average.
 */
export function categoryColumns(
  release: Release,
  selection: Selection,
  method: Method,
): Record<'whole' | 'partial', Column[]> {
  const slices = rankByCategory(release, selection, method);
  const pairs = (slices.length < 2 ? [] : slices).map(({ category, standings, selection: { benchmarks } }) => {
    const meanOf = ({ model }: Standing): number | undefined => standings.get(model.id)?.macroAverage;
    const scoredOf = ({ model }: Standing): number => standings.get(model.id)?.scored ?? 0;
    const wholeMeanOf = (row: Standing): number | undefined =>
      scoredOf(row) < benchmarks.length ? undefined : meanOf(row);
    const countOf = (row: Standing): string | undefined =>
      meanOf(row) === wholeMeanOf(row) ? undefined : `${scoredOf(row)} of ${benchmarks.length}`;
    const shade = heatAround([...standings.values()].map(wholeMeanOf));
    const whole = figureColumn(category.name, wholeMeanOf, 3, {
      id: columnIdOf('category', category.id, FIXED_IDS),
      header: () => category.shortName,
      size: Math.max(84, category.shortName.length * 7.5 + 18),
      meta: { className: 'category', style: (row) => shade(wholeMeanOf(row)) },
      cell: ({ row: { original } }) => (
        <>
          {formatFigure(meanOf(original))}
          {countOf(original) && (
            <small>
              <span className="visually-hidden">, partial: </span>
              {countOf(original)}
            </small>
          )}
        </>
      ),
    });
    const partial = textColumn<Standing>(
      `${category.name}, partly scored`,
      (row) => countOf(row) && `${formatFigure(meanOf(row))} on ${countOf(row)}`,
    );
    return { whole, partial };
  });
  return { whole: pairs.map(({ whole }) => whole), partial: pairs.map(({ partial }) => partial) };
}

export const COMPARE_COLUMN: Column = {
  id: 'compare',
  size: 72,
  cell: ({ row }) => <CompareTick model={row.original.model} />,
  meta: { label: 'Compare', className: 'centred compare' },
};
