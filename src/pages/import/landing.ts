import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { select } from '../../domain/ranking/selection.ts';
import { rankModels } from '../../domain/ranking/standings.ts';
import type { Destination } from '../../import/combine/destination.ts';
import { withImport, withImports } from '../../import/join/join.ts';
import { standaloneRelease } from '../../import/join/own-release.ts';
import type { Results } from '../../import/results.ts';
import { builtInImports } from '../../saved/library.ts';
import { counted, ordinal } from '../../text/format.ts';

interface Landing {
  /** How many benchmarks every model has a score on, when that is some but not all. */
  shared?: number;
  /** Where the one new model would rank. */
  sentence?: string;
}

/** What the leaderboard would show once the results are imported. */
export function landingOf(results: Results, { release: basis, joins }: Destination): Landing {
  const draft = { ...results, id: 'draft', name: 'Draft' };
  const before = joins ? withImports(basis, builtInImports(basis.id)).release : undefined;
  const release = before ? withImport(before, draft) : standaloneRelease(draft, basis);
  const selection = select(release, { ...DEFAULT_CRITERIA, missing: 'complete' });
  const count = selection.benchmarks.length;
  const shared = count > 0 && count < release.benchmarks.length ? count : undefined;
  const [model, ...others] = release.models.slice(before?.models.length);
  if (!model || others.length > 0) return { shared };

  const ranked = rankModels(selection, DEFAULT_CRITERIA).filter(({ rank }) => rank !== undefined);
  const rank = ranked.find((standing) => standing.model === model)?.rank;
  const scope = shared ? `the ${counted(shared, 'shared benchmark')}` : `all ${counted(count, 'benchmark')}`;
  return {
    shared,
    sentence: rank
      ? `${model.name} would rank ${ordinal(rank)} of ${ranked.length} by win rate on ${scope}`
      : undefined,
  };
}
