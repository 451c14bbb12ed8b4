import type { ReactNode } from 'react';
import { frontier } from '../../domain/decision/cost.ts';
import { modelsOf, type Standing } from '../../domain/ranking/standings.ts';
import type { Model } from '../../domain/release/release.ts';
import { formatCost } from '../../text/cost.ts';
import type { FirstPlaceStatus } from '../../text/first-place.ts';
import { formatCount, sentences } from '../../text/format.ts';
import { axisLabelOf, type LeadFigure } from '../../text/lead-figure.ts';
import { namesOf } from '../../text/model-names.ts';
import { logarithmicAxis } from '../../ui/chart/axis.ts';
import type { TableContent } from '../../ui/table/table.ts';
import { figureColumn, modelColumn, textColumn } from '../figure/columns.tsx';
import { featured } from '../figure/featured.ts';
import { contenderZone } from './contenders.ts';
import { cropped } from './cropped.ts';
import { ModelScatter } from './ModelScatter.tsx';

const LEADERS_NAMED = 5;

export const FRONTIER_NOTE = 'The line joins the models that nothing cheaper beats.';

export interface Priced {
  model: Model;
  cost?: number;
  figure: number;
}

interface Costed {
  ranked: readonly Standing[];
  lead: LeadFigure;
  firstPlace: FirstPlaceStatus;
  costName: string;
  costOf(model: Model): number | undefined;
  /** Labelled before any other. */
  named: readonly Model[];
}

export interface CostScatter {
  chart: ReactNode;
  table: TableContent<Priced>;
  /** Which models are not drawn. */
  omissions: string;
}

/** Score against cost. With most costs unknown a frontier would mislead, so there is no chart. */
export function costScatter({ ranked, lead, firstPlace, costName, costOf, named }: Costed): CostScatter | undefined {
  const rows = ranked.map((one): Priced => ({ model: one.model, cost: costOf(one.model), figure: lead.of(one) ?? 0 }));
  const priced = rows.flatMap(({ cost, ...row }) => (cost ? { ...row, cost } : []));
  if (priced.length < Math.max(2, rows.length / 2)) return undefined;

  const best = frontier(priced);
  const labelled = [
    ...named.map((model) => ({ model })),
    ...featured(priced, [], 1, 0),
    ...best.toReversed(),
    ...featured(priced, [], LEADERS_NAMED),
  ];
  const all = priced.map(({ model, cost, figure }) => ({
    ...{ model, x: cost, y: figure },
    reading: `${formatCost(cost)}, ${lead.label.toLowerCase()} ${lead.format(figure)}`,
  }));
  const { points, y, croppedNote } = cropped(all, labelled, axisLabelOf(lead));
  const x = logarithmicAxis(
    `${costName} (log scale)`,
    points.map((point) => point.x),
    (tick) => `$${tick < 0.1 ? tick : tick < 1 ? tick.toFixed(2) : formatCount(tick)}`,
  );
  const line = { through: best.map(({ cost, figure }) => ({ x: cost, y: figure })), style: 'solid' as const };
  const zone = contenderZone(ranked, firstPlace, 'y', lead.of);
  const [unpriced, free] = [undefined, 0].map((sum) => namesOf(modelsOf(rows.filter(({ cost }) => cost === sum)), 4));
  return {
    chart: <ModelScatter isInOrder {...{ points, labelled, x, y, zone }} lines={[line]} />,
    table: {
      rows,
      columns: [
        modelColumn<Priced>(),
        figureColumn<Priced>(`${costName}, US$`, ({ cost }) => cost, formatCost, { meta: { decimals: 4 } }),
        figureColumn<Priced>(lead.label, ({ figure }) => figure, lead.decimals),
        textColumn<Priced>('Nothing cheaper beats it', ({ model }) =>
          modelsOf(best).includes(model) ? 'Yes' : undefined,
        ),
      ],
    },
    omissions: sentences(
      croppedNote,
      unpriced && `No cost is known for ${unpriced}.`,
      free && `A log scale cannot show ${free}, at no cost.`,
    ),
  };
}
