import { max } from 'd3-array';
import type { Series } from '../observations.ts';
import type { Spreads } from './evidence.ts';
import { spreadOf, stemKey } from './spreads.ts';

interface Rows {
  series: Series;
  spreads: (Spreads | undefined)[];
  isSpread: boolean;
}

/** Moves a row such as “Triage SE” or “acc_stderr” onto the score that it names, or else onto the one before it. A lone count goes with them all. */
export function withSpreadRows<One extends Rows>(all: readonly One[]): One[] {
  return all.filter(({ series, isSpread, spreads }, at) => {
    if (!isSpread || spreads.some((one) => one?.level)) return true;
    const by = spreadOf(series.metric ?? '') ? 'metric' : 'label';
    const { role = 'n', stem = '' } = spreadOf(series[by] ?? '') ?? {};
    const isPeer = ({ series: other, isSpread }: One): boolean =>
      !isSpread &&
      other.condition === series.condition &&
      (by === 'metric' ? other.label === series.label : other.metric === series.metric);
    const isLoneCount =
      role === 'n' && all.filter((one) => one.isSpread && spreadOf(one.series[by] ?? '')?.role === 'n').length === 1;
    const owners = stemKey(stem)
      ? all.filter((one) => isPeer(one) && stemKey(one.series[by] ?? '') === stemKey(stem))
      : isLoneCount
        ? all.filter(isPeer)
        : all.slice(0, at).filter(isPeer).slice(-1);

    // “SE” is also sensitivity, and “Cases” a benchmark.
    const size = max(owners, (one) => max(one.series.scores, Math.abs)) ?? 0;
    const fits =
      role === 'n'
        ? series.scores.every(Number.isInteger) &&
          (/(^|[ _(])n\b|count|items/i.test(series[by] ?? '') || (max(series.scores) ?? 0) > 100)
        : role !== 'se' || (max(series.scores) ?? 0) <= size / 2;
    if (owners.length === 0 || !fits) return true;
    const sizes = new Map(series.models.map((model, entry) => [model, series.scores[entry]]));
    for (const owner of owners)
      for (const [entry, model] of owner.series.models.entries())
        if (sizes.has(model))
          owner.spreads[entry] = { ...owner.spreads[entry], [role]: sizes.get(model), level: series[by] };
    return false;
  });
}
