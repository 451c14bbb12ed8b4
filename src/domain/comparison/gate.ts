import type { Selection } from '../ranking/selection.ts';
import { evidenceOf } from '../release/evidence.ts';
import { type Benchmark, scoreOf } from '../release/release.ts';
import { FEWEST_UNITS } from '../uncertainty/resampling.ts';
import { TAIL } from '../uncertainty/student.ts';
import type { Difference, Pair } from './difference.ts';
import { holdsAt, type MeanGain } from './mean-gain.ts';
import type { SubgroupComparison } from './subgroups.ts';
import { type Comparison, scoredIn } from './verdict.ts';

/** One thing that the gate tests. Harm in a subgroup has both names. */
export interface Check {
  kind: 'overall' | 'benchmark' | 'safety' | 'subgroup';
  name?: string;
  subgroup?: string;
}

/** Something that the baseline has, and that could not be tested. */
export interface Omission {
  cause: 'no-score' | 'no-test' | 'raters' | 'few-cases' | 'missing-cases' | 'small-subgroup';
  name: string;
  cases?: { missing: number; of: number };
}

export interface Gate {
  outcome: 'passed' | 'worse' | 'untested';
  checks: number;
  failed: Check[];
  /** Worse if each were the only test, but not once their number is allowed for. */
  excused: Check[];
  omissions: Omission[];
}

interface Test {
  check: Check;
  result: Pick<MeanGain, 'verdict' | 'gain' | 'consistency'>;
}

/** The share of the baseline's cases that the candidate may lack. */
const MOST_MISSING = 1 / 20;

/** Whether the candidate may replace the baseline. It passes only what has been tested. */
export function gateOf(
  { benchmarks }: Selection,
  comparison: Comparison,
  subgroups: readonly SubgroupComparison[],
): Gate {
  const { differences } = comparison;
  const { safety, whole, parts } = testsOf(comparison, subgroups);
  // The overall verdict stands as it is, and the harms share as many false alarms again. The parts overlap both.
  const families = [
    { tests: safety, tail: TAIL },
    { tests: whole, tail: TAIL },
    { tests: parts, tail: safety.length > 0 ? TAIL / 2 : TAIL },
  ];
  const alarms = families.flatMap(({ tests, tail }) =>
    tests
      .filter(({ result }) => result.verdict === 'worse')
      .map(({ check, result }) => ({ check, isFirm: holdsAt(result, tail / tests.length) })),
  );
  const failed = alarms.filter(({ isFirm }) => isFirm).map(({ check }) => check);
  const excused = alarms.filter(({ isFirm }) => !isFirm).map(({ check }) => check);

  const byBenchmark = new Map(differences.map((found) => [found.benchmark, found]));
  const omissions = [
    ...benchmarks.flatMap((benchmark) => omissionOn(benchmark, byBenchmark.get(benchmark), comparison) ?? []),
    ...subgroups.filter(isDropTooSmallToTest).map(({ name }): Omission => ({ cause: 'small-subgroup', name })),
  ];
  const outcome =
    failed.length > 0 ? 'worse' : omissions.length > 0 || differences.length === 0 ? 'untested' : 'passed';
  return { outcome, checks: safety.length + whole.length + parts.length, failed, excused, omissions };
}

function testsOf(
  comparison: Comparison,
  subgroups: readonly SubgroupComparison[],
): Record<'safety' | 'whole' | 'parts', Test[]> {
  const onBenchmark = (result: Difference): Test => ({
    check: { kind: result.benchmark.isSafety ? 'safety' : 'benchmark', name: result.benchmark.name },
    result,
  });
  const onHarms = ({ harms }: Comparison, subgroup?: string): Test[] =>
    harms.map((result) => ({ check: { kind: 'safety', name: result.criterion.name, subgroup }, result }));
  const onScores = (check: Check, mean: Comparison): Test => ({ check, result: { ...mean, verdict: mean.onScores } });
  const scored = scoredIn(comparison);
  const several = [scored, ...comparison.harms.map((harm) => harm.differences)].filter((some) => some.length > 1);
  return {
    safety: onHarms(comparison),
    whole: scored.length > 1 ? [onScores({ kind: 'overall' }, comparison)] : scored.map(onBenchmark),
    parts: [
      ...several.flat().map(onBenchmark),
      ...subgroups.flatMap(({ name: subgroup, comparison: part }) => [
        ...(scoredIn(part).length > 0 ? [onScores({ kind: 'subgroup', subgroup }, part)] : []),
        ...onHarms(part, subgroup),
      ]),
    ],
  };
}

function omissionOn(benchmark: Benchmark, found: Difference | undefined, pair: Pair): Omission | undefined {
  const { name } = benchmark;
  if (scoreOf(benchmark, pair.baseline) === undefined) return undefined;
  if (!found) return { cause: 'no-score', name };
  const cases = missingCases(found, pair);
  if (cases && cases.missing > MOST_MISSING * cases.of) return { cause: 'missing-cases', name, cases };
  if (!found.interval) return { cause: found.raters ? 'raters' : 'no-test', name };
  const count = found.paired?.clusters ?? evidenceOf(benchmark, pair.candidate).items ?? FEWEST_UNITS;
  return count < FEWEST_UNITS ? { cause: 'few-cases', name } : undefined;
}

/** The baseline's cases that the candidate left blank, failed on or never ran. Undefined where there are none. */
export function missingCases({ benchmark, paired }: Difference, pair: Pair): Omission['cases'] {
  const [before, after] = [evidenceOf(benchmark, pair.baseline), evidenceOf(benchmark, pair.candidate)];
  const shared = paired?.count ?? after.items ?? 0;
  const absent = shared > 0 ? Math.max(0, (before.items ?? 0) - shared) : 0;
  const { count = 0, areFailures = false } = after.blanks ?? {};
  const unscored = areFailures ? absent : Math.max(absent, count);
  const missing = unscored + (areFailures ? count : 0);
  return missing > 0 ? { missing, of: shared + unscored } : undefined;
}

/** A rare subgroup cannot hold up every update, but one in which the candidate did worse is not waved through. */
function isDropTooSmallToTest({ comparison }: SubgroupComparison): boolean {
  return [comparison, ...comparison.harms].some(
    ({ gain, differences }) =>
      (gain?.estimate ?? 0) < 0 && differences.every(({ paired }) => (paired?.clusters ?? 0) < FEWEST_UNITS),
  );
}
