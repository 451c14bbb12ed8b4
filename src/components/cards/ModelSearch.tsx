import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { PUBLICATION, RELEASES } from '../../catalog/catalog.ts';
import { REGISTER, registeredModels } from '../../catalog/register.ts';
import type { Model } from '../../domain/release/release.ts';
import { counted, listed } from '../../text/format.ts';
import { matches, SearchField } from '../../ui/controls.tsx';
import { useExplorer } from '../context/explorer.tsx';
import { AvailabilityTag } from '../names/names.tsx';
import { ViewButton } from '../page/links.tsx';

const MOST_SHOWN = 20;

interface Found {
  card: string;
  model: Model;
  /** The names of the suites that have it. */
  suites: string[];
}

export function ModelSearch(): ReactNode {
  const [query, setQuery] = useState('');
  const field = useRef<HTMLDivElement>(null);
  // After the dialog has opened, which takes the focus itself.
  useEffect(() => field.current?.querySelector('input')?.focus(), []);
  return (
    <div ref={field} className="stack">
      <SearchField label="A model or its maker" value={query} onChange={setQuery} />
      {!query.trim() && !PUBLICATION && <p className="note">The newest come first.</p>}
      <ModelMatches query={query} otherwise={<p role="status">No model here matches “{query}”.</p>} />
    </div>
  );
}

interface ModelMatchesProps {
  query: string;
  heading?: string;
  otherwise?: ReactNode;
}

/** The models of every suite, and the user's own, that a search finds. Each opens its card. */
export function ModelMatches({ query, heading, otherwise }: ModelMatchesProps): ReactNode {
  const { release } = useExplorer();
  const all = useMemo((): Found[] => {
    const suitesOf = (ids: string[] = []): string[] => [
      ...new Set(RELEASES.filter(({ id }) => ids.includes(id)).map(({ suite }) => suite.name)),
    ];
    const own = release.models
      .filter(({ importedFrom, registered }) => PUBLICATION || importedFrom || (release.fetched && !registered))
      .map((model) => ({ card: model.id, model, suites: [model.importedFrom ?? release.name] }));
    if (PUBLICATION) return own;
    return [
      ...own,
      ...registeredModels()
        .sort((a, b) => (b.released ?? '').localeCompare(a.released ?? ''))
        .map((model) => ({ card: `models:${model.id}`, model, suites: suitesOf(REGISTER.releasesOf.get(model.id)) })),
      ...REGISTER.unregistered.map(({ release, ...model }) => ({
        card: `${release}:${model.id}`,
        model: { ...model, row: -1 },
        suites: suitesOf([release]),
      })),
    ];
  }, [release]);
  const found = all.filter(({ model }) =>
    matches([model.name, model.id, model.creator, model.aliases].join(' '), query),
  );
  if (found.length === 0) return otherwise;
  return (
    <div className="stack">
      {heading && <h2>{heading}</h2>}
      <ul className="ruled-list prose">
        {found.slice(0, MOST_SHOWN).map(({ card, model, suites }) => (
          <li key={card} className="cluster spread tightest">
            <span className="named">
              <ViewButton className="name-button" aria-haspopup="dialog" change={{ card }}>
                <bdi>{model.name}</bdi>
              </ViewButton>
              <AvailabilityTag model={model} isAlways />
            </span>
            <span className="note">{suites.length > 0 ? listed(suites, suites.length) : 'No results here'}</span>
          </li>
        ))}
      </ul>
      {found.length > MOST_SHOWN && (
        <p className="note">Type more of its name to reach the other {counted(found.length - MOST_SHOWN, 'model')}.</p>
      )}
    </div>
  );
}
