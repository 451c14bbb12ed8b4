import type { Benchmark, Model, Release } from '../release/release.ts';
import { type Criteria, DEFAULT_CRITERIA } from './criteria.ts';
import { publishedMeasure } from './published.ts';
import { type Selection, select } from './selection.ts';
import { rankModels, type Standing } from './standings.ts';

/** A ranking in its authors' terms: the whole release, or one benchmark where they publish no overall figure. */
export interface AuthorsRanking {
  release: Release;
  benchmark: Benchmark | undefined;
  criteria: Criteria;
  selection: Selection;
  /** Only those with a rank. */
  standings: Standing[];
}

export function authorsRankings(release: Release): AuthorsRanking[] {
  const { suite, benchmarks, published } = release;
  const rank = suite.ranking ? 'macro-average' : (publishedMeasure(published) ?? DEFAULT_CRITERIA.rank);
  const isSplit = suite.ranking === 'separate-scores' && benchmarks.length > 1;
  return (isSplit ? benchmarks : [undefined]).map((benchmark) => {
    const criteria = { ...DEFAULT_CRITERIA, rank, benchmarks: benchmark && [benchmark.id] };
    const selection = select(release, criteria);
    const standings = rankModels(selection, criteria).filter((standing) => standing.rank !== undefined);
    return { release, benchmark, criteria, selection, standings };
  });
}

/** A model's best entry in a ranking, where it has several settings or harnesses. */
export function bestEntryOf({ registered }: Model, { standings }: AuthorsRanking): Standing | undefined {
  return registered === undefined ? undefined : standings.find(({ model }) => model.registered === registered);
}
