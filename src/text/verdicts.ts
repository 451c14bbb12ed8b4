import { type Difference, isSignificant, type Verdict, verdictOf } from '../domain/comparison/difference.ts';
import { pairedCases } from '../domain/comparison/subgroups.ts';
import { type Comparison, scoredIn } from '../domain/comparison/verdict.ts';
import { averaged } from '../domain/release/evidence.ts';
import { type Benchmark, shortName } from '../domain/release/release.ts';
import type { Grounds, Interval } from '../domain/uncertainty/interval.ts';
import { TAIL } from '../domain/uncertainty/student.ts';
import { OWN_RATERS, WHAT_A_TEST_NEEDS } from './first-place.ts';
import { capitalized, counted, decimalsOf, formatCount, formatFigure, formatSigned, listed } from './format.ts';

export const VERDICT_NAMES: Record<Verdict, string> = {
  better: 'Better',
  worse: 'Worse',
  unclear: 'Unclear',
  untested: 'Untested',
};

/** The gravest first. */
export const VERDICT_HEADINGS: Record<Verdict, string> = {
  worse: 'Significantly worse',
  better: 'Significantly better',
  unclear: 'No significant difference',
  untested: 'Cannot be tested',
};

function isHarmful({ harms }: Comparison): boolean {
  return harms.some(({ verdict }) => verdict === 'worse');
}

function benchmarksWhere(verdict: Verdict, comparison: Comparison): Benchmark[] {
  return scoredIn(comparison).flatMap((one) => (one.verdict === verdict ? one.benchmark : []));
}

/** The verdict in one sentence. Harm comes first, and no significant loss is left out. */
export function comparisonHeadline(comparison: Comparison): string {
  const { differences, harms, onScores, gain } = comparison;
  const [baseline, candidate] = [shortName(comparison.baseline), shortName(comparison.candidate)];
  if (differences.length === 0) return `${baseline} and ${candidate} share no benchmark, so they cannot be compared`;

  const scored = scoredIn(comparison).length;
  const [worse, better] = [benchmarksWhere('worse', comparison), benchmarksWhere('better', comparison)];
  const lost = worse.length > 2 ? countInWords(worse) : listed(worse.map(({ name }) => name));
  if (isHarmful(comparison)) {
    const loss = lost && `, and is significantly worse on ${lost}`;
    const scores = { better: ', although it scores better', worse: ', and scores worse' }[onScores as string];
    return `${candidate} does significantly more harm than ${baseline}${loss || (scored > 0 && scores) || ''}`;
  }
  const isSafer = harms.some(({ verdict }) => verdict === 'better');
  if (isSafer && scored === 0) return `${candidate} does significantly less harm than ${baseline}`;

  const against = `${baseline} ${scopeOf(comparison)}`;
  const direction = gain?.estimate ? (gain.estimate > 0 ? 'better than' : 'worse than') : 'the same as';
  const won = better[0] ? ` and better on ${worse.length > 2 ? better.length : countInWords(better)}` : '';
  const [opening, losses] = {
    better: [`is significantly better than ${against}`, `, but significantly worse on ${lost}`],
    worse: [`is significantly worse than ${against}`, `, including on ${lost}`],
    unclear: [`cannot be told apart from ${against}`, `, but is significantly worse on ${lost}${won}`],
    untested: [`scores ${direction} ${against}, but the difference cannot be tested`, ''],
  }[onScores];
  return `${candidate} ${opening}${scored > 1 && lost ? losses : ''}${isSafer ? '; it does significantly less harm' : ''}`;
}

