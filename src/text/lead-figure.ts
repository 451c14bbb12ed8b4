import type { Measure } from '../domain/ranking/criteria.ts';
import type { Selection } from '../domain/ranking/selection.ts';
import { figureOf, type Standing } from '../domain/ranking/standings.ts';
import type { Release, Scale } from '../domain/release/release.ts';
import { MEASURE_NAMES } from './choices.ts';
import { formatFigure } from './format.ts';

/** The one figure that a ranking is shown by. */
export interface LeadFigure {
  label: string;
  /** Whether it is the score on the benchmarks' own scale, rather than a win rate or a macro-average. */
  isScore: boolean;
  scale: Scale;
  decimals: number;
  of(standing: Standing): number | undefined;
  /** From a share of the scale. */
  fromShare(share: number): number;
  format(figure: number | undefined): string;
}

/** The authors' own measure, where it gives the ranking's order: on one benchmark, or as a mean on one scale. */
export function leadFigureOf({ suite }: Release, { benchmarks }: Selection, measure: Measure): LeadFigure {
  const [first] = benchmarks;
  const isAlike = benchmarks.every(
    ({ scale, lowerIsBetter }) =>
      !lowerIsBetter && scale?.min === first?.scale?.min && scale?.max === first?.scale?.max,
  );
  const own = isAlike && (benchmarks.length === 1 || suite.ranking) ? first?.scale : undefined;
  const scale = own ?? { min: 0, max: 1 };
  const width = scale.max - scale.min;
  const decimals = width > 10 ? 1 : width > 1 ? 2 : 3;
  const fromShare = (share: number): number => scale.min + share * width;
  const name = benchmarks.length === 1 ? (first?.metric ?? 'Score') : 'Mean score';
  return {
    label: own ? name : MEASURE_NAMES[measure],
    isScore: own !== undefined,
    ...{ scale, decimals, fromShare },
    of(standing) {
      const share = figureOf(standing, own ? 'macro-average' : measure);
      return share === undefined ? undefined : fromShare(share);
    },
    format: (figure) => formatFigure(figure, decimals),
  };
}

/** "Accuracy, from 0 to 100" */
export function axisLabelOf({ label, isScore, scale }: LeadFigure): string {
  return isScore && !label.endsWith('%') ? `${label}, from ${scale.min} to ${scale.max}` : label;
}
