import { bisector, max, pairs, range, sum } from 'd3-array';
import { longPlot } from './image-rows.ts';

export const IMAGE_SIZES = {
  /** A 16:9 slide. On the widest layout, labels are still about 10 points. */
  slide: { layouts: [800, 960, 1120, 1280], shape: 9 / 16, pixels: 2400, millimetres: 338.67 },
  /** One column of a two-column paper, at 600 dots an inch. It is only as tall as it needs to be. */
  column: { layouts: [460], shape: 2.4, pixels: 2080, millimetres: 88 },
};

export type ImageSize = keyof typeof IMAGE_SIZES;

interface Stage {
  frame: HTMLElement;
  /** What the captions leave for the chart. */
  room: HTMLElement;
  chart: HTMLElement;
  /** Says which rows were left out. */
  omitted: HTMLElement;
}

/** A chart with no rows to leave out is drawn smaller, a step at a time, until it fits. */
const STEP = 80;
const WIDEST_LAYOUT = 4000;
/** The width that each of several plots side by side needs. */
const NARROWEST_FOLD = 600;

/** Lays the frame out in the largest type at which the chart fits. */
export async function fitFrame({ frame, room, chart, omitted }: Stage, size: ImageSize): Promise<void> {
  const { layouts, shape } = IMAGE_SIZES[size];
  const isTooTall = (): boolean => chart.offsetHeight > room.clientHeight;
  const fits = (): boolean => !isTooTall() && chart.scrollWidth <= room.clientWidth + 8;
  let width = 0;
  const layOut = (next: number): Promise<void> => {
    width = next;
    Object.assign(frame.style, { width: `${width}px`, height: `${width * shape}px` });
    return settled(chart);
  };

  /** Each step costs the reader more than the last: closer rows, plots side by side, fewer rows, smaller type. */
  async function fitRows(plot: HTMLElement): Promise<void> {
    frame.classList.add('image-dense');
    if (!isTooTall()) return;
    const { rowCount, essentialCount, show } = longPlot(plot, omitted);
    const holds = (count: number): boolean => {
      show(count, Math.max(1, Math.floor(width / NARROWEST_FOLD)));
      return !isTooTall();
    };
    if (holds(rowCount)) return;
    while (!holds(essentialCount) && width < WIDEST_LAYOUT) await layOut(width + STEP);
    const mostHeld = bisector((count: number) => (holds(count) ? 0 : 1)).right(range(1, rowCount + 1), 0);
    holds(Math.max(1, mostHeld));
  }

  for (const layout of layouts) {
    await layOut(layout);
    if (fits()) break;
  }
  const [plot, another] = chart.querySelectorAll<HTMLElement>('.row-plot-grid');
  if (isTooTall() && plot && !another) await fitRows(plot);
  while (!fits() && width < WIDEST_LAYOUT) await layOut(width + STEP);
  for (const axis of chart.querySelectorAll('.plot-axis .plot-track')) thinTicks(axis);

  if (size === 'column') frame.style.height = '';
  else {
    frame.style.setProperty('--spare', `${Math.floor((room.clientHeight - chart.offsetHeight) / rowsDown(chart))}px`);
    await settled(chart);
  }
}

/** How many rows share the height that a slide has to spare. A chart with none takes it whole. */
function rowsDown(chart: HTMLElement): number {
  const shown = '.plot-row:not(.plot-axis, .in-other-fold)';
  const counts = [...chart.querySelectorAll('.row-plot')].map(
    ({ children }) => max(children, (fold) => fold.querySelectorAll(shown).length) ?? 0,
  );
  return sum(counts) || 1;
}

/** Where labels would run together, keeps every second or third, counting from zero. */
function thinTicks(axis: Element): void {
  const ticks = [...axis.querySelectorAll<HTMLElement>(':scope > span')];
  const boxes = ticks.map((tick) => tick.getBoundingClientRect());
  const steps = pairs(boxes, (a, b) => ((a.width + b.width) / 2 + 4) / (b.x + b.width / 2 - a.x - a.width / 2));
  const step = Math.ceil(max(steps) ?? 1);
  const zero = Math.max(
    0,
    ticks.findIndex(({ textContent }) => Number(textContent) === 0),
  );
  for (const [index, tick] of ticks.entries()) tick.hidden = step > 1 && (index - zero) % step !== 0;
}

/** A chart that measures itself redraws over a few frames. */
const QUIET_FRAMES = 3;
const MOST_FRAMES = 120;
/** Hidden tabs paint no frames. */
const LONGEST_FRAME_MS = 250;

export async function settled(chart: HTMLElement): Promise<void> {
  let quiet = 0;
  const observer = new MutationObserver(() => {
    quiet = 0;
  });
  observer.observe(chart, { subtree: true, childList: true, attributes: true });
  const isEmpty = (): boolean => [...chart.querySelectorAll('.scatter')].some((plot) => !plot.querySelector('svg'));
  for (let frame = 0; frame < MOST_FRAMES && (quiet < QUIET_FRAMES || isEmpty()); frame++, quiet++) {
    await new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, LONGEST_FRAME_MS);
    });
  }
  observer.disconnect();
}
