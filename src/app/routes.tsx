import type { ComponentType } from 'react';
import { offersPage, PUBLICATION } from '../catalog/catalog.ts';
import { LeaderboardPage } from '../pages/leaderboard/LeaderboardPage.tsx';
import { lazyPart } from '../ui/Boundary.tsx';
import type { Page } from '../view/view.ts';

interface Route {
  name: string;
  Content: ComponentType;
}

function lazyRoute(name: string, load: () => Promise<ComponentType>): Route {
  return { name, Content: lazyPart(`the ${name} page`, load, <p className="soft">Loading…</p>) };
}

/** Only the leaderboard is in the first download. */
export const ROUTES: Record<Page, Route> = {
  leaderboard: { name: 'Leaderboard', Content: LeaderboardPage },
  benchmarks: lazyRoute(
    'Benchmarks',
    async () => (await import('../pages/benchmarks/BenchmarksPage.tsx')).BenchmarksPage,
  ),
  compare: lazyRoute('Compare', async () => (await import('../pages/compare/ComparePage.tsx')).ComparePage),
  coverage: lazyRoute('Coverage', async () => (await import('../pages/coverage/CoveragePage.tsx')).CoveragePage),
  robustness: lazyRoute(
    'Robustness',
    async () => (await import('../pages/robustness/RobustnessPage.tsx')).RobustnessPage,
  ),
  subset: lazyRoute('Fewest benchmarks', async () => (await import('../pages/subset/SubsetPage.tsx')).SubsetPage),
  decide: lazyRoute('Decide', async () => (await import('../pages/decide/DecidePage.tsx')).DecidePage),
  releases: lazyRoute('Releases', async () => (await import('../pages/releases/ReleasesPage.tsx')).ReleasesPage),
  import: lazyRoute('Your results', async () => (await import('../pages/import/ImportPage.tsx')).ImportPage),
  pilot: lazyRoute('Run a pilot', async () => (await import('../pages/pilot/PilotPage.tsx')).PilotPage),
  rerun: lazyRoute('Run it yourself', async () => (await import('../pages/rerun/RerunPage.tsx')).RerunPage),
  method: lazyRoute('Method', async () => (await import('../pages/method/MethodPage.tsx')).MethodPage),
  suites: lazyRoute('Suites', async () => (await import('../pages/suites/SuitesPage.tsx')).SuitesPage),
};

/** The six places, each with the pages that belong to it. Method and Suites are reference, reached from the footer. */
const PLACES: [Page, ...Page[]][] = [
  ['leaderboard', 'robustness', 'releases'],
  ['benchmarks', 'subset'],
  ['compare'],
  ['coverage'],
  ['decide'],
  ['import', 'pilot', 'rerun'],
];

export function offeredPlaces(): Page[][] {
  return PLACES.map((pages) => pages.filter(offersPage)).filter((pages) => pages.length > 0);
}

/** On a publisher's site, “Your results” would be taken for theirs. */
export function pageName(page: Page): string {
  return PUBLICATION && page === 'import' ? 'Add your model' : ROUTES[page].name;
}

/** Pages on which a filter would change nothing that they are for. */
export const UNFILTERED: Page[] = ['import', 'pilot', 'method', 'suites'];
