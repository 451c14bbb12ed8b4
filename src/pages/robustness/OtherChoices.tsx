import { type ReactNode, useMemo } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { idsOf } from '../../domain/collections.ts';
import { leadersOf, type Standing } from '../../domain/ranking/standings.ts';
import { alternativesTo } from '../../domain/uncertainty/alternatives.ts';
import { changeInWords } from '../../text/choices.ts';
import { counted } from '../../text/format.ts';
import { linkTo } from '../../view/link.ts';
import { onPage } from '../../view/view.ts';
import { RankingsFigure } from './RankingsFigure.tsx';

export function OtherChoices({ ranked }: { ranked: Standing[] }): ReactNode {
  const { release, view, criteria, selection } = useExplorer();
  const alternatives = useMemo(() => alternativesTo(release, criteria), [release, criteria]);
  const firstOf = (standings: Standing[]): string => idsOf(leadersOf(standings)).join();
  const changed = alternatives.filter(({ standings }) => firstOf(standings) !== firstOf(ranked)).length;
  return (
    <RankingsFigure
      isRanking
      title="The ranking under other choices"
      subtitle={`Each column changes one thing about how the ranking is made. First place changes in ${changed || 'none'} of the ${counted(alternatives.length, 'alternative')}.`}
      rankings={[
        {
          group: '',
          name: 'This view',
          standings: ranked,
          benchmarkCount: selection.benchmarks.length,
          href: linkTo(view, onPage('leaderboard')),
        },
        ...alternatives.map(({ change, ...ranking }) => ({
          ...ranking,
          ...changeInWords(change),
          href: linkTo(view, { ...onPage('leaderboard'), ...change }),
        })),
      ]}
    />
  );
}
