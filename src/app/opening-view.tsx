import { renderToString } from 'react-dom/server';
import { DEFAULT_RELEASE, loadRelease, RELEASES } from '../catalog/catalog.ts';
import { MOST_RENDERED } from '../ui/table/DataTable.tsx';
import { writeLink } from '../view/link.ts';
import { DEFAULT_VIEW, PAGES } from '../view/view.ts';
import { App } from './App.tsx';

export interface Opening {
  markup: string;
  /** The fragments that mean the opening view. */
  fragments: string[];
  /** What other links can name. */
  pages: readonly string[];
  /** The default first. A long one's table is drawn by a chunk of its own. */
  releases: { id: string; isLong: boolean }[];
}

/** The page at its opening view. It runs at build time only. */
export async function renderOpeningView(): Promise<Opening> {
  const links = [undefined, DEFAULT_RELEASE].map((release) => writeLink({ ...DEFAULT_VIEW, release }));
  return {
    markup: renderToString(<App preloaded={await loadRelease(DEFAULT_RELEASE)} />),
    fragments: ['', ...links],
    pages: PAGES,
    releases: RELEASES.map(({ id, modelCount }) => ({ id, isLong: modelCount > MOST_RENDERED.rows })).sort(
      (a, b) => Number(b.id === DEFAULT_RELEASE) - Number(a.id === DEFAULT_RELEASE),
    ),
  };
}
