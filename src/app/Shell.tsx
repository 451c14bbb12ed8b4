import { type ReactNode, type RefObject, useEffect, useMemo, useRef } from 'react';
import { offersPage, PUBLICATION } from '../catalog/catalog.ts';
import { useExplorer } from '../components/context/explorer.tsx';
import { type Notice, Notices } from '../components/page/Notices.tsx';
import { looksFor } from '../domain/release/looks.ts';
import { Boundary, lazyPart } from '../ui/Boundary.tsx';
import { afterPaint, useMediaQuery, usePainted } from '../ui/hooks.ts';
import { Icon } from '../ui/Icon.tsx';
import { Palette } from '../ui/Marker.tsx';
import { linkTo } from '../view/link.ts';
import { useViewStore } from '../view/store.ts';
import { onPage, type Page } from '../view/view.ts';
import { Introduction, PublisherCredit } from './Publisher.tsx';
import { offeredPlaces, pageName, ROUTES, UNFILTERED } from './routes.tsx';
import { LazyFilterPanel, ViewBar } from './ViewBar.tsx';
import './shell.css';
import './view-bar.css';

const FOOTER_PAGES: Page[] = ['robustness', 'releases', 'pilot', 'rerun', 'method', 'suites'];

const Card = lazyPart('the card', async () => (await import('../components/cards/Card.tsx')).Card);

export function Shell({ notices, isLoading }: { notices: Notice[]; isLoading: boolean }): ReactNode {
  const { view, release } = useExplorer();
  // While another release loads, the navigation already leads to its pages.
  const destination = useViewStore((asked) => (isLoading ? asked.view : view));
  const hasSidebar = useMediaQuery('(width >= 64rem)', true);
  const isPainted = usePainted(true);
  const main = useRef<HTMLElement>(null);
  const { Content } = ROUTES[view.page];
  const about = PUBLICATION?.about;
  // The filters belong to one release, which says little on a page that looks at every suite.
  const isAcrossSuites = view.page === 'decide' || (view.page === 'coverage' && view.evidence);
  const hasFilters = !UNFILTERED.includes(view.page) && !isAcrossSuites;
  const places = offeredPlaces();
  const place = places.find((pages) => pages.includes(view.page)) ?? [];
  const pageLink = (page: Page, isCurrent = page === view.page): ReactNode => (
    <a
      key={page}
      href={linkTo(destination, onPage(page))}
      aria-current={isCurrent ? (page === view.page ? 'page' : true) : undefined}
    >
      {pageName(page)}
    </a>
  );

  const palette = useMemo(() => looksFor(release.models), [release.models]);
  useArrival(main);
  useFocusRescue(main);

  return (
    <Palette value={palette}>
      <div className={hasFilters ? 'shell with-filters' : 'shell'}>
        <header className="masthead screen-only">
          <button type="button" className="skip button primary" onClick={() => main.current?.focus()}>
            Skip to the results
          </button>
          {about ? (
            <p className="brand publisher" dir="auto">
              {about.title}
            </p>
          ) : (
            <p className="brand">
              MedHELM <span>Explorer</span>
            </p>
          )}
          <a className="button quiet find-model" href={linkTo(view, { card: 'models:search' })}>
            <Icon name="search" /> Find a model
          </a>
          <nav aria-label="Pages">{places.map((pages) => pageLink(pages[0] as Page, pages === place))}</nav>
        </header>
        {hasFilters && hasSidebar && (
          <aside className="sidebar screen-only" aria-label="Filters">
            {isPainted && <LazyFilterPanel />}
          </aside>
        )}
        <main ref={main} tabIndex={-1} aria-busy={isLoading}>
          {about && view.page === 'leaderboard' && release.id === PUBLICATION?.release.id && (
            <Introduction about={about} />
          )}
          {!['import', 'pilot', 'suites'].includes(view.page) && <ViewBar hasFilters={hasFilters} />}
          {place.length > 1 && view.page !== 'leaderboard' && (
            <nav className="views screen-only" aria-label="Views">
              {place.map((page) => pageLink(page))}
            </nav>
          )}
          <Notices notices={notices} />
          <Boundary key={view.page} what={`the ${pageName(view.page)} page`}>
            <Content />
          </Boundary>
          {view.card && <Card id={view.card} />}
        </main>
        <footer className="colophon note screen-only">
          <nav className="cluster" aria-label="More">
            {FOOTER_PAGES.filter(offersPage).map((page) => pageLink(page, false))}
          </nav>
          {about ? (
            <PublisherCredit about={about} />
          ) : (
            'MedHELM Explorer is independent of the authors of MedHELM and of the other suites. It recomputes each figure in your browser from their published scores, and sends nothing anywhere.'
          )}
        </footer>
      </div>
    </Palette>
  );
}

/** Does what a browser does on arriving at a new page: names the tab, and starts at the top. */
function useArrival(main: RefObject<HTMLElement | null>): void {
  const { view, release } = useExplorer();
  const site = PUBLICATION?.about.title ?? 'MedHELM Explorer';
  const shownPage = useRef(view.page);
  useEffect(() => {
    document.title = [...new Set([pageName(view.page), release.name, site])].join(' · ');
    if (shownPage.current === view.page) return;
    shownPage.current = view.page;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [view.page, release.name, site, main]);
}

/** A button that removes itself would leave the focus nowhere. This moves it to the open dialog, or else to `home`. */
function useFocusRescue(home: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function rescue({ target }: MouseEvent): void {
      afterPaint(() => {
        if ((target as Node).isConnected || document.activeElement !== document.body) return;
        (document.querySelector<HTMLElement>('dialog[open] button') ?? home.current)?.focus({ preventScroll: true });
      });
    }
    addEventListener('click', rescue, { capture: true });
    return () => removeEventListener('click', rescue, { capture: true });
  }, [home]);
}
