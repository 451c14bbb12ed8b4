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
  comparisonCaveats,
  contenderSentence,
  contradictionSentence,
  harmFindings,
  harmTests,
} from '../../text/comparison-findings.ts';
import { sentences } from '../../text/format.ts';
import { comparisonHeadline, comparisonSummary, comparisonsHeadline } from '../../text/verdicts.ts';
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
  const comparisons = useMemo(() => {
    const [baseline, ...candidates] = models;
    const pairs = baseline ? candidates.map((candidate) => ({ baseline, candidate })) : [];
    return pairs.map((pair) => ({
      ...compareMeanScores(selection, pair),
      subgroups: compareBySubgroup(selection, pair),
    }));
  }, [models, selection]);
  const means = useMemo(() => meanRows(release, selection, comparisons), [release, selection, comparisons]);
  const firstPlace = useFirstPlace();
  const [first, another] = comparisons;
  if (!first || selection.benchmarks.length === 0) return <NoRanking />;

  const findings = [
    ...(another ? comparisons.map((pair) => `${comparisonHeadline(pair)}.`) : []),
    ...comparisons.flatMap((pair) => [
      ...comparisonCaveats(selection, pair, pair.subgroups),
      contenderSentence(pair, standings, firstPlace),
      contradictionSentence(pair, standings, selection, criteria.rank),
    ]),
  ].filter(Boolean);
  return (
    <Page
      lead={comparisonsHeadline(comparisons)}
      summary={!another && sentences(...harmFindings(first), comparisonSummary(first))}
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
      <Harms models={models} finding={another ? '' : harmTests(first)} />
      {means.length > 1 && <OverallDifference rows={means} comparisons={comparisons} />}
      <BenchmarkDifferences comparisons={comparisons} overall={means.length > 1 ? [] : means} />
      <Raters />
      {!another && <OtherSuites baseline={first.baseline} candidate={first.candidate} />}
      <CasesNeeded comparisons={comparisons} models={models} />
      {standings.length > 2 && independentTests(selection.benchmarks).isSample && (
        <Disclosure className="disclosure screen-only" summary="Every model against every other">
          <HeadToHeadMatrix />
        </Disclosure>
      )}
    </Page>
  );
}
