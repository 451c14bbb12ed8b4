import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { NameList } from '../../components/names/names.tsx';
import { KnownProblems } from '../../components/names/problems.tsx';
import { Term } from '../../components/names/Term.tsx';
import { selectedBenchmarks } from '../../domain/ranking/selection.ts';
import { counted } from '../../text/format.ts';
import { Option } from '../../ui/controls.tsx';
import { Disclosure } from '../../ui/surfaces.tsx';

/** How to read the table, and what in the selection calls for care. */
export function RankingNotes({ isFiltered, hasGaps }: { isFiltered: boolean; hasGaps: boolean }): ReactNode {
  const { view, selection } = useExplorer();
  const update = useUpdate();
  const showsSpread = view.spread === 'show';
  const unbounded = selection.benchmarks.filter(({ scale }) => !scale);
  return (
    <div className="ranking-notes">
      <p className="note">
        <Term of="win-rate">Win rate</Term> is how often a model is ahead; <Term of="macro-average">macro-average</Term>
        , its mean score. Bars and <Term of="range">ranges</Term> allow for other benchmarks. <KnownProblems />
      </p>
      {hasGaps && (
        <p className="note">
          “n of {selection.benchmarks.length}” marks a model with gaps, which are never counted as zero. With scores on
          under half, it has no rank, and its figures are not comparable. <SharedBenchmarksButton />
        </p>
      )}
      {unbounded.length > 0 && (
        <p className="note">
          No bounded scale, so counted in win rate only: <NameList subjects={unbounded} />
        </p>
      )}
      <Disclosure className="disclosure screen-only" summary="More on this table">
        <p className="note">
          Each category gives the mean <Term of="normalized">normalized</Term> score: blue above the pool’s mean and
          amber below, on one scale for all.{' '}
          {isFiltered && 'Move is places gained against the unfiltered ranking, among the same models.'}
        </p>
        <Option checked={showsSpread} onChange={() => update({ spread: showsSpread ? 'hide' : 'show' })}>
          Show the standard deviations
        </Option>
      </Disclosure>
      {showsSpread && (
        <p className="note">
          <Term of="spread">The SDs</Term> are not confidence intervals.
        </p>
      )}
    </div>
  );
}

/** Narrows the selection to what the whole pool has scores on, unless that is nothing. */
export function SharedBenchmarksButton(): ReactNode {
  const { release, criteria, selection } = useExplorer();
  const update = useUpdate();
  const shared = selectedBenchmarks(release, { ...criteria, missing: 'complete' }, selection.pool).length;
  if (shared === 0) return null;
  return (
    <button type="button" className="text-button" onClick={() => update({ missing: 'complete' })}>
      Compare on the {counted(shared, 'shared benchmark')}
    </button>
  );
}
