import { sort } from 'd3-array';
import type { Pair } from '../domain/comparison/difference.ts';
import type { Gate } from '../domain/comparison/gate.ts';
import { harmCount } from '../domain/comparison/harm.ts';
import type { RaterStudy } from '../domain/comparison/raters.ts';
import type { SubgroupComparison } from '../domain/comparison/subgroups.ts';
import type { Comparison, RankedComparison } from '../domain/comparison/verdict.ts';
import { scoreOf } from '../domain/release/release.ts';
import type { Interval } from '../domain/uncertainty/interval.ts';
import { averagedIn, testInWords, VERDICT_NAMES } from '../text/verdicts.ts';
import { jsonHead, type Provenance, type Sheet } from './sheet.ts';

export function comparisonSheet({ baseline, candidate }: Pair, { differences }: Comparison): Sheet {
  const figures = [baseline.name, candidate.name, 'Difference', '95% low', '95% high'];
  return {
    title: `${candidate.name} against ${baseline.name}`,
    columns: [
      { label: 'Benchmark' },
      ...figures.map((label) => ({ label, decimals: 3 })),
      { label: 'Verdict' },
      { label: 'Test' },
    ],
    rows: sort(differences, ({ benchmark }) => !benchmark.isSafety).map((found) => [
      `${found.benchmark.name}${found.benchmark.lowerIsBetter ? ' (lower is better)' : ''}`,
      scoreOf(found.benchmark, baseline),
      scoreOf(found.benchmark, candidate),
      found.difference,
      found.interval?.low,
      found.interval?.high,
      VERDICT_NAMES[found.verdict],
      testInWords(found),
    ]),
  };
}

interface Findings {
  pair: Pair;
  comparison: RankedComparison;
  subgroups: readonly SubgroupComparison[];
  raters: readonly RaterStudy[];
  gate: Gate | undefined;
}

export function writeComparisonJson(
  { pair, comparison, subgroups, raters, gate }: Findings,
  provenance: Provenance,
): string {
  const { baseline, candidate } = pair;
  const json = {
    ...jsonHead('comparison', provenance),
    baseline: baseline.id,
    candidate: candidate.id,
    verdict: comparison.verdict,
    gain: endsOf(comparison.isBounded ? comparison.gain : undefined),
    choice: endsOf(comparison.choice),
    noise: endsOf(comparison.noise),
    caveats: provenance.caveats ?? [],
    benchmarks: comparison.differences.map(({ benchmark, difference, interval, paired, grounds, raters, verdict }) => ({
      id: benchmark.id,
      name: benchmark.name,
      difference,
      low: interval?.low ?? null,
      high: interval?.high ?? null,
      paired: paired !== undefined,
      items: paired?.count ?? null,
      cautious: grounds === 'item-count',
      raters: raters ?? null,
      verdict,
    })),
    subgroups: subgroups.map(({ name, cases, comparison }) => ({
      name,
      items: cases,
      verdict: comparison.verdict,
      gain: endsOf(averagedIn(comparison).every(({ scale }) => scale) ? comparison.gain : undefined),
    })),
    harms: comparison.harms.map(({ criterion, verdict }) => {
      const [before, after] = [baseline, candidate].map((model) => harmCount(criterion, model)?.cases);
      const counts = (cases: typeof before) => (cases ? { harmed: cases.harmed, cases: cases.of } : null);
      return { name: criterion.name, baseline: counts(before), candidate: counts(after), verdict };
    }),
    raters: raters.map(({ id, agreement, leniency }) => ({
      id,
      agreement: agreement ? { ...agreement, value: agreement.value ?? null } : null,
      leniency: leniency ?? null,
    })),
    gate: gate ? { outcome: gate.outcome, failed: gate.failed, untested: gate.omissions } : null,
  };
  return `${JSON.stringify(json, null, 2)}\n`;
}

function endsOf(interval: Interval | undefined): Interval | null {
  return interval ? { estimate: interval.estimate, low: interval.low, high: interval.high } : null;
}
