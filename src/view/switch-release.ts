import { DEFAULT_VIEW, type View } from './view.ts';

/** Filters and joined results carry over within a suite. Another suite has other ids, so it starts afresh on the same page. */
export function switchedRelease(view: View, release: string, isSameSuite: boolean): View {
  return isSameSuite
    ? { ...view, release, against: undefined, card: undefined }
    : { ...DEFAULT_VIEW, page: view.page, release };
}
