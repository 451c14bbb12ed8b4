import { type CSSProperties, createContext, Fragment, type ReactNode, useContext } from 'react';
import { Marker, useSeriesColour } from '../Marker.tsx';
import { type Axis, widthsForLabels } from './axis.ts';
import './row-plot.css';

export interface PlotCell {
  /** Dots, spans and blocks. */
  marks: ReactNode;
  /** The figures in words, so that the marks never carry them alone. */
  note?: ReactNode;
}

export interface RowName {
  id: string;
  label: ReactNode;
  /** Starts a new group, under this heading, wherever it changes. */
  group?: string;
  /** An image that is short of room keeps the lowest first, and shrinks its type to keep every 0. */
  priority?: number;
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
  const { rows, axis, reference, lanes = 1, panels, noteHeading, hasGrid = true } = props;
  const [least, most] = axis.domain;
  const percent = (value: number): number => ((value - least) / (most - least)) * 100;
  const at = (value: number): { left: string } => ({ left: `${percent(value)}%` });
  const widths = widthsForLabels(axis);
  const ticks = axis.ticks.map((tick, index) => (
    <span key={tick} style={{ ...at(tick), '--needs': `${widths[index]}ch` } as CSSProperties}>
      {axis.format(tick)}
    </span>
  ));
  const grid = hasGrid && axis.ticks.map((tick) => <i key={tick} className="plot-rule" style={at(tick)} />);
  const isLong = rows.length > MOST_ROWS_FOR_ONE_AXIS && !panels;
  const panelIds = panels?.map(({ id }) => id) ?? [''];
  const inColumn = (column: number): CSSProperties | undefined => panels && { gridColumn: column };
  return (
    <Scale value={{ percent, lanes }}>
      <div className="row-plot" style={{ '--lanes': lanes, '--panels': panelIds.length } as CSSProperties}>
        <div className={panels ? 'row-plot-grid has-panels' : 'row-plot-grid'}>
          {(isLong || noteHeading || panels) && (
            <div className="plot-row plot-axis">
              {panels?.map(({ id, heading }, panel) => (
                <div key={id} className="plot-heading" style={{ gridColumn: `${2 + 2 * panel} / span 2` }}>
                  {heading}
                </div>
              )) ?? <div className="plot-note">{noteHeading}</div>}
              {isLong && (
                <div className="plot-track" aria-hidden="true">
                  {ticks}
                </div>
              )}
            </div>
          )}
          {rows.map((row, index) => (
            <Fragment key={row.id}>
              {row.group !== rows[index - 1]?.group && <div className="plot-group">{row.group}</div>}
              <div className="plot-row" data-priority={row.priority}>
                <div className="plot-label">{row.label}</div>
                {('cells' in row ? row.cells : [row]).map(({ marks, note }, panel) => (
                  <Fragment key={panelIds[panel]}>
                    <div className="plot-note" style={inColumn(3 + 2 * panel)}>
                      {note}
                    </div>
                    <div className="plot-track" style={inColumn(2 + 2 * panel)} aria-hidden="true">
                      {grid}
                      {reference !== undefined && <i className="plot-rule reference" style={at(reference)} />}
                      {marks}
                    </div>
                  </Fragment>
                ))}
              </div>
            </Fragment>
          ))}
          <div className="plot-row plot-axis" aria-hidden="true">
            {panelIds.map((id, panel) => (
              <div key={id} className="plot-track" style={inColumn(2 + 2 * panel)}>
                {ticks}
              </div>
            ))}
          </div>
          <div className="plot-axis-label">{axis.label}</div>
        </div>
      </div>
    </Scale>
  );
}

function laneTop(lane: number | undefined, lanes: number): string {
  return lane === undefined ? '50%' : `calc(50% + ${(lane - (lanes - 1) / 2) * 9}px)`;
}

export function Dot({ value, series, lane }: { value: number; series: number; lane?: number }): ReactNode {
  const { percent, lanes } = useContext(Scale);
  return (
    <span className="plot-dot" style={{ left: `${percent(value)}%`, top: laneTop(lane, lanes) }}>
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
  const { percent, lanes } = useContext(Scale);
  const place = { ...stretch(percent(from), percent(to)), top: laneTop(lane, lanes) };
  return <i className="plot-span" style={{ ...place, height: thickness, backgroundColor: colour }} />;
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
  const { percent } = useContext(Scale);
  const place = stretch(percent(at - 0.44), percent(at + 0.44));
  return <i className="plot-block" style={{ ...place, height: `${height * 88}%`, backgroundColor: colour }} />;
}

function stretch(one: number, other: number): { left: string; width: string } {
  return { left: `${Math.min(one, other)}%`, width: `${Math.abs(one - other)}%` };
}

/** Marks a value that belongs to no series. */
export function Tick({ value, colour }: { value: number; colour: string }): ReactNode {
  const { percent } = useContext(Scale);
  return <i className="plot-tick" style={{ left: `${percent(value)}%`, backgroundColor: colour }} />;
}
