import { givenEvidence } from '../domain/release/evidence.ts';
import { runsOf } from '../import/anonymous.ts';
import { isFetched, isImport, type Saved } from './saved-file.ts';

/** Every text of the user's that a site or a saved view would hold, by kind, to be checked before it is shared. */
export function publishedNames(results: readonly Saved[]): { kind: string; names: string[] }[] {
  const imports = results.filter(isImport);
  const models = imports.flatMap((saved) => saved.models);
  const benchmarks = imports.flatMap((saved) => saved.benchmarks);
  const evidence = benchmarks.flatMap((benchmark) => givenEvidence(benchmark.evidence));
  const lists = new Set(imports.flatMap(runsOf).map(({ list }) => list));
  // Those likeliest to have come from a column about patients stand first.
  const byKind = {
    Subgroups: [...lists].flatMap(({ subgroups }) => [...new Set(subgroups)]),
    Benchmarks: benchmarks.flatMap(({ name, caseSet, criterion }) => [name, caseSet, criterion]),
    Models: models.flatMap(({ name, label }) => [name, label]),
    Makers: models.map(({ creator }) => creator),
    Results: results.map((saved) => (isFetched(saved) ? `${saved.name} (${saved.address})` : saved.name)),
    Metrics: benchmarks.map(({ metric }) => metric),
    Groups: benchmarks.flatMap(({ category, subcategory, group }) => [category, subcategory, group]),
    Descriptions: benchmarks.flatMap(({ description, link }) => [description, link]),
    'Run settings': evidence.flatMap((one) =>
      Object.entries(one.evidence.settings ?? {}).map((pair) => pair.join(': ')),
    ),
  };
  return Object.entries(byKind)
    .map(([kind, names]) => ({ kind, names: [...new Set(names)].filter((name): name is string => Boolean(name)) }))
    .filter(({ names }) => names.length > 0);
}
