import type { Standing } from '../../domain/ranking/standings.ts';
import type { FirstPlaceStatus } from '../../text/first-place.ts';
import { counted } from '../../text/format.ts';
import type { ScatterZone } from '../../ui/chart/LabelledScatter.tsx';

/** Empty while first place is not known, or could not be tested. */
export function contendersIn(status: FirstPlaceStatus): string[] {
  return typeof status === 'string' || status.verdict === 'untested' ? [] : status.contenders;
}

/** From halfway between the last contender and the next model. Undefined unless that parts them from the rest. */
export function contenderZone(
  ranked: readonly Standing[],
  status: FirstPlaceStatus,
  axis: ScatterZone['axis'],
  figureOf: (standing: Standing) => number | undefined,
): ScatterZone | undefined {
  const count = contendersIn(status).length;
  const [last, next] = [ranked[count - 1], ranked[count]].map((standing) => standing && figureOf(standing));
  if (count < 2 || last === undefined) return undefined;
  return { axis, from: next === undefined ? last : (last + next) / 2, label: counted(count, 'contender') };
}
