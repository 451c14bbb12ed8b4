import { isDefined } from '../domain/collections.ts';
import type { Selection } from '../domain/ranking/selection.ts';
import type { Model, Release } from '../domain/release/release.ts';
import { caveatsOf, ownNames, portable } from '../export/provenance.ts';
import type { Provenance } from '../export/sheet.ts';
import { denominator, sourceLine } from '../text/denominator.ts';
import { withFiltersNamed } from '../text/filters.ts';
import { ownMeanNote } from '../text/lead-figure.ts';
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
    caveats: [...suiteCaveats(release, selection), ...caveatsOf(selection.benchmarks, models)],
    yours: ownNames(release.models),
  });
}

/** What the page prints under the table of a suite that is ranked by score. */
function suiteCaveats(release: Release, selection: Selection): string[] {
  const limits = release.suite.ranking ? release.suite.notes.filter(({ kind }) => kind === 'limitation') : [];
  return [ownMeanNote(release, selection), ...limits.map(({ title }) => `${title}.`)].filter(isDefined);
}
