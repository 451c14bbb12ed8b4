import { lazyPart } from '../../ui/lazy.tsx';

/** Not in the first download: the ranking comes first. */
export const LazyFilterPanel = lazyPart('the filters', async () => (await import('./FilterPanel.tsx')).FilterPanel);
