import { type ReactNode, useId } from 'react';
import { creatorsOf, type Release } from '../../domain/release/release.ts';
import type { ModelChoice } from '../../import/combine/choices.ts';
import type { ModelPlan } from '../../import/combine/models.ts';
import { NameField, Suggestions } from './NameField.tsx';
import { Paged } from './Paged.tsx';
import { choose, useDraft } from './picked-files.ts';

interface ModelListProps {
  models: readonly ModelPlan[];
  release: Release;
  joins: boolean;
}

export function ModelList({ models, release, joins }: ModelListProps): ReactNode {
  const { choices } = useDraft();
  const onChoose = (key: string, change: ModelChoice): void =>
    choose({ models: new Map(choices.models).set(key, { ...choices.models?.get(key), ...change }) });
  const [nameList, makerList] = [useId(), useId()];
  return (
    <>
      <p className="note">
        Equal names are one model.
        {joins && ' Your run of a published model is listed beside it, and never replaces a published score.'}
      </p>
      <Suggestions id={nameList} names={release.models.map(({ name }) => name)} />
      <Suggestions id={makerList} names={creatorsOf(release.models)} />
      <Paged
        items={models.filter(({ row }) => row !== undefined)}
        noun="models"
        textOf={({ written, name }) => `${written} ${name}`}
      >
        {(shown) => (
          <div className="mapping models">
            <div className="mapping-head" aria-hidden="true">
              <span>In your file</span>
              <span>Shown as</span>
              <span>Maker</span>
              <span>Weights</span>
            </div>
            <ul className="plain-list">
              {shown.map(({ key, written, name, original, creator, openWeights }) => (
                <li key={key}>
                  <p>
                    {written} {original && <span className="tag">Published model</span>}
                  </p>
                  <NameField
                    label={`Name for ${written}`}
                    value={name}
                    list={nameList}
                    onChange={(renamed) => choose({ modelNames: new Map(choices.modelNames).set(key, renamed) })}
                  />
                  {original ? (
                    <>
                      <span className="soft">{original.creator}</span>
                      <span className="soft">{weightsText(original.openWeights)}</span>
                    </>
                  ) : (
                    <>
                      <NameField
                        label={`Maker of ${written}`}
                        value={creator}
                        placeholder="Maker unknown"
                        list={makerList}
                        onChange={(maker) => onChoose(key, { creator: maker })}
                      />
                      <select
                        aria-label={`Weights of ${written}`}
                        value={weightsText(openWeights)}
                        onChange={({ target }) => onChoose(key, { openWeights: WEIGHTS[target.selectedIndex] ?? null })}
                      >
                        {WEIGHTS.map(weightsText).map((text) => (
                          <option key={text}>{text}</option>
                        ))}
                      </select>
                    </>
                  )}
                </li>
              ))}
            </ul>
          </div>
        )}
      </Paged>
    </>
  );
}

const WEIGHTS = [undefined, true, false];

function weightsText(isOpen: boolean | undefined): string {
  return isOpen === undefined ? 'Weights unknown' : isOpen ? 'Open weights' : 'Closed weights';
}
