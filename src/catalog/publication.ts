import type { Release } from '../domain/release/release.ts';

/** The data block that `site --about` adds to the page. */
export const PUBLICATION_ELEMENT = 'publication';
export const SCORES_FILE = 'scores.csv';

/** What a publisher says of their benchmark. All of it is plain text. */
export interface About {
  title: string;
  description?: string;
  authors?: string;
  citation?: string;
  url?: string;
  licence?: string;
}

/** What makes a site a publisher's own. Its release stands in the catalog in place of the bundled ones. */
export interface Publication {
  about: About;
  release: Release;
  /** The pages that have something to show. */
  pages: readonly string[];
  /** The view that it opens on. */
  link: string;
}
