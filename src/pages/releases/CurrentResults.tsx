import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { Section } from '../../components/page/Page.tsx';
import { type Release, sourceOf } from '../../domain/release/release.ts';
import { linkTo } from '../../view/link.ts';
import { onPage } from '../../view/view.ts';

const ELEMENT = 'current-results';

/** Where a suite's leaderboard goes on beyond what is bundled, if it does. */
function homeOf(release: Release): string | undefined {
  return release.fetched?.url ?? sourceOf(release, release.suite.headlines.at(-1)?.source)?.url;
}

/** Other pages send people here for that section, which lies below the first screen. */
export function ToCurrentResults(): ReactNode {
  if (!homeOf(useExplorer().release)) return null;
  return (
    <button type="button" className="button to-current" onClick={() => document.getElementById(ELEMENT)?.focus()}>
      Download newer results
    </button>
  );
}

export function CurrentResults(): ReactNode {
  const { release, view } = useExplorer();
  const home = homeOf(release);
  if (!home) return null;
  return (
    <Section title="Download newer results">
      <div id={ELEMENT} tabIndex={-1} className="prose stack release-current">
        <p>
          Open the full leaderboard from{' '}
          <a href={home} target="_blank" rel="noreferrer">
            {new URL(home).hostname}
          </a>
          , copy its address, and fetch its scores into one file:
        </p>
        <pre className="release-command">
          <code>medhelm-explorer fetch ADDRESS --out release.json</code>
        </pre>
        <p>
          Open that file under <a href={linkTo(view, onPage('import'))}>Your results</a>, and it becomes a release like
          any other. For a model that it lacks, <a href={linkTo(view, onPage('rerun'))}>run the benchmarks yourself</a>.
        </p>
      </div>
    </Section>
  );
}
