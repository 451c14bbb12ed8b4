import type { ReactNode } from 'react';
import { isBundled } from '../../catalog/catalog.ts';
import { NewerResults } from '../../components/cards/ReportedCard.tsx';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { labelOf, usePublished, useSaved } from '../../components/context/saved.ts';
import { ViewLink } from '../../components/page/links.tsx';
import { Ways } from '../../components/page/NoRanking.tsx';
import { Notices } from '../../components/page/Notices.tsx';
import { Page } from '../../components/page/Page.tsx';
import type { Release } from '../../domain/release/release.ts';
import { isImportId } from '../../saved/built-in.ts';
import type { Summary } from '../../saved/summary.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { Select } from '../../ui/controls.tsx';
import { ReleaseComparison } from './ReleaseComparison.tsx';
import { usePair } from './use-pair.ts';

const MOST_OFFERED = 3;

export function ReleasesPage(): ReactNode {
  const { release, view } = useExplorer();
  const update = useUpdate();
  const saved = useSaved();
  const suite = usePublished(release).filter((entry) => !isImportId(release.id) && entry.suite.id === release.suite.id);
  const others = suite.filter(({ id }) => id !== release.id);
  const own = comparableWith([release.id, ...(view.imports ?? [])], saved);

  // By default, compare with a bundled release where there is one, so that a link shows everyone the same.
  const usuals = suite.filter(
    ({ id }) => id === release.id || isBundled(id) || !suite.some((one) => isBundled(one.id)),
  );
  const place = usuals.findIndex(({ id }) => id === release.id);
  const usual = (usuals[place + 1] ?? usuals[place - 1])?.id;
  const { result, failure } = usePair({ id: release.id, imports: view.imports ?? [], against: view.against, usual });
  if (failure) return <Failure what="the other release" error={failure.error} />;
  if (!result) return <p className="soft">Loading…</p>;

  const { pair, notices } = result;
  const offers = (pair?.isOwn ? [] : own.slice(0, MOST_OFFERED)).map((entry) => ({
    label: `Compare with ${labelOf(entry, saved)}`,
    change: { against: entry.id },
  }));
  const notice = (
    <>
      <Notices notices={notices} />
      {offers.length > 0 && <Ways ways={offers} />}
    </>
  );
  if (!pair) {
    return (
      <Page {...withoutPair(release, offers.length > 0)}>
        {notice}
        <NewerResults compared={[release]} />
      </Page>
    );
  }

  const ownOptions = saved
    .filter((entry) => own.includes(entry) || (pair.isOwn && entry.id === pair.otherId))
    .map((entry) => ({ id: entry.id, name: labelOf(entry, saved), group: 'Your results' }));
  const chooser = (
    <Select
      label="Compare with"
      options={[...others, ...ownOptions]}
      value={pair.otherId}
      onChange={(against) => update({ against })}
    />
  );
  return <ReleaseComparison pair={pair} chooser={chooser} notice={notice} />;
}

function withoutPair({ id, name }: Release, hasOffers: boolean): { lead: string; summary: ReactNode } {
  if (hasOffers) return { lead: `Compare ${name} with your other results`, summary: 'These share benchmarks with it.' };
  const summary = isImportId(id) ? (
    'Results with the same columns, such as last quarter’s and this quarter’s, can be compared once both are imported.'
  ) : (
    <>
      Only releases of one suite are compared, since they share benchmarks.{' '}
      <ViewLink page="suites">See every suite</ViewLink>
    </>
  );
  return { lead: `${name} has no other release to compare with`, summary };
}

/** Saved imports that have a benchmark in common with another in the view, and can take its place. */
function comparableWith<Entry extends Summary>(shownIds: string[], saved: readonly Entry[]): Entry[] {
  const shown = saved.filter(({ id }) => shownIds.includes(id));
  const isAlone = isImportId(shownIds[0] ?? '');
  return saved.filter(
    (entry) =>
      entry.id !== shownIds[0] &&
      shown.some(
        (one) =>
          one !== entry &&
          (isAlone || one.joins?.suite === entry.joins?.suite) &&
          one.columns.some((column) => entry.columns.includes(column)),
      ),
  );
}
