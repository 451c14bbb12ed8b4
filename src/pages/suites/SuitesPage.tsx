import { bundledSuites, relatedSuites } from 'virtual:suite-profiles';
import { groups } from 'd3-array';
import type { ReactNode } from 'react';
import { RELEASES } from '../../catalog/catalog.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { type PublishedEntry, usePublished } from '../../components/context/saved.ts';
import { ExternalLink } from '../../components/names/SourceLink.tsx';
import { Page, Section } from '../../components/page/Page.tsx';
import type { SuiteProfile } from '../../domain/release/suite.ts';
import { counted } from '../../text/format.ts';
import { FactList } from '../../ui/surfaces.tsx';
import { writeLink } from '../../view/link.ts';
import { DEFAULT_VIEW } from '../../view/view.ts';

export function SuitesPage(): ReactNode {
  const published = usePublished(useExplorer().release);
  const fetchedSuites = groups(
    published.filter(({ suite }) => !bundledSuites.some(({ id }) => id === suite.id)),
    ({ suite }) => suite.id,
  );
  return (
    <Page
      lead={`${counted(bundledSuites.length + fetchedSuites.length, 'suite')} can be explored here, and ${relatedSuites.length} more are worth knowing`}
      summary="Each measures different work in its own way, so scores from different suites are never merged or put on one axis."
    >
      <Section title="Suites with scores here">
        <div className="side-by-side">
          {bundledSuites.map(({ id, profile }) => (
            <Profile key={id} profile={profile}>
              <ReleaseLinks releases={published.filter(({ suite }) => suite.id === id)} />
            </Profile>
          ))}
          {fetchedSuites.map(([id, releases]) => (
            <article key={id} className="stack ruled">
              <h3>{releases[0]?.suite.name}</h3>
              <p>Known here only from its own site.</p>
              <ReleaseLinks releases={releases} />
            </article>
          ))}
        </div>
      </Section>
      <Section
        title="Related suites"
        subtitle="Their scores are not bundled. If you have results on one, import them as a release of their own."
      >
        <div className="side-by-side">
          {relatedSuites.map((profile) => (
            <Profile key={profile.name} profile={profile} />
          ))}
        </div>
      </Section>
    </Page>
  );
}

function ReleaseLinks({ releases }: { releases: PublishedEntry[] }): ReactNode {
  return (
    <div className="cluster">
      {releases.map(({ id, name }) => {
        const bundled = RELEASES.find((release) => release.id === id);
        return (
          <a key={id} className="button" href={writeLink({ ...DEFAULT_VIEW, release: id })}>
            {name} <span className="soft">{bundled ? counted(bundled.modelCount, 'model') : 'fetched'}</span>
          </a>
        );
      })}
    </div>
  );
}

function Profile({ profile, children }: { profile: SuiteProfile; children?: ReactNode }): ReactNode {
  return (
    <article className="stack ruled">
      <h3>{profile.name}</h3>
      <p>{profile.measures}</p>
      <FactList
        facts={[
          { label: 'Use it when', value: profile.useWhen },
          { label: 'Not when', value: profile.avoidWhen },
          { label: 'Grader', value: profile.grader },
          { label: 'Languages', value: profile.languages },
          { label: 'Size', value: profile.size },
          { label: 'Access', value: profile.access },
          { label: 'Licence', value: profile.licence },
          { label: 'Citation', value: <ExternalLink href={profile.url}>{profile.citation}</ExternalLink> },
        ]}
      />
      {children}
    </article>
  );
}
