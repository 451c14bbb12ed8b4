import type { ReactNode } from 'react';
import { PUBLICATION } from '../../catalog/catalog.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import { CRITERIA_KEYS, DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { checkAgainstPublished, publishedMeasure } from '../../domain/ranking/published.ts';
import { MEASURE_NAMES } from '../../text/choices.ts';
import { activeFilters } from '../../text/filters.ts';
import { formatFigure } from '../../text/format.ts';
import { ownMeanNote } from '../../text/lead-figure.ts';
import { namesOf } from '../../text/model-names.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { linkTo, readLink } from '../../view/link.ts';

const CHANGED = <strong>With your choices, this is not the published ranking.</strong>;

/** Says whether this is the published ranking, so that no other is mistaken for it. */
export function PublishedStatus(): ReactNode {
  const { release, criteria, selection, standings } = useExplorer();
  if (!release.source) return 'From your results alone.';
  if (release.imports) return <strong>With your results, this is not the published ranking.</strong>;
  if (PUBLICATION) {
    // What a publisher's site opens on is their ranking.
    const { view: opening } = readLink(PUBLICATION.link);
    const isChanged = CRITERIA_KEYS.some((key) => linkTo(opening, { [key]: criteria[key] }) !== linkTo(opening, {}));
    return isChanged && CHANGED;
  }
  const rank = publishedMeasure(release.published);
  if (release.suite.ranking && !rank) return ownMeanNote(release, selection);
  const isFiltered = activeFilters({ ...criteria, rank: DEFAULT_CRITERIA.rank }, release).length > 0;
  if (isFiltered || (rank === 'win-rate' && criteria.rank !== rank)) return CHANGED;
  if (rank && criteria.rank !== rank) {
    return (
      <>
        Not the published order:{' '}
        <ViewLink change={{ rank }}>the authors rank by {MEASURE_NAMES[rank].toLowerCase()}</ViewLink>.
      </>
    );
  }

  const { compared, differences } = checkAgainstPublished(release.published, standings);
  if (compared === 0) return 'The authors publish scores, but no ranking.';
  if (differences.length === 0) {
    return (
      <span className="published-match">
        <Icon name="check" /> Recomputed, and matches the published figures.
      </span>
    );
  }
  const largest = Math.max(...differences.map(({ gap }) => gap));
  return (
    <span className="published-match">
      Recomputed, and matches {compared - differences.length} of {compared} published figures.{' '}
      <Popover trigger="Why not all?" triggerClass="term">
        {differences[0]?.note ??
          `${namesOf(differences.map(({ model }) => model))} differ by up to ${formatFigure(largest, 4)}.`}
      </Popover>
    </span>
  );
}
