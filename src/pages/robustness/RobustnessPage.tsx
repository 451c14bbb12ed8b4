import { type ReactNode, useMemo } from 'react';
import { useFirstPlace, useStability } from '../../components/context/analysis.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { Exclusions } from '../../components/page/Exclusions.tsx';
import { NoRanking } from '../../components/page/NoRanking.tsx';
import { Page } from '../../components/page/Page.tsx';
import type { Measure } from '../../domain/ranking/criteria.ts';
import { modelsOf, type Standing } from '../../domain/ranking/standings.ts';
import { independentTests } from '../../domain/uncertainty/resampling.ts';
import type { RankStability } from '../../domain/uncertainty/stability.ts';
import { type FirstPlaceStatus, firstPlaceHeadline, whyUntested } from '../../text/first-place.ts';
import { sentences } from '../../text/format.ts';
import { namesOf } from '../../text/model-names.ts';
import { firstPlacesSentence } from '../../text/redraws.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { JuryStudy } from './JuryStudy.tsx';
import { OtherChoices } from './OtherChoices.tsx';
import { RankDistribution } from './RankDistribution.tsx';
import { Upsets } from './Upsets.tsx';

export function RobustnessPage(): ReactNode {
  const { release, criteria, selection, standings } = useExplorer();
  const firstPlace = useFirstPlace();
  const { result, failure } = useStability();
  const ranked = useMemo(() => standings.filter(({ rank }) => rank !== undefined), [standings]);
  if (ranked.length < 2) return <NoRanking />;
  const { isSample } = independentTests(selection.benchmarks);
  return (
    <Page lead={leadOf(ranked, firstPlace, criteria.rank)} summary={summaryOf(ranked, firstPlace, result, isSample)}>
      {failure && <Failure what="the rank ranges" error={failure.error} />}
      {!failure && result?.size !== 0 && <RankDistribution ranked={ranked} stability={result} />}
      <Upsets />
      <Exclusions />
      {!release.suite.ranking && <OtherChoices ranked={ranked} />}
      <JuryStudy />
    </Page>
  );
}

function leadOf(ranked: Standing[], status: FirstPlaceStatus, measure: Measure): string {
  return typeof status === 'string' || status.verdict !== 'unsettled' || status.harm
    ? (firstPlaceHeadline(ranked, status, measure) ?? '')
    : `First place is not settled: ${status.contenders.length > 2 ? 'any' : 'either'} of ${status.contenders.length} models could be the best`;
}

function summaryOf(
  ranked: Standing[],
  status: FirstPlaceStatus,
  stability: Map<string, RankStability> | undefined,
  isSample: boolean,
): string {
  if (typeof status === 'string') return '';
  if (status.verdict === 'untested') return whyUntested(status);
  const contenders = namesOf(modelsOf(ranked.slice(0, status.contenders.length)), 6);
  // Redraws leave the scores as they are, so a lead can win them all and still be noise.
  const isOnlyNoise = status.verdict === 'unsettled' && stability?.get(ranked[0]?.model.id ?? '')?.worst === 1;
  return sentences(
    status.verdict === 'unsettled' && `The contenders are ${contenders}.`,
    isSample
      ? 'A lead counts only if it would hold on a different set of benchmarks, and on different cases within them.'
      : 'There are too few independent tests here to say what others would show. The result holds for these tests only, and allows for chance in the cases that they happen to contain.',
    stability?.size ? firstPlacesSentence(ranked, stability) : '',
    isOnlyNoise && 'But chance in the cases tested could explain its lead.',
  );
}
