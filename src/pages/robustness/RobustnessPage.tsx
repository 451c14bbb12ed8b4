import { type ReactNode, useMemo } from 'react';
import { useFirstPlace, useStability } from '../../components/context/analysis.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { featured } from '../../components/figure/featured.ts';
import { Exclusions } from '../../components/page/Exclusions.tsx';
import { NoRanking } from '../../components/page/NoRanking.tsx';
import { Page } from '../../components/page/Page.tsx';
import { leadersOf, type Standing } from '../../domain/ranking/standings.ts';
import { independentTests } from '../../domain/uncertainty/resampling.ts';
import type { RankStability } from '../../domain/uncertainty/stability.ts';
import { type FirstPlaceStatus, firstPlaceHeadline, whyUntested } from '../../text/first-place.ts';
import { counted } from '../../text/format.ts';
import { namesOf } from '../../text/model-names.ts';
import { firstPlacesSentence } from '../../text/redraws.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { JuryStudy } from './JuryStudy.tsx';
import { OtherChoices } from './OtherChoices.tsx';
import { RankDistribution } from './RankDistribution.tsx';
import { Upsets } from './Upsets.tsx';
import './robustness.css';

const LEADERS_SHOWN = 12;

export function RobustnessPage(): ReactNode {
  const { release, view, selection, standings } = useExplorer();
  const firstPlace = useFirstPlace();
  const { result, failure } = useStability();
  const ranked = useMemo(() => standings.filter(({ rank }) => rank !== undefined), [standings]);
  if (ranked.length < 2) return <NoRanking />;
  const { isSample } = independentTests(selection.benchmarks);
  const shown = featured(ranked, view.compare, LEADERS_SHOWN);
  return (
    <Page lead={leadOf(ranked, firstPlace)} summary={summaryOf(ranked, firstPlace, result, isSample)}>
      {failure && <Failure what="the rank ranges" error={failure.error} />}
      {!failure && result?.size !== 0 && <RankDistribution ranked={ranked} shown={shown} stability={result} />}
      <Upsets />
      <Exclusions />
      {!release.suite.ranking && <OtherChoices ranked={ranked} shown={shown} />}
      <JuryStudy />
    </Page>
  );
}

function leadOf(ranked: Standing[], status: FirstPlaceStatus): string {
  const names = namesOf(leadersOf(ranked));
  if (leadersOf(ranked).length > 1) return `First place is not settled: ${names} tie`;
  if (typeof status === 'string') return firstPlaceHeadline(ranked, status, 'win-rate') ?? '';
  if (status.verdict === 'unsettled')
    return `First place is not settled: any of ${counted(status.contenders.length, 'model')} could be the best`;
  return status.verdict === 'settled'
    ? `First place is settled: ${names} is ahead of every other ranked model`
    : `${names} is first, but its lead is untested`;
}

function summaryOf(
  ranked: Standing[],
  status: FirstPlaceStatus,
  stability: Map<string, RankStability> | undefined,
  isSample: boolean,
): string {
  if (typeof status === 'string') return '';
  if (status.verdict === 'untested') return whyUntested(status);
  if (!isSample)
    return 'There are too few independent tests here to stand for others like them. The result holds for these tests only, and allows for chance in which cases they happen to contain.';
  const rule =
    'A lead counts only if it would hold on a different set of benchmarks, and on different cases within them.';
  if (!stability?.size) return rule;
  // Redraws leave the scores as they are, so a lead can win them all and still be noise.
  const isOnlyNoise = status.verdict === 'unsettled' && stability.get(ranked[0]?.model.id ?? '')?.worst === 1;
  return `${rule} ${firstPlacesSentence(ranked, stability)}${isOnlyNoise ? ' But chance in the cases tested could explain its lead.' : ''}`;
}
