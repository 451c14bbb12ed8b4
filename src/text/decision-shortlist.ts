import { headToHead } from '../domain/comparison/comparison.ts';
import { hasLimits, type Limits, type Shortlist } from '../domain/decision/shortlist.ts';
import type { Work } from '../domain/decision/work.ts';
import type { Measure } from '../domain/ranking/criteria.ts';
import type { Selection } from '../domain/ranking/selection.ts';
import { figureOf, modelsOf } from '../domain/ranking/standings.ts';
import { creatorsOf, type Model, slug } from '../domain/release/release.ts';
import { sum } from '../domain/statistics.ts';
import { MEASURE_NAMES } from './choices.ts';
import type { FirstPlaceStatus } from './first-place.ts';
import { counted, formatDollars, formatFigure, formatShare, listed, ordinal } from './format.ts';
import { barredSentences, excessHarmSentence } from './harms.ts';
import { namesOf, plainName } from './model-names.ts';

// Decide without a job: the view's own ranking, within the user's limits.

export const NO_JOB = 'No job is picked, so these benchmarks may not test your work.';

/** Empty where there are none. */
export function limitsSentence(
  { creator, allowed, openWeightsOnly, availableOnly, budget }: Limits,
  models: readonly Model[],
): string {
  const makers = creatorsOf(models).filter((name) => creator?.includes(slug(name)));
  const named = models.filter(({ id }) => allowed?.includes(id)).map(plainName);
  const limits = [
    (creator ?? allowed) && (listed([...makers, ...named], 4) || 'no model'),
    openWeightsOnly && 'open weights only',
    availableOnly && 'none past its shutdown date',
    budget !== undefined && `at most ${formatDollars(budget)} a run`,
  ].filter(Boolean);
  return limits.join('; ');
}

export function shortlistHeadline(
  { candidates, unknown, barred }: Shortlist,
  limits: Limits,
  status: FirstPlaceStatus,
): string {
  const first = modelsOf(candidates.filter(({ rank }) => rank === candidates[0]?.rank));
  if (first.length === 0) return `No ranked model is ${unknown.length > 0 ? 'known to be ' : ''}within your limits`;
  const among = unknown.length > 0 ? ' of those known to be within your limits' : ' within your limits';
  const opening = `${namesOf(first)} ${first.length > 1 ? 'tie for first' : 'ranks highest'}${hasLimits(limits) ? among : ''}${barred.length > 0 ? `, once ${namesOf(modelsOf(barred))} ${barred.length > 1 ? 'are' : 'is'} ruled out for harm` : ''}`;
  if (first.length > 1) return opening;
  if (status === 'pending') return `${opening}. Checking whether that holds…`;
  if (status === 'failed') return `${opening}, but its lead could not be checked`;
  const better = candidates.find(({ model }) => model.id === status.reversal?.better)?.model;
  if (better && first[0]?.id === status.reversal?.worse)
    return `${opening}, but ${plainName(better)} is significantly better in a direct comparison`;
  // The check is of first place in the pool, and says nothing of a lead further down.
  if (status.verdict === 'settled' || candidates[0]?.rank !== 1) return opening;
  return `${opening}, but that is ${status.verdict === 'untested' ? 'untested' : 'not settled'}`;
}

/** Who is ruled out for harm, and where the first candidate does more of it than another. */
export function shortlistHarms({ barred, harms, candidates }: Shortlist): string {
  return [barredSentences(barred, modelsOf(candidates)), ...harms.map((harm) => excessHarmSentence(harm))]
    .join(' ')
    .trim();
}

/** The first candidate against the best model that the limits rule out, and those that they may not. */
export function tradeOffSentence(
  { candidates, outsider, unknown }: Shortlist,
  selection: Selection,
  measure: Measure,
): string {
  const [choice] = candidates;
  const higher = modelsOf(unknown.filter(({ rank = 0 }) => rank <= (choice?.rank ?? rank)));
  const doubt =
    higher.length > 0 ? `${namesOf(higher)} may be within your limits: a cost, maker or licence is unknown.` : '';
  if (!outsider || !choice) return doubt;
  const { wins, ties, losses } = headToHead(selection.benchmarks, choice.model, outsider.model);
  const [ours, theirs] = [choice, outsider].map((standing) => formatFigure(figureOf(standing, measure)));
  const place = `${plainName(choice.model)} is ${ordinal(choice.rank ?? 0)}, with a ${MEASURE_NAMES[measure].toLowerCase()} of ${ours}`;
  const opening = outsider.rank === 1 && choice.rank !== 1 ? `Your limits give up first place: ${place}` : place;
  return `${opening}. ${plainName(outsider.model)}, at ${theirs}, is the best model outside them, and scores better on ${losses} of ${counted(wins + ties + losses, 'benchmark')}. ${doubt}`.trim();
}

/** Past this many parts, those at the plain weight of 1 are told as one. */
const MOST_PARTS = 12;

export function workInWords(work: readonly Work[]): string[] {
  const plain = work.length > MOST_PARTS ? work.filter(({ weight }) => weight === 1) : [];
  const rest = {
    name: 'Everything else',
    weight: 1,
    share: sum(plain.map(({ share }) => share)),
    benchmarkCount: sum(plain.map(({ benchmarkCount }) => benchmarkCount)),
  };
  return (plain.length > 0 ? [...work.filter(({ weight }) => weight !== 1), rest] : work).map(
    ({ name, weight, share, benchmarkCount }) =>
      `${name}: weight ${weight}, ${weight === 0 ? 'left out' : `${formatShare(share)} of the result, ${counted(benchmarkCount, 'benchmark')}`}`,
  );
}
