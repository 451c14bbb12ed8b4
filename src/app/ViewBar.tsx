import { type ReactNode, useState } from 'react';
import { today } from '../catalog/today.ts';
import { useExplorer, useUpdate } from '../components/context/explorer.tsx';
import { DEFAULT_CRITERIA } from '../domain/ranking/criteria.ts';
import { isSavedId } from '../saved/built-in.ts';
import { denominator } from '../text/denominator.ts';
import { activeFilters } from '../text/filters.ts';
import { counted, formatDate } from '../text/format.ts';
import { lazyPart } from '../ui/Boundary.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { CopyLink } from './CopyLink.tsx';

/** What every figure on the page rests on: the denominator, and a chip for each filter. */
export function ViewBar({ hasFilters }: { hasFilters: boolean }): ReactNode {
  const { release, view, criteria, selection } = useExplorer();
  const update = useUpdate();
  const [isSheetOpen, setSheetOpen] = useState(false);
  const filters = activeFilters(criteria, release);

  return (
    <div className="view-bar cluster smaller screen-only">
      <div className="cluster view-summary">
        <p role="status" className="soft">
          {view.evidence && (view.page === 'coverage' || view.jobs.size > 0)
            ? `${counted(view.evidence.length, 'suite')} · availability as of ${formatDate(today())}`
            : denominator(release, selection)}
        </p>
        {filters.map(({ label, removal }) => (
          <button
            key={label}
            type="button"
            className="chip"
            aria-label={`Remove filter: ${label}`}
            // The next chip slides under the pointer, so the second click of a double one would remove that too.
            onClick={({ detail }) => detail < 2 && update(removal)}
          >
            {label} <Icon name="close" />
          </button>
        ))}
        {filters.length > 0 && (
          <button type="button" className="text-button" onClick={() => update(DEFAULT_CRITERIA)}>
            Reset
          </button>
        )}
      </div>
      <div className="cluster tight">
        {hasFilters && (
          <button
            type="button"
            className="button open-filters"
            aria-haspopup="dialog"
            onClick={() => setSheetOpen(true)}
          >
            <Icon name="filter" /> Filters{filters.length > 0 && ` (${filters.length})`}
          </button>
        )}
        <CopyLink />
        {[release.id, view.against ?? '', ...(view.imports ?? [])].some(isSavedId) && <LazySaveView />}
      </div>
      {isSheetOpen && (
        <Dialog
          isNarrow
          title="Filters"
          closeLabel={`Show ${counted(selection.benchmarks.length, 'benchmark')}`}
          onClose={() => setSheetOpen(false)}
        >
          <LazyFilterPanel onLeave={() => setSheetOpen(false)} />
        </Dialog>
      )}
    </div>
  );
}

/** Not in the first download: the ranking comes first. */
export const LazyFilterPanel = lazyPart(
  'the filters',
  async () => (await import('./filters/FilterPanel.tsx')).FilterPanel,
);

const LazySaveView = lazyPart('the way to save this view', async () => (await import('./SaveView.tsx')).SaveView);
