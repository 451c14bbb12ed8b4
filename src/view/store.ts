import { create } from 'zustand';
import { type ParsedLink, readLink, writeLink } from './link.ts';
import { DEFAULT_VIEW, type View } from './view.ts';

interface ViewState extends ParsedLink {
  /** Names a continuing action, such as typing or dragging, whose steps share one history entry. */
  gesture: string | undefined;
  /** Whether the view came from a link. What a click carries into another release is no fault of one. */
  isFromLink: boolean;
}

/** Holds only the user's choices. Everything shown is derived from them. */
export const useViewStore = create<ViewState>(() => ({
  view: DEFAULT_VIEW,
  notices: [],
  gesture: undefined,
  isFromLink: true,
}));

export function showView(view: View, gesture?: string): void {
  useViewStore.setState({ view, notices: [], gesture, isFromLink: false });
}

const AMENDMENT = 'amendment';

/** A change that the page makes by itself. It joins the present history entry, or Back could never get past it. */
export function amendView(change: Partial<View>): void {
  useViewStore.setState(({ view }) => ({ view: { ...view, ...change }, gesture: AMENDMENT }));
}

export function showLink(link: string): void {
  useViewStore.setState({ ...readLink(link), gesture: undefined, isFromLink: true });
}

/**
 * Browsers refuse or silently drop history writes past about a hundred in half a minute, which a slider can reach.
 * Once a burst is spent, a continuing gesture writes only at this pace, and always writes its last step.
 */
const PACE = { burst: 20, windowMs: 10_000, delayMs: 500 };

/**
 * The one tie to browser history: a change of view writes the address, and only the browser's own
 * navigation reads it. Returns a function that undoes the tie.
 */
export function connectHistory(openingLink: string): () => void {
  let isReading = false;
  let recent: number[] = [];
  let waiting: { link: string; timer: ReturnType<typeof setTimeout> } | undefined;

  function write(link: string, method: 'pushState' | 'replaceState'): void {
    clearTimeout(waiting?.timer);
    waiting = undefined;
    if (link === location.hash) return;
    recent = [...recent.filter((time) => time > Date.now() - PACE.windowMs), Date.now()];
    try {
      history[method](null, '', link);
    } catch {
      // Tried again below, like a write that was dropped without a word.
    }
    if (location.hash !== link) writeLater(link, method);
  }

  function writeLater(link: string, method: 'pushState' | 'replaceState'): void {
    const timer = waiting?.timer ?? setTimeout(() => write(waiting?.link ?? link, method), PACE.delayMs);
    waiting = { link, timer };
  }

  function read(): void {
    clearTimeout(waiting?.timer);
    waiting = undefined;
    isReading = true;
    showLink(location.hash);
    isReading = false;
  }

  // An address that lost its # has its parameters in the query.
  if (!location.hash) {
    const link = location.search.includes('release=') ? `#/${location.search}` : openingLink;
    history.replaceState(null, '', link === openingLink ? link : location.pathname + link);
  }
  read();
  const unsubscribe = useViewStore.subscribe(({ view, gesture }, previous) => {
    if (isReading) return;
    const isContinued = gesture === AMENDMENT || (gesture !== undefined && gesture === previous.gesture);
    if (isContinued && recent.length >= PACE.burst) return writeLater(writeLink(view), 'replaceState');
    if (waiting && !isContinued) write(waiting.link, 'replaceState');
    write(writeLink(view), isContinued ? 'replaceState' : 'pushState');
  });
  addEventListener('popstate', read);
  return () => {
    clearTimeout(waiting?.timer);
    unsubscribe();
    removeEventListener('popstate', read);
  };
}

export function absoluteLink(view: View): string {
  return new URL(writeLink(view), location.href).href;
}
