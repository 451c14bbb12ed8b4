import { createContext, memo, type ReactNode, useContext } from 'react';
import { type Look, OUTLINE_COUNT } from '../domain/release/looks.ts';

const SHAPES = [
  'M-5 0a5 5 0 1010 0a5 5 0 10-10 0',
  'M-4.4-4.4h8.8v8.8h-8.8z',
  'M0-5.8l5.8 10.2h-11.6z',
  'M0-6l6 6-6 6-6-6z',
  'M0 5.8l5.8-10.2h-11.6z',
  'M-2-5.5h4v3.5h3.5v4H2v3.5h-4V2h-3.5v-4H-2z',
  'M0-5.6l5.5 4-2.1 6.5h-6.8l-2.1-6.5z',
  'M-2.8-5.4l2.8 2.8 2.8-2.8 2.6 2.6-2.8 2.8 2.8 2.8-2.6 2.6-2.8-2.8-2.8 2.8-2.6-2.6 2.8-2.8-2.8-2.8z',
  'M0-6.2l1.9 3.9 4.3.6-3.1 3 .7 4.3-3.8-2-3.8 2 .7-4.3-3.1-3 4.3-.6z',
];

/** Each series' look, by its number. */
export const Palette = createContext<readonly Look[]>([]);

export function colourOf(look: Look | undefined): string {
  return look ? `var(--series-${look.hue})` : 'var(--rule-strong)';
}

export function useSeriesColour(): (series: number) => string {
  const palette = useContext(Palette);
  return (series) => colourOf(palette[series]);
}

/** A series' shape around the origin, for use inside an SVG. */
export function MarkerShape({ series }: { series: number }): ReactNode {
  const look = useContext(Palette)[series];
  const shape = look?.shape ?? 0;
  const path = SHAPES[shape % OUTLINE_COUNT];
  if (shape >= OUTLINE_COUNT) return <path d={path} fill="var(--paper)" stroke={colourOf(look)} strokeWidth={1.5} />;
  return <path d={path} fill={colourOf(look)} stroke="var(--paper)" strokeWidth={1.5} paintOrder="stroke" />;
}

export const Marker = memo(function Marker({ series }: { series: number }): ReactNode {
  return (
    <svg className="marker" width={14} height={14} viewBox="-7 -7 14 14" aria-hidden="true">
      <MarkerShape series={series} />
    </svg>
  );
});
