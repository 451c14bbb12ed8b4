import type { Restriction } from '../ranking/criteria.ts';
import { isAvailable, isCurrent, statusOf } from '../release/availability.ts';
import { type Model, slug } from '../release/release.ts';

/** Which models may be used. Either list can allow one; with neither, all are. */
export interface Limits {
  /** Slugs of makers' names. */
  makers: Restriction;
  /** Each model's `identityOf`. */
  named: Restriction;
  openWeightsOnly: boolean;
  availableOnly: boolean;
}

/** The same for a model in every suite, whatever its setting or harness. */
export function identityOf({ registered, id }: Pick<Model, 'id' | 'registered'>): string {
  return registered ?? id;
}

/** The first entry of each model. */
export function distinct(models: readonly Model[]): Model[] {
  const seen = new Set<string>();
  return models.filter((model) => !seen.has(identityOf(model)) && seen.add(identityOf(model)));
}

/** The user ran their own model in order to choose it, so only a known fact rules it out. */
export function isAllowed(model: Model, { makers, named, openWeightsOnly }: Limits): boolean {
  const isOwn = model.importedFrom !== undefined;
  const isByMaker = makers && (model.creator === undefined ? isOwn : makers.includes(slug(model.creator)));
  const isListed = (!makers && !named) || isByMaker === true || isNamed(model, named);
  return isListed && (!openWeightsOnly || (model.openWeights ?? isOwn));
}

/** Where we do not know, the user does: they have run the model, or named it. */
export function isObtainable(model: Model, { named }: Limits): boolean {
  const isVouchedFor = model.importedFrom !== undefined || isNamed(model, named);
  return isAvailable(model) || (statusOf(model) === 'unknown' && isVouchedFor);
}

export function mayBeAdvised(model: Model, limits: Limits): boolean {
  return isAllowed(model, limits) && (!limits.availableOnly || isObtainable(model, limits));
}

export function isNamed(model: Model, named: Restriction): boolean {
  return named?.includes(identityOf(model)) ?? false;
}

/**
 * The order in which to try models that have no scores: those that the user named, then each maker's newest, then the
 * rest by price, so that a pilot within one maker's range has both of its ends.
 */
export function worthTrying(models: readonly Model[], limits: Limits): Model[] {
  const usable = models.filter((model) => isAllowed(model, limits) && isObtainable(model, limits));
  const newest = usable.toSorted((a, b) => (b.released ?? '').localeCompare(a.released ?? ''));
  const current = newest.filter(isCurrent);
  const priced = current.filter(({ price }) => price);
  return distinct([
    ...newest.filter((model) => isNamed(model, limits.named)),
    ...priced.filter((model) => model === priced.find(({ creator }) => creator === model.creator)),
    ...priced.toSorted((a, b) => (a.price?.output ?? 0) - (b.price?.output ?? 0)),
    ...newest,
  ]);
}
