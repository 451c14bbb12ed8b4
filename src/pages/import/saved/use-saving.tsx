import { type ReactNode, useState } from 'react';
import { useExplorer } from '../../../components/context/explorer.tsx';
import { dayOf, useSaved } from '../../../components/context/saved.ts';
import type { MissingRule } from '../../../domain/ranking/criteria.ts';
import { quoted } from '../../../import/input-error.ts';
import { nameKey, nameMaker } from '../../../import/names.ts';
import type { Results } from '../../../import/results.ts';
import { isImportId } from '../../../saved/built-in.ts';
import { findImport, saveImport } from '../../../saved/library.ts';
import type { SavedFile } from '../../../saved/saved-file.ts';
import { Segmented } from '../../../ui/controls.tsx';
import { Callout } from '../../../ui/surfaces.tsx';
import { linkTo } from '../../../view/link.ts';
import { afterImport, DEFAULT_VIEW } from '../../../view/view.ts';
import { keepFiles, showArrivals, withEditsOf } from './keep.ts';

export interface Saving {
  /** What to do about results that are already saved under this name or with these scores, if there are any. */
  question: ReactNode;
  /** Stores the results, and the saved files that came with them, and opens them. */
  save(missing: MissingRule): Promise<void>;
}

/** `id` is undefined while the preview still has questions. */
export function useSaving(
  results: Results | undefined,
  id: string | undefined,
  name: string,
  files: SavedFile,
): Saving {
  const entries = useSaved().filter((entry) => isImportId(entry.id));
  const { view } = useExplorer();
  const [chosenFor, setChosenFor] = useState<string>();

  const twin = entries.find((entry) => entry.id === id);
  const namesake = entries.find((entry) => !entry.builtIn && nameKey(entry.name) === nameKey(name));
  const earlier = id ? (twin ?? namesake) : undefined;
  // Nothing is renamed or replaced unless the user chose that for these very results.
  const subject = `${earlier?.id} ${id}`;
  const overwrites = earlier !== undefined && chosenFor === subject;
  const freeName = nameMaker(entries.filter((entry) => entry !== twin).map((entry) => entry.name))(name);

  async function save(missing: MissingRule): Promise<void> {
    if (!results || !id) return;
    await keepFiles(files);
    const replaced = overwrites && !twin ? earlier.id : undefined;
    // Looked up afresh, since the list may not have loaded yet.
    const same = await findImport(id);
    const saved = withEditsOf(
      {
        ...results,
        id,
        name: replaced ? name : same && !overwrites ? same.name : freeName,
        date: same ? same.date : new Date().toISOString(),
        view: linkTo(DEFAULT_VIEW, { missing }),
      },
      replaced ? await findImport(replaced) : same,
    );
    await saveImport(saved, replaced);
    showArrivals([saved, ...files.saved, ...files.fetched], undefined, afterImport(view));
  }

  const choice = (label: string, keep: string, overwrite: string): ReactNode => (
    <div>
      <Segmented
        label={label}
        options={{ keep, overwrite }}
        value={overwrites ? 'overwrite' : 'keep'}
        onChange={(value) => setChosenFor(value === 'overwrite' ? subject : undefined)}
      />
    </div>
  );
  const named = earlier && [quoted(earlier.name), dayOf(earlier)].filter(Boolean).join(', from ');
  const outcome = overwrites
    ? 'They will be removed, and links to them will offer these instead.'
    : `These will be saved beside them as ${quoted(freeName)}.`;
  const text = twin
    ? `These scores are already ${twin.builtIn ? 'built into this site' : 'saved'} as ${named}.`
    : `You already have other results called ${named}. ${outcome}`;
  const question = earlier && (
    <Callout isCaution={!twin}>
      <p>{text}</p>
      {!twin && choice('The earlier results', 'Keep both', 'Replace them')}
      {twin && !twin.builtIn && twin.name !== name && choice('Their name', 'Keep that name', 'Use the new name')}
    </Callout>
  );
  return { question, save };
}
