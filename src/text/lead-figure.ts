import type { Measure } from '../domain/ranking/criteria.ts';
import { publishedMeasure } from '../domain/ranking/published.ts';
import type { Selection } from '../domain/ranking/selection.ts';
import { figureOf, type Standing } from '../domain/ranking/standings.ts';
import type { Model, Release, Scale } from '../domain/release/release.ts';
import type { Interval } from '../domain/uncertainty/interval.ts';
import { meanScoreInterval } from '../domain/uncertainty/mean-score.ts';
import { FEWEST_UNITS } from '../domain/uncertainty/resampling.ts';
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
  /** The noise in a score, where it is known. A win rate has none. */
  intervalOf(model: Model): Interval | undefined;
  format(figure: number | undefined): string;
  formatInterval(interval: Pick<Interval, 'low' | 'high'> | undefined): string | undefined;
}

/** The authors' own measure, where it gives the ranking's order: on one benchmark, or as a mean on one scale. */
export function leadFigureOf({ suite }: Release, selection: Selection, measure: Measure): LeadFigure {
  const { benchmarks } = selection;
  const [first] = benchmarks;
  const isAlike = benchmarks.every(
    ({ scale, lowerIsBetter }) =>
      !lowerIsBetter && scale?.min === first?.scale?.min && scale?.max === first?.scale?.max,
  );
  const own =
    isAlike &&
    (benchmarks.length === 1 || suite.ranking || (measure === 'macro-average' && benchmarks.length < FEWEST_UNITS))
      ? first?.scale
      : undefined;
  const scale = own ?? { min: 0, max: 1 };
  const width = scale.max - scale.min;
  const decimals = width > 10 ? 1 : width > 1 ? 2 : 3;
  const fromShare = (share: number): number => scale.min + share * width;
  const format = (figure: number | undefined): string => formatFigure(figure, decimals);
  const name = benchmarks.length === 1 ? (first?.metric ?? 'Score') : 'Mean score';
  return {
    label: own ? name : MEASURE_NAMES[measure],
    isScore: own !== undefined,
    ...{ scale, decimals, format },
    of(standing) {
      const share = figureOf(standing, own ? 'macro-average' : measure);
      return share === undefined ? undefined : fromShare(share);
    },
    intervalOf(model) {
      const found = own || measure === 'macro-average' ? meanScoreInterval(selection, model) : undefined;
      return found && { estimate: fromShare(found.estimate), low: fromShare(found.low), high: fromShare(found.high) };
    },
    formatInterval: (interval) => interval && `${format(interval.low)} to ${format(interval.high)}`,
  };
}

/** "Accuracy, from 0 to 100" */
export function axisLabelOf({ label, isScore, scale }: LeadFigure): string {
  return isScore && !label.endsWith('%') ? `${label}, from ${scale.min} to ${scale.max}` : label;
}

/** Where a suite is ranked by score, and its authors publish no mean that ours could be checked against. */
export function ownMeanNote({ suite, source, published }: Release, { benchmarks }: Selection): string | undefined {
  const isOurs = source && suite.ranking && !publishedMeasure(published) && benchmarks.length > 1;
  return isOurs ? 'The mean score is our own calculation.' : undefined;
}
