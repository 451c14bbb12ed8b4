import { sep } from 'node:path';
import { uneval } from 'devalue';
import type { Plugin } from 'vite';
import type { Catalog } from '../../src/catalog/catalog.ts';
import type { RegisterIndex } from '../../src/catalog/register.ts';
import { idsOf } from '../../src/domain/collections.ts';
import { type CompiledData, compileData } from './compile.ts';
import { readDirectory } from './read.ts';

/** By convention, other plugins leave a module with this prefix alone. */
const VIRTUAL = '\0';

/** Serves the data directory as modules, so that checking happens at build time and the page ships no schema. */
export function catalogPlugin(directory: string, linkParameters: readonly string[]): Plugin {
  let cached: Map<string, string> | undefined;

  function modules(): Map<string, string> {
    cached ??= modulesOf(compileData(readDirectory(directory), linkParameters));
    return cached;
  }

  return {
    name: 'catalog',

    resolveId: {
      filter: { id: /^virtual:/ },
      handler: (name) => (modules().has(name) ? VIRTUAL + name : undefined),
    },

    load: (id) => (id.startsWith(`${VIRTUAL}virtual:`) ? modules().get(id.slice(VIRTUAL.length)) : undefined),

    configureServer(server) {
      server.watcher.on('all', (_event, file) => {
        if (!file.startsWith(directory + sep)) return;
        cached = undefined;
        for (const environment of Object.values(server.environments)) environment.moduleGraph.invalidateAll();
        server.ws.send({ type: 'full-reload' });
      });
    },
  };
}

function releaseModule(id: string): string {
  return `virtual:release/${id}`;
}

/** The source of each virtual module, by its name. Unlike JSON, `uneval` can write the NaN of a gap. */
function modulesOf(data: CompiledData): Map<string, string> {
  return new Map([
    ['virtual:catalog', catalogSource(data)],
    ['virtual:suite-profiles', profilesSource(data)],
    ['virtual:reference', referenceSource(data)],
    ['virtual:register', registerSource(data)],
    ...data.releases.map((release) => [releaseModule(release.id), `export default ${uneval(release)};`] as const),
  ]);
}

function catalogSource({ defaultRelease, mainReleases, releases }: CompiledData): string {
  const catalog: Catalog = {
    defaultRelease,
    mainReleases,
    releases: releases.map(({ id, name, date, suite, benchmarks, models }) => ({
      id,
      name,
      ...(date && { date }),
      suite: { id: suite.id, name: suite.name },
      benchmarkCount: benchmarks.length,
      modelCount: models.length,
    })),
  };
  const loaders = releases.map(({ id }) => `[${uneval(id)}, () => import(${uneval(releaseModule(id))})]`);
  return `export const catalog = ${uneval(catalog)};\nexport const releaseLoaders = new Map([${loaders.join(', ')}]);`;
}

/** Written in one piece, so that what the suites share is written once. */
function referenceSource({ jobs, references }: CompiledData): string {
  return `export const { jobs, references } = ${uneval({ jobs, references })};`;
}

/** With where each model has scores, so that a search or a card loads only the releases that it needs. */
function registerSource({ register, mainReleases, releases }: CompiledData): string {
  const holders = (id: string): string[] =>
    idsOf(releases.filter(({ models }) => models.some(({ registered }) => registered === id)));
  const index: RegisterIndex = {
    ...register,
    releasesOf: new Map(register.models.map(({ id }) => [id, holders(id)])),
    unregistered: releases
      .filter(({ id }) => mainReleases.includes(id))
      .flatMap(({ id: release, models }) =>
        models.flatMap(({ id, name, registered }) => (registered ? [] : { id, name, release })),
      ),
  };
  return `export default ${uneval(index)};`;
}

function profilesSource({ releases, relatedSuites }: CompiledData): string {
  const profiles = new Map(releases.map(({ suite }) => [suite.id, suite.profile]));
  const bundled = [...profiles].flatMap(([id, profile]) => (profile ? [{ id, profile }] : []));
  return `export const bundledSuites = ${uneval(bundled)};\nexport const relatedSuites = ${uneval(relatedSuites)};`;
}
