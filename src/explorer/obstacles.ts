import { WHOLE_POOL } from '../domain/ranking/criteria.ts';
import { type ObstacleKind, obstacleKind, select } from '../domain/ranking/selection.ts';
import { activeFilters } from '../text/filters.ts';
import { counted } from '../text/format.ts';
import { onPage, type View } from '../view/view.ts';
import type { Explorer } from './explorer.ts';

export interface Obstacle {
  lead: string;
  reason: string;
  ways: { label: string; change: Partial<View> }[];
}

export function obstacleIn({ release, criteria, selection }: Explorer): Obstacle {
  const { pool, benchmarks } = selection;
  const isWholePool = pool.length === release.models.length;
  const wholePool = { label: 'Put every model in the pool', change: WHOLE_POOL };
  const morePool = [isWholePool ? { label: 'Import more results', change: onPage('import') } : wholePool];
  const fewerFilters = (benchmarks.length > 0 ? [] : activeFilters(criteria, release))
    .filter(({ removal }) => select(release, { ...criteria, ...removal }).benchmarks.length > 0)
    .map(({ label, removal }) => ({ label: `Remove “${label}”`, change: removal }));

  const obstacles: Record<ObstacleKind, Obstacle> = {
    'no-model': {
      lead: 'No model is in the pool',
      reason: 'With no models there is no win rate to compute.',
      ways: morePool,
    },
    'no-shared-benchmark': {
      lead: `No benchmark has scores for all ${counted(pool.length, 'model')}`,
      reason:
        'With no shared benchmark there is no win rate. Average what each model has, or take the models with most gaps out of the pool.',
      ways: fewerFilters,
    },
    'no-benchmark': {
      lead: 'No benchmark passes these filters',
      reason: 'A benchmark must pass every filter at once. With none selected there is no win rate to compute.',
      ways: fewerFilters,
    },
    'no-opponent': {
      lead: 'One model has no opponent, so there is no win rate',
      reason: 'A win rate compares a model with the others in the pool. Its scores and macro-average still stand.',
      ways: morePool,
    },
    'no-scale': {
      lead: 'These benchmarks have no macro-average',
      reason: 'None of them has a bounded scale, so their scores cannot be averaged.',
      ways: [{ label: 'Rank by win rate', change: { rank: 'win-rate' } }],
    },
    'too-few-scores': {
      lead: 'Too few scores to rank these models',
      reason:
        'A rank needs scores on at least half of the selected benchmarks, or on all of them for a mean of fewer than six. A win rate needs two models on the same one.',
      ways: [isWholePool ? { label: 'See the scores', change: onPage('benchmarks') } : wholePool],
    },
  };
  return obstacles[obstacleKind(release, criteria, selection)];
}
