import type { ReportFault } from '../read.ts';
import type { BenchmarkDefinition, ModelDefinition } from '../schema/definitions.ts';
import type { SuiteFile } from '../schema/suite.ts';

export function checkSuite(suite: SuiteFile, linkParameters: readonly string[], report: ReportFault): void {
  const claim = namespace(report);
  for (const [path, id] of linkableIds(suite)) claim(path, id);

  checkSources(suite, report);
  checkFacets(suite, linkParameters, report);
  for (const [index, benchmark] of suite.benchmarks.entries()) {
    checkBenchmark(`benchmarks.${index}`, benchmark, suite, report);
  }
  for (const [index, model] of suite.models.entries()) checkModel(`models.${index}`, model, suite, report);
}

/** Links mix these kinds of id within one parameter, so they share a namespace. */
export function linkableIds({ categories, benchmarks, models }: SuiteFile): [path: string, id: string][] {
  const located = (path: string, items: readonly { id: string }[]): [string, string][] =>
    items.map(({ id }, index) => [`${path}.${index}.id`, id]);
  return [
    ...located('categories', categories),
    ...categories.flatMap(({ subcategories }, index) => located(`categories.${index}.subcategories`, subcategories)),
    ...located('benchmarks', benchmarks),
    ...located('models', models),
  ];
}

function checkSources({ sources, taskProvenance, notes, jury, headlines }: SuiteFile, report: ReportFault): void {
  const claim = namespace(report);
  for (const [index, { id }] of sources.entries()) claim(`sources.${index}.id`, id);

  const checkSource = reference('source', idsOf(sources), report);
  if (taskProvenance) checkSource('taskProvenance.source', taskProvenance.source);
  if (jury) checkSource('jury.source', jury.source);
  if (jury?.agreement) checkSource('jury.agreement.source', jury.agreement.source);
  for (const [index, { source }] of notes.entries()) checkSource(`notes.${index}.source`, source);
  for (const [index, { source }] of headlines.entries()) checkSource(`headlines.${index}.source`, source);
}

function checkFacets({ facets }: SuiteFile, linkParameters: readonly string[], report: ReportFault): void {
  const claim = namespace(report);
  for (const [index, { id, values }] of facets.entries()) {
    claim(`facets.${index}.id`, id);
    if (linkParameters.includes(id)) report(`facets.${index}.id`, `Links already have a parameter "${id}"`);
    const claimValue = namespace(report);
    for (const [place, value] of values.entries()) claimValue(`facets.${index}.values.${place}.id`, value.id);
  }
}

export function checkBenchmark(
  path: string,
  benchmark: BenchmarkDefinition,
  suite: SuiteFile,
  report: ReportFault,
): void {
  reference('category', idsOf(suite.categories), report)(`${path}.category`, benchmark.category);
  const category = suite.categories.find(({ id }) => id === benchmark.category);
  const subcategory = category?.subcategories.find(({ id }) => id === benchmark.subcategory);
  if (category && benchmark.subcategory && !subcategory) {
    report(`${path}.subcategory`, `The category "${category.id}" has no subcategory "${benchmark.subcategory}"`);
  }

  const tasks = suite.categories.flatMap(({ subcategories }) => subcategories.flatMap(({ tasks }) => tasks));
  if (benchmark.nearestTask) reference('task', new Set(tasks), report)(`${path}.nearestTask`, benchmark.nearestTask);

  for (const [facetId, values] of Object.entries(benchmark.facets ?? {})) {
    const facet = suite.facets.find(({ id }) => id === facetId);
    if (!facet) report(`${path}.facets.${facetId}`, `There is no facet "${facetId}"`);
    else {
      const checkValue = reference(facetId, idsOf(facet.values), report);
      for (const [index, value] of values.entries()) checkValue(`${path}.facets.${facetId}.${index}`, value);
    }
  }

  if (benchmark.isProportion && !(benchmark.items && benchmark.scale)) {
    report(`${path}.isProportion`, 'A proportion needs its items and its scale');
  }
  if (benchmark.isItemMean && !benchmark.scale) report(`${path}.isItemMean`, 'A mean of bounded items needs its scale');
  checkProblems(path, benchmark, suite, report);
}

export function checkModel(path: string, model: ModelDefinition, file: Sourced, report: ReportFault): void {
  const checkSource = reference('source', idsOf(file.sources), report);
  for (const key of ['price', 'shutdown', 'deprecated'] as const) {
    const fact = model[key];
    if (fact) checkSource(`${path}.${key}.source`, fact.source);
  }
  checkProblems(path, model, file, report);
}

type Sourced = Pick<SuiteFile, 'sources'>;

/** That each problem and note names a release of the suite. */
export function checkReleaseNames(
  file: { benchmarks: (string | BenchmarkDefinition)[]; models: (string | ModelDefinition)[] },
  releases: ReadonlySet<string>,
  report: ReportFault,
  notes: SuiteFile['notes'] = [],
): void {
  const checkRelease = reference('release', releases, report);
  for (const key of ['benchmarks', 'models'] as const) {
    for (const [index, member] of file[key].entries()) {
      for (const [place, { foundIn }] of (typeof member === 'string' ? [] : (member.problems ?? [])).entries()) {
        if (foundIn) checkRelease(`${key}.${index}.problems.${place}.foundIn`, foundIn);
      }
    }
  }
  for (const [index, { release }] of notes.entries()) if (release) checkRelease(`notes.${index}.release`, release);
}

function checkProblems(
  path: string,
  { problems = [] }: BenchmarkDefinition | ModelDefinition,
  suite: Sourced,
  report: ReportFault,
): void {
  const checkSource = reference('source', idsOf(suite.sources), report);
  for (const [index, { source }] of problems.entries()) checkSource(`${path}.problems.${index}.source`, source);
}

export function idsOf(items: readonly { id: string }[]): Set<string> {
  return new Set(items.map(({ id }) => id));
}

/** A check that an id is among the known ones. */
export function reference(
  noun: string,
  known: Pick<ReadonlySet<string>, 'has'>,
  report: ReportFault,
): (path: string, id: string) => void {
  return (path, id) => {
    if (!known.has(id)) report(path, `There is no ${noun} "${id}"`);
  };
}

/** A check that an id has not been seen before. */
export function namespace(report: ReportFault, taken: Iterable<string> = []): (path: string, id: string) => void {
  const seen = new Set(taken);
  return (path, id) => {
    if (seen.has(id)) report(path, `The id "${id}" is used twice`);
    seen.add(id);
  };
}
