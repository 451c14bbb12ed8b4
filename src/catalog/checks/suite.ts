import type { Report } from '../fault.ts';
import type { SuiteFile } from '../files/suite-file.ts';
import { checkBenchmark, checkProblems } from './definitions.ts';
import { idsOf, namespace, reference } from './ids.ts';

export function checkSuite(suite: SuiteFile, linkParameters: readonly string[], report: Report): void {
  const claim = namespace(report);
  for (const [path, id] of linkableIds(suite)) claim(path, id);

  checkSources(suite, report);
  checkFacets(suite, linkParameters, report);
  for (const [index, benchmark] of suite.benchmarks.entries()) {
    checkBenchmark(`benchmarks.${index}`, benchmark, suite, report);
  }
  for (const [index, model] of suite.models.entries()) checkProblems(`models.${index}`, model, suite, report);

  const groups = suite.categories.flatMap((category) => [category, ...category.subcategories]);
  const checkGroup = reference('category or subcategory', idsOf(groups), report);
  for (const [index, { work }] of suite.presets.entries()) {
    for (const id of Object.keys(work)) checkGroup(`presets.${index}.work.${id}`, id);
  }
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

function checkSources({ sources, taskProvenance, notes, jury, headlines }: SuiteFile, report: Report): void {
  const claim = namespace(report);
  for (const [index, { id }] of sources.entries()) claim(`sources.${index}.id`, id);

  const checkSource = reference('source', idsOf(sources), report);
  if (taskProvenance) checkSource('taskProvenance.source', taskProvenance.source);
  if (jury) checkSource('jury.source', jury.source);
  if (jury?.agreement) checkSource('jury.agreement.source', jury.agreement.source);
  for (const [index, { source }] of notes.entries()) checkSource(`notes.${index}.source`, source);
  for (const [index, { source }] of headlines.entries()) checkSource(`headlines.${index}.source`, source);
}

function checkFacets({ facets }: SuiteFile, linkParameters: readonly string[], report: Report): void {
  const claim = namespace(report);
  for (const [index, { id, values }] of facets.entries()) {
    claim(`facets.${index}.id`, id);
    if (linkParameters.includes(id)) report(`facets.${index}.id`, `Links already have a parameter "${id}"`);
    const claimValue = namespace(report);
    for (const [place, value] of values.entries()) claimValue(`facets.${index}.values.${place}.id`, value.id);
  }
}
