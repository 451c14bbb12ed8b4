import type { Report } from '../fault.ts';
import type { BenchmarkDefinition, ModelDefinition } from '../files/definitions.ts';
import type { SuiteFile } from '../files/suite-file.ts';
import { idsOf, reference } from './ids.ts';

export function checkBenchmark(path: string, benchmark: BenchmarkDefinition, suite: SuiteFile, report: Report): void {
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
  checkProblems(path, benchmark, suite, report);
}

export function checkProblems(
  path: string,
  { problems = [] }: BenchmarkDefinition | ModelDefinition,
  suite: SuiteFile,
  report: Report,
): void {
  const checkSource = reference('source', idsOf(suite.sources), report);
  for (const [index, { source }] of problems.entries()) checkSource(`${path}.problems.${index}.source`, source);
}
