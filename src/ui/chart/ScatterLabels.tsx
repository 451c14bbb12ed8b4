import { type MouseEvent, type ReactNode, useContext, useEffect, useMemo } from 'react';
import { usePlotArea, useXAxisScale, useYAxisScale, ZIndexLayer } from 'recharts';
import { pointing } from '../pointing.ts';
import { InImage } from './image-layout.ts';
import { LABEL_HEIGHT, layOutLabels, overlaps, type Point, pointsAlong } from './label-layout.ts';

export interface ScatterPoint extends Point {
  id: string;
  name: string;
  /** Its figures in words. */
  reading: string;
  series: number;
  /** Other points are plain dots, named only while they are pointed at. */
  isLabelled: boolean;
  /** Where it is given, a narrow plot names only the lowest few. */
  priority?: number;
}

export interface ScatterLine {
  through: readonly Point[];
  style: 'dashed' | 'solid';
}

export interface ScatterLabelsProps {
  points: readonly ScatterPoint[];
  lines: readonly ScatterLine[];
  activeId: string | undefined;
  onActive: (id: string | undefined) => void;
  onChoose: (id: string) => void;
  /** Called when labels overprint on the page, so that the caller can ask for fewer. */
  onCrowded?: () => void;
}

const FONT_SIZE = 12;
/** How near, in pixels, the pointer must be to a point. */
const REACH = 22;
const WIDTH_FOR_A_LABEL = 62;
/** Above Recharts' marks. */
const LAYER = 1500;

/** Names the labelled points clear of the marks and lines, and takes the pointer and the keyboard for them. */
export function ScatterLabels(props: ScatterLabelsProps): ReactNode {
  const { points, lines, activeId, onActive, onChoose, onCrowded } = props;
  const [scaleX, scaleY, area] = [useXAxisScale(), useYAxisScale(), usePlotArea()];
  const { x = 0, y = 0, width = 0, height = 0 } = area ?? {};
  const layout = useMemo(() => {
    if (!scaleX || !scaleY || width <= 0) return undefined;
    const placed = <At extends Point>(at: At): At => ({ ...at, x: scaleX(at.x) ?? 0, y: scaleY(at.y) ?? 0 });
    const all = points.map(placed);
    const labelled = all.filter(({ isLabelled, priority = 0 }) => isLabelled && priority < width / WIDTH_FOR_A_LABEL);
    const dots = all.filter(({ isLabelled }) => !isLabelled);
    const requests = labelled.map((point) => ({ ...point, width: textWidth(fitted(point.name, width)) }));
    const paths = lines.map(({ through }) => through.map(placed));
    const unnamed = all.filter((point) => point.isLabelled && !labelled.includes(point));
    const bounds = { x, y, width: width + 12, height };
    const labels = layOutLabels(requests, bounds, [...dots, ...paths.flatMap(pointsAlong)], unnamed);
    return { all, labelled, dots, labels, paths };
  }, [points, lines, scaleX, scaleY, x, y, width, height]);
  const isOnPage = !useContext(InImage);
  const isCrowded = layout?.labels.some((label, at, all) => all.slice(0, at).some((other) => overlaps(label, other)));
  useEffect(() => {
    if (isCrowded && isOnPage) onCrowded?.();
  }, [isCrowded, isOnPage, onCrowded]);
  if (!layout) return null;

  const { all, labelled, dots, labels, paths } = layout;
  const active = all.find(({ id }) => id === activeId);
  function nearest(event: MouseEvent<SVGElement>): string | undefined {
    const box = event.currentTarget.getBoundingClientRect();
    const distance = (point: Point): number =>
      Math.hypot(point.x - x - (event.clientX - box.left), point.y - y - (event.clientY - box.top));
    return all.filter((point) => distance(point) < REACH).sort((a, b) => distance(a) - distance(b))[0]?.id;
  }

  const leaders = labels.map(({ leader: to }, at) => to && `M${labelled[at]?.x} ${labelled[at]?.y}L${to.x} ${to.y}`);
  return (
    <>
      {/* One path: as a mark each, a thousand unnamed dots take three times as long to redraw. */}
      <path className="scatter-dots" d={dots.map((dot) => `M${dot.x} ${dot.y}h.01`).join('')} />
      <path className="scatter-leaders" d={leaders.join('')} />
      {['solid', 'dashed'].map((style) => {
        const drawn = paths.filter((_, index) => lines[index]?.style === style);
        const steps = drawn.flatMap((path) => path.map((to, step) => `${step > 0 ? 'L' : 'M'}${to.x} ${to.y}`));
        return <path key={style} className={`scatter-line ${style}`} d={steps.join('')} />;
      })}
      {active && <circle className="scatter-ring" cx={active.x} cy={active.y} r={10} />}
      <ZIndexLayer zIndex={LAYER}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: each labelled point takes the keyboard, and the table has them all */}
        <rect
          {...{ x, y, width, height }}
          fill="transparent"
          cursor={active && 'pointer'}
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
              className="scatter-point"
              {...pointing(point.id, onActive)}
              onClick={() => onChoose(point.id)}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' && event.key !== ' ') return;
                event.preventDefault();
                onChoose(point.id);
              }}
            >
              <circle cx={point.x} cy={point.y} r={6} fill="transparent" />
              {label && (
                <text fontSize={FONT_SIZE} x={label.x + 1} y={label.y + LABEL_HEIGHT - 3.5}>
                  {fitted(point.name, width)}
                </text>
              )}
            </g>
          );
        })}
      </ZIndexLayer>
    </>
  );
}

/** Cuts the middle from a name that would take most of the plot's width, since names often differ only at the end. */
function fitted(name: string, plotWidth: number): string {
  const most = Math.floor((0.7 * plotWidth) / (FONT_SIZE * 0.55));
  return name.length > most ? `${name.slice(0, most / 2)}…${name.slice(1 - most / 2)}` : name;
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
