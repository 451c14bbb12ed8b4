import { pairs } from 'd3-array';
import type { ReactNode } from 'react';
import {
  CartesianGrid,
  ReferenceArea,
  ReferenceLine,
  ResponsiveContainer,
  Scatter,
  ScatterChart,
  type ScatterShapeProps,
  Tooltip,
  type TooltipContentProps,
  XAxis,
  type XAxisProps,
  YAxis,
  type YAxisProps,
} from 'recharts';
import { MarkerShape } from '../Marker.tsx';
import type { Axis } from './axis.ts';
import type { Box } from './label-layout.ts';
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
const PADDING = { top: 14, right: 14, bottom: 14, left: 14 };
const TEXT = { fill: 'var(--ink-soft)', fontSize: 12 };

export function LabelledScatter({ x, y, zone, ...labels }: LabelledScatterProps): ReactNode {
  const { points, lines, activeId } = labels;
  const data = points.filter(({ id, isLabelled }) => isLabelled || id === activeId);
  const segments = lines.flatMap(({ through, style }) => pairs(through, (from, to) => ({ from, to, style })));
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
            padding={PADDING}
            label={{ value: x.label, position: 'insideBottom', ...TEXT, fontSize: 13 }}
          />
          <YAxis {...axisProps(y)} dataKey="y" width={42} padding={PADDING} axisLine={false} />
          <text x={0} y={13} {...TEXT} fontSize={13}>
            ↑ {y.label}
          </text>
          {zone && (
            <ReferenceArea
              {...(zone.axis === 'x' ? { x1: zone.from } : { y1: zone.from, y2: y.domain[1] })}
              className="scatter-zone"
              shape={(box) => <Zone box={box} zone={zone} />}
            />
          )}
          {segments.map(({ from, to, style }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a segment has no state, and two can coincide
            <ReferenceLine key={index} segment={[from, to]} className={`scatter-line ${style}`} />
          ))}
          <Scatter data={data} shape={Mark} isAnimationActive={false} />
          {/* The table and the keyboard point at marks too, so the tooltip follows `activeId` and not its own hover. */}
          <Tooltip
            active={active >= 0}
            defaultIndex={active >= 0 ? active : undefined}
            content={Readout}
            cursor={<Ring />}
            reverseDirection={{ y: true }}
            isAnimationActive={false}
          />
          <ScatterLabels {...labels} />
        </ScatterChart>
      </ResponsiveContainer>
    </div>
  );
}

function Mark({ cx, cy, payload }: ScatterShapeProps): ReactNode {
  const { isLabelled, series }: ScatterPoint = payload;
  return <g transform={`translate(${cx} ${cy})`}>{isLabelled && <MarkerShape series={series} />}</g>;
}

function Zone({ box, zone: { axis, label } }: { box: Box; zone: ScatterZone }): ReactNode {
  const { x: left, y: top, width, height } = box;
  const [before, below] = axis === 'x' ? [0, PADDING.bottom] : [PADDING.left, 0];
  return (
    <>
      <rect
        x={left - before}
        y={top - PADDING.top}
        width={before + width + PADDING.right}
        height={height + PADDING.top + below}
        fill="var(--accent)"
        opacity={0.08}
      />
      <text
        x={left + width + PADDING.right}
        y={top - PADDING.top - 8}
        textAnchor="end"
        fill="var(--accent)"
        fontSize={13}
        fontWeight={700}
      >
        {label}
      </text>
    </>
  );
}

function Ring({ x, y }: { x?: number; y?: number }): ReactNode {
  return <circle className="scatter-ring" cx={x} cy={y} r={10} data-export="skip" />;
}

function Readout({ payload }: TooltipContentProps): ReactNode {
  const point: ScatterPoint | undefined = payload[0]?.payload;
  return (
    <p className="scatter-readout" data-export="skip">
      <strong>{point?.name}</strong> <span>{point?.reading}</span>
    </p>
  );
}

function axisProps({ domain, ticks, format, isLogarithmic }: Axis): XAxisProps & YAxisProps {
  return {
    type: 'number',
    scale: isLogarithmic ? 'log' : 'linear',
    domain,
    niceTicks: 'none',
    ticks,
    tickFormatter: format,
    tick: TEXT,
    tickLine: false,
    stroke: 'var(--rule-strong)',
  };
}
