import { greatest } from 'd3-array';
import { headToHead } from '../domain/comparison/comparison.ts';
import { isSignificant, type Pair, verdictOf } from '../domain/comparison/difference.ts';
import { flawedCause } from '../domain/comparison/flawed-cause.ts';
import { missingCases } from '../domain/comparison/gate.ts';
import { harmCount } from '../domain/comparison/harm.ts';
import type { SubgroupComparison } from '../domain/comparison/subgroups.ts';
import type { Comparison } from '../domain/comparison/verdict.ts';
import type { Measure } from '../domain/ranking/criteria.ts';
import type { Selection } from '../domain/ranking/selection.ts';
import { byModelId, leadersOf, type Standing } from '../domain/ranking/standings.ts';
import { type Benchmark, type Model, scoreOf, shortName } from '../domain/release/release.ts';
import { scaled } from '../domain/uncertainty/interval.ts';
import type { FirstPlaceStatus } from './first-place.ts';
import { counted, decapitalized, formatCount, formatScore, formatSigned, listed } from './format.ts';
import { harmClause } from './harms.ts';
import { averagedIn, formatInterval, gainInWords, unitOf } from './verdicts.ts';

/** An untested drop of this share of its scale is too large to leave to the chart. */
const LARGE_DROP = 0.1;

/** The counts of each harm, which come before anything else. */
export function harmFindings({ baseline, candidate, harms }: Comparison): string[] {
  return harms.map(({ criterion }) => `${harmClause(criterion, candidate, [baseline])}.`);
}

/** The test of each harm, which the two models' own intervals cannot show: they may overlap where it is significant. */
export function harmTests({ candidate, harms }: Comparison): string {
  const sentences = harms.map(({ criterion, verdict, gain, isBounded }) => {
    const name = harms.length > 1 ? ` on “${criterion.name}”` : '';
    if (!gain || !isBounded) return `The difference${name} cannot be tested.`;
    const unit = unitOf(criterion.benchmarks);
    const excess = scaled(gain, -unit.size);
    const isRate =
      harmCount(criterion, candidate)?.cases && criterion.benchmarks.every(({ scale }) => scale && unit.size === 100);
    const size = isRate
      ? ` ${formatSigned(excess.estimate, 1)} percentage points (95% confidence interval ${formatInterval(excess, 1)}), which is`
      : '';
    const pooled = verdictOf(gain);
    const reading = isSignificant(pooled)
      ? 'significant'
      : verdict === 'worse'
        ? 'significant on one job, though not over all'
        : 'not significant';
    return `The difference${name} is${size} ${reading}.`;
  });
  return sentences.join(' ');
}

/** What a mean would hide, the gravest first. */
export function comparisonCaveats(
  selection: Selection,
  comparison: Comparison,
  subgroups: readonly SubgroupComparison[],
): string[] {
  const isAdjusted = comparison.differences.some(({ raters }) => raters === 'adjusted');
  return [
    subgroupFinding(comparison, subgroups),
    untestedDropFinding(comparison),
    missingFinding(comparison),
    flawFinding(selection, comparison),
    isAdjusted
      ? 'Different raters scored the two models, so the difference is adjusted for how lenient each rater is.'
      : '',
  ].filter(Boolean);
}

/** Only what the whole does not show: naming one subgroup of a general loss would seem to clear the others. */
function subgroupFinding(whole: Comparison, subgroups: readonly SubgroupComparison[]): string {
  const where = (isSo: (comparison: Comparison) => boolean): string =>
    listed(
      subgroups
        .filter(({ comparison }) => isSo(comparison) && !isSo(whole))
        .map(({ name, cases }) => `“${name}” (${counted(cases, 'case')})`),
    );
  const worse = where((one) => one.onScores === 'worse' && !averagedIn(one)[0]?.isSafety);
  const harmful = where(({ harms }) => harms.some(({ verdict }) => verdict === 'worse'));
  const clauses = [
    harmful && `does significantly more harm in ${harmful}`,
    worse && `scores significantly worse in ${worse}`,
  ];
  return worse || harmful ? `By subgroup, ${shortName(whole.candidate)} ${listed(clauses.filter(Boolean))}.` : '';
}

