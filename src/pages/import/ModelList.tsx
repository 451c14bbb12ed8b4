import type { ReactNode } from 'react';
import { creatorsOf, type Release } from '../../domain/release/release.ts';
import type { Destination } from '../../import/combine/destination.ts';
import type { ModelPlan } from '../../import/combine/models.ts';
import type { ModelChoice } from '../../import/decisions.ts';
import { Select } from '../../ui/controls.tsx';
import { EditList } from './EditList.tsx';
import { NameField } from './NameField.tsx';
import { Paged } from './Paged.tsx';
import { decide } from './picked-files.ts';

const WEIGHTS = { unknown: 'Weights unknown', open: 'Open weights', closed: 'Closed weights' };
const ARE_OPEN = { unknown: null, open: true, closed: false };

export function ModelList({ models, destination }: { models: ModelPlan[]; destination: Destination }): ReactNode {
  const scored = models.filter(({ row }) => row !== undefined);
  return (
    <>
      <p className="note">
        Give two models the same name to merge them.
        {destination.joins &&
          ' Your run of a published model is listed beside it, and never replaces a published score.'}
      </p>
      <Paged items={scored} noun="models" textOf={({ written, name }) => `${written} ${name}`}>
        {(shown) => (
          <EditList className="models" headings={['In your file', 'Shown as', 'Maker', 'Weights']}>
            {shown.map((model) => (
              <ModelRow key={model.key} model={model} release={destination.release} />
            ))}
          </EditList>
        )}
      </Paged>
    </>
  );
}

function ModelRow({ model, release }: { model: ModelPlan; release: Release }): ReactNode {
  const { key, written, name, original } = model;
  const { creator, openWeights } = original ?? model;
  const weights = openWeights === undefined ? 'unknown' : openWeights ? 'open' : 'closed';
  const describe = (choice: ModelChoice): void => decide({ choices: { models: new Map([[key, choice]]) } });
  return (
    <li>
      <p>
        {written} {original && <span className="tag">Published model</span>}
      </p>
      <NameField
        label={`Name for ${written}`}
        value={name}
        suggestions={release.models.map((one) => one.name)}
        onChange={(renamed) => decide({ choices: { modelNames: new Map([[key, renamed]]) } })}
      />
      {original ? (
        <>
          <span className="soft">{creator}</span>
          <span className="soft">{WEIGHTS[weights]}</span>
        </>
      ) : (
        <>
          <NameField
            label={`Maker of ${written}`}
            value={creator}
            placeholder="Maker unknown"
            suggestions={creatorsOf(release.models)}
            onChange={(maker) => describe({ creator: maker })}
          />
          <Select
            label={`Weights of ${written}`}
            labelPlace="hidden"
            options={WEIGHTS}
            value={weights}
            onChange={(chosen) => describe({ openWeights: ARE_OPEN[chosen] })}
          />
        </>
      )}
    </li>
  );
}
