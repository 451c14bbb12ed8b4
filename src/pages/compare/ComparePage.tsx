import { type ReactNode, useMemo } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { ProblemCallouts } from '../../components/names/problems.tsx';
import { NoRanking } from '../../components/page/NoRanking.tsx';
import { Page } from '../../components/page/Page.tsx';
import { comparedModels } from '../../domain/comparison/comparison.ts';
import { compareModels } from '../../domain/comparison/verdict.ts';
import type { Model } from '../../domain/release/release.ts';
import { shortName } from '../../domain/release/release.ts';
import { counted, decimalsOf, formatSigned, listed } from '../../text/format.ts';
import { namesOf } from '../../text/model-names.ts';
import { comparisonHeadline, comparisonReason, contradictionSentence, formatInterval } from '../../text/verdicts.ts';
import { Disclosure } from '../../ui/surfaces.tsx';
import { BenchmarkDifferences } from './BenchmarkDifferences.tsx';
import { ByCategory, BySubgroup } from './Breakdowns.tsx';
import { CasesNeeded } from './CasesNeeded.tsx';
import { HeadToHeadMatrix } from './HeadToHeadMatrix.tsx';
import { ModelPickers } from './ModelPickers.tsx';
import { OverallDifference, type Switch } from './OverallDifference.tsx';
import './compare.css';

export function ComparePage(): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const { compare, current } = view;
  const models = useMemo(
    () => comparedModels(release, standings, { compare, current }),
    [release, standings, compare, current],
  );
  const switches = useMemo(() => {
    const [baseline, ...candidates] = models;
    const pairs = baseline ? candidates.map((candidate) => ({ baseline, candidate })) : [];
    return pairs.map((pair): Switch => ({ ...pair, comparison: compareModels(selection, criteria, pair) }));
  }, [models, selection, criteria]);
  const [first] = switches;
  if (!first || selection.benchmarks.length === 0) return <NoRanking />;

  const contradictions = switches.map((pair) => contradictionSentence(pair, standings, selection, criteria.rank));
  const summary = [switches.length === 1 && summaryOf(first), ...contradictions].filter(Boolean).join(' ');
  return (
    <Page
      lead={switches.length === 1 ? comparisonHeadline(first, first.comparison) : leadOf(first.baseline, switches)}
      summary={summary}
    >
      <ModelPickers models={models} />
      {models.some(({ problems }) => problems?.length) && (
        <div className="stack model-caveats">
          {models.map((model) => (
            <ProblemCallouts key={model.id} subject={model} isNamed />
          ))}
        </div>
      )}
      <OverallDifference switches={switches} />
      <BySubgroup switches={switches} />
      <BenchmarkDifferences switches={switches} />
      <ByCategory switches={switches} />
      <CasesNeeded switches={switches} />
      {standings.length > 2 && (
        <Disclosure className="disclosure screen-only" summary="Every model against every other">
          <HeadToHeadMatrix />
        </Disclosure>
      )}
    </Page>
  );
}

function summaryOf({ comparison, candidate }: Switch): string {
  const { differences } = comparison;
  const [only] = differences;
  if (only?.interval && differences.length === 1) {
    const decimals = decimalsOf(only.benchmark);
    return `The difference is ${formatSigned(only.difference, decimals)} (95% interval ${formatInterval(only.interval, decimals)}). ${comparisonReason(comparison)}`;
  }
  const counts = (['worse', 'better'] as const).flatMap((verdict) => {
    const count = differences.filter((one) => one.verdict === verdict).length;
    return count > 0 ? `${verdict} on ${counted(count, 'benchmark')}` : [];
  });
  return `${comparisonReason(comparison)}${counts.length > 0 ? ` ${shortName(candidate)} is really ${listed(counts)}.` : ''}`;
}

function leadOf(baseline: Model, switches: Switch[]): string {
  const endings = {
    better: 'better',
    worse: 'worse',
    unclear: 'neither clearly better nor worse',
    untested: 'untested',
  };
  const clauses = Object.entries(endings).flatMap(([verdict, ending]) => {
    const models = switches
      .filter(({ comparison }) => comparison.verdict === verdict)
      .map(({ candidate }) => candidate);
    return models.length > 0 ? `${namesOf(models)} ${models.length > 1 ? 'are' : 'is'} ${ending}` : [];
  });
  return `Against ${shortName(baseline)}, ${clauses.join('; ')}`;
}
