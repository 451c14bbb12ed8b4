import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { BROWSER_SHELF } from '../../../components/context/saved.ts';
import type { Release } from '../../../domain/release/release.ts';
import { releaseNamed } from '../../../explorer/open.ts';
import { savedIdsIn, withReplacement } from '../../../explorer/saved-view.ts';
import { namedImport } from '../../../import/import-id.ts';
import { DEFAULT_CATEGORY } from '../../../import/join/additions.ts';
import { tidy } from '../../../import/names.ts';
import type { Import } from '../../../import/results.ts';
import { editImport, findImport, removeImport, saveImport } from '../../../saved/library.ts';
import { type Summary, summaryOf } from '../../../saved/summary.ts';
import { storageWarning } from '../../../saved/unsaved.ts';
import { Failure } from '../../../ui/Boundary.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useLoaded } from '../../../ui/hooks.ts';
import { showView, useViewStore } from '../../../view/store.ts';
import { type Edit, EditFields } from './EditFields.tsx';

export function EditDialog({ entry: { id, name }, onClose }: { entry: Summary; onClose: () => void }): ReactNode {
  const { result, failure } = useLoaded(id, () => load(id));
  // Only the changes are kept, so that what another tab changes meanwhile stays.
  const [edits, setEdits] = useState<Edit[]>([]);

  // However it closes, the browser's Back button included.
  const keep = useEffectEvent(() => void (edits.length > 0 && saveEdits(id, edits)));
  useEffect(() => () => keep(), []);

  return (
    <Dialog title={`Edit ${name}`} closeLabel="Done" onClose={onClose}>
      <p className="note">
        Changes are saved when you close this. New names and groups break no link. A change in how a test is scored
        changes the figures, so earlier links will say so and offer the new results.
      </p>
      {failure && <Failure what="these results" error={failure.error} />}
      {result && (
        <EditFields
          draft={edited(result.saved, edits)}
          basis={result.basis}
          onEdit={(edit) => setEdits([...edits, edit])}
        />
      )}
    </Dialog>
  );
}

async function load(id: string): Promise<{ saved: Import; basis?: Release }> {
  const saved = await findImport(id);
  if (!saved) throw new Error('This browser’s storage did not give them.');
  // It only suggests names, so the dialog does without it if it must.
  return { saved, basis: await releaseNamed(saved.basis?.release ?? '', BROWSER_SHELF).catch(() => undefined) };
}

function edited(saved: Import, edits: readonly Edit[]): Import {
  const copy = { ...saved, models: [...saved.models], benchmarks: [...saved.benchmarks] };
  for (const { list, at, fields } of edits) copy[list][at] = Object.assign({}, copy[list][at], fields);
  return copy;
}

/** A new scale, direction or safety criterion changes figures, so those results replace the old under a new id. */
async function saveEdits(id: string, edits: readonly Edit[]): Promise<void> {
  const edit = (now: Import): Import => tidied(edited(now, edits));
  const now = await findImport(id);
  const changed = now && namedImport(edit(now), now.name);
  if (!changed || changed.id === id) return editImport(id, edit);

  await saveImport(changed);
  const { view } = useViewStore.getState();
  if (savedIdsIn(view).includes(id)) showView(withReplacement(view, id, summaryOf(changed)));
  if (!storageWarning([changed.id])) await removeImport(id, changed.id);
}

/** An emptied field goes back to what the file said. */
function tidied(draft: Import): Import {
  const given = (text = '', usual = ''): string | undefined =>
    ['', usual].includes(tidy(text)) ? undefined : tidy(text);
  return {
    ...draft,
    models: draft.models.map((one) => ({ ...one, label: given(one.label, one.name), creator: given(one.creator) })),
    benchmarks: draft.benchmarks.map((one) => ({ ...one, group: given(one.group, one.category ?? DEFAULT_CATEGORY) })),
  };
}
