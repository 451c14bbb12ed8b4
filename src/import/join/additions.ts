import { getOrCompute, idsOf } from '../../domain/collections.ts';
import type { Benchmark, Model, Release } from '../../domain/release/release.ts';
import type { Category } from '../../domain/release/suite.ts';
import { groupsOf } from '../../domain/release/taxonomy.ts';
import { idMaker, isWebAddress, nameKey, nameMaker } from '../names.ts';
import type { ImportedBenchmark } from '../results.ts';

export const DEFAULT_CATEGORY = 'Your benchmarks';

/** Measures of a whole test set, which are no mean of item scores and so get no interval from an item count. */
const CORPUS_LEVEL =
  /\b(f ?[12]|f (score|measure)|precision|recall|sensitivity|specificity|[pn]pv|balanced|macro|au(c|roc|prc|pr)|(roc|pr) ?auc|(sacre)?bleu ?\d?|chrf|mcc|kappa|corr(elation)?|pearson|spearman|ece|[wc]er|rmse|median|perplexity|elo)\b/i;

/** What an import says of its own benchmark that needs no change. */
const OWN_FIELDS = [
  'metric',
  'scale',
  'lowerIsBetter',
  'access',
  'items',
  'scores',
  'caseSet',
  'criterion',
  'isSafety',
] as const;

/** What is true of a published model whoever runs it. */
export const MODEL_TRAITS = [
  'registered',
  'creator',
  'openWeights',
  'isReasoning',
  'size',
  'released',
  'price',
  'shutdown',
  'deprecated',
] as const;

/** What is true of a published benchmark whoever runs it. Its other fields are figures of the published runs. */
export const BENCHMARK_TRAITS = [
  ...(['id', 'name', 'aliases', 'category', 'subcategory', 'facets', 'access', 'grader', 'nearestTask'] as const),
  ...(['metric', 'metricAliases', 'lowerIsBetter', 'about', 'facts', 'problems'] as const),
];

export function isPublished({ importedFrom }: Model | Benchmark): boolean {
  return importedFrom === undefined;
}

export function picked<Whole, Key extends keyof Whole>(whole: Whole, keys: readonly Key[]): Pick<Whole, Key> {
  return Object.fromEntries(keys.map((key) => [key, whole[key]])) as Pick<Whole, Key>;
}

/** Each published item goes to the first that claims it, so that ids stay unique. */
export function firstClaims<Item>(claims: readonly (Item | undefined)[]): (Item | undefined)[] {
  const unclaimed = new Set(claims);
  return claims.map((item) => (unclaimed.delete(item) ? item : undefined));
}

/** With a suite of its own. */
export function emptyRelease(id: string, name: string): Release {
  const suite = { id, name, sources: [], categories: [], facets: [], notes: [], headlines: [] };
  return { id, name, description: '', suite, models: [], benchmarks: [], published: [] };
}

interface Additions {
  newId(name: string, fallback: string): string;
  /** Adds the category if it is new. */
  categoryId(name: string): string;
  model(name: string, row: number, importedFrom: string): Model;
  benchmark(imported: ImportedBenchmark, importedFrom: string): Benchmark;
  /** The release's categories, then those that added benchmarks brought. */
  categories: Category[];
}

/** Makes the user's models and benchmarks, with ids and names that nothing else in the release has. */
export function additionsTo(release: Pick<Release, 'suite' | 'models' | 'benchmarks'>): Additions {
  const { suite, models, benchmarks } = release;
  const categories = [...suite.categories];
  const newId = idMaker(idsOf([...groupsOf({ suite }), ...models, ...benchmarks]));
  const newModelName = nameMaker(models.map(({ name }) => name));
  const newBenchmarkName = nameMaker(benchmarks.map(({ name }) => name));
  const categoryIds = new Map(categories.map(({ id, name }) => [nameKey(name), id]));

  const categoryId = (name: string): string =>
    getOrCompute(categoryIds, nameKey(name), () => {
      const id = newId(name, 'category');
      categories.push({ id, name, shortName: name, subcategories: [] });
      return id;
    });

  function subcategoryId(category: string, name: string): string {
    const at = categories.findIndex(({ id }) => id === category);
    const parent = categories[at] as Category;
    const known = parent.subcategories.find((one) => nameKey(one.name) === nameKey(name));
    if (known) return known.id;
    const id = newId(name, 'subcategory');
    categories[at] = { ...parent, subcategories: [...parent.subcategories, { id, name, tasks: [] }] };
    return id;
  }

  function benchmark(imported: ImportedBenchmark, importedFrom: string): Benchmark {
    const { name, category = DEFAULT_CATEGORY, subcategory, description, link, scale, metric = '' } = imported;
    return {
      ...picked(imported, OWN_FIELDS),
      id: newId(name, 'benchmark'),
      name: newBenchmarkName(name),
      category: categoryId(category),
      subcategory: subcategory && subcategoryId(categoryId(category), subcategory),
      about:
        description || link ? { summary: description ?? '', url: isWebAddress(link) ? link : undefined } : undefined,
      isItemMean: scale !== undefined && !CORPUS_LEVEL.test(`${name} ${metric}`.replace(/[_-]/g, ' ')),
      importedFrom,
    };
  }

  const model: Additions['model'] = (name, row, importedFrom) => ({
    id: newId(name, 'model'),
    row,
    name: newModelName(name),
    importedFrom,
  });
  return { newId, categoryId, categories, model, benchmark };
}

/** What HELM records for a jury score when no judge answered. */
export const JURY_FLOOR = 1;