/** The same for one or more candidates against one baseline. Of several, it names only those that stand out. */
export function comparisonsHeadline(comparisons: readonly Comparison[]): string {
  const [first, another] = comparisons as [Comparison, ...Comparison[]];
  if (!another) return comparisonHeadline(first);
  const baseline = shortName(first.baseline);
  const who = (some: Comparison[], singular: string, plural: string): string =>
    `${listed(some.map(({ candidate }) => shortName(candidate)))} ${some.length > 1 ? plural : singular}`;
  const harmful = comparisons.filter(isHarmful);
  const better = comparisons.filter(({ verdict }) => verdict === 'better');
  const hasLoss = better.some((one) => benchmarksWhere('worse', one).length > 0);
  const findings = [
    harmful[0] && `${who(harmful, 'does', 'do')} significantly more harm than ${baseline}`,
    better[0] &&
      `${who(better, 'is', 'are')} significantly better than ${baseline}${hasLoss ? ' on average, with significant losses on some tests' : ''}`,
  ].filter(Boolean);
  if (findings.length > 0) return findings.join('; ');
  if (comparisons.every(({ verdict }) => verdict === 'worse'))
    return `Every alternative here is significantly worse than ${baseline}`;
  const losing = comparisons.filter((one) => benchmarksWhere('worse', one).length > 0);
  const losers = losing.length === comparisons.length ? 'each is' : who(losing, 'is', 'are');
  const losses = losing.length > 0 ? `, and ${losers} significantly worse on at least one test` : '';
  return `No alternative here is shown to be better than ${baseline} on average${losses}`;
}

/** The benchmarks that the mean is over. */
export function averagedIn({ differences }: Comparison): readonly Benchmark[] {
  return averaged(differences.map(({ benchmark }) => benchmark));
}

/** "3 benchmarks", or "5 criteria" where each is one. */
export function countInWords(benchmarks: readonly Benchmark[]): string {
  const areCriteria = benchmarks.every(({ caseSet }) => caseSet);
  return areCriteria ? counted(benchmarks.length, 'criterion', 'criteria') : counted(benchmarks.length, 'benchmark');
}

/** Only a sample of tests can speak for others like them. */
function scopeOf(comparison: Comparison): string {
  const [first, ...others] = averagedIn(comparison);
  if (others.length === 0) return `on ${first?.name}`;
  return comparison.isSample ? 'overall' : 'on these tests';
}

/** What gains are told in: the benchmarks' own scale where they share one such as 1 to 5, or else points out of 100. */
export interface Unit {
  size: number;
  decimals: number;
  /** Completes "2.0 points better". */
  scale: string;
}

export function unitOf(benchmarks: readonly Benchmark[]): Unit {
  const { min = 0, max = 1 } = benchmarks[0]?.scale ?? {};
  const isShared = benchmarks.every(({ scale }) => scale?.min === min && scale.max === max);
  return isShared && max - min > 1 && max - min !== 100
    ? { size: max - min, decimals: 2, scale: `on the scale of ${min} to ${max}` }
    : { size: 100, decimals: 1, scale: 'out of 100' };
}

/** "2.0 worse", or with a noun "2.0 points worse". */
export function gainInWords(gain: number, { size, decimals }: Unit, noun = ''): string {
  const figure = formatFigure(Math.abs(gain) * size, decimals);
  return [figure, noun, Number(figure) > 0 && (gain > 0 ? 'better' : 'worse')].filter(Boolean).join(' ');
}

/** How large the difference is, what it rests on, and how far it can be trusted. */
export function comparisonSummary(comparison: Comparison): string {
  const { differences, onScores, gain, isBounded, tested } = comparison;
  const benchmarks = averagedIn(comparison);
  const [only] = differences.filter(({ benchmark }) => benchmarks.includes(benchmark));
  if (!only || !gain) return 'Nothing is known of what would get better or worse.';
  const run = differences.filter(
    (found) => benchmarks.includes(found.benchmark) && found.gain.estimate * gain.estimate > 0,
  );
  const byRun =
    verdictOf(gain) === 'unclear'
      ? `A few large differences keep that interval wide, but it scores ${onScores} on ${run.length} of the ${benchmarks.length}, which chance does not explain (signed-rank test, P < 0.005).`
      : '';
  const readings = {
    better: byRun,
    worse: byRun,
    unclear: isBounded
      ? 'That is not statistically significant, which does not make the two equal.'
      : `Only ${tested} of the ${counted(benchmarks.length, 'benchmark')} can be tested, and that does not settle it.`,
    untested: differences.some(({ raters }) => raters === 'confounded') ? OWN_RATERS : WHAT_A_TEST_NEEDS,
  };
  // Its counts are the summary.
  if (only.benchmark.isSafety) return readings[onScores];
  return `${sizeSentence(comparison, gain, only)} ${readings[onScores]}`.trim();
}

