import type { ReactNode } from 'react';
import { PUBLICATION } from '../../catalog/catalog.ts';
import { suiteReference } from '../../catalog/reference.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { ExternalLink } from '../../components/names/SourceLink.tsx';
import { Section } from '../../components/page/Page.tsx';
import { sourceOf } from '../../domain/release/release.ts';
import { portable } from '../../export/provenance.ts';
import { hasBuiltInResults } from '../../saved/built-in.ts';
import { absoluteLink } from '../../view/store.ts';
import { onPage } from '../../view/view.ts';

export function Sources(): ReactNode {
  const { release, view } = useExplorer();
  const { sources, profile } = release.suite;
  const { sourceUses } = suiteReference(release);
  const citation =
    sourceOf(release, release.source)?.citation ??
    sources.find((source) => source.citation)?.citation ??
    profile?.citation;
  // A citation is read on other computers, where this one's address means nothing.
  const { link } = portable({
    release: release.id,
    denominator: '',
    source: '',
    link: absoluteLink({ ...view, ...onPage('leaderboard') }),
  });
  return (
    <Section
      title="Sources, and how to cite them"
      subtitle={
        (PUBLICATION ? sourceUses.size : sources.length) > 0 &&
        'The descriptions and advice here were written by a language model from these sources. No clinician has reviewed them.'
      }
    >
      <div className="stack prose">
        {release.imports && (
          <p>
            Your own results come from {release.imports.join(', ')}.{' '}
            {hasBuiltInResults()
              ? 'Results built into this site can be read by anyone who can open it; any that you import stay in this browser.'
              : 'They stay in this browser.'}
          </p>
        )}
        {citation && (
          <>
            <p>For the benchmarks and their scores, cite their authors:</p>
            <p className="panel smaller example">{citation}</p>
          </>
        )}
        <p>For a figure computed here, name the release and give the link, which fixes every choice behind it:</p>
        <p className="panel smaller example">
          {release.name}, recomputed with MedHELM Explorer. {link}
        </p>
      </div>
      {sources.length > 0 && (
        <ul className="plain-list tiles method-grid">
          {sources.map(({ id, title, url, usedFor }) => (
            <li key={id} className="ruled">
              <p>{url ? <ExternalLink href={url}>{title}</ExternalLink> : title}</p>
              <p className="note">{usedFor ?? sourceUses.get(id)}</p>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
