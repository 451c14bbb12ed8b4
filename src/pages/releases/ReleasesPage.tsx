import { type ReactNode, useEffect } from 'react';
import { isBundled } from '../../catalog/catalog.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { labelOf, usePublished, useSaved } from '../../components/context/saved.ts';
import { Page } from '../../components/page/Page.tsx';
import { awaitResults } from '../../saved/awaited.ts';
import { isImportId } from '../../saved/built-in.ts';
import type { Summary } from '../../saved/summary.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { linkTo, writeLink } from '../../view/link.ts';
import { useViewStore } from '../../view/store.ts';
import { onPage } from '../../view/view.ts';
import { CurrentResults } from './CurrentResults.tsx';
import { ReleaseComparison } from './ReleaseComparison.tsx';
import { ReportedRankings } from './ReportedRankings.tsx';
import { usePair } from './use-pair.ts';
import './releases.css';

const MOST_OFFERED = 3;

export function ReleasesPage(): ReactNode {
  const { release, view } = useExplorer();
  const update = useUpdate();
  const saved = useSaved();
  const suite = usePublished(release).filter((entry) => !isImportId(release.id) && entry.suite.id === release.suite.id);
  const others = suite.filter(({ id }) => id !== release.id);
  const own = comparableWith([release.id, ...(view.imports ?? [])], saved);

  // The usual one is bundled if it can be, so that a link shows everyone the same.
  const usuals = suite.filter(
    ({ id }) => id === release.id || isBundled(id) || !suite.some((one) => isBundled(one.id)),
  );
  const place = usuals.findIndex(({ id }) => id === release.id);
  const usual = (usuals[place + 1] ?? usuals[place - 1])?.id;
  const pairing = usePair({ id: release.id, imports: view.imports ?? [], against: view.against, usual });
  const { pair, refusal, failure } = pairing ?? {};

  const missingId = refusal?.missingId;
  useEffect(() => {
    if (missingId) awaitResults(writeLink(useViewStore.getState().view), [missingId]);
  }, [missingId]);

  if (failure) return <Failure what="the other release" error={failure.error} />;
  if (!pairing) return <p className="soft">Loading…</p>;
  const notice = refusal && <Callout isCaution>{refusal.text}</Callout>;
  const offers = own.length > 0 && !pair?.isOwn && (
    <div className="cluster screen-only">
      {own.slice(0, MOST_OFFERED).map((entry, index) => (
        <button
          key={entry.id}
          type="button"
          className={index === 0 ? 'button primary' : 'button'}
          onClick={() => update({ against: entry.id })}
        >
          Compare with {labelOf(entry, saved)}
        </button>
      ))}
    </div>
  );

  if (!pair) {
    const summary = isImportId(release.id) ? (
      'Results with the same columns, such as last quarter’s and this quarter’s, can be compared once both are imported.'
    ) : (
      <>
        Only releases of one suite are compared, since they share benchmarks.{' '}
        <a href={linkTo(view, onPage('suites'))}>See every suite</a>
      </>
    );
    return (
      <Page
        lead={
          offers
            ? `See what differs between ${release.name} and your other results`
            : `${release.name} has no other release to compare with`
        }
        summary={offers ? 'These have benchmarks in common with it.' : summary}
      >
        {notice}
        {offers}
        <CurrentResults />
      </Page>
    );
  }

  const options = (entries: { id: string; name: string }[]): ReactNode =>
    entries.map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ));
  const ownOptions = saved
    .filter((entry) => own.includes(entry) || (pair.isOwn && entry.id === pair.otherId))
    .map((entry) => ({ id: entry.id, name: labelOf(entry, saved) }));
  const chooser = (
    <label className="cluster">
      Compare {pair.isOwn && release.source ? 'your results' : release.name} with
      <select value={pair.otherId} onChange={(event) => update({ against: event.target.value })}>
        {options(others)}
        {ownOptions.length > 0 && <optgroup label="Your results">{options(ownOptions)}</optgroup>}
      </select>
    </label>
  );
  return (
    <ReleaseComparison
      pair={pair}
      chooser={chooser}
      notice={
        <>
          {notice}
          {offers}
        </>
      }
    >
      {!pair.isOwn && (
        <>
          <CurrentResults />
          <ReportedRankings compared={[pair.earlier, pair.later]} />
        </>
      )}
    </ReleaseComparison>
  );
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