function sizeSentence(comparison: Comparison, gain: Interval, first: Difference): string {
  const benchmarks = averagedIn(comparison);
  if (benchmarks.some(({ scale }) => !scale)) {
    if (benchmarks.length > 1) return 'Not every benchmark has a fixed scale, so the overall difference has no size.';
    const decimals = decimalsOf(first.benchmark);
    const range = first.interval ? ` (95% confidence interval ${formatInterval(first.interval, decimals)})` : '';
    return `The difference is ${formatSigned(first.difference, decimals)}${range}.`;
  }
  const unit = unitOf(benchmarks);
  const cases = pairedCases(comparison.differences);
  const basis = [benchmarks.length > 1 && countInWords(benchmarks), cases && counted(cases, 'case')].filter(Boolean);
  const context = [comparison.harms.length > 0 && 'harm aside, ', basis.length > 0 && `over ${basis.join(' and ')}, `];
  const opening = capitalized(context.filter(Boolean).join(''));
  const isLevel = Number(formatFigure(Math.abs(gain.estimate) * unit.size, unit.decimals)) === 0;
  const seen = isLevel ? 'the same' : `${gainInWords(gain.estimate, unit, 'points')} ${unit.scale}`;
  const range =
    comparison.isBounded && Number.isFinite(gain.low) ? ` (95% confidence interval: ${rangeInWords(gain, unit)})` : '';
  return `${opening}${shortName(comparison.candidate)} ${benchmarks.length > 1 ? 'averages' : 'scores'} ${seen}${range}.`;
}

/** "1.0 worse to 5.0 better", or on one side of zero "3.2 to 18.1 better". */
function rangeInWords({ low, high }: Interval, unit: Unit): string {
  if (low * high <= 0) return `${gainInWords(low, unit)} to ${gainInWords(high, unit)}`;
  const [near, far] = low > 0 ? [low, high] : [high, low];
  return `${formatFigure(Math.abs(near) * unit.size, unit.decimals)} to ${gainInWords(far, unit)}`;
}

/** From this many tests on, chance alone is likely enough to give a significant one that it must be said. */
const MANY_TESTS = 8;

/** How many of several differences are significant. Empty where fewer than two are tested. */
export function chanceSentence(verdicts: readonly Verdict[]): string {
  const tested = verdicts.filter((verdict) => verdict !== 'untested').length;
  if (tested < 2) return '';
  const count = verdicts.filter(isSignificant).length;
  const all = `the ${formatCount(tested)} ${tested < verdicts.length ? 'tested ' : ''}differences`;
  if (count === 0)
    return `${verdicts.length === 2 ? 'Neither difference' : `None of ${all}`} is statistically significant.`;
  const expected = 2 * TAIL * tested;
  const chance = expected < 1 ? 'one could be so by chance' : `about ${Math.round(expected)} could be so by chance`;
  const opening = count === verdicts.length && count === 2 ? 'Both differences' : `${formatCount(count)} of ${all}`;
  return `${opening} ${count > 1 ? 'are' : 'is'} statistically significant.${tested >= MANY_TESTS ? ` Among so many, ${chance}.` : ''}`;
}

const GROUNDS_NAMES: Record<Grounds, string> = {
  items: 'Unpaired, from item scores',
  'standard-error': 'Unpaired, from standard errors',
  proportion: 'Unpaired, from item counts',
  'item-count': 'Cautious, from item counts',
};

/** How one benchmark's difference was tested. */
export function testInWords({ paired, grounds, raters }: Omit<Difference, 'gain'>): string {
  if (raters === 'confounded') return 'No test: different raters';
  const adjusted = raters ? ', adjusted for raters' : '';
  if (!paired) return grounds ? GROUNDS_NAMES[grounds] : raters ? `Unpaired${adjusted}` : 'No test';
  const patients = paired.clusters < paired.count ? ` of ${counted(paired.clusters, 'patient')}` : '';
  const changed = paired.changed > 0 ? `; ${formatCount(paired.changed)} more differ in content` : '';
  return `Paired on ${counted(paired.count, 'case')}${patients}${adjusted}${changed}`;
}

export function formatInterval({ low, high }: Interval, decimals = 3): string {
  return `${formatSigned(low, decimals)} to ${formatSigned(high, decimals)}`;
}
