import { type ReactNode, useMemo } from 'react';
import { OtherSuites } from '../../components/cards/OtherSuites.tsx';
import { useFirstPlace } from '../../components/context/analysis.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { Harms } from '../../components/harms/Harms.tsx';
import { ProblemCallouts } from '../../components/names/problems.tsx';
import { NoRanking } from '../../components/page/NoRanking.tsx';
import { Page } from '../../components/page/Page.tsx';
import { comparedModels } from '../../domain/comparison/comparison.ts';
import { compareBySubgroup } from '../../domain/comparison/subgroups.ts';
import { compareMeanScores } from '../../domain/comparison/verdict.ts';
import { independentTests } from '../../domain/uncertainty/resampling.ts';
import {
  comparisonFindings,
  contenderSentence,
  contradictionSentence,
  harmFindings,
  harmTests,
} from '../../text/comparison-findings.ts';
import { sentences } from '../../text/format.ts';
import { comparisonHeadline, comparisonSummary, comparisonsHeadline, type Switch } from '../../text/verdicts.ts';
import { Disclosure } from '../../ui/surfaces.tsx';
import { BenchmarkDifferences } from './BenchmarkDifferences.tsx';
import { CasesNeeded } from './CasesNeeded.tsx';
import { HeadToHeadMatrix } from './HeadToHeadMatrix.tsx';
import { ModelPickers } from './ModelPickers.tsx';
import { meanRows, OverallDifference } from './OverallDifference.tsx';
import { Raters } from './Raters.tsx';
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
    return pairs.map(
      (pair): Switch => ({
        ...pair,
        comparison: compareMeanScores(selection, pair),
        subgroups: compareBySubgroup(selection, pair),
      }),
    );
  }, [models, selection]);
  const means = useMemo(() => meanRows(release, selection, switches), [release, selection, switches]);
  const firstPlace = useFirstPlace();
  const [first, another] = switches;
  if (!first || selection.benchmarks.length === 0) return <NoRanking />;

  const findings = [
    ...(another ? switches.map((pair) => `${comparisonHeadline(pair, pair.comparison)}.`) : []),
    ...switches.flatMap((pair) => [
      ...comparisonFindings(selection, pair, pair.comparison, pair.subgroups),
      contenderSentence(pair, pair.comparison, standings, firstPlace),
      contradictionSentence(pair, standings, selection, criteria.rank),
    ]),
  ].filter(Boolean);
  return (
    <Page
      lead={comparisonsHeadline(switches)}
      summary={
        !another && sentences(...harmFindings(first, first.comparison), comparisonSummary(first, first.comparison))
      }
      aside={
        findings.length > 0 && (
          <ul className="findings">
            {[...new Set(findings)].map((finding) => (
              <li key={finding}>{finding}</li>
            ))}
          </ul>
        )
      }
    >
      <ModelPickers models={models} />
      {models.some(({ problems }) => problems?.length) && (
        <div className="stack model-caveats">
          {models.map((model) => (
            <ProblemCallouts key={model.id} subject={model} isNamed />
          ))}
        </div>
      )}
      <Harms models={models} finding={another ? '' : harmTests(first, first.comparison)} />
      {means.length > 1 && <OverallDifference rows={means} switches={switches} />}
      <BenchmarkDifferences switches={switches} overall={means.length > 1 ? [] : means} />
      <Raters />
      {!another && <OtherSuites baseline={first.baseline} candidate={first.candidate} />}
      <CasesNeeded switches={switches} models={models} />
      {standings.length > 2 && independentTests(selection.benchmarks).isSample && (
        <Disclosure className="disclosure screen-only" summary="Every model against every other">
          <HeadToHeadMatrix />
        </Disclosure>
      )}
    </Page>
  );
}
