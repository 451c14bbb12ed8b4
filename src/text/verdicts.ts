import { headToHead } from '../domain/comparison/comparison.ts';
import { type Difference, isSignificant, type Pair, type Verdict, verdictOf } from '../domain/comparison/difference.ts';
import type { RankedComparison as Comparison } from '../domain/comparison/verdict.ts';
import type { Measure } from '../domain/ranking/criteria.ts';
import type { Selection } from '../domain/ranking/selection.ts';
import { byModelId, type Standing } from '../domain/ranking/standings.ts';
import { shortName } from '../domain/release/release.ts';
import type { Grounds, Interval } from '../domain/uncertainty/interval.ts';
import { FEWEST_UNITS } from '../domain/uncertainty/resampling.ts';
import { TAIL } from '../domain/uncertainty/student.ts';
import { WHAT_A_TEST_NEEDS } from './first-place.ts';
import { capitalized, counted, formatCount, formatSigned, listed } from './format.ts';

export const VERDICT_NAMES: Record<Verdict, string> = {
  better: 'Better',
  worse: 'Worse',
  unclear: 'Unclear',
  untested: 'Untested',
};

export function comparisonHeadline(pair: Pair, { verdict, differences }: Comparison): string {
  const [baseline, candidate] = [shortName(pair.baseline), shortName(pair.candidate)];
  if (differences.length === 0) return `${baseline} and ${candidate} share no benchmark, so they cannot be compared`;
  if (verdict === 'untested') return `The difference between ${candidate} and ${baseline} is untested`;
  const [only] = differences;
  const scope = only && differences.length === 1 ? `on ${only.benchmark.name}` : 'overall';
  return verdict === 'unclear'
    ? `${candidate} cannot be told apart from ${baseline} ${scope}`
    : `${candidate} is ${verdict} than ${baseline} ${scope}`;
}

/** Why the overall verdict is what it is. */
export function comparisonReason({ verdict, differences, counted, tested, choice, noise }: Comparison): string {
  if (differences.length === 0) return 'Nothing is known of what would get better or worse.';
  if (counted === 0) return 'None of their shared benchmarks has a bounded scale, so there is no macro-average.';
  if (verdict === 'untested') return WHAT_A_TEST_NEEDS;
  const [byChoice, byNoise] = [verdictOf(choice), verdictOf(noise)];
  if (verdict !== 'unclear') {
    if (!choice) return 'The gap is larger than noise, on this one benchmark.';
    return noise
      ? `The gap survives both another choice of benchmarks and the noise within them${tested < counted ? ', where that is known' : ''}.`
      : 'The gap survives another choice of benchmarks, whose noise is not known.';
  }
  const doubts = [
    byChoice === 'unclear' && 'another choice of benchmarks could erase the gap',
    byNoise === 'unclear' &&
      (tested < counted && counted < FEWEST_UNITS
        ? 'noise, or scores that cannot be tested, could explain it'
        : 'the gap in scores is within noise'),
  ].filter((doubt) => doubt !== false);
  return `${capitalized(listed(doubts) || 'one model wins more often, but the other scores more on average')}. That does not make them the same.`;
}

/** "3 of the 20 tested differences are real…", with what chance alone would give. Empty where none is tested. */
export function chanceSentence(verdicts: readonly Verdict[], noun = 'benchmark'): string {
  const tested = verdicts.filter((verdict) => verdict !== 'untested').length;
  if (tested < 2) return '';
  const real = verdicts.filter(isSignificant).length;
  const expected = Number((2 * TAIL * tested).toFixed(tested < 40 ? 1 : 0));
  return `${real > 0 ? formatCount(real) : 'None'} of ${counted(tested, `tested ${noun}`)} ${real > 1 ? 'show' : 'shows'} a real difference; chance alone would give up to ${expected} on average.`;
}

/** For a head-to-head count that points the other way than the ranking. */
export function contradictionSentence(
  pair: Pair,
  standings: readonly Standing[],
  selection: Selection,
  measure: Measure,
): string {
  const tally = headToHead(selection.benchmarks, pair.candidate, pair.baseline);
  const byId = byModelId(standings);
  const [before, after] = [byId.get(pair.baseline.id), byId.get(pair.candidate.id)];
  if (!before?.rank || !after?.rank || (tally.wins - tally.losses) * (before.rank - after.rank) >= 0) return '';
  const [winner, leader] =
    tally.wins > tally.losses ? [pair.candidate, pair.baseline] : [pair.baseline, pair.candidate];
  const shared = tally.wins + tally.ties + tally.losses;
  const causes = [
    Math.max(before.scored, after.scored) > shared && 'benchmarks that only one of them has',
    selection.weights.some((weight) => weight !== selection.weights[0]) && 'the weights',
    measure === 'macro-average'
      ? 'the size of each gap'
      : selection.pool.length > 2 && 'how each fares against the other models',
  ].filter((cause) => cause !== false);
  return `${shortName(winner)} scores higher more often (${Math.max(tally.wins, tally.losses)} benchmarks to ${Math.min(tally.wins, tally.losses)}), yet ${shortName(leader)} ranks higher, because the ranking also counts ${listed(causes)}.`;
}

const GROUNDS_NAMES: Record<Grounds, string> = {
  items: 'Unpaired, from item scores',
  'standard-error': 'Unpaired, from standard errors',
  proportion: 'Unpaired, from item counts',
  'item-count': 'Cautious, from item counts',
};

/** How one benchmark's difference was tested. */
export function testInWords({ paired, grounds }: Difference): string {
  if (!paired) return grounds ? GROUNDS_NAMES[grounds] : 'No test';
  const patients = paired.clusters < paired.count ? ` of ${counted(paired.clusters, 'patient')}` : '';
  const changed = paired.changed > 0 ? `; ${formatCount(paired.changed)} more differ in content` : '';
  return `Paired on ${counted(paired.count, 'item')}${patients}${changed}`;
}

export function formatInterval({ low, high }: Interval, decimals = 3): string {
  return `${formatSigned(low, decimals)} to ${formatSigned(high, decimals)}`;
}
