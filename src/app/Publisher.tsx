import type { ReactNode } from 'react';
import { type About, SCORES_FILE } from '../catalog/publication.ts';
import { ExternalLink } from '../components/names/SourceLink.tsx';
import { Popover } from '../ui/Popover.tsx';

/** What a publisher says of their benchmark, above its leaderboard. */
export function Introduction({ about }: { about: About }): ReactNode {
  const { description, authors, url, citation, licence } = about;
  return (
    <section className="introduction stack tight" aria-label="About this benchmark">
      {description && <p dir="auto">{description}</p>}
      <div className="cluster note">
        {authors && <bdi>By {authors}</bdi>}
        {url && <ExternalLink href={url}>Project page</ExternalLink>}
        {citation && (
          <Popover trigger="Cite" triggerClass="text-button">
            <span className="citation">{citation}</span>
          </Popover>
        )}
        <a href={SCORES_FILE} download>
          Download the scores (CSV)
        </a>
        {licence && <span>Licence: {licence}</span>}
      </div>
    </section>
  );
}

export function PublisherCredit({ about: { title, authors, licence } }: { about: About }): ReactNode {
  return (
    <>
      {[title, authors, licence].filter(Boolean).join(' · ')}
      <br />
      Made with MedHELM Explorer, which computes each figure in your browser and sends nothing anywhere.
    </>
  );
}
