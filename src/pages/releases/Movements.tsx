import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, modelColumn } from '../../components/figure/columns.tsx';
import { Figure, TableSection } from '../../components/figure/Figure.tsx';
import { featured } from '../../components/figure/featured.ts';
import { MarkedName } from '../../components/names/names.tsx';
import { isDefined } from '../../domain/collections.ts';
import { CAUSES, type Cause, type Movement, type ReleaseChange } from '../../domain/ranking/release-change.ts';
import { modelsOf } from '../../domain/ranking/standings.ts';
import { looksFor } from '../../domain/release/looks.ts';
import type { Model } from '../../domain/release/release.ts';
import { caveatsOf } from '../../export/provenance.ts';
import { sourceLine } from '../../text/denominator.ts';
import { withFiltersNamed } from '../../text/filters.ts';
import { formatFigure, formatSigned } from '../../text/format.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import { Dot, RowPlot, Span, Tick } from '../../ui/chart/RowPlot.tsx';
import { colourOf, Marker, Palette } from '../../ui/Marker.tsx';
import { Disclosure } from '../../ui/surfaces.tsx';
import { heat, type TableColumn } from '../../ui/table/table.ts';
import { ScoreChanges } from './ScoreChanges.tsx';
import type { ReleasePair } from './use-pair.ts';

const LEADERS_SHOWN = 14;
const WIN_RATES = [
  figureColumn<Movement>('Win rate before', ({ before }) => before?.winRate),
  figureColumn<Movement>('Win rate after', ({ after }) => after?.winRate),
];

export interface ComparedProps {
  pair: ReleasePair;
  change: ReleaseChange;
  /** What each of the two rankings rests on. */
  sizes: string[];
}

interface MovementsProps extends ComparedProps {
  explained: Model;
  /** More details, one step away. */
  children: ReactNode;
}

export function Movements({
  pair,
  change: { movements, after },
  sizes,
  explained,
  children,
}: MovementsProps): ReactNode {
  const { release, view, criteria } = useExplorer();
  const { earlier, later } = pair;
  const span = `From ${earlier.name} (${sizes[0]}) to ${later.name} (${sizes[1]})`;
  const provenance = {
    denominator: withFiltersNamed(span, criteria, release),
    source: sourceLine(earlier, later),
    caveats: caveatsOf([], modelsOf(movements)),
  };

  // A card belongs to the open release, which may lack the model, so no name here opens one.
  function nameOf(model: Model): ReactNode {
    return (
      <span className="named">
        <Marker series={rowOf(model)} /> <MarkedName model={model} />
      </span>
    );
  }
  // Models that only the other release has take their looks after those of the open one.
  const everyModel = [
    ...new Map([...release.models, ...later.models, ...earlier.models].map((one) => [one.id, one])).values(),
  ];
  const palette = looksFor(everyModel);
  const rowOf = ({ id }: Model): number => everyModel.findIndex((one) => one.id === id);

  const model: TableColumn<Movement> = { ...modelColumn(), cell: ({ row }) => nameOf(row.original.model) };
  const inBoth = movements.filter(({ before, after }) => before && after);
  const shown = featured(movements, [explained.id, ...view.compare], LEADERS_SHOWN);

  return (
    <Palette value={palette}>
      <Figure
        title="How each win rate moves"
        subtitle={`From ${earlier.name} (the upright tick) to ${later.name} (the marker).`}
        provenance={provenance}
        table={{ rows: movements, columns: [model, ...WIN_RATES] }}
        note={
          shown.length < movements.length ? 'Only the leaders and any model that you compare are drawn.' : undefined
        }
      >
        <RowPlot
          axis={linearAxis(
            'Win rate',
            shown.flatMap(({ before, after }) => [before?.winRate, after?.winRate]).filter(isDefined),
          )}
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
      <ScoreChanges model={explained} pair={pair} selection={after} />
      <div className="stack release-details">
        <Disclosure summary="Why each model’s win rate moves">
          <TableSection
            title="Why it moves"
            subtitle="A win rate can change because scores did, because the benchmarks did, or because the opponents did. The parts add up to the whole."
            provenance={provenance}
            table={{ rows: inBoth, columns: [model, ...causeColumns(movements)] }}
            note="Each part is that cause’s effect, averaged over every order in which the three could be applied. A cause that moves nothing, and a model that is in only one release, are left out."
          />
        </Disclosure>
        {children}
      </div>
    </Palette>
  );
}

function causeColumns(movements: readonly Movement[]): TableColumn<Movement>[] {
  const effects = movements.flatMap(({ change }) => CAUSES.map((cause) => Math.abs(change?.[cause] ?? 0)));
  const largest = Math.max(0.01, ...effects);
  return [
    figureColumn('Change in win rate', ({ change }) => change?.total, formatSigned, { meta: { className: 'strong' } }),
    ...causesAmong(movements).map((cause) =>
      figureColumn<Movement>(`Due to ${cause}`, ({ change }) => change?.[cause], formatSigned, {
        meta: { style: ({ change }) => heat((0.7 * (change?.[cause] ?? 0)) / largest) },
      }),
    ),
    ...WIN_RATES,
    figureColumn('Rank before', ({ before }) => before?.rank, 0),
    figureColumn('Rank after', ({ after }) => after?.rank, 0),
    figureColumn('Macro-average before', ({ before }) => before?.macroAverage),
    figureColumn('Macro-average after', ({ after }) => after?.macroAverage),
  ];
}

/** The causes that move any of these win rates by enough to show. */
export function causesAmong(movements: readonly Movement[]): Cause[] {
  return CAUSES.filter((cause) =>
    movements.some(({ change }) => formatFigure(change?.[cause] ?? 0) !== formatFigure(0)),
  );
}
