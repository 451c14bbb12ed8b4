import { getOrCompute } from '../../domain/collections.ts';
import { type Benchmark, type Model, slug } from '../../domain/release/release.ts';
import { tagOf } from '../../saved/built-in.ts';
import { formatDate } from '../../text/format.ts';
import { idMaker, nameKey, nameMaker } from '../names.ts';
import type { Import } from '../results.ts';

/** A model or benchmark that an import added to a release. */
export interface Arrival {
  /** The id that it got by its turn, as version 1 gave them: `gpt-5`, then `gpt-5-2`. */
  id: string;
  /** Its name in the import. */
  name: string;
  label?: string;
  from: Import;
}

/**
 * Gives namesakes from different imports an id and a name that say which import, whatever order they joined in.
 * `formerIds` gains every other id by which a link may know one of them.
 */
export function toldApart<Item extends Model | Benchmark>(
  items: readonly Item[],
  arrivals: readonly Arrival[],
  formerIds: Map<string, string>,
): Item[] {
  const arrived = new Map(arrivals.map((arrival) => [arrival.id, arrival]));
  const residents = items.filter(({ id }) => !arrived.has(id));
  const residentNames = new Set(residents.map(({ name }) => nameKey(name)));
  const ownResidentNames = new Set(residents.flatMap(({ name, importedFrom }) => (importedFrom ? nameKey(name) : [])));
  const byId = originsBy(arrivals, ({ name }) => slug(name));
  const byName = originsBy(arrivals, ({ name, label }) => nameKey(label || name));
  const newId = idMaker([]);
  const newName = nameMaker(residentNames);

  return items.map((item) => {
    const arrival = arrived.get(item.id);
    if (!arrival) return item;
    const { name, label, from } = arrival;
    const tagged = newId(`${slug(name) || 'unnamed'}.${tagOf(from.id)}`, '');
    const [id, former] = byId(arrival).length > 1 ? [tagged, item.id] : [item.id, tagged];
    formerIds.set(former, id);

    const shown = label || name;
    const rivals = byName(arrival).filter((other) => other !== from);
    const isShared = rivals.length > 0 || ownResidentNames.has(nameKey(shown));
    return { ...item, id, name: newName(isShared ? `${shown} (${originOf(from, rivals)})` : shown) };
  });
}

/** Sentences leave out a published model's snapshot date, which may be all that tells it from one of the user's. */
export function withOwnShortNames(models: readonly Model[]): Model[] {
  const taken = new Set(
    models.flatMap(({ shortName, importedFrom }) => (shortName && !importedFrom ? nameKey(shortName) : [])),
  );
  return models.map((model) =>
    model.importedFrom && taken.has(nameKey(model.name)) ? { ...model, shortName: `${model.name} (yours)` } : model,
  );
}

function originsBy(arrivals: readonly Arrival[], keyOf: (arrival: Arrival) => string): (arrival: Arrival) => Import[] {
  const origins = new Map<string, Set<Import>>();
  for (const arrival of arrivals) getOrCompute(origins, keyOf(arrival), () => new Set()).add(arrival.from);
  return (arrival) => [...(origins.get(keyOf(arrival)) ?? [])];
}

/** The shortest way to name an import that none of its rivals shares. */
function originOf(saved: Import, rivals: readonly Import[]): string {
  const ways = [
    ({ name }: Import): string => name,
    ({ name, date }: Import): string => (date ? `${name}, ${formatDate(date.slice(0, 10))}` : name),
  ];
  const way = ways.find((named) => rivals.every((rival) => nameKey(named(rival)) !== nameKey(named(saved))));
  return way ? way(saved) : `${saved.name}, ${tagOf(saved.id)}`;
}
