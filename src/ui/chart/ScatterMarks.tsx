import { type MouseEvent, type ReactNode, useMemo } from 'react';
import { usePlotArea, useXAxisScale, useYAxisScale, ZIndexLayer } from 'recharts';
import { MarkerShape } from '../Marker.tsx';
import { type Box, LABEL_HEIGHT, layOutLabels, type Point, pointsAlong } from './label-layout.ts';

export interface ScatterPoint extends Point {
  id: string;
  name: string;
  /** Its figures in words. */
  reading: string;
  series: number;
  /** Other points are plain dots, named only while they are pointed at. */
  isLabelled: boolean;
}

export interface ScatterMarksProps {
  points: readonly ScatterPoint[];
  /** Lines to draw, each through the points with these ids. */
  lines: readonly (readonly string[])[];
  lineStyle: 'dashed' | 'solid';
  activeId: string | undefined;
  onActive: (id: string | undefined) => void;
  onChoose: (id: string) => void;
}

const FONT_SIZE = 12;
/** How near, in pixels, the pointer must be to a point. */
const REACH = 22;
/** Above Recharts' grid and axes. */
const LAYER = 1500;

export function ScatterMarks({ points, lines, lineStyle, activeId, onActive, onChoose }: ScatterMarksProps): ReactNode {
  const [scaleX, scaleY, area] = [useXAxisScale(), useYAxisScale(), usePlotArea()];
  const { x = 0, y = 0, width = 0, height = 0 } = area ?? {};
  const layout = useMemo(() => {
    if (!scaleX || !scaleY || width <= 0) return undefined;
    const all = points.map((point) => ({ ...point, x: scaleX(point.x) ?? 0, y: scaleY(point.y) ?? 0 }));
    const labelled = all.filter(({ isLabelled }) => isLabelled);
    const dots = all.filter(({ isLabelled }) => !isLabelled);
    const requests = labelled.map((point) => ({ ...point, width: textWidth(fitted(point.name, width)) }));
    const paths = lines.map((ids) => ids.flatMap((id) => all.find((point) => point.id === id) ?? []));
    const labels = layOutLabels(requests, { x, y, width: width + 12, height }, [
      ...dots,
      ...paths.flatMap(pointsAlong),
    ]);
    return { all, labelled, dots, paths, labels };
  }, [points, lines, scaleX, scaleY, x, y, width, height]);
  if (!layout) return null;

  const { all, labelled, dots, paths, labels } = layout;
  const active = all.find(({ id }) => id === activeId);
  function nearest(event: MouseEvent<SVGElement>): string | undefined {
    const box = event.currentTarget.getBoundingClientRect();
    const distance = (point: Point): number =>
      Math.hypot(point.x - x - (event.clientX - box.left), point.y - y - (event.clientY - box.top));
    return all.filter((point) => distance(point) < REACH).sort((a, b) => distance(a) - distance(b))[0]?.id;
  }

  return (
    <ZIndexLayer zIndex={LAYER}>
      <g className="scatter-marks" fontSize={FONT_SIZE}>
        <path className="scatter-dots" d={dots.map((dot) => `M${dot.x} ${dot.y}h.01`).join('')} />
        <path
          className={`scatter-line ${lineStyle}`}
          d={paths.flatMap((path) => path.map((point, step) => `${step ? 'L' : 'M'}${point.x} ${point.y}`)).join('')}
        />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: each labelled point takes the keyboard, and the table has them all */}
        <rect
          {...{ x, y, width, height }}
          className={active ? 'scatter-surface near' : 'scatter-surface'}
          onPointerMove={(event) => onActive(nearest(event))}
          onPointerLeave={() => onActive(undefined)}
          onClick={(event) => {
            const id = nearest(event);
            if (id) onChoose(id);
          }}
        />
        {labelled.map((point, index) => {
          const label = labels[index];
          return (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
            <g
              key={point.id}
              role="button"
              tabIndex={0}
              aria-label={`${point.name}: ${point.reading}`}
              className={point === active ? 'scatter-point active' : 'scatter-point'}
              onFocus={() => onActive(point.id)}
              onBlur={() => onActive(undefined)}
              onPointerEnter={() => onActive(point.id)}
              onPointerLeave={() => onActive(undefined)}
              onClick={() => onChoose(point.id)}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' && event.key !== ' ') return;
                event.preventDefault();
                onChoose(point.id);
              }}
            >
              {label?.leader && <line x1={point.x} y1={point.y} x2={label.leader.x} y2={label.leader.y} />}
              <g transform={`translate(${point.x} ${point.y})`}>
                <MarkerShape series={point.series} />
              </g>
              {label && (
                <text x={label.x + 1} y={label.y + LABEL_HEIGHT - 3.5}>
                  {fitted(point.name, width)}
                </text>
              )}
            </g>
          );
        })}
        {active && <Readout point={active} area={{ x, y, width, height }} />}
      </g>
    </ZIndexLayer>
  );
}

function Readout({ point, area }: { point: ScatterPoint; area: Box }): ReactNode {
  const width = Math.max(textWidth(point.name) * 1.1, textWidth(point.reading)) + 16;
  const left = Math.max(0, Math.min(point.x - width / 2, area.x + area.width - width));
  const top = point.y - 54 < 0 ? point.y + 14 : point.y - 54;
  return (
    <g className="scatter-readout" data-export="skip">
      <circle cx={point.x} cy={point.y} r={10} />
      <rect x={left} y={top} width={width} height={40} rx={5} />
      <text x={left + 8} y={top + 17} fontWeight={700}>
        {point.name}
      </text>
      <text x={left + 8} y={top + 32}>
        {point.reading}
      </text>
    </g>
  );
}

/** Cuts a name that would take most of the plot's width. The readout has it whole. */
function fitted(name: string, plotWidth: number): string {
  const most = Math.floor((0.7 * plotWidth) / (FONT_SIZE * 0.55));
  return name.length > most ? `${name.slice(0, most - 1)}…` : name;
}

let ruler: CanvasRenderingContext2D | null | undefined;

function textWidth(text: string): number {
  if (ruler === undefined) {
    ruler = document.createElement('canvas').getContext('2d');
    if (ruler) ruler.font = `${FONT_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  }
  // The margin covers tabular figures, which a canvas does not apply.
  return (ruler?.measureText(text).width ?? text.length * FONT_SIZE * 0.6) * 1.03 + 3;
}
