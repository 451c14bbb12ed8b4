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
  const wholePool = { label: 'Include every model', change: WHOLE_POOL };
  const morePool = [isWholePool ? { label: 'Import more results', change: onPage('import') } : wholePool];
  const fewerFilters = (benchmarks.length > 0 ? [] : activeFilters(criteria, release))
    .filter(({ removal }) => select(release, { ...criteria, ...removal }).benchmarks.length > 0)
    .map(({ label, removal }) => ({ label: `Remove “${label}”`, change: removal }));

  const obstacles: Record<ObstacleKind, Obstacle> = {
    'no-model': {
      lead: 'No model is selected',
      reason: 'Your filters leave out every model, so there is nothing to rank.',
      ways: morePool,
    },
    'no-shared-benchmark': {
      lead: `No benchmark has scores for all ${counted(pool.length, 'model')}`,
      reason:
        'You asked to compare only on benchmarks that every model has. Remove that filter, or leave out the models with the fewest scores.',
      ways: fewerFilters,
    },
    'no-benchmark': {
      lead: 'No benchmark passes these filters',
      reason: 'A benchmark must pass every filter at once. None does, so there is nothing to rank.',
      ways: fewerFilters,
    },
    'no-opponent': {
      lead: 'One model cannot be ranked on its own',
      reason: 'A ranking needs another model to compare it with. Its own scores are below.',
      ways: morePool,
    },
    'no-scale': {
      lead: 'These benchmarks have no macro-average',
      reason: 'None of them has a fixed lowest and highest score, so their scores cannot be averaged.',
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
