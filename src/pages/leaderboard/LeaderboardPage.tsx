import { type ReactNode, useMemo } from 'react';
import { useFirstPlace } from '../../components/context/analysis.ts';
import { AfterPaint, useExplorer } from '../../components/context/explorer.tsx';
import { AgeLine } from '../../components/page/AgeLine.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import { Page } from '../../components/page/Page.tsx';
import { modelsOf } from '../../domain/ranking/standings.ts';
import { narrowedScope } from '../../text/denominator.ts';
import { firstPlaceHeadline, whyUntested } from '../../text/first-place.ts';
import { listed } from '../../text/format.ts';
import { lazyPart } from '../../ui/Boundary.tsx';
import { RankingTable } from './RankingTable.tsx';
import './leaderboard.css';

const NoRanking = lazyPart('the reason', async () => (await import('../../components/page/NoRanking.tsx')).NoRanking);
const Harms = lazyPart('the harms', async () => (await import('../../components/harms/Harms.tsx')).Harms);
const Charts = lazyPart('the charts', async () => (await import('./Charts.tsx')).Charts);

export function LeaderboardPage(): ReactNode {
  const { release, criteria, selection, standings } = useExplorer();
  const firstPlace = useFirstPlace();
  const models = useMemo(() => modelsOf(standings), [standings]);
  const { name, tagline, ranking } = release.suite;
  const isOurMean = ranking === 'separate-scores' && selection.benchmarks.length > 1;
  const scope = isOurMean
    ? `the mean of ${listed(selection.benchmarks.map((one) => one.name))}`
    : narrowedScope(release, criteria, selection);
  // Only a departure from the suite's usual measure is worth a mention.
  const lead = firstPlaceHeadline(standings, firstPlace, ranking ? 'win-rate' : criteria.rank, scope);
  if (!lead) {
    const hasFigures = selection.benchmarks.length > 0 && standings.length > 0;
    return <NoRanking>{hasFigures && <RankingTable firstPlace={firstPlace} />}</NoRanking>;
  }

  const isUntested = typeof firstPlace !== 'string' && firstPlace.verdict === 'untested';
  const summary = (
    <>
      {release.source && tagline && `${name} scores language models on ${tagline}. `}
      {isUntested && `${whyUntested(firstPlace)} `}
      <ViewLink className="screen-only" page="robustness">
        How sure is this?
      </ViewLink>
    </>
  );
  return (
    <Page lead={lead} summary={summary} aside={<AgeLine />}>
      {selection.benchmarks.some(({ isSafety }) => isSafety) && <Harms models={models} />}
      <RankingTable firstPlace={firstPlace} />
      <div className="leaderboard-charts">
        <AfterPaint>
          <Charts firstPlace={firstPlace} />
        </AfterPaint>
      </div>
    </Page>
  );
}
