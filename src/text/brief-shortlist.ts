import { casesNeeded, passFailVariance } from '../domain/comparison/sample-size.ts';
import type { Comparison } from '../domain/comparison/verdict.ts';
import { rivalsOf, type Shortlist } from '../domain/decision/shortlist.ts';
import { workOf } from '../domain/decision/work.ts';
import type { Criteria } from '../domain/ranking/criteria.ts';
import type { Selection } from '../domain/ranking/selection.ts';
import { figureOf, modelsOf } from '../domain/ranking/standings.ts';
import {
  type Brief,
  briefOf,
  harmSections,
  modelsSection,
  NO_LOCAL_RESULTS,
  NOT_OUTCOMES,
  note,
  type Setting,
  text,
  withScales,
} from './brief.ts';
import { MEASURE_NAMES } from './choices.ts';
import { points } from './decision.ts';
import { cautionsInWords } from './decision-cautions.ts';
import { shutdownWarning } from './decision-next-steps.ts';
import { NO_JOB, shortlistHarms, tradeOffSentence, workInWords } from './decision-shortlist.ts';
import { formatCount, formatDate, formatDollars, formatFigure, formatShare } from './format.ts';
import { marked, plainName } from './model-names.ts';
import { comparisonHeadline } from './verdicts.ts';

interface Ranking {
  headline: string;
  shortlist: Shortlist;
  /** Of the pairs of `rivalsOf`. */
  comparisons: Comparison[] | 'pending' | 'failed';
  criteria: Criteria;
  selection: Selection;
  withJuryCost: boolean;
  margin: number;
  disagreement: number;
}

const MEANINGS = {
  'win-rate': 'The win rate, from 0 to 1, is how often a model scores better than another in the pool.',
  'macro-average':
    'The macro-average is a model’s mean score, with each test put on a scale from 0 (worst) to 1 (best).',
};

const MOST_DESCRIBED = 8;

/** The brief where no job is chosen. It cannot say whether the work is tested, or what a month costs. */
export function shortlistBrief(ranking: Ranking, setting: Setting): Brief {
  const { headline, shortlist, comparisons, criteria, selection, margin, disagreement } = ranking;
  const { release } = setting;
  const { costStudy } = release;
  const first = shortlist.candidates[0]?.model;
  const { pairs, fallback } = rivalsOf(shortlist);
  const versus = (place: number): string => {
    const [pair, comparison] = [pairs.at(place), typeof comparisons === 'string' ? undefined : comparisons.at(place)];
    if (!pair) return '';
    if (comparison) return `${comparisonHeadline(pair, comparison)}.`;
    return `The gap to ${plainName(pair.candidate)} ${comparisons === 'failed' ? 'could not be' : 'is still being'} checked.`;
  };
  const { benchmarks } = selection;
  const own = benchmarks.filter(({ importedFrom }) => importedFrom !== undefined);
  const limits =
    benchmarks.length > MOST_DESCRIBED
      ? []
      : benchmarks.flatMap(({ name, about }) => (about?.limit ? `${name}: ${about.limit}` : []));
  const ranked = new Set(modelsOf(shortlist.ranked));
  const cases = casesNeeded(margin, passFailVariance(margin, disagreement));
  const sentences = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' ');

  return briefOf(setting, 'Which model should we use for this work?', [
    {
      heading: 'Recommendation',
      blocks: [
        { kind: 'headline', text: headline.endsWith('…') ? headline : `${headline}.` },
        text(
          sentences(
            versus(0),
            first && shutdownWarning(first),
            shortlistHarms(shortlist),
            tradeOffSentence(shortlist, selection, criteria.rank),
            'Test on local cases before choosing.',
          ),
        ),
        text(
          fallback
            ? sentences(`${plainName(fallback)}.`, versus(-1), shutdownWarning(fallback))
            : 'None within the limits is known to be available.',
          'Fallback',
        ),
      ],
    },
    ...harmSections(benchmarks, modelsOf(shortlist.ranked)),
    {
      heading: 'Shortlist',
      blocks: [
        {
          kind: 'table',
          columns: ['Model', 'Rank', MEASURE_NAMES[criteria.rank], ...(costStudy ? ['Cost of one run'] : [])],
          rows: shortlist.listed.map((row) => [
            `${marked(row.model)}${row.isWithin ? '' : ' (may be within the limits)'}`,
            `${row.rank} of ${formatCount(selection.pool.length)}`,
            formatFigure(figureOf(row, criteria.rank)),
            ...(costStudy ? [row.cost === undefined ? 'unknown' : formatDollars(row.cost)] : []),
          ]),
        },
        note(`${MEANINGS[criteria.rank]} Tests: ${withScales(benchmarks)}.`),
        { kind: 'list', items: workInWords(workOf(release, criteria, selection)) },
      ],
    },
    {
      heading: 'Cost a month',
      blocks: [
        text(
          sentences(
            'Not estimated, since no job or volume was given.',
            costStudy &&
              `The cost above is that of running the benchmarks once${ranking.withJuryCost ? ', with the jury that grades them' : ''}, at prices of ${formatDate(costStudy.asOf)}.`,
          ),
        ),
      ],
    },
    {
      heading: 'What was not tested',
      blocks: [
        {
          kind: 'list',
          items: [NO_JOB, ...limits, ...cautionsInWords(selection, modelsOf(shortlist.listed)), NOT_OUTCOMES],
        },
      ],
    },
    {
      heading: 'Local results',
      blocks: [
        text(
          own.length > 0
            ? `The ranking includes ${withScales(own)}.`
            : release.imports
              ? 'Only runs of the published benchmarks.'
              : NO_LOCAL_RESULTS,
        ),
      ],
    },
    {
      heading: 'Validation to do next',
      blocks: [
        text(
          `Have clinicians rate two models’ answers to about ${formatCount(cases)} of your own cases. That gives an 80% chance of detecting a difference of ${points(margin)} in 100. It assumes pass-or-fail ratings, and that in ${formatShare(disagreement)} of cases one model passes and the other fails.`,
        ),
      ],
    },
    modelsSection(setting, modelsOf(shortlist.candidates), [
      ['Not known to be within the limits', modelsOf(shortlist.unknown)],
      ['Outside the limits', modelsOf(shortlist.ranked.filter(({ isWithin }) => isWithin === false))],
      ['Ruled out for harm', modelsOf(shortlist.barred)],
      ['Too few scores to rank', selection.pool.filter((model) => !ranked.has(model))],
    ]),
  ]);
}
