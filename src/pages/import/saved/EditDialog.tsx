import { type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { BROWSER_SHELF } from '../../../components/context/saved.ts';
import { valueAt } from '../../../domain/release/column.ts';
import { creatorsOf, type Release } from '../../../domain/release/release.ts';
import { releaseNamed } from '../../../explorer/open.ts';
import { DEFAULT_CATEGORY } from '../../../import/join/additions.ts';
import { tidy } from '../../../import/names.ts';
import type { Import, ImportedModel } from '../../../import/results.ts';
import { editImport } from '../../../saved/library.ts';
import type { Summary } from '../../../saved/summary.ts';
import { Failure } from '../../../ui/Boundary.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Suggestions } from '../NameField.tsx';
import { Paged } from '../Paged.tsx';
import { importHere } from './keep.ts';

const WEIGHTS = { Unknown: undefined, Open: true, Closed: false };

/** Edits what describes an import. Its scores, and so its id and its links, stay as they are. */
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
    if (opened && draft && draft !== opened)
      void editImport(entry.id, (now) => withChanges(now, opened, tidied(draft)));
  });
  useEffect(() => () => keep(), []);

  return (
    <Dialog title={`Edit ${entry.name}`} closeLabel="Done" onClose={onClose}>
      <p className="note">Changes are saved when you close this. Scores stay as they are, and links keep working.</p>
      {failure && <Failure what="these results" error={failure} />}
      {draft && <ModelFields draft={draft} basis={basis} onEdit={setDraft} />}
      {draft && <GroupFields draft={draft} basis={basis} onEdit={setDraft} />}
    </Dialog>
  );
}

interface FieldsProps {
  draft: Import;
  basis: Release | undefined;
  onEdit: (draft: Import) => void;
}

function ModelFields({ draft, basis, onEdit }: FieldsProps): ReactNode {
  const makers = useId();
  const reruns = draft.benchmarks.filter(({ sameAs }) => sameAs);
  // A published model that only gained scores on the user's tests is not theirs to describe.
  const rows = draft.models
    .map((model, row) => ({ model, row }))
    .filter(
      ({ model, row }) =>
        !(model.sameAs && draft.basis?.joins) || reruns.some(({ scores }) => valueAt(scores, row) !== undefined),
    );
  const change = (row: number, fields: Partial<ImportedModel>): void =>
    onEdit({ ...draft, models: draft.models.map((model, at) => (at === row ? { ...model, ...fields } : model)) });
  if (rows.length === 0) return null;
  return (
    <>
      <h3>Models</h3>
      <Suggestions id={makers} names={creatorsOf(basis?.models ?? [])} />
      <Paged items={rows} noun="models" textOf={nameOfModel}>
        {(shown) => (
          <ul className="ruled-list saved-fields">
            {shown.map(({ model, row }) => {
              const original = basis?.models.find(({ id }) => id === model.sameAs);
              const openWeights = model.openWeights ?? original?.openWeights;
              return (
                <li key={row}>
                  <label className="field">
                    <span>Name</span>
                    <input
                      type="text"
                      aria-label={`Name of ${model.name}`}
                      placeholder={model.name}
                      value={model.label ?? model.name}
                      onChange={({ target }) => change(row, { label: target.value })}
                    />
                  </label>
                  <label className="field">
                    <span>Maker</span>
                    <input
                      type="text"
                      aria-label={`Maker of ${model.name}`}
                      list={makers}
                      value={model.creator ?? original?.creator ?? ''}
                      onChange={({ target }) => change(row, { creator: target.value })}
                    />
                  </label>
                  <label className="field">
                    <span>Weights</span>
                    <select
                      aria-label={`Weights of ${model.name}`}
                      value={Object.entries(WEIGHTS).find(([, value]) => value === openWeights)?.[0]}
                      onChange={({ target }) =>
                        change(row, { openWeights: WEIGHTS[target.value as keyof typeof WEIGHTS] })
                      }
                    >
                      {Object.keys(WEIGHTS).map((name) => (
                        <option key={name}>{name}</option>
                      ))}
                    </select>
                  </label>
                </li>
              );
            })}
          </ul>
        )}
      </Paged>
    </>
  );
}

function GroupFields({ draft, basis, onEdit }: FieldsProps): ReactNode {
  const groups = useId();
  const own = draft.benchmarks.map((benchmark, index) => ({ benchmark, index })).filter((one) => !one.benchmark.sameAs);
  const names = [
    ...own.map(({ benchmark }) => benchmark.group ?? benchmark.category ?? DEFAULT_CATEGORY),
    ...(basis?.suite.categories.map(({ name }) => name) ?? []),
  ];
  const change = (index: number, group: string): void =>
    onEdit({ ...draft, benchmarks: draft.benchmarks.map((one, at) => (at === index ? { ...one, group } : one)) });
  if (own.length === 0) return null;
  return (
    <>
      <h3>Your tests, by group</h3>
      <Suggestions id={groups} names={names} />
      <Paged items={own} noun="tests" textOf={nameOfTest}>
        {(shown) => (
          <ul className="ruled-list saved-fields groups">
            {shown.map(({ benchmark: { name, group, category = DEFAULT_CATEGORY }, index }) => (
              <li key={index}>
                <span>{name}</span>
                <input
                  type="text"
                  aria-label={`Group of ${name}`}
                  list={groups}
                  placeholder={category}
                  value={group ?? category}
                  onChange={({ target }) => change(index, target.value)}
                />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}

const nameOfModel = ({ model }: { model: ImportedModel }): string => model.name;
const nameOfTest = ({ benchmark }: { benchmark: { name: string } }): string => benchmark.name;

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
