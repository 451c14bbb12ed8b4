import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { ViewButton, ViewLink } from '../../components/page/links.tsx';
import { idsOf, toggled } from '../../domain/collections.ts';
import { type Model, shortName } from '../../domain/release/release.ts';
import { listed } from '../../text/format.ts';
import { MOST_COMPARED } from '../../view/view.ts';

/** A model that has left the pool has no row to untick, so it no longer counts. */
function useTicked(): Model[] {
  const { view, selection } = useExplorer();
  return view.compare.flatMap((id) => selection.pool.find((model) => model.id === id) ?? []);
}

export function CompareTick({ model }: { model: Model }): ReactNode {
  const compare = idsOf(useTicked());
  const update = useUpdate();
  const isTicked = compare.includes(model.id);
  return (
    <input
      type="checkbox"
      aria-label={`Compare ${model.name}`}
      checked={isTicked}
      disabled={!isTicked && compare.length >= MOST_COMPARED}
      onChange={() => update({ compare: toggled(compare, model.id) ?? [] })}
    />
  );
}

/** Leads from the ticks to the Compare page. */
export function CompareBar(): ReactNode {
  const ticked = useTicked();
  const names = ticked.map(shortName);
  if (names.length === 0) return null;
  return (
    <div className="cluster screen-only">
      {names.length > 1 ? (
        <ViewLink className="button primary" page="compare" change={{ compare: idsOf(ticked) }}>
          Compare {listed(names)}
        </ViewLink>
      ) : (
        <span>{names[0]} is the baseline. Tick another model to compare.</span>
      )}
      <ViewButton className="button quiet" change={{ compare: [] }}>
        Clear ticks
      </ViewButton>
    </div>
  );
}
