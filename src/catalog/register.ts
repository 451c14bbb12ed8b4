// The register is large. Import it only from code that loads after the first table.
import index from 'virtual:register';
import { asOf } from '../domain/release/availability.ts';
import type { ModelFacts } from '../domain/release/model.ts';
import { modelFinder } from '../domain/release/register.ts';
import type { Model, Release } from '../domain/release/release.ts';
import type { Source } from '../domain/release/suite.ts';
import { today } from './today.ts';

export interface RegisterIndex {
  models: ModelFacts[];
  sources: Source[];
  /** The ids of the bundled releases that have each model, by its id. */
  releasesOf: ReadonlyMap<string, string[]>;
  /** Entries whose version is not known, so that they are no model of the register. */
  unregistered: { id: string; name: string; release: string }[];
}

export const REGISTER: RegisterIndex = index;

const find = modelFinder(index.models);

/** A model of the register as it stands today. It is in no release, and so has no scores. */
export function registeredModel(name: string): Model | undefined {
  const model = find(name);
  return model && asOf({ ...model, row: -1, registered: model.id }, today());
}

export function registeredModels(): Model[] {
  return index.models.flatMap(({ id }) => registeredModel(id) ?? []);
}

/** Gives fetched and imported models the register's facts, and their availability today. */
export function withRegisterFacts(release: Release): Release {
  const day = today();
  const models = release.models.map((model) => {
    const isBundled = model.importedFrom === undefined && !release.fetched;
    if (isBundled) return model;
    // Snapshots share a name, so where a site gives an id, only that counts.
    const known = find(model.registered ?? model.aliases?.[0] ?? model.name);
    if (!known) return asOf(model, day);
    const { creator = model.creator, openWeights = model.openWeights, released = model.released } = known;
    const { id, isReasoning, size = model.size, price, shutdown, deprecated } = known;
    const facts = { creator, openWeights, released, size, price, shutdown, deprecated };
    return asOf({ ...model, ...facts, isReasoning: model.isReasoning ?? isReasoning, registered: id }, day);
  });
  const { sources } = release.suite;
  const isCited = models.some(({ registered }) => registered);
  const added = index.sources.filter(({ id }) => isCited && !sources.some((source) => source.id === id));
  return { ...release, models, suite: { ...release.suite, sources: [...sources, ...added] } };
}
