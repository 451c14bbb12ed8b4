import type { BenchmarkDefinition, ModelDefinition } from './files/definitions.ts';
import type { ReleaseFile } from './files/release-file.ts';
import type { SuiteFile } from './files/suite-file.ts';

export interface Members {
  models: ModelDefinition[];
  benchmarks: BenchmarkDefinition[];
}

/** A release's models and benchmarks in its own order, whether it defines them or its suite does. */
export function membersOf(release: ReleaseFile, suite: SuiteFile): Members {
  return {
    models: defined(release.models, suite.models),
    benchmarks: defined(release.benchmarks, suite.benchmarks),
  };
}

/** The suite as one release sees it: with the sources that the release adds. */
export function suiteFor(release: ReleaseFile, suite: SuiteFile): SuiteFile {
  return { ...suite, sources: [...suite.sources, ...release.sources] };
}

function defined<Definition extends { id: string }>(
  members: readonly (string | Definition)[],
  definitions: readonly Definition[],
): Definition[] {
  const byId = new Map(definitions.map((definition) => [definition.id, definition]));
  return members.flatMap((member) => (typeof member === 'string' ? (byId.get(member) ?? []) : member));
}
