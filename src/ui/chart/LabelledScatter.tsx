import { type ReactNode, useContext } from 'react';
import {
  CartesianGrid,
  ResponsiveContainer,
  Scatter,
  ScatterChart,
  type ScatterShapeProps,
  Tooltip,
  type TooltipContentProps,
  usePlotArea,
  useXAxisScale,
  useYAxisScale,
  XAxis,
  type XAxisProps,
  YAxis,
  type YAxisProps,
} from 'recharts';
import { MarkerShape } from '../Marker.tsx';
import type { Axis } from './axis.ts';
import { InImage } from './image-layout.ts';
import { ScatterLabels, type ScatterLabelsProps, type ScatterPoint } from './ScatterLabels.tsx';
import './scatter.css';

interface LabelledScatterProps extends ScatterLabelsProps {
  x: Axis;
  y: Axis;
  zone?: ScatterZone;
}

/** Shades the plot from a value of one axis on, under a name. */
export interface ScatterZone {
  axis: 'x' | 'y';
  from: number;
  label: string;
}

const MARGIN = { top: 26, right: 14, bottom: 4, left: 0 };
const TEXT = { fill: 'var(--ink-soft)', fontSize: 12 };

export function LabelledScatter({ x, y, zone, ...labels }: LabelledScatterProps): ReactNode {
  const { points } = labels;
  const activeId = useContext(InImage) ? undefined : labels.activeId;
  const data = points.filter(({ id, isLabelled }) => isLabelled || id === activeId);
  const active = data.findIndex(({ id }) => id === activeId);
  return (
    <div className="scatter">
      <ResponsiveContainer>
        <ScatterChart margin={MARGIN} accessibilityLayer={false}>
          <CartesianGrid stroke="var(--rule)" syncWithTicks />
          <XAxis
            {...axisProps(x)}
            dataKey="x"
            height={42}
            label={{ value: x.label, position: 'insideBottom', ...TEXT, fontSize: 13 }}
          />
          <YAxis {...axisProps(y)} dataKey="y" width={42} axisLine={false} />
          <text x={0} y={13} {...TEXT} fontSize={13}>
            ↑ {y.label}
          </text>
          {zone && <Zone {...zone} />}
          <Scatter data={data} shape={Mark} isAnimationActive={false} />
          {/* The table and the keyboard point at marks too, so the tooltip follows `activeId` and not its own hover. */}
          <Tooltip
            active={active >= 0}
            defaultIndex={active >= 0 ? active : undefined}
            content={Readout}
            cursor={false}
            reverseDirection={{ y: true }}
            isAnimationActive={false}
          />
          <ScatterLabels {...labels} activeId={activeId} />
        </ScatterChart>
      </ResponsiveContainer>
    </div>
  );
}

function Mark({ cx, cy, payload }: ScatterShapeProps): ReactNode {
  const { isLabelled, series }: ScatterPoint = payload;
  return <g transform={`translate(${cx} ${cy})`}>{isLabelled && <MarkerShape series={series} />}</g>;
}

/** Recharts' own `ReferenceArea` stops short of an axis's padding. */
function Zone({ axis, from, label }: ScatterZone): ReactNode {
  const [scaleX, scaleY, area] = [useXAxisScale(), useYAxisScale(), usePlotArea()];
  if (!area || !scaleX || !scaleY) return null;
  const right = area.x + area.width;
  const left = axis === 'x' ? Math.max(area.x, scaleX(from) ?? 0) : area.x;
  const height = axis === 'y' ? Math.min(area.height, (scaleY(from) ?? 0) - area.y) : area.height;
  return (
    <g fill="var(--accent)">
      <path d={`M${left} ${area.y}H${right}v${height}H${left}`} opacity={0.08} />
      <text x={right} y={area.y - 8} textAnchor="end" fontSize={13} fontWeight={700}>
        {label}
      </text>
    </g>
  );
}

function Readout({ payload }: TooltipContentProps): ReactNode {
  const point: ScatterPoint | undefined = payload[0]?.payload;
  return (
    <p className="scatter-readout">
      <strong>{point?.name}</strong> <span>{point?.reading}</span>
    </p>
  );
}

function axisProps({ domain, ticks, format, isLogarithmic }: Axis): XAxisProps & YAxisProps {
  return {
    type: 'number',
    scale: isLogarithmic ? 'log' : 'linear',
    domain,
    padding: { top: 14, right: 14, bottom: 14, left: 14 },
    niceTicks: 'none',
    ticks,
    tickFormatter: format,
    tick: TEXT,
    tickLine: false,
    stroke: 'var(--rule-strong)',
  };
}
