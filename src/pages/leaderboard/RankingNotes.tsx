import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { NameList } from '../../components/names/names.tsx';
import { KnownProblems } from '../../components/names/problems.tsx';
import { Term } from '../../components/names/Term.tsx';
import { ViewButton } from '../../components/page/links.tsx';
import { selectedBenchmarks } from '../../domain/ranking/selection.ts';
import { independentTests } from '../../domain/uncertainty/resampling.ts';
import { counted } from '../../text/format.ts';
import { Option } from '../../ui/controls.tsx';
import { Disclosure } from '../../ui/surfaces.tsx';

/** How to read the table, and what in the selection calls for care. */
export function RankingNotes({ isFiltered, hasGaps }: { isFiltered: boolean; hasGaps: boolean }): ReactNode {
  const { release, view, selection } = useExplorer();
  const update = useUpdate();
  const showsSpread = view.spread === 'show';
  const unbounded = selection.benchmarks.filter(({ scale }) => !scale);
  if (release.suite.ranking) return <ScoreNotes hasGaps={hasGaps} />;
  return (
    <div className="ranking-notes stack tightest">
      <p className="note">
        <Term of="win-rate">Win rate</Term> is how often a model scores higher than another, and{' '}
        <Term of="macro-average">macro-average</Term> is its mean score.{' '}
        {independentTests(selection.benchmarks).isSample ? (
          <>
            <Term of="range">Bars</Term> show how much the result could change with a different set of benchmarks.
          </>
        ) : (
          'A bar, where there is one, is a 95% confidence interval.'
        )}{' '}
        <KnownProblems />
      </p>
      {hasGaps && (
        <p className="note">
          A count beside a name means that a model was not scored on every benchmark. A missing score never counts as
          zero. A model with too few scores has no rank. <SharedBenchmarksButton />
        </p>
      )}
      {unbounded.length > 0 && (
        <p className="note">
          These have no fixed scale, so they count toward the win rate only: <NameList subjects={unbounded} />
        </p>
      )}
      <Disclosure className="disclosure screen-only" summary="More on this table">
        <p className="note">
          Each category’s column is the mean score in it, from 0 to 1. Blue is above these models’ average, and amber is
          below it. {isFiltered && 'Move is the number of places that a model gains or loses because of your filters.'}
        </p>
        <Option checked={showsSpread} onChange={() => update({ spread: showsSpread ? 'hide' : 'show' })}>
          Show ranges of ranks and standard deviations
        </Option>
      </Disclosure>
      {showsSpread && (
        <p className="note">
          <Term of="spread">The standard deviations (SD)</Term> show how much a model’s results vary. They are not
          confidence intervals.
        </p>
      )}
    </div>
  );
}

/** For a suite that is ranked by score. Its few limits apply to every figure, so they are printed under the table. */
function ScoreNotes({ hasGaps }: { hasGaps: boolean }): ReactNode {
  const { release } = useExplorer();
  return (
    <div className="ranking-notes stack tightest">
      <p className="note">
        A bar, where there is one, is a 95% confidence interval.{' '}
        {!release.caseCostStudy && 'List prices are in US dollars for a million tokens.'}{' '}
        {hasGaps && 'A model that lacks one of the scores has no rank.'} <KnownProblems />
      </p>
      {release.suite.notes.map(({ title, text }) => (
        <p key={title} className="note">
          <strong>{title}.</strong> {text}
        </p>
      ))}
    </div>
  );
}

/** Narrows the selection to what the whole pool has scores on, unless that is nothing. */
export function SharedBenchmarksButton(): ReactNode {
  const { release, criteria, selection } = useExplorer();
  const shared = selectedBenchmarks(release, { ...criteria, missing: 'complete' }, selection.pool).length;
  if (shared === 0) return null;
  return <ViewButton change={{ missing: 'complete' }}>Compare on the {counted(shared, 'shared benchmark')}</ViewButton>;
}
