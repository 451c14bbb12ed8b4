import { type ReactNode, useCallback, useMemo } from 'react';
import { loadRelease } from '../../catalog/catalog.ts';
import { type Criteria, DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { looksFor } from '../../domain/release/looks.ts';
import type { Release } from '../../domain/release/release.ts';
import { figuresFor } from '../../explorer/explorer.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Palette } from '../../ui/Marker.tsx';
import { showView } from '../../view/store.ts';
import { DEFAULT_VIEW } from '../../view/view.ts';
import { ExplorerContext, type Update, UpdateContext, useExplorer, useUpdate } from './explorer.tsx';

/** Bundled releases other than the open one, which are downloaded only when a page asks for them. */
export function useReleases(ids: readonly string[]): ReturnType<typeof useLoaded<Release[]>> {
  return useLoaded(ids.join(), () => Promise.all(ids.map(loadRelease)));
}

interface InReleaseProps {
  release: Release;
  /** It must be memoized. */
  criteria?: Criteria;
  children: ReactNode;
}

/**
 * Shows its content as that release's leaderboard would, so that its names, links and exports belong to that release.
 * A card opens over the present page, and any other change goes to that leaderboard.
 */
export function InRelease({ release, criteria = DEFAULT_CRITERIA, children }: InReleaseProps): ReactNode {
  const { release: open, view: outer } = useExplorer();
  const updateOuter = useUpdate();
  const isOpen = release === open;
  const imports = isOpen ? outer.imports : undefined;
  const explorer = useMemo(() => {
    const ranked: Criteria = release.suite.ranking ? { ...criteria, rank: 'macro-average' } : criteria;
    return { ...figuresFor(release, ranked), view: { ...DEFAULT_VIEW, ...ranked, release: release.id, imports } };
  }, [release, criteria, imports]);
  const update = useCallback<Update>(
    ({ card, ...change }) => {
      if (Object.keys(change).length > 0) showView({ ...explorer.view, card, ...change });
      else updateOuter({ card: card && !isOpen && !card.includes(':') ? `${release.id}:${card}` : card });
    },
    [explorer, updateOuter, isOpen, release.id],
  );
  const palette = useMemo(() => looksFor(release.models), [release]);
  return (
    <UpdateContext value={update}>
      <ExplorerContext value={explorer}>
        <Palette value={palette}>{children}</Palette>
      </ExplorerContext>
    </UpdateContext>
  );
}
