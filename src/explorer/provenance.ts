import type { Model, Release } from '../domain/release/release.ts';
import { caveatsOf, ownNames, portable } from '../export/provenance.ts';
import type { Provenance } from '../export/sheet.ts';
import { denominator, sourceLine } from '../text/denominator.ts';
import { withFiltersNamed } from '../text/filters.ts';
import type { Explorer } from './explorer.ts';

/** `models` are those that the result is about, where it is not about the whole pool. */
export function provenanceOf(
  { release, view, selection }: Explorer,
  link: string,
  models: readonly Model[] = selection.pool,
): Provenance {
  return portable({
    release: release.id,
    denominator: withFiltersNamed(denominator(release, selection), view, release),
    source: sourceLine(release),
    link,
    caveats: [...suiteCaveats(release, selection.benchmarks.length), ...caveatsOf(selection.benchmarks, models)],
    yours: ownNames(release.models),
  });
}

/** What the page prints under the table of a suite that is ranked by score. */
function suiteCaveats({ suite }: Release, benchmarkCount: number): string[] {
  const limits = suite.notes.flatMap(({ kind, title }) => (suite.ranking && kind === 'limitation' ? `${title}.` : []));
  const isOurMean = suite.ranking === 'separate-scores' && benchmarkCount > 1;
  return isOurMean ? ['The mean score is our own calculation.', ...limits] : limits;
}
