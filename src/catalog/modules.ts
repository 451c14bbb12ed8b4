import { uneval } from 'devalue';
import type { Catalog } from './catalog.ts';
import type { CompiledData } from './compile.ts';

export function releaseModule(id: string): string {
  return `virtual:release/${id}`;
}

/** The source of each virtual module, by its name. Unlike JSON, `uneval` can write the NaN of a gap. */
export function modulesOf(data: CompiledData): Map<string, string> {
  return new Map([
    ['virtual:catalog', catalogSource(data)],
    ['virtual:suite-profiles', profilesSource(data)],
    ...data.releases.map((release) => [releaseModule(release.id), `export default ${uneval(release)};`] as const),
  ]);
}

function catalogSource({ defaultRelease, releases }: CompiledData): string {
  const catalog: Catalog = {
    defaultRelease,
    releases: releases.map(({ id, name, date, description, suite, benchmarks, models }) => ({
      id,
      name,
      ...(date && { date }),
      description,
      suite: { id: suite.id, name: suite.name },
      benchmarkCount: benchmarks.length,
      modelCount: models.length,
    })),
  };
  const loaders = releases.map(({ id }) => `[${uneval(id)}, () => import(${uneval(releaseModule(id))})]`);
  return `export const catalog = ${uneval(catalog)};\nexport const releaseLoaders = new Map([${loaders.join(', ')}]);`;
}

function profilesSource({ releases, relatedSuites }: CompiledData): string {
  const profiles = new Map(releases.map(({ suite }) => [suite.id, suite.profile]));
  const bundled = [...profiles].flatMap(([id, profile]) => (profile ? [{ id, profile }] : []));
  return `export const bundledSuites = ${uneval(bundled)};\nexport const relatedSuites = ${uneval(relatedSuites)};`;
}
