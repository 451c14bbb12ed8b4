import { type FormEvent, type ReactNode, useState } from 'react';
import { RELEASES } from '../../catalog/catalog.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { dayOf, labelOf, useSaved } from '../../components/context/saved.ts';
import { downloadResults } from '../../components/context/saved-download.ts';
import { Section } from '../../components/page/Page.tsx';
import { nameKey, tidy } from '../../import/names.ts';
import { isFetchedId, isImportId } from '../../saved/built-in.ts';
import { editImport, type LibraryEntry, removeImport, useLibrary } from '../../saved/library.ts';
import type { Summary } from '../../saved/summary.ts';
import { counted } from '../../text/format.ts';
import { writeLink } from '../../view/link.ts';
import { showView } from '../../view/store.ts';
import { afterImport, DEFAULT_VIEW } from '../../view/view.ts';
import { reopenFiles } from './picked-files.ts';
import { EditDialog } from './saved/EditDialog.tsx';
import { viewOf } from './saved/keep.ts';
import './saved/saved.css';

export function SavedImports(): ReactNode {
  const entries = useSaved();
  const mayBeCleared = useLibrary((library) => library.mayBeCleared);
  if (entries.length === 0) return null;
  const subtitle = entries.every(({ builtIn }) => builtIn)
    ? 'Links to results that are built into this site work for anyone who can open it.'
    : 'Links never carry your scores. To share a view, send the file from “Save view”, beside “Copy link”.';
  return (
    <Section title="Saved results" subtitle={subtitle}>
      <ul className="ruled-list import-list">
        {entries.map((entry) => (
          <SavedImport key={entry.id} entry={entry} entries={entries} />
        ))}
      </ul>
      {mayBeCleared && entries.some(({ builtIn, unsaved }) => !builtIn && !unsaved) && (
        <p className="note">
          This browser has not agreed to keep these results, and may delete them if it runs short of space or you stay
          away for long. Use “Save to a file” for any that you need.
        </p>
      )}
    </Section>
  );
}

/** `known` are the other results at hand, one of which may be the release that it joins. */
export function outlineOf(summary: Summary, known: readonly Summary[]): string {
  const { id, joins, modelCount, benchmarkCount } = summary;
  const joined = [...RELEASES, ...known].find((release) => release.id === joins?.release);
  const place = joins ? `added to ${joined?.name ?? 'a release that is not here'}` : 'ranked on their own';
  const day = dayOf(summary);
  return [
    counted(modelCount, 'model'),
    counted(benchmarkCount, 'benchmark'),
    isFetchedId(id) ? 'a published release' : place,
    day && `${isFetchedId(id) ? 'fetched' : 'imported'} ${day}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

type Task = 'Rename' | 'Edit' | 'Remove';

function SavedImport({ entry, entries }: { entry: LibraryEntry; entries: LibraryEntry[] }): ReactNode {
  const { id, name, builtIn, unsaved } = entry;
  const { view, release } = useExplorer();
  const update = useUpdate();
  const [task, setTask] = useState<Task>();
  const others = view.imports?.filter((other) => other !== id);
  const isShown = release.id === id || others?.length !== view.imports?.length;
  const hasNamesake = entries.some((other) => other !== entry && nameKey(other.name) === nameKey(name));
  const label = hasNamesake ? labelOf(entry, entries) : name;
  const reopen = reopenFiles(id, name);
  const dependants = entries.filter(({ joins }) => joins?.release === id).length;

  function letGo(): void {
    // The view lets go first, so that it does not report as missing what the user just removed.
    if (release.id === id) showView({ ...DEFAULT_VIEW, page: view.page });
    else if (isShown) update({ imports: others });
    void removeImport(id);
  }
  const action = (text: string, onClick: () => void, isExpanded?: boolean): ReactNode => (
    <button
      type="button"
      className="button quiet"
      aria-label={`${text}: ${label}`}
      aria-expanded={isExpanded}
      onClick={onClick}
    >
      {text}
    </button>
  );
  const toggle = (own: Task): ReactNode => action(own, () => setTask(task === own ? undefined : own), task === own);
  const close = (): void => setTask(undefined);
  const isEditable = !builtIn && isImportId(id);

  return (
    <li>
      <p>
        <strong>{name}</strong> {builtIn && <span className="tag">Built into this site</span>}{' '}
        {unsaved && <span className="tag">Not stored</span>} {isShown && <span className="tag own">In this view</span>}
        <span className="note">{outlineOf(entry, entries)}</span>
      </p>
      <div className="cluster saved-actions">
        <a
          className="button"
          aria-label={`Open: ${label}`}
          href={writeLink({ ...viewOf(entry), ...(view.jobs.size > 0 && afterImport(view)) })}
        >
          Open
        </a>
        {action('Save to a file', () => downloadResults(id))}
        {isEditable && toggle('Rename')}
        {isEditable && toggle('Edit')}
        {reopen && action('Change how it was read', reopen)}
        {!builtIn && toggle('Remove')}
      </div>
      {task === 'Rename' && <RenameForm entry={entry} onClose={close} />}
      {task === 'Edit' && <EditDialog entry={entry} onClose={close} />}
      {task === 'Remove' && (
        <div className="cluster">
          <span>
            Remove these results from this browser? Links to them will stop working
            {dependants > 0 && `, and so will the ${counted(dependants, 'import')} joined to them`}.
          </span>
          <button type="button" className="button primary" onClick={letGo}>
            Yes, remove
          </button>
        </div>
      )}
    </li>
  );
}

function RenameForm({ entry: { id, name }, onClose }: { entry: Summary; onClose: () => void }): ReactNode {
  async function rename(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const changed = tidy(String(new FormData(event.currentTarget).get('name')));
    onClose();
    if (changed) await editImport(id, (saved) => ({ ...saved, name: changed }));
  }
  return (
    <form className="cluster" onSubmit={rename} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <input type="text" name="name" aria-label="New name" defaultValue={name} required ref={focus} />
      <button type="submit" className="button primary">
        Save name
      </button>
    </form>
  );
}

function focus(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}
