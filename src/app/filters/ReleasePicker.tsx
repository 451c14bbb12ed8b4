import type { ReactNode } from 'react';
import { DEFAULT_RELEASE, MAIN_RELEASES, offersPage } from '../../catalog/catalog.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { labelOf, usePublished, useSaved } from '../../components/context/saved.ts';
import { ViewLink } from '../../components/page/links.tsx';
import { idsOf, toggled } from '../../domain/collections.ts';
import { hasBuiltInResults, isImportId } from '../../saved/built-in.ts';
import { Option, Select } from '../../ui/controls.tsx';
import { showView, useViewStore } from '../../view/store.ts';
import { decisionIn, onPage, switchedRelease, type View } from '../../view/view.ts';

/** The filters last used in each suite, since arrow keys pass through every suite on the way to one. */
const leftBehind = new Map<string, View>();

/** Stands among the suites' ids for the user's own results. */
const OWN = ':own';

export function ReleasePicker({ onLeave }: { onLeave: (() => void) | undefined }): ReactNode {
  const { release, view } = useExplorer();
  const update = useUpdate();
  const saved = useSaved();
  const published = usePublished(release);
  const wanted = useViewStore((state) => state.view);

  const suites = new Map(published.map(({ suite }) => [suite.id, suite.name]));
  const own = saved
    .filter(({ id, joins }) => isImportId(id) && (!joins || id === release.id))
    .map((entry) => ({ id: entry.id, name: labelOf(entry, saved) }));
  if (isImportId(release.id) && !own.some(({ id }) => id === release.id)) own.unshift(release);
  const joinable = saved.filter(({ joins }) => !isImportId(release.id) && joins?.suite === release.suite.id);
  // What is still loading shows at once, so that the next key or tick moves on from it.
  const chosen = [...published, ...own].find(({ id }) => id === (wanted.release ?? DEFAULT_RELEASE))?.id ?? release.id;
  const ticked =
    wanted.imports?.map((id) => view.imports?.find((whole) => whole.startsWith(id)) ?? id) ??
    (hasBuiltInResults() ? view.imports : undefined);

  if (own.length > 0) suites.set(OWN, 'Your results');
  const suite = published.find(({ id }) => id === chosen)?.suite.id ?? OWN;
  const versionsOf = (one: string): { id: string; name: string }[] =>
    one === OWN ? own : published.filter((entry) => entry.suite.id === one);
  const versions = versionsOf(suite);

  function chooseSuite(next: string): void {
    const ids = idsOf(versionsOf(next));
    const usual = [leftBehind.get(next)?.release, DEFAULT_RELEASE, ...MAIN_RELEASES, ...ids].find(
      (id) => id && ids.includes(id),
    );
    if (usual) choose(usual);
  }

  function choose(id: string): void {
    const familyOf = (one: string): string => published.find((entry) => entry.id === one)?.suite.id ?? one;
    // Filters that this release cannot apply are kept for the next, unless the link's own release is not to be had.
    const from = chosen === (wanted.release ?? DEFAULT_RELEASE) ? wanted : view;
    leftBehind.set(familyOf(chosen), from.imports || chosen !== release.id ? from : { ...from, imports: view.imports });
    const earlier = leftBehind.get(familyOf(id));
    const moved = earlier && earlier.page !== from.page ? onPage(from.page) : {};
    showView(
      switchedRelease(earlier ? { ...earlier, ...decisionIn(from), ...moved } : from, id, earlier !== undefined),
    );
  }

  function toggle(id: string): void {
    const imports = toggled(ticked, id) ?? (hasBuiltInResults() ? [] : undefined);
    // A list of models would keep the newcomers out, so it turns into a list of those left out.
    const listed = new Set(view.models);
    const leftOut = idsOf(release.models).filter((model) => !listed.has(model));
    const pool = { models: undefined, without: [...new Set([...view.without, ...leftOut])] };
    update({ imports, ...(view.models && !ticked?.includes(id) && pool) });
  }

  if (suites.size + versions.length === 2 && joinable.length === 0) return null;
  return (
    <div className="filter-group stack">
      <Select
        label="Suite"
        options={[...suites].map(([id, name]) => ({ id, name }))}
        value={suite}
        onChange={chooseSuite}
      />
      {(versions.length > 1 || suite === OWN) && (
        <Select label={suite === OWN ? 'Results' : 'Version'} options={versions} value={chosen} onChange={choose} />
      )}
      {offersPage('suites') && (
        <p className="note">
          <ViewLink page="suites" onClick={onLeave}>
            About the suites
          </ViewLink>
        </p>
      )}
      {joinable.length > 0 && (
        <fieldset>
          <legend>Add your results</legend>
          {joinable.map((entry) => (
            <Option key={entry.id} checked={ticked?.includes(entry.id) ?? false} onChange={() => toggle(entry.id)}>
              {labelOf(entry, saved)}
            </Option>
          ))}
        </fieldset>
      )}
    </div>
  );
}
