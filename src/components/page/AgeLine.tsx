import type { ReactNode } from 'react';
import { PUBLICATION } from '../../catalog/catalog.ts';
import { ageOf } from '../../domain/release/age.ts';
import { slug } from '../../domain/release/release.ts';
import { retirementCount, vintageOf } from '../../text/age.ts';
import { formatDate } from '../../text/format.ts';
import { useExplorer } from '../context/explorer.tsx';
import { ViewLink } from './links.tsx';

/** How old the pool's models are. Where none is current it says so aloud, and leads to those that are. */
export function AgeLine(): ReactNode {
  const { release, selection } = useExplorer();
  const age = ageOf(release, selection.pool);
  const [vintage, retired] = [vintageOf(age, release), retirementCount(age)];
  const { newer, current } = age;
  if (!release.source || release.fetched || PUBLICATION || (current > 0 && !newer)) {
    return (vintage || retired) && <p className="note">{[vintage, retired].filter(Boolean).join('. ')}.</p>;
  }
  return (
    <aside className="cluster age-notice" aria-label="How old these models are">
      <p>
        <strong>These are older models.</strong> {retired ?? vintage}.{' '}
        {newer &&
          `The latest ${release.suite.name} results (${formatDate(newer.ranking.date.slice(0, 7))}) put ${newer.leader} first.`}
      </p>
      <p className="cluster tight screen-only">
        <ViewLink className="button primary" page="coverage">
          Find a current model for your job
        </ViewLink>
        {newer && (
          <ViewLink className="button" change={{ card: `reported:${slug(newer.ranking.name)}` }}>
            See the latest top {newer.ranking.rows.length}
          </ViewLink>
        )}
      </p>
    </aside>
  );
}
