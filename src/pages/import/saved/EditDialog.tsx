import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { BROWSER_SHELF } from '../../../components/context/saved.ts';
import type { Release } from '../../../domain/release/release.ts';
import { releaseNamed } from '../../../explorer/open.ts';
import { savedIdsIn, withReplacement } from '../../../explorer/saved-view.ts';
import { namedImport } from '../../../import/import-id.ts';
import { DEFAULT_CATEGORY } from '../../../import/join/additions.ts';
import { tidy } from '../../../import/names.ts';
import type { Import } from '../../../import/results.ts';
import { editImport, removeImport, saveImport } from '../../../saved/library.ts';
import { type Summary, summaryOf } from '../../../saved/summary.ts';
import { storageWarning } from '../../../saved/unsaved.ts';
import { Failure } from '../../../ui/Boundary.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { showView, useViewStore } from '../../../view/store.ts';
import { importHere } from './keep.ts';
import { ModelFields } from './ModelFields.tsx';
import { TestFields } from './TestFields.tsx';

export function EditDialog({ entry, onClose }: { entry: Summary; onClose: () => void }): ReactNode {
  const [draft, setDraft] = useState<Import>();
  const [basis, setBasis] = useState<Release>();
  const [opened, setOpened] = useState<Import>();
  const [failure, setFailure] = useState<Error>();
  useEffect(() => {
    void importHere(entry.id).then(async (saved) => {
      if (!saved) return setFailure(new Error('This browser’s storage did not give them.'));
      setOpened(saved);
      setDraft(saved);
      // It only suggests names, so the dialog does without it if it must.
      setBasis(await releaseNamed(saved.basis?.release ?? '', BROWSER_SHELF).catch(() => undefined));
    });
  }, [entry.id]);

  // However it closes, the browser's Back button included.
  const keep = useEffectEvent(() => {
    if (opened && draft && draft !== opened) void saveEdits(opened, tidied(draft));
  });
  useEffect(() => () => keep(), []);

  return (
    <Dialog title={`Edit ${entry.name}`} closeLabel="Done" onClose={onClose}>
      <p className="note">
        Changes are saved when you close this. Links keep working through new names and groups. If you change how a test
        is scored, earlier links will say that the results were replaced, and offer the new ones.
      </p>
      {failure && <Failure what="these results" error={failure} />}
      {draft && <ModelFields draft={draft} basis={basis} onEdit={setDraft} />}
      {draft && <TestFields draft={draft} basis={basis} onEdit={setDraft} />}
    </Dialog>
  );
}

/** A new scale, direction or safety criterion changes figures, so those results replace the old under a new id. */
async function saveEdits(before: Import, after: Import): Promise<void> {
  const { id } = before;
  const edit = (now: Import): Import => withChanges(now, before, after);
  const now = await importHere(id);
  const edited = now && namedImport(edit(now), now.name);
  if (!edited || edited.id === id) return editImport(id, edit);

  await saveImport(edited);
  const { view } = useViewStore.getState();
  if (savedIdsIn(view).includes(id)) showView(withReplacement(view, id, summaryOf(edited)));
  if (!storageWarning([edited.id])) await removeImport(id, edited.id);
}

/** Only the fields that were changed here, so that what another tab changed meanwhile stays. */
function withChanges(now: Import, before: Import, after: Import): Import {
  function merged<Row extends object>(rows: (saved: Import) => Row[]): Row[] {
    return rows(now).map((row, at) => {
      const old = rows(before)[at] as Record<string, unknown>;
      const changes = Object.entries(rows(after)[at] as Row).filter(([field, value]) => value !== old[field]);
      return { ...row, ...Object.fromEntries(changes) };
    });
  }
  return { ...now, models: merged(({ models }) => models), benchmarks: merged(({ benchmarks }) => benchmarks) };
}

/** An emptied field goes back to what the file said. */
function tidied(draft: Import): Import {
  const given = (text: string | undefined, usual?: string): string | undefined =>
    tidy(text ?? '') === usual ? undefined : tidy(text ?? '') || undefined;
  return {
    ...draft,
    models: draft.models.map((one) => ({ ...one, label: given(one.label, one.name), creator: given(one.creator) })),
    benchmarks: draft.benchmarks.map((one) => ({ ...one, group: given(one.group, one.category ?? DEFAULT_CATEGORY) })),
  };
}
