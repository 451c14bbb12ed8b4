import type { ReactNode } from 'react';
import {
  CartesianGrid,
  ResponsiveContainer,
  ScatterChart,
  XAxis,
  type XAxisProps,
  YAxis,
  type YAxisProps,
} from 'recharts';
import type { Axis } from './axis.ts';
import { ScatterMarks, type ScatterMarksProps } from './ScatterMarks.tsx';
import './scatter.css';

interface LabelledScatterProps extends ScatterMarksProps {
  x: Axis;
  y: Axis;
}

const MARGIN = { top: 26, right: 14, bottom: 4, left: 0 };
const PADDING = 14;
const TEXT = { fill: 'var(--ink-soft)', fontSize: 12 };

/** Recharts supplies the scales, axes and grid; the marks are drawn in one layer so that labels can avoid them. */
export function LabelledScatter({ x, y, ...marks }: LabelledScatterProps): ReactNode {
  return (
    <div className="scatter">
      <ResponsiveContainer>
        <ScatterChart margin={MARGIN} accessibilityLayer={false}>
          <CartesianGrid stroke="var(--rule)" syncWithTicks />
          <XAxis
            {...axisProps(x)}
            dataKey="x"
            height={42}
            padding={{ left: PADDING, right: PADDING }}
            label={{ value: x.label, position: 'insideBottom', ...TEXT, fontSize: 13 }}
          />
          <YAxis
            {...axisProps(y)}
            dataKey="y"
            width={42}
            padding={{ top: PADDING, bottom: PADDING }}
            axisLine={false}
          />
          <text x={0} y={13} {...TEXT} fontSize={13}>
            ↑ {y.label}
          </text>
          <ScatterMarks {...marks} />
        </ScatterChart>
      </ResponsiveContainer>
    </div>
  );
}

function axisProps({ domain, ticks, format, isLogarithmic }: Axis): XAxisProps & YAxisProps {
  return {
    type: 'number',
    scale: isLogarithmic ? 'log' : 'linear',
    domain,
    allowDataOverflow: true,
    niceTicks: 'none',
    ticks,
    tickFormatter: format,
    tick: TEXT,
    tickLine: false,
    stroke: 'var(--rule-strong)',
  };
}
