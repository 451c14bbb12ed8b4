import type { ReactNode } from 'react';
import type { Standing } from '../../domain/ranking/standings.ts';
import type { Model } from '../../domain/release/release.ts';
import type { FirstPlaceStatus } from '../../text/first-place.ts';
import { NO_FIGURE, sentences } from '../../text/format.ts';
import { axisLabelOf, type LeadFigure } from '../../text/lead-figure.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import { Estimate, RowPlot } from '../../ui/chart/RowPlot.tsx';
import type { TableContent } from '../../ui/table/table.ts';
import { availabilityColumn, contenderColumn, figureColumn, modelColumn, textColumn } from '../figure/columns.tsx';
import { ModelName } from '../names/names.tsx';
import { contendersIn } from './contenders.ts';

interface Scores {
  ranked: Standing[];
  /** Those of them that are drawn. */
  shown: Standing[];
  lead: LeadFigure;
  firstPlace: FirstPlaceStatus;
  cost?: { name: string; of(model: Model): string | undefined };
  /** Models that are ruled out for harm. */
  barred?: Model[];
}

/** The leaders on a job, each with its uncertainty. The table has every model. */
export function scoreRows({ ranked, shown, lead, firstPlace, cost, barred = [] }: Scores): {
  chart: ReactNode;
  table: TableContent<Standing>;
  note: string;
} {
  const contenders = new Set(contendersIn(firstPlace));
  const isSplit = contenders.size > 1 && contenders.size < ranked.length && barred.length === 0;
  const groupOf = ({ id }: Model): string =>
    contenders.has(id)
      ? `Contenders: ${contenders.size} cannot be ruled out as the best`
      : 'Significantly behind the leader';
  const rows = shown.map((row) => ({ ...row, value: lead.of(row), interval: lead.intervalOf(row.model) }));
  // With no interval to judge them by, an axis fitted to the leaders would make tiny gaps look large.
  const extent = rows.flatMap(({ value = 0, interval }) =>
    interval ? [interval.low, interval.high] : [lead.scale.min, value],
  );
  const chart = (
    <RowPlot
      noteHeading={cost && `Score · ${cost.name.toLowerCase()}`}
      axis={linearAxis(axisLabelOf(lead), extent)}
      rows={rows.map(({ model, value, interval }) => ({
        id: model.id,
        group: isSplit ? groupOf(model) : undefined,
        label: (
          <ModelName model={model} showsWeights={cost !== undefined}>
            {barred.includes(model) && <span className="tag">Ruled out</span>}
          </ModelName>
        ),
        marks: <Estimate value={value} interval={interval} series={model.row} />,
        note: `${lead.format(value)}${cost ? ` · ${cost.of(model) ?? NO_FIGURE}` : ''}`,
      }))}
    />
  );
  const columns = [
    figureColumn<Standing>('Rank', ({ rank }) => rank, 0),
    modelColumn<Standing>(),
    figureColumn<Standing>(lead.label, lead.of, lead.decimals),
    textColumn<Standing>('95% interval', ({ model }) => lead.formatInterval(lead.intervalOf(model))),
    contenderColumn(contenders),
    ...(cost ? [textColumn<Standing>(cost.name, ({ model }) => cost.of(model))] : []),
    availabilityColumn<Standing>(),
  ];
  const note = sentences(
    rows.some(({ interval }) => interval) ? 'Lines are 95% confidence intervals.' : 'No margin of error is known.',
    shown.length < ranked.length && `Only ${shown.length} are drawn.`,
  );
  return { chart, table: { rows: ranked, columns }, note };
}
