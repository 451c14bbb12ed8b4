import type { ReactNode } from 'react';
import { ReportedTable } from '../../components/cards/ReportedCard.tsx';
import { useExplorer } from '../../components/context/explorer.tsx';
import { ExternalLink } from '../../components/names/SourceLink.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import { Section } from '../../components/page/Page.tsx';
import { type Release, sourceOf } from '../../domain/release/release.ts';
import { Code } from '../../ui/Code.tsx';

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
  const home = homeOf(useExplorer().release);
  if (!home) return null;
  return (
    <Section title="Download newer results">
      <div id={ELEMENT} tabIndex={-1} className="prose stack release-current">
        <p>
          Open the full leaderboard from <ExternalLink href={home}>{new URL(home).hostname}</ExternalLink>, copy its
          address, and fetch its scores into one file:
        </p>
        <Code label="The fetch command" text="medhelm-explorer fetch ADDRESS --out release.json" />
        <p>
          Open that file under <ViewLink page="import">Your results</ViewLink>, and it becomes a release like any other.
          For a model that it lacks, <ViewLink page="rerun">run the benchmarks yourself</ViewLink>.
        </p>
      </div>
    </Section>
  );
}

/** Later rankings of which only the top is known, less any whose scores were fetched and are being compared. */
export function ReportedRankings({ compared }: { compared: Release[] }): ReactNode {
  const versionOf = ({ name }: { name: string }): string | undefined => name.split(' ').at(-1);
  const fetchedVersions = compared.filter(({ fetched }) => fetched).map(versionOf);
  const { headlines } = useExplorer().release.suite;
  return headlines
    .filter((ranking) => !fetchedVersions.includes(versionOf(ranking)))
    .reverse()
    .map((ranking) => <ReportedTable key={ranking.name} ranking={ranking} title={`${ranking.name}, as reported`} />);
}
