import { catalog, releaseLoaders } from 'virtual:catalog';
import { getOrCompute } from '../domain/collections.ts';
import { asOf } from '../domain/release/availability.ts';
import type { Release } from '../domain/release/release.ts';
import { today } from './today.ts';

/** A bundled release, as far as it is known before it is loaded. */
export interface CatalogEntry {
  id: string;
  name: string;
  date?: string;
  suite: { id: string; name: string };
  benchmarkCount: number;
  modelCount: number;
}

export interface Catalog {
  defaultRelease: string;
  /** For each suite, the release that stands for it beside the others. */
  mainReleases: string[];
  /** Grouped by suite, the default's first; within a suite, in each release's declared order. */
  releases: CatalogEntry[];
}

export const DEFAULT_RELEASE: string = catalog.defaultRelease;
export const MAIN_RELEASES: readonly string[] = catalog.mainReleases;
export const RELEASES: readonly CatalogEntry[] = catalog.releases;

/** The bundled releases of this release's suite, itself among them. Empty for one that is not bundled. */
export function releasesBeside(id: string): CatalogEntry[] {
  const suite = RELEASES.find((entry) => entry.id === id)?.suite;
  return RELEASES.filter((entry) => entry.suite.id === suite?.id);
}

export function isBundled(id: string): boolean {
  return releaseLoaders.has(id);
}

const loaded = new Map<string, Release>();

/** Each release is its own chunk, fetched the first time it is asked for. Its models are as they stand today. */
export async function loadRelease(id: string): Promise<Release> {
  const load = releaseLoaders.get(id);
  if (!load) throw new Error(`There is no release “${id}”.`);
  const [{ default: release }, day] = [await load(), today()];
  return getOrCompute(loaded, `${id} ${day}`, () => ({
    ...release,
    models: release.models.map((model) => asOf(model, day)),
  }));
}

export function loadMainReleases(): Promise<Release[]> {
  return Promise.all(MAIN_RELEASES.map(loadRelease));
}
