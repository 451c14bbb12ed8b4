// These come first, so that each component's styles override them.
import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/styles/controls.css';
import '../ui/styles/surfaces.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { DEFAULT_RELEASE, isBundled, loadRelease, PUBLICATION } from '../catalog/catalog.ts';
import type { Release } from '../domain/release/release.ts';
import { builtInLink } from '../saved/built-in.ts';
import { writeLink } from '../view/link.ts';
import { connectHistory, useViewStore } from '../view/store.ts';
import { DEFAULT_VIEW } from '../view/view.ts';
import { App } from './App.tsx';

connectHistory(PUBLICATION?.link ?? builtInLink() ?? writeLink({ ...DEFAULT_VIEW, release: DEFAULT_RELEASE }));

// The link's release is fetched beside this script. Waiting for it spares a render that shows nothing.
// If it fails, the app asks again and reports the failure.
const { release = DEFAULT_RELEASE } = useViewStore.getState().view;
void loadRelease(isBundled(release) ? release : DEFAULT_RELEASE)
  .catch(() => undefined)
  .then(takeOver);

/** Replaces the opening view that the build rendered. */
function takeOver(preloaded: Release | undefined): void {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App preloaded={preloaded} />
    </StrictMode>,
  );
}
