import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { ProblemText } from '../../components/names/problems.tsx';
import { ViewButton } from '../../components/page/links.tsx';
import { idsOf } from '../../domain/collections.ts';
import { scoredCounts } from '../../domain/ranking/entrants.ts';
import { modelsOf, type Standing } from '../../domain/ranking/standings.ts';
import { shortName } from '../../domain/release/release.ts';
import { counted, formatCount, listed, ordinal } from '../../text/format.ts';
import { Callout } from '../../ui/surfaces.tsx';
import { SharedBenchmarksButton } from './RankingNotes.tsx';

const MOST_NAMED = 3;

/** Where the user's models land among published ones. */
export function OwnStanding(): ReactNode {
  const { selection, standings } = useExplorer();
  const own = standings.filter(({ model }) => model.importedFrom !== undefined);
  if (own.length === 0 || own.length === standings.length) return null;
  const selected = selection.benchmarks.length;
  const named = own.slice(0, MOST_NAMED);
  const rankedCount = standings.filter(({ rank }) => rank).length;
  const unranked = named.filter(({ rank }) => !rank);
  const scopeOf = (some: Standing[]): string => {
    const counts = some.map(({ scored }) => scored);
    const [least, most] = [Math.min(...counts), Math.max(...counts)];
    const range = least < most ? `${least} to ${most}` : least;
    return least < selected ? `, with scores on ${range} of ${counted(selected, 'benchmark')}` : '';
  };
  return (
    <Callout>
      <p>
        <strong>Your results. </strong>
        {named.map(
          (one) =>
            one.rank &&
            `${shortName(one.model)} ranks ${ordinal(one.rank)} of ${formatCount(rankedCount)}${scopeOf([one])}. `,
        )}
        {unranked.length > 0 &&
          `${listed(modelsOf(unranked).map(shortName))} ${unranked.length > 1 ? 'have' : 'has'} no rank${scopeOf(unranked)}. `}
        {own.length > named.length && `The table has the other ${formatCount(own.length - named.length)}. `}
        {own.some(({ scored }) => scored < selected) && <SharedBenchmarksButton />}{' '}
        {own.some(({ rank }) => !rank) && <OwnBenchmarksButton />}
      </p>
      {/* A leader's problems are shown anyway. */}
      {named.flatMap(({ model, rank }) =>
        (rank === 1 ? [] : (model.problems ?? [])).map((problem) => (
          <p key={model.id + problem.title}>
            <ProblemText problem={problem} about={model} />
          </p>
        )),
      )}
    </Callout>
  );
}

/** Narrows the view to the user's benchmarks and the models that ran them, unless that leaves no contest. */
function OwnBenchmarksButton(): ReactNode {
  const { benchmarks, pool } = useExplorer().selection;

  const own = benchmarks.filter(({ importedFrom }) => importedFrom !== undefined);
  const counts = scoredCounts(own, pool);
  const scored = pool.filter((_, position) => counts[position]);
  if (scored.length < 2 || own.length === benchmarks.length) return null;
  return (
    <ViewButton change={{ benchmarks: idsOf(own), models: idsOf(scored) }}>
      Rank on your {counted(own.length, 'benchmark')}
    </ViewButton>
  );
}
