import { renderToString } from 'react-dom/server';
import { DEFAULT_RELEASE, loadRelease, RELEASES, setCatalog } from '../catalog/catalog.ts';
import type { Publication } from '../catalog/publication.ts';
import { MOST_RENDERED } from '../ui/table/TableFrame.tsx';
import { readLink, writeLink } from '../view/link.ts';
import { DEFAULT_VIEW, PAGES } from '../view/view.ts';
import { Explore } from './App.tsx';

// This runs in the build and in the command, never in a browser.

export interface Opening {
  markup: string;
  /** The fragments that mean the opening view. */
  fragments: string[];
  /** What other links can name. */
  pages: readonly string[];
  /** The default first. A long one's table is drawn by a chunk of its own. */
  releases: { id: string; isLong: boolean }[];
}

export async function renderOpeningView(view = DEFAULT_VIEW): Promise<Opening> {
  const release = await loadRelease(DEFAULT_RELEASE);
  const opened = { release, imports: undefined, formerIds: new Map(), request: '', missing: [], notices: [] };
  const links = [undefined, release.id].map((id) => writeLink({ ...view, release: id }));
  return {
    markup: renderToString(
      <Explore opened={opened} link={{ view, notices: [] }} isLoading={false} onHold={() => {}} />,
    ),
    fragments: ['', ...links],
    pages: PAGES,
    releases: RELEASES.map(({ id, modelCount }) => ({ id, isLong: modelCount > MOST_RENDERED.rows })).sort(
      (a, b) => Number(b.id === release.id) - Number(a.id === release.id),
    ),
  };
}

export function renderPublication(publication: Publication): Promise<Opening> {
  setCatalog(publication);
  return renderOpeningView(readLink(publication.link).view).finally(() => setCatalog(undefined));
}
