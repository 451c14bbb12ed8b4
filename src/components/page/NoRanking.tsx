import type { ReactNode } from 'react';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { type Obstacle, obstacleIn } from '../../explorer/obstacles.ts';
import { activeFilters } from '../../text/filters.ts';
import { useExplorer, useUpdate } from '../context/explorer.tsx';
import { Page } from './Page.tsx';

/** Stands in for a page that has nothing to rank: why, and the ways out. */
export function NoRanking({ children }: { children?: ReactNode }): ReactNode {
  const obstacle = obstacleIn(useExplorer());
  return (
    <Page lead={obstacle.lead} summary={obstacle.reason}>
      <WaysOut obstacle={obstacle} />
      {children}
    </Page>
  );
}

export function WaysOut({ obstacle }: { obstacle: Obstacle }): ReactNode {
  const { criteria, release } = useExplorer();
  const update = useUpdate();
  const reset =
    activeFilters(criteria, release).length > 0 ? [{ label: 'Reset all filters', change: DEFAULT_CRITERIA }] : [];
  return (
    <div className="cluster">
      {[...obstacle.ways, ...reset].map(({ label, change }, index) => (
        <button
          key={label}
          type="button"
          className={index === 0 ? 'button primary' : 'button'}
          onClick={() => update(change)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
