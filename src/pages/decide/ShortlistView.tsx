import { type ReactNode, useMemo } from 'react';
import { counted, formatDollars, formatFigure, formatScore, NO_FIGURE, ordinal } from '../../domain/format.ts';
import { namesOf } from '../../domain/lead.ts';
import { type Placing, placingsOf } from '../../domain/placing.ts';
import type { Candidate, Shortlist } from '../../domain/shortlist.ts';
import type { RankStability } from '../../domain/stability.ts';
import { figureOf } from '../../domain/standings.ts';
import { MEASURE_NAMES } from '../../domain/words.ts';
import type { Analysis } from '../../parts/analysis.ts';
import { figureColumn, modelColumn, modelIdOf } from '../../parts/columns.tsx';
import { CostCaveat } from '../../parts/cost.tsx';
import { useExplorer, useUpdate } from '../../parts/explorer.ts';
import { Figure, TableSection } from '../../parts/Figure.tsx';
import { modelsOf } from '../../parts/featured.ts';
import { BenchmarkName, ModelName } from '../../parts/names.tsx';
import { stabilityColumns } from '../../parts/stability-columns.ts';
import { Term } from '../../parts/Term.tsx';
import { linearAxis } from '../../ui/chart/axis.ts';
import { RowPlot, Span } from '../../ui/chart/RowPlot.tsx';
import { seriesColour } from '../../ui/Marker.tsx';
import type { TableColumn } from '../../ui/table/column.ts';

const LENGTH = 5;

type Row = Candidate & { weakest: Placing | undefined };

interface ShortlistViewProps {
  shortlist: Shortlist;
  stability: Analysis<Map<string, RankStability>>;
}

export function ShortlistView({ shortlist: { candidates, unknown, best }, stability }: ShortlistViewProps): ReactNode {
  const { release, criteria, selection } = useExplorer();
  const update = useUpdate();
  const firstOwn = candidates.find(({ model }) => model.importedFrom)?.model;
  const rows = useMemo(
    () =>
      candidates
        .filter(({ model }, place) => place < LENGTH || model === firstOwn)
        .map((candidate): Row => ({ ...candidate, weakest: placingsOf(candidate.model, selection).at(-1) })),
    [candidates, selection, firstOwn],
  );
  const unknownNote =
    unknown.length > 0 &&
    `Left out because it is not known whether they are within your limits: ${namesOf(modelsOf(unknown))}. `;
  if (rows.length === 0) {
    return (
      <div className="cluster">
        <button
          type="button"
          className="button primary"
          onClick={() => update({ creator: undefined, hosting: 'any', budget: undefined })}
        >
          Remove the limits
        </button>
        <p className="note">{unknownNote}</p>
      </div>
    );
  }

  const measure = MEASURE_NAMES[criteria.rank];
  const figure = figureColumn<Candidate>(measure, (row) => figureOf(row, criteria.rank));
  const columns: TableColumn<Row>[] = [
    { ...figureColumn<Row>('Rank', ({ rank }) => rank, 0), className: 'rank' },
    modelColumn(selection.benchmarks.length),
    { ...figure, className: 'strong' },
    ...stabilityColumns(stability),
    {
      id: 'weakest',
      label: 'Weakest benchmark',
      className: 'weakest',
      value: ({ weakest }) => weakest?.benchmark.name,
      cell: ({ weakest }) => (weakest ? <Weakest placing={weakest} /> : NO_FIGURE),
    },
    ...(release.costBasis
      ? [
          figureColumn<Row>(
            'Cost, US$',
            ({ cost }) => cost,
            (cost) => (cost === undefined ? 'Unknown' : formatDollars(cost)),
          ),
        ]
      : []),
  ];
  const outsider = best && !candidates.includes(best) ? best : undefined;
  const plotted = outsider ? [outsider, ...rows] : rows;

  return (
    <>
      <TableSection
        title="Shortlist"
        subtitle={`${rows.length < candidates.length ? `${rows.length} of ` : ''}${counted(candidates.length, 'candidate')}. Ranks are in the whole pool of ${selection.pool.length}, so a limit changes no figure.`}
        table={{ rows, columns, idOf: modelIdOf }}
        note={
          <>
            {unknownNote}The <Term of="range">95% range</Term> shows how far a rank depends on the choice of benchmarks.
            A model’s weakest benchmark is the one where it places lowest. <CostCaveat />
          </>
        }
      />
      <Figure
        title={`${measure} of the shortlist`}
        table={{ rows: plotted, columns: [modelColumn<Candidate>(), figure], idOf: modelIdOf }}
      >
        <RowPlot
          axis={linearAxis(measure, [0, 1])}
          rows={plotted.map((row) => ({
            id: row.model.id,
            label: <ModelName model={row.model} />,
            marks: (
              <Span
                from={0}
                to={figureOf(row, criteria.rank) ?? 0}
                thickness={row === outsider ? 3 : 14}
                colour={seriesColour(row.model.row)}
              />
            ),
            note: `${row === outsider ? 'Outside your limits: ' : ''}${formatFigure(figureOf(row, criteria.rank))}`,
          }))}
        />
      </Figure>
    </>
  );
}

function Weakest({ placing: { benchmark, score, place, of } }: { placing: Placing }): ReactNode {
  return (
    <p>
      <BenchmarkName benchmark={benchmark} />{' '}
      <span className="note">
        {formatScore(benchmark, score)}, {ordinal(place)} of {of}
      </span>
    </p>
  );
}
