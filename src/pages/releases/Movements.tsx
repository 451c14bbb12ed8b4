import { max } from 'd3-array';
import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, modelColumn, nameColumn } from '../../components/figure/columns.tsx';
import { Figure, TableSection } from '../../components/figure/Figure.tsx';
import { featured } from '../../components/figure/featured.ts';
import { MarkedName } from '../../components/names/names.tsx';
import { isDefined } from '../../domain/collections.ts';
import {
  CAUSES,
  type Cause,
  type Movement,
  type ReleaseChange,
  type ScoreChange,
  scoreChangesOf,
} from '../../domain/ranking/release-change.ts';
import { modelsOf } from '../../domain/ranking/standings.ts';
import { looksFor } from '../../domain/release/looks.ts';
import { type Model, shortName } from '../../domain/release/release.ts';
import { caveatsOf } from '../../export/provenance.ts';
import { sizeOf, sourceLine } from '../../text/denominator.ts';
import { withFiltersNamed } from '../../text/filters.ts';
import { decimalsOf, formatFigure, formatSigned, sentences } from '../../text/format.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import { Dot, RowPlot, Span, Tick } from '../../ui/chart/RowPlot.tsx';
import { colourOf, Marker, Palette } from '../../ui/Marker.tsx';
import type { TableColumn } from '../../ui/table/table.ts';
import type { ReleasePair } from './use-pair.ts';

const LEADERS_SHOWN = 14;

interface MovementsProps {
  pair: ReleasePair;
  change: ReleaseChange;
  explained: Model;
}

export function Movements({ pair: { earlier, later }, change, explained }: MovementsProps): ReactNode {
  const { release, view, criteria } = useExplorer();
  const { movements } = change;
  const span = `From ${earlier.name} (${sizeOf(earlier, change.before)}) to ${later.name} (${sizeOf(later, change.after)})`;
  // Models that only the other release has take their looks after those of the open one.
  const everyModel = [
    ...new Map([...release.models, ...later.models, ...earlier.models].map((one) => [one.id, one])).values(),
  ];
  const palette = looksFor(everyModel);
  const rowOf = ({ id }: Model): number => everyModel.findIndex((one) => one.id === id);
  // A card belongs to the open release, which may lack the model, so no name here opens one.
  const nameOf = (model: Model): ReactNode => (
    <span className="named">
      <Marker series={rowOf(model)} /> <MarkedName model={model} />
    </span>
  );
  const names: TableColumn<Movement> = { ...modelColumn(), cell: ({ row }) => nameOf(row.original.model) };
  const shown = featured(movements, [explained.id, ...view.compare], LEADERS_SHOWN);
  const winRates = shown.flatMap(({ before, after }) => [before?.winRate, after?.winRate]).filter(isDefined);
  return (
    <Palette value={palette}>
      <Figure
        title="How each win rate moves"
        subtitle={`From ${earlier.name} (the upright tick) to ${later.name} (the marker).`}
        provenance={{
          denominator: withFiltersNamed(span, criteria, release),
          source: sourceLine(earlier, later),
          caveats: caveatsOf([], modelsOf(movements)),
        }}
        table={{ rows: movements, columns: [names, ...movementColumns(movements)] }}
        note={sentences(
          shown.length < movements.length && 'Only the leaders and any model that you compare are drawn.',
          'A win rate changes when the scores, the benchmarks or the opponents do. The table gives the part due to each.',
        )}
      >
        <RowPlot
          axis={linearAxis('Win rate', winRates)}
          rows={shown.map(({ model, before, after }) => {
            const [from, to, colour] = [before?.winRate, after?.winRate, colourOf(palette[rowOf(model)])];
            return {
              id: model.id,
              label: nameOf(model),
              marks: (
                <>
                  {from !== undefined && to !== undefined && <Span from={from} to={to} colour={colour} />}
                  {from !== undefined && <Tick value={from} colour={colour} />}
                  {to !== undefined && <Dot value={to} series={rowOf(model)} />}
                </>
              ),
              note: `${before ? formatFigure(from) : 'new'} → ${after ? formatFigure(to) : 'gone'}`,
            };
          })}
        />
      </Figure>
    </Palette>
  );
}

function movementColumns(movements: readonly Movement[]): TableColumn<Movement>[] {
  const both = (name: string, key: 'winRate' | 'rank' | 'macroAverage', decimals = 3) =>
    (['before', 'after'] as const).map((side) =>
      figureColumn<Movement>(`${name} ${side}`, (row) => row[side]?.[key], decimals),
    );
  return [
    ...both('Win rate', 'winRate'),
    figureColumn('Change', ({ change }) => change?.total, formatSigned, { meta: { className: 'strong' } }),
    ...causesAmong(movements).map((cause) =>
      figureColumn<Movement>(`Due to ${cause}`, ({ change }) => change?.[cause], formatSigned),
    ),
    ...both('Rank', 'rank', 0),
    ...both('Macro-average', 'macroAverage'),
  ];
}

/** The causes that move any of these win rates by enough to show. */
export function causesAmong(movements: readonly Movement[]): Cause[] {
  return CAUSES.filter((cause) =>
    movements.some(({ change }) => formatFigure(change?.[cause] ?? 0) !== formatFigure(0)),
  );
}

/** A win rate hides a change that every model shares, so the scores that changed are shown too. */
export function ScoreChanges({ pair: { earlier, later }, change, explained }: MovementsProps): ReactNode {
  const rows = scoreChangesOf(explained, earlier, change.after);
  const decimals = max(rows, ({ benchmark }) => decimalsOf(benchmark));
  if (!decimals) return null;
  // Three of these and a name fit a phone.
  const size = 62;
  const columns: TableColumn<ScoreChange>[] = [
    nameColumn(
      'Benchmark',
      ({ benchmark }) => `${benchmark.name}${benchmark.lowerIsBetter ? ' (lower is better)' : ''}`,
    ),
    figureColumn('Before', ({ before }) => before, decimals, { size }),
    figureColumn('After', ({ after }) => after, decimals, { size }),
    figureColumn(
      'Change',
      ({ before, after }) => (before === undefined || after === undefined ? undefined : after - before),
      (gap) => formatSigned(gap, decimals),
      { size, meta: { className: 'strong', decimals } },
    ),
  ];
  return (
    <TableSection
      title={`${shortName(explained)}’s scores that changed`}
      provenance={{ denominator: `From ${earlier.name} to ${later.name}`, source: sourceLine(earlier, later) }}
      table={{ rows, columns }}
      note="In each benchmark’s own units. These changes are not tested: other cases, prompts or judges also move a score."
    />
  );
}
