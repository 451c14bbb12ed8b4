import type { ReactNode } from 'react';
import { ModelMatches } from '../../components/cards/ModelSearch.tsx';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { ViewButton } from '../../components/page/links.tsx';
import type { Model } from '../../domain/release/release.ts';
import { marked, plainName } from '../../text/model-names.ts';
import { matches } from '../../ui/controls.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Marker } from '../../ui/Marker.tsx';
import { type Choice, Picker } from '../../ui/Picker.tsx';
import { MOST_COMPARED } from '../../view/view.ts';

export function ModelPickers({ models }: { models: Model[] }): ReactNode {
  const { standings } = useExplorer();
  const update = useUpdate();
  const ids = models.map(({ id }) => id);
  const choices = standings.map(({ model }): Choice => ({ id: model.id, name: model.name, label: labelOf(model) }));
  const unused = choices.filter(({ id }) => !ids.includes(id));

  const elsewhere = (query: string): ReactNode =>
    !choices.some(({ name }) => matches(name, query)) && <ModelMatches query={query} heading="In other results" />;

  /** Picking a model that is already compared swaps the two. */
  function replace(old: string, picked: string): void {
    update({ compare: ids.map((id) => (id === old ? picked : id === picked ? old : id)) });
  }

  return (
    <div className="cluster model-pickers screen-only">
      {models.map((model, slot) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a slot keeps the focus while its model changes
        <div key={slot} className="cluster">
          {slot < 2 && <span className="soft">{slot === 0 ? 'From' : 'to'}</span>}
          <Picker
            label={`${slot === 0 ? 'Baseline' : `Alternative ${slot}`}: ${plainName(model)}`}
            searchLabel="Find a model"
            choices={choices}
            foot={elsewhere}
            onPick={(picked) => replace(model.id, picked)}
          >
            {labelOf(model)}
          </Picker>
          {slot > 0 && models.length > 2 && (
            <ViewButton
              className="button quiet"
              aria-label={`Remove ${plainName(model)}`}
              change={{ compare: ids.toSpliced(slot, 1) }}
            >
              <Icon name="close" />
            </ViewButton>
          )}
        </div>
      ))}
      {models.length === 2 && (
        <ViewButton className="button quiet" change={{ compare: ids.toReversed() }}>
          Swap
        </ViewButton>
      )}
      {models.length < MOST_COMPARED && unused.length > 0 && (
        <Picker
          searchLabel="Find a model"
          choices={unused}
          foot={elsewhere}
          onPick={(picked) => update({ compare: [...ids, picked] })}
        >
          Add a model
        </Picker>
      )}
    </div>
  );
}

function labelOf(model: Model): ReactNode {
  return (
    <>
      <Marker series={model.row} /> {marked(model)}
    </>
  );
}
