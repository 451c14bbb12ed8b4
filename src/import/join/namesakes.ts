import { groups, rollup } from 'd3-array';
import { valueAt } from '../../domain/release/column.ts';
import { type Benchmark, type Model, type Release, slug } from '../../domain/release/release.ts';
import { formatDate } from '../../text/format.ts';
import { tagOf } from '../import-id.ts';
import { idMaker, nameKey, nameMaker } from '../names.ts';
import type { Import } from '../results.ts';
import { isPublished } from './additions.ts';

/** A model or benchmark that an import added to a release. */
export interface Added {
  /** Numbered in the order of joining: `gpt-5`, then `gpt-5-2`. */
  id: string;
  /** Its name in the import. */
  name: string;
  label?: string;
  from: Import;
  /** The id of the earlier model that it is one with. */
  mergedInto?: string;
}

/**
 * The names that stand for one model wherever they occur. Where two imports score a name on the same test, or the user
 * has renamed it in two ways, they are rival runs.
 */
export function oneModelNames(basis: Release, imports: readonly Import[]): Set<string> {
  const own = basis.models.map((model) => (isPublished(model) ? undefined : { name: model.name, label: undefined }));
  const resident = { models: own, benchmarks: basis.benchmarks.map((one) => ({ ...one, sameAs: one.id })) };
  const runs = [resident, ...imports].flatMap(({ models, benchmarks }) =>
    models.flatMap((model, row) => (model ? { name: model.name, label: model.label, row, benchmarks } : [])),
  );
  const isOneModel = (namesakes: typeof runs): boolean => {
    const tests = namesakes.flatMap(({ row, benchmarks }) => {
      const scored = benchmarks.filter(({ scores }) => valueAt(scores, row) !== undefined);
      return [...new Set(scored.flatMap(({ name, sameAs }) => [nameKey(name), sameAs ?? nameKey(name)]))];
    });
    return new Set(namesakes.flatMap(({ label }) => label || [])).size < 2 && new Set(tests).size === tests.length;
  };
  const byName = groups(runs, ({ name }) => nameKey(name));
  return new Set(byName.flatMap(([name, namesakes]) => (namesakes.length > 1 && isOneModel(namesakes) ? name : [])));
}

/**
 * Gives namesakes from different imports an id and a name that say which import, whatever order they joined in.
 * `formerIds` gains every other id by which a link may know one of them.
 */
export function toldApart<Item extends Model | Benchmark>(
  items: readonly Item[],
  all: readonly Added[],
  formerIds: Map<string, string>,
): Item[] {
  const distinct = all.filter(({ mergedInto }) => !mergedInto);
  const addedById = new Map(distinct.map((added) => [added.id, added]));
  const residents = items.filter(({ id }) => !addedById.has(id));
  const ownResidentNames = new Set(residents.flatMap((item) => (isPublished(item) ? [] : nameKey(item.name))));
  const importsWithId = importsSharing(distinct, ({ name }) => slug(name));
  const importsWithName = importsSharing(distinct, ({ name, label }) => nameKey(label || name));
  const newId = idMaker([]);
  const newName = nameMaker(residents.map(({ name }) => name));
  const taggedId = ({ name, from }: Added): string => newId(`${slug(name) || 'unnamed'}.${tagOf(from.id)}`, '');
  const labels = new Map(all.flatMap(({ id, mergedInto, label }) => (label ? [[mergedInto ?? id, label]] : [])));

  const renamed = items.map((item) => {
    const added = addedById.get(item.id);
    if (!added) return item;
    const tagged = taggedId(added);
    const [id, former] = importsWithId(added).length > 1 ? [tagged, item.id] : [item.id, tagged];
    formerIds.set(former, id);

    const shown = labels.get(item.id) ?? added.name;
    const rivals = importsWithName(added).filter((other) => other !== added.from);
    const isShared = rivals.length > 0 || ownResidentNames.has(nameKey(shown));
    return { ...item, id, name: newName(isShared ? `${shown} (${originOf(added.from, rivals)})` : shown) };
  });
  for (const added of all) {
    const { id, mergedInto } = added;
    if (mergedInto)
      for (const former of [id, taggedId(added)]) formerIds.set(former, formerIds.get(mergedInto) ?? mergedInto);
  }
  return renamed;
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

function importsSharing(all: readonly Added[], keyOf: (added: Added) => string): (added: Added) => Import[] {
  const imports = rollup(all, (alike) => [...new Set(alike.map(({ from }) => from))], keyOf);
  return (added) => imports.get(keyOf(added)) ?? [];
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
