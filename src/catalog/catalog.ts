import { catalog, releaseLoaders } from 'virtual:catalog';
import { parse } from 'devalue';
import { getOrCompute } from '../domain/collections.ts';
import { asOf } from '../domain/release/availability.ts';
import type { Release } from '../domain/release/release.ts';
import { PUBLICATION_ELEMENT, type Publication } from './publication.ts';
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

/** Only on a publisher's site. */
export let PUBLICATION: Publication | undefined;
export let DEFAULT_RELEASE: string;
export let MAIN_RELEASES: readonly string[];
export let RELEASES: readonly CatalogEntry[];
const loaded = new Map<string, Release>();

/** Fills the catalog with a publisher's release alone, or else with the bundled ones. A page does so once. */
export function setCatalog(publication: Publication | undefined): void {
  const own = publication?.release;
  PUBLICATION = publication;
  DEFAULT_RELEASE = own?.id ?? catalog.defaultRelease;
  MAIN_RELEASES = own ? [own.id] : catalog.mainReleases;
  RELEASES = own
    ? [{ ...own, benchmarkCount: own.benchmarks.length, modelCount: own.models.length }]
    : catalog.releases;
  loaded.clear();
}

const embedded = globalThis.document?.getElementById(PUBLICATION_ELEMENT)?.textContent;
setCatalog(embedded ? parse(embedded) : undefined);

export function offersPage(page: string): boolean {
  return PUBLICATION?.pages.includes(page) ?? true;
}

/** The bundled releases of this release's suite, itself among them. Empty for one that is not bundled. */
export function releasesBeside(id: string): CatalogEntry[] {
  const suite = RELEASES.find((entry) => entry.id === id)?.suite;
  return RELEASES.filter((entry) => entry.suite.id === suite?.id);
}

export function isBundled(id: string): boolean {
  return RELEASES.some((entry) => entry.id === id);
}

/** Each release is its own chunk, fetched the first time it is asked for. Its models are as they stand today. */
export async function loadRelease(id: string): Promise<Release> {
  const release = PUBLICATION?.release ?? (await releaseLoaders.get(id)?.())?.default;
  if (release?.id !== id) throw new Error(`There is no release “${id}”.`);
  const day = today();
  return getOrCompute(loaded, `${id} ${day}`, () => ({
    ...release,
    models: release.models.map((model) => asOf(model, day)),
  }));
}

export function loadMainReleases(): Promise<Release[]> {
  return Promise.all(MAIN_RELEASES.map(loadRelease));
}
