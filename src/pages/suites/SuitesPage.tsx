import { bundledSuites, relatedSuites } from 'virtual:suite-profiles';
import type { ReactNode } from 'react';
import { RELEASES } from '../../catalog/catalog.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { type PublishedEntry, usePublished } from '../../components/context/saved.ts';
import { ExternalLink } from '../../components/names/SourceLink.tsx';
import { Page, Section } from '../../components/page/Page.tsx';
import { idsOf } from '../../domain/collections.ts';
import type { SuiteProfile } from '../../domain/release/suite.ts';
import { counted } from '../../text/format.ts';
import { FactList } from '../../ui/surfaces.tsx';
import { writeLink } from '../../view/link.ts';
import { DEFAULT_VIEW } from '../../view/view.ts';

export function SuitesPage(): ReactNode {
  const published = usePublished(useExplorer().release);
  const ids = [...new Set([...idsOf(bundledSuites), ...published.map(({ suite }) => suite.id)])];
  return (
    <Page
      lead={`${counted(ids.length, 'suite')} can be explored here, and ${relatedSuites.length} more are worth knowing`}
      summary="A suite is a family of benchmarks. Each measures different work in its own way, so scores from different suites are never merged."
    >
      <Section title="Suites with scores here">
        <div className="side-by-side">
          {ids.map((id) => (
            <Suite
              key={id}
              profile={bundledSuites.find((suite) => suite.id === id)?.profile}
              releases={published.filter(({ suite }) => suite.id === id)}
            />
          ))}
        </div>
      </Section>
      <Section
        title="Related suites"
        subtitle="We do not hold their scores. If you have results on one, you can import them."
      >
        <div className="side-by-side">
          {relatedSuites.map((profile) => (
            <Suite key={profile.name} profile={profile} releases={[]} />
          ))}
        </div>
      </Section>
    </Page>
  );
}

/** A suite that was fetched has no profile. */
function Suite({ profile, releases }: { profile: SuiteProfile | undefined; releases: PublishedEntry[] }): ReactNode {
  return (
    <article className="stack ruled">
      <h3>{profile?.name ?? releases[0]?.suite.name}</h3>
      <p>{profile?.measures ?? 'Known here only from its own site.'}</p>
      {profile && (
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
      )}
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
    </article>
  );
}
