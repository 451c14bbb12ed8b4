import type { ReactNode } from 'react';
import { ReportedTable } from '../../components/cards/ReportedCard.tsx';
import { useExplorer } from '../../components/context/explorer.tsx';
import type { Release } from '../../domain/release/release.ts';
import type { ReportedRanking } from '../../domain/release/suite.ts';

/** The names of both end in the version. */
function isFetchedAs({ name }: ReportedRanking, release: Release): boolean {
  return release.fetched !== undefined && release.name.split(' ').at(-1) === name.split(' ').at(-1);
}

/** Leaves out a ranking whose scores are among the `compared` releases. */
export function ReportedRankings({ compared }: { compared: Release[] }): ReactNode {
  const { release } = useExplorer();
  const rankings = release.suite.headlines.filter((ranking) => !compared.some((one) => isFetchedAs(ranking, one)));
  return rankings
    .toReversed()
    .map((ranking) => <ReportedTable key={ranking.name} ranking={ranking} title={`${ranking.name}, as reported`} />);
}
