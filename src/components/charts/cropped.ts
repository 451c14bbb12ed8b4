import { lowerFence } from '../../domain/statistics.ts';
import { counted } from '../../text/format.ts';
import { type Axis, linearAxis } from '../../ui/chart/axis.ts';
import type { ModelPoint } from './ModelScatter.tsx';

/** The points without any that score far below the rest, unless they are named, and a note where some are left out. */
export function cropped(
  all: readonly ModelPoint[],
  named: readonly Pick<ModelPoint, 'model'>[],
  label: string,
): { points: ModelPoint[]; y: Axis; croppedNote: string } {
  const fence = lowerFence(all.map(({ y }) => y));
  const kept = all.filter(({ model, y }) => y >= fence || named.some((one) => one.model === model));
  const y = linearAxis(
    label,
    kept.map((point) => point.y),
  );
  const points = all.filter((point) => point.y >= y.domain[0]);
  const below = all.length - points.length;
  return {
    points,
    y,
    croppedNote: below > 0 ? `${counted(below, 'model scores', 'models score')} below the chart.` : '',
  };
}
