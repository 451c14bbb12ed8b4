import { groups, pairs } from 'd3-array';
import { type ReactNode, useContext, useState } from 'react';
import { MarkerShape, useSeriesColour } from '../Marker.tsx';
import { pointing } from '../pointing.ts';
import { InImage } from './image-layout.ts';
import './rank-chart.css';

export interface RankLine {
  id: string;
  label: ReactNode;
  series: number;
}

export interface RankColumn {
  id: string;
  /** Neighbouring columns with the same group share one heading. */
  group: string;
  heading: ReactNode;
  rankOf: (lineId: string) => number | undefined;
}

interface RankChartProps {
  lines: readonly RankLine[];
  columns: readonly RankColumn[];
}

const SPACING = {
  usual: { rowHeight: 34, radius: 12, narrowestColumn: '4.9rem' },
  close: { rowHeight: 25, radius: 10, narrowestColumn: '3.6rem' },
};
/** Beside the first, in a paper's column. */
const MOST_IN_BAND = 4;

/**
 * Lines across several rankings, labelled in the order of the first. Height shows order among the
 * lines drawn and the number gives the true rank, so ties never overlap and a low rank needs no room.
 */
export function RankChart({ lines, columns }: RankChartProps): ReactNode {
  if (useContext(InImage)?.size !== 'column') return <Band lines={lines} columns={columns} spacing="usual" />;
  return (
    <div className="rank-bands stack">
      {bandsOf(columns).map((band) => (
        <Band key={band.at(-1)?.id} lines={lines} columns={band} spacing="close" />
      ))}
    </div>
  );
}

/** Each band starts from the first ranking, and a group is split only where no band could hold it. */
function bandsOf(columns: readonly RankColumn[]): RankColumn[][] {
  const bands: RankColumn[][] = [[]];
  for (const [, members] of groups(columns.slice(1), ({ group }) => group)) {
    for (let start = 0; start < members.length; start += MOST_IN_BAND) {
      const part = members.slice(start, start + MOST_IN_BAND);
      if ((bands.at(-1)?.length ?? 0) + part.length > MOST_IN_BAND) bands.push([]);
      bands.at(-1)?.push(...part);
    }
  }
  return bands.map((band) => [...columns.slice(0, 1), ...band]);
}

function Band({ lines, columns, spacing }: RankChartProps & { spacing: keyof typeof SPACING }): ReactNode {
  const { rowHeight, radius, narrowestColumn } = SPACING[spacing];
  const seriesColour = useSeriesColour();
  const [activeId, setActiveId] = useState<string>();
  const orders = columns.map(({ rankOf }) =>
    lines.toSorted((a, b) => (rankOf(a.id) ?? Number.MAX_VALUE) - (rankOf(b.id) ?? Number.MAX_VALUE)),
  );
  const groupStarts = columns.flatMap(({ group }, index) => (group === columns[index - 1]?.group ? [] : [index]));
  const stopsOf = (line: RankLine): Stop[] =>
    columns.map(({ id, rankOf }, index) => ({
      id,
      rank: rankOf(line.id),
      x: `${((index + 0.5) / columns.length) * 100}%`,
      y: ((orders[index]?.indexOf(line) ?? 0) + 0.5) * rowHeight,
    }));

  return (
    <div
      className="rank-chart"
      style={{ gridTemplateColumns: `auto repeat(${columns.length}, minmax(${narrowestColumn}, 1fr))` }}
    >
      {groupStarts.map((start, index) => (
        <div
          key={start}
          className="rank-group"
          style={{ gridColumn: `${start + 2} / ${(groupStarts[index + 1] ?? columns.length) + 2}` }}
        >
          {columns[start]?.group}
        </div>
      ))}
      {columns.map(({ id, heading }, index) => (
        <div key={id} className="rank-heading" style={{ gridColumn: index + 2 }}>
          {heading}
        </div>
      ))}
      <div className="rank-labels">
        {orders[0]?.map(({ id, label }) => (
          <div key={id} style={{ height: rowHeight }} {...pointing(id, setActiveId)}>
            {label}
          </div>
        ))}
      </div>
      <svg className="rank-lines" height={lines.length * rowHeight} aria-hidden="true">
        {lines.map((line) => (
          <g key={line.id} stroke={seriesColour(line.series)} opacity={activeId && activeId !== line.id ? 0.12 : 0.7}>
            {pairs(
              stopsOf(line),
              (from, to) => from.rank && to.rank && <line key={to.id} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />,
            )}
          </g>
        ))}
        {lines.map((line) => (
          <g key={line.id} opacity={activeId && activeId !== line.id ? 0.25 : 1} {...pointing(line.id, setActiveId)}>
            {stopsOf(line).map(
              (stop) => stop.rank && <RankBadge key={stop.id} {...stop} radius={radius} series={line.series} />,
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}

/** Where a line passes one ranking. */
interface Stop {
  id: string;
  rank: number | undefined;
  x: string;
  y: number;
}

function RankBadge({ rank, x, y, radius, series }: Stop & { radius: number; series: number }): ReactNode {
  const colour = useSeriesColour()(series);
  return (
    <g>
      <circle cx={x} cy={y} r={radius} stroke={colour} fill={colour} className={rank === 1 ? undefined : 'hollow'} />
      <text x={x} y={y + 4} className={rank === 1 ? 'first' : undefined}>
        {rank}
      </text>
      <svg x={x} y={y} overflow="visible" aria-hidden="true">
        <g transform={`scale(${radius / 12}) translate(12 -8) scale(0.8)`}>
          <MarkerShape series={series} />
        </g>
      </svg>
    </g>
  );
}
