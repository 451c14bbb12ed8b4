import { type CSSProperties, createContext, Fragment, type ReactNode, useContext } from 'react';
import { Marker, useSeriesColour } from '../Marker.tsx';
import { type Axis, widthsForLabels } from './axis.ts';
import { fitRows, type RowPlace } from './fit-rows.ts';
import { InImage } from './image-layout.ts';
import './row-plot.css';

export interface PlotCell {
  /** Dots, spans and blocks. */
  marks: ReactNode;
  /** The figures in words, so that the marks never carry them alone. */
  note?: ReactNode;
}

export interface RowName extends RowPlace {
  label: ReactNode;
}

/** It has `cells` where the plot has panels. */
export type PlotRow = RowName & (PlotCell | { cells: readonly PlotCell[] });

interface RowPlotProps {
  rows: readonly PlotRow[];
  axis: Axis;
  /** A value to rule down the whole plot, such as zero or a baseline. */
  reference?: number;
  /** How many marks a row stacks one above another. */
  lanes?: number;
  /** The headings of panels side by side, which share the rows and repeat the axis. */
  panels?: readonly { id: string; heading: ReactNode }[];
  noteHeading?: string;
  hasGrid?: boolean;
}

const Scale = createContext({ percent: (value: number): number => value, lanes: 1 });

/** Longer plots repeat their ticks at the top. */
const MOST_ROWS_FOR_ONE_AXIS = 16;

/** Labelled rows on one horizontal axis. It is HTML, so that long labels wrap and names stay buttons. */
export function RowPlot(props: RowPlotProps): ReactNode {
  const { rows, axis, lanes = 1, panels } = props;
  const image = useContext(InImage);
  const { folds, omission } = image ? fitRows(rows, image) : { folds: [[...rows]] };
  const [least, most] = axis.domain;
  const percent = (value: number): number => ((value - least) / (most - least)) * 100;
  // The folds share one grid, so that their tracks have one width and so one scale.
  const style = {
    '--lanes': lanes,
    '--panels': panels?.length ?? 1,
    '--folds': folds.length,
    gridTemplateColumns: 'var(--fold-columns) '.repeat(folds.length),
  };
  return (
    <Scale value={{ percent, lanes }}>
      <div className="row-plot">
        <div className={panels ? 'row-plot-grid has-panels' : 'row-plot-grid'} style={style}>
          {folds.map((fold) => (
            <Fold key={folds.indexOf(fold)} {...props} rows={fold} />
          ))}
        </div>
        {omission && <p className="plot-omission">{omission}</p>}
      </div>
    </Scale>
  );
}

function Fold({ rows, axis, reference, panels, noteHeading, hasGrid = !panels }: RowPlotProps): ReactNode {
  const { percent } = useContext(Scale);
  const isSlide = useContext(InImage)?.size === 'slide';
  const at = (value: number): { left: string } => ({ left: `${percent(value)}%` });
  const widths = widthsForLabels(axis);
  const ticks = axis.ticks.map((tick, index) => (
    <span key={tick} style={{ ...at(tick), '--needs': `${widths[index]}ch` } as CSSProperties}>
      {axis.format(tick)}
    </span>
  ));
  const rules = (
    <>
      {hasGrid && axis.ticks.map((tick) => <i key={tick} className="plot-rule" style={at(tick)} />)}
      {reference !== undefined && <i className="plot-rule reference" style={at(reference)} />}
    </>
  );
  const isLong = rows.length > MOST_ROWS_FOR_ONE_AXIS && !isSlide;
  return (
    <div className="plot-fold">
      {panels ? (
        <div className="plot-row plot-axis">
          <div />
          {panels.map(({ id, heading }) => (
            <div key={id} className="plot-heading">
              {heading}
            </div>
          ))}
        </div>
      ) : (
        (isLong || noteHeading) && <Line isAxis cells={[{ marks: isLong && ticks, note: noteHeading }]} />
      )}
      {rows.map((row, index) => (
        <Fragment key={row.id}>
          {row.group !== rows[index - 1]?.group && <div className="plot-group">{row.group}</div>}
          <Line label={row.label} cells={'cells' in row ? row.cells : [row]} rules={rules} />
        </Fragment>
      ))}
      <Line isAxis cells={(panels ?? [axis]).map(() => ({ marks: ticks }))} />
      <div className="plot-axis-label">{axis.label}</div>
    </div>
  );
}

function Line(props: { label?: ReactNode; cells: readonly PlotCell[]; rules?: ReactNode; isAxis?: true }): ReactNode {
  return (
    <div className={props.isAxis ? 'plot-row plot-axis' : 'plot-row'}>
      <div className="plot-label">{props.label}</div>
      {props.cells.map(({ marks, note }, panel) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a cell is known by its panel's place
        <Fragment key={panel}>
          <div className="plot-track" aria-hidden="true">
            {props.rules}
            {marks}
          </div>
          <div className="plot-note">{note}</div>
        </Fragment>
      ))}
    </div>
  );
}

/** Where a mark stands in its row: at one value, or between two. */
function usePlace(from: number, to: number, lane?: number): CSSProperties {
  const { percent, lanes } = useContext(Scale);
  return {
    left: `${percent(Math.min(from, to))}%`,
    width: from === to ? undefined : `${Math.abs(percent(to) - percent(from))}%`,
    marginTop: lane === undefined ? undefined : (lane - (lanes - 1) / 2) * 9,
  };
}

export function Dot({ value, series, lane }: { value: number; series: number; lane?: number }): ReactNode {
  return (
    <span className="plot-dot" style={usePlace(value, value, lane)}>
      <Marker series={series} />
    </span>
  );
}

interface SpanProps {
  from: number;
  to: number;
  colour: string;
  thickness?: number;
  lane?: number;
}

/** A horizontal line or bar between two values. */
export function Span({ from, to, colour, thickness = 2, lane }: SpanProps): ReactNode {
  return <i className="plot-span" style={{ ...usePlace(from, to, lane), height: thickness, background: colour }} />;
}

interface EstimateProps {
  value: number | undefined;
  interval: { low: number; high: number } | undefined;
  series: number;
}

/** A series' marker at its value, on a line of its colour across its interval. */
export function Estimate({ value, interval, series }: EstimateProps): ReactNode {
  const colour = useSeriesColour()(series);
  return (
    <>
      {interval && <Span from={interval.low} to={interval.high} colour={colour} />}
      {value !== undefined && <Dot value={value} series={series} />}
    </>
  );
}

/** A histogram bar one unit wide. Its height is a share of the row's. */
export function Block({ at, height, colour }: { at: number; height: number; colour: string }): ReactNode {
  const place = usePlace(at - 0.44, at + 0.44);
  return <i className="plot-block" style={{ ...place, height: `${height * 88}%`, background: colour }} />;
}

/** Marks a value that belongs to no series. */
export function Tick({ value, colour }: { value: number; colour: string }): ReactNode {
  return <i className="plot-tick" style={{ ...usePlace(value, value), background: colour }} />;
}
