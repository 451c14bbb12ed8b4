import { least } from 'd3-array';
import type { Agreement, RaterStudy } from '../domain/comparison/raters.ts';
import { formatFigure } from './format.ts';

const MEASURES = { kappa: 'kappa', icc: 'ICC' };

/** The lower bound of each band: Koo and Li (2016) for the ICC, Landis and Koch (1977) for kappa. */
const BANDS: Record<Agreement['measure'], [number, string][]> = {
  icc: [
    [0.9, 'excellent'],
    [0.75, 'good'],
    [0.5, 'moderate'],
  ],
  kappa: [
    [0.8, 'almost perfect'],
    [0.6, 'substantial'],
    [0.4, 'moderate'],
    [0.2, 'fair'],
    [0, 'slight'],
  ],
};

/** "moderate (ICC 0.62)" */
export function agreementInWords(agreement: Agreement | undefined): string {
  if (!agreement) return 'not known';
  const { measure, value } = agreement;
  if (value === undefined) return 'every rating is the same';
  const [, band = 'poor'] = BANDS[measure].find(([bound]) => value > bound) ?? [];
  return `${band} (${MEASURES[measure]} ${formatFigure(value, 2)})`;
}

export function leniencyInWords({ leniency }: RaterStudy): string {
  if (!leniency) return 'Not known';
  const gap = formatFigure(leniency.gap, 2);
  return Number(gap) > 0
    ? `Rater ${leniency.lenient} is more lenient than Rater ${leniency.strict}, by ${gap}`
    : 'No difference';
}

/** The plain reading of some studies. Empty where there are none. */
export function ratersSentence(studies: readonly RaterStudy[]): string {
  if (studies.length === 0) return '';
  const measured = studies.filter(({ agreement }) => agreement?.value !== undefined);
  const weakest = least(measured, ({ agreement }) => agreement?.value);
  if (!weakest)
    return studies.some(({ agreement }) => agreement)
      ? 'The raters gave every answer that they shared the same score.'
      : 'Too few answers were rated twice to tell whether the raters agree.';
  const words = agreementInWords(weakest.agreement);
  const opening =
    measured.length > 1
      ? `Agreement between raters is weakest on ${weakest.name}, where it is ${words}.`
      : `Agreement between raters is ${words}.`;
  return /^(poor|slight|fair)/.test(words)
    ? `${opening} One rating of one answer says little there, so agree on the rubric before rating more.`
    : opening;
}
