import { type ReactNode, useId } from 'react';
import { valueAt } from '../../../domain/release/column.ts';
import { creatorsOf, type Release } from '../../../domain/release/release.ts';
import type { Import, ImportedModel } from '../../../import/results.ts';
import { Suggestions } from '../NameField.tsx';
import { Paged } from '../Paged.tsx';

const WEIGHTS = { Unknown: undefined, Open: true, Closed: false };

export interface FieldsProps {
  draft: Import;
  basis: Release | undefined;
  onEdit: (draft: Import) => void;
}

export function ModelFields({ draft, basis, onEdit }: FieldsProps): ReactNode {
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

const nameOfModel = ({ model }: { model: ImportedModel }): string => model.name;
