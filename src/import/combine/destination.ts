import type { Release } from '../../domain/release/release.ts';
import type { ResultTable } from '../observations.ts';
import { inputColumnsOf } from './input-columns.ts';
import { recognizeColumns, recognizer } from './recognize.ts';

const FEWEST_OF_ANOTHER_SUITE = 5;

/** The release that names are matched against, and whether the results join it. */
export interface Destination {
  release: Release;
  joins: boolean;
}

/**
 * The release whose benchmarks, then whose models, the tables name most; on a tie, the earliest.
 * A suite other than the first must account for half of the columns, as common data sets are in several,
 * and a table must show by more than a few names that it means that suite, since “Task completion” is anybody's.
 */
export function likeliestDestination(
  tables: readonly ResultTable[],
  releases: readonly Release[],
  isForJobs = false,
): Destination {
  const scored = inputColumnsOf(tables).filter(({ count }) => count > 0);
  const names = [...new Set(tables.flatMap(({ models }) => models))];
  const fewest = scored.every(({ isDeclared, tool }) => isDeclared || tool) ? 1 : FEWEST_OF_ANOTHER_SUITE;
  const [best] = releases
    .map((release) => {
      const recognize = recognizer(release);
      const found = [...recognizeColumns(scored, release).values()];
      const benchmarks = found.filter(({ difference }) => !difference).length;
      return { release, benchmarks, models: names.filter((name) => recognize.model(name)).length };
    })
    .filter(
      ({ release, benchmarks }) =>
        release.suite.id === releases[0]?.suite.id || (benchmarks >= fewest && benchmarks * 2 >= scored.length),
    )
    .sort((a, b) => b.benchmarks - a.benchmarks || b.models - a.models);
  if (!best) throw new Error('There is no release to match names against.');
  // Someone who is choosing for a job wants their own tests of published models beside the published ones.
  if (isForJobs && best.benchmarks === 0) return { release: best.release, joins: best.models === names.length };
  // A table of published models alone would only be ranked against copies of itself.
  return { release: best.release, joins: best.benchmarks > 0 && (best.models < names.length || names.length === 1) };
}