function untestedDropFinding({ baseline, candidate, differences }: Comparison): string {
  const scoreIn = (benchmark: Benchmark, model: Model): string => formatScore(benchmark, scoreOf(benchmark, model));
  const drops = differences
    .filter(({ interval, benchmark, gain }) => !interval && !benchmark.isSafety && gain.estimate <= -LARGE_DROP)
    .sort((a, b) => a.gain.estimate - b.gain.estimate)
    .map(
      ({ benchmark }) => `${benchmark.name} (${scoreIn(benchmark, candidate)} against ${scoreIn(benchmark, baseline)})`,
    );
  if (drops.length === 0 || differences.length === 1) return '';
  return `${shortName(candidate)} scores far worse on ${listed(drops, 3)}, where the difference cannot be tested.`;
}

function missingFinding({ baseline, candidate, differences }: Comparison): string {
  const sides = [
    { baseline, candidate },
    { baseline: candidate, candidate: baseline },
  ];
  const sentences = sides.flatMap((side) => {
    const gaps = differences.flatMap((found) => {
      const cases = found.paired && missingCases(found, side);
      return cases ? { ...cases, benchmark: found.benchmark } : [];
    });
    const worst = greatest(gaps, ({ missing, of }) => missing / of);
    if (!worst) return [];
    const { benchmark, missing, of } = worst;
    const fate = benchmark.evidence?.[side.candidate.row]?.blanks?.areFailures
      ? 'count as failures'
      : 'are left out for both models';
    const others = new Set(gaps.map((gap) => gap.benchmark.caseSet ?? gap.benchmark)).size - 1;
    const more = others > 0 ? `, and for some of ${counted(others, 'other test')}` : '';
    return `${shortName(side.candidate)} has no result for ${formatCount(missing)} of ${counted(of, 'case')} of ${benchmark.caseSet ?? benchmark.name}${more}. Such cases ${fate}.`;
  });
  return sentences.join(' ');
}

function flawFinding(selection: Selection, comparison: Comparison): string {
  const cause = flawedCause(selection, comparison);
  if (!cause) return '';
  const { benchmark, without } = cause;
  const benchmarks = averagedIn(comparison);
  const [baseline, candidate] = [comparison.baseline, comparison.candidate].map(shortName);
  const problem = decapitalized(benchmark.problems?.[0]?.title ?? '');
  const rest = benchmarks.every(({ scale }) => scale)
    ? ` Without it, ${candidate} averages ${gainInWords(without, unitOf(benchmarks), 'points')}.`
    : '';
  return `Most of the gap between ${candidate} and ${baseline} comes from ${benchmark.name}, which has a known problem: ${problem}.${rest}`;
}

/** For a model that is significantly worse than the leader here, and yet a contender on the leaderboard. */
export function contenderSentence(
  comparison: Comparison,
  standings: readonly Standing[],
  status: FirstPlaceStatus,
): string {
  const { baseline, candidate, verdict } = comparison;
  const [ahead, behind] = verdict === 'better' ? [candidate, baseline] : [baseline, candidate];
  if (typeof status === 'string' || !isSignificant(verdict) || !status.contenders.includes(behind.id)) return '';
  const leaders = leadersOf(standings);
  if (leaders.includes(behind))
    return `${shortName(behind)} is still ranked first, because the ranking uses all its scores as they stand. This comparison uses the mean score on what both models have.`;
  if (!leaders.includes(ahead)) return '';
  const ranked = standings.filter(({ rank }) => rank !== undefined).length;
  return `${shortName(behind)} is still a contender on the leaderboard: among ${counted(ranked, 'model')}, it takes stronger evidence to rule one out.`;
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
