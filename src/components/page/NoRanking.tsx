import type { ReactNode } from 'react';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { type Obstacle, obstacleIn } from '../../explorer/obstacles.ts';
import { activeFilters } from '../../text/filters.ts';
import { useExplorer } from '../context/explorer.tsx';
import { ViewButton } from './links.tsx';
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

  const reset =
    activeFilters(criteria, release).length > 0 ? [{ label: 'Reset all filters', change: DEFAULT_CRITERIA }] : [];
  return <Ways ways={[...obstacle.ways, ...reset]} />;
}

/** A row of buttons, the likeliest first. */
export function Ways({ ways }: Pick<Obstacle, 'ways'>): ReactNode {
  return (
    <div className="cluster screen-only">
      {ways.map(({ label, change }, index) => (
        <ViewButton key={label} className={index === 0 ? 'button primary' : 'button'} change={change}>
          {label}
        </ViewButton>
      ))}
    </div>
  );
}
