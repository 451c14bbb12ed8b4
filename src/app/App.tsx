import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { ExplorerContext, type Update, UpdateContext } from '../components/context/explorer.tsx';
import { CRITERIA_KEYS, type Criteria } from '../domain/ranking/criteria.ts';
import type { Release } from '../domain/release/release.ts';
import { figuresFor } from '../explorer/explorer.ts';
import { withCurrentIds } from '../explorer/former-ids.ts';
import { awaitResults } from '../saved/awaited.ts';
import { Failure } from '../ui/Boundary.tsx';
import { useStable } from '../ui/hooks.ts';
import { fitToRelease } from '../view/fit.ts';
import { type ParsedLink, writeLink } from '../view/link.ts';
import { showView, useViewStore } from '../view/store.ts';
import { DEFAULT_VIEW, type View } from '../view/view.ts';
import { Shell } from './Shell.tsx';
import { type Opened, requestOf, useOpenRelease } from './use-open-release.ts';

export function App({ preloaded }: { preloaded?: Release }): ReactNode {
  const wanted = useViewStore();
  const { opened, isCurrent, failure } = useOpenRelease(wanted.view, preloaded);
  // While another release loads, the view that belongs to the open one stays.
  const [held, setHeld] = useState<ParsedLink>(wanted);
  if (isCurrent && held !== wanted) setHeld(wanted);

  if (failure) {
    return (
      <main className="boot">
        <Failure what="the results" error={failure.error} />
      </main>
    );
  }
  if (!opened) return <main className="boot">Loading the results…</main>;
  return <Explore opened={opened} link={isCurrent ? wanted : held} isLoading={!isCurrent} onHold={setHeld} />;
}

interface ExploreProps {
  opened: Opened;
  link: ParsedLink;
  isLoading: boolean;
  /** Changes the view that stays on screen while another release loads. */
  onHold: (change: (held: ParsedLink) => ParsedLink) => void;
}

/** Derives everything on screen: release + view → selection → standings. */
export function Explore({ opened, link, isLoading, onHold }: ExploreProps): ReactNode {
  const { release, imports, formerIds, request, missing } = opened;
  const fitted = useCallback(
    (view: View) => fitToRelease(withCurrentIds({ ...view, imports }, formerIds), release),
    [release, imports, formerIds],
  );
  const { view, notices: unfitted } = useMemo(() => fitted(link.view), [fitted, link.view]);
  const criteria = useCriteria(view);
  const figures = useMemo(() => figuresFor(release, criteria), [release, criteria]);
  const explorer = useMemo(() => ({ ...figures, view }), [figures, view]);
  const update = useCallback<Update>(
    (change, gesture) => {
      const wanted = useViewStore.getState().view;
      const isOpen = requestOf(wanted) === request;
      // A view that waits for its release must not be cut to fit the one that is still on screen.
      showView({ ...(isOpen ? fitted(wanted).view : wanted), ...change }, gesture);
      if (!isOpen) onHold((held) => ({ ...held, view: { ...held.view, ...change } }));
    },
    [fitted, request, onHold],
  );
  useAwaitedLink(opened, link.view, unfitted.length > 0);
  const isFromLink = useViewStore((state) => state.isFromLink);
  // Missing results take their models and benchmarks with them, which needs no notice of its own.
  const notices = isFromLink && missing.length === 0 ? unfitted : [];
  return (
    <UpdateContext value={update}>
      <ExplorerContext value={explorer}>
        <Shell notices={[...opened.notices, ...link.notices, ...notices]} isLoading={isLoading} />
      </ExplorerContext>
    </UpdateContext>
  );
}

/** Keeps its identity through sorting, searching and changes of page, which therefore recompute nothing. */
function useCriteria(view: View): Criteria {
  const criteria = Object.fromEntries(CRITERIA_KEYS.map((key) => [key, view[key]])) as unknown as Criteria;
  return useStable(criteria, writeLink({ ...DEFAULT_VIEW, ...criteria }));
}

/** Remembers a link that lacks results as it came, and not what is left of it after a click on the page. */
function useAwaitedLink({ missing, request }: Opened, view: View, namesMore: boolean): void {
  const seen = useRef<string>(undefined);
  useEffect(() => {
    const isNew = seen.current !== request || namesMore;
    seen.current = request;
    if (isNew && missing.length > 0 && view.page !== 'import') awaitResults(writeLink(view), missing);
  }, [missing, request, view, namesMore]);
}
