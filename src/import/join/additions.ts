import { idsOf } from '../../domain/collections.ts';
import type { Benchmark, Model, Release } from '../../domain/release/release.ts';
import type { Category } from '../../domain/release/suite.ts';
import { groupsOf } from '../../domain/release/taxonomy.ts';
import { idMaker, isWebAddress, nameKey, nameMaker } from '../names.ts';
import type { ImportedBenchmark } from '../results.ts';

export const DEFAULT_CATEGORY = 'Your benchmarks';

/** Measures of a whole test set, which are no mean of item scores and so get no interval from an item count. */
const CORPUS_LEVEL =
  /\b(f ?[12]|f (score|measure)|precision|recall|sensitivity|specificity|[pn]pv|balanced|macro|au(c|roc|prc|pr)|(roc|pr) ?auc|(sacre)?bleu ?\d?|chrf|mcc|kappa|corr(elation)?|pearson|spearman|ece|[wc]er|rmse|median|perplexity|elo)\b/i;

function isCorpusLevel(description: string): boolean {
  return CORPUS_LEVEL.test(description.replace(/[_-]/g, ' '));
}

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

export interface Additions {
  model(name: string, row: number, importedFrom: string): Model;
  benchmark(imported: ImportedBenchmark, importedFrom: string): Benchmark;
  /** The release's categories, then those that added benchmarks brought. */
  categories: Category[];
}

/** Makes the user's models and benchmarks, with ids and names that nothing else in the release has. */
export function additionsTo({
  suite,
  models,
  benchmarks,
}: Pick<Release, 'suite' | 'models' | 'benchmarks'>): Additions {
  const categories = [...suite.categories];
  const newId = idMaker(idsOf([...groupsOf({ suite }), ...models, ...benchmarks]));
  const newModelName = nameMaker(models.map(({ name }) => name));
  const newBenchmarkName = nameMaker(benchmarks.map(({ name }) => name));
  const categoryIds = new Map(categories.map(({ id, name }) => [nameKey(name), id]));

  function categoryId(name: string): string {
    let id = categoryIds.get(nameKey(name));
    if (!id) {
      id = newId(name, 'category');
      categoryIds.set(nameKey(name), id);
      categories.push({ id, name, shortName: name, subcategories: [] });
    }
    return id;
  }

  function subcategoryId(category: string, name: string): string {
    const at = categories.findIndex(({ id }) => id === category);
    const parent = categories[at] as Category;
    const known = parent.subcategories.find((one) => nameKey(one.name) === nameKey(name));
    if (known) return known.id;
    const id = newId(name, 'subcategory');
    categories[at] = { ...parent, subcategories: [...parent.subcategories, { id, name, tasks: [] }] };
    return id;
  }

  return {
    categories,
    model: (name, row, importedFrom) => ({ id: newId(name, 'model'), row, name: newModelName(name), importedFrom }),
    benchmark: (
      {
        name,
        category = DEFAULT_CATEGORY,
        subcategory,
        description,
        link,
        sameAs: _sameAs,
        group: _group,
        evidence: _evidence,
        ...facts
      },
      importedFrom,
    ) => ({
      id: newId(name, 'benchmark'),
      name: newBenchmarkName(name),
      category: categoryId(category),
      ...(subcategory && { subcategory: subcategoryId(categoryId(category), subcategory) }),
      ...((description || link) && {
        about: { summary: description ?? '', url: isWebAddress(link) ? link : undefined },
      }),
      isItemMean: facts.scale !== undefined && !isCorpusLevel(`${name} ${facts.metric ?? ''}`),
      ...facts,
      importedFrom,
    }),
  };
}

/** What HELM records for a jury score when no judge answered. */
export const JURY_FLOOR = 1;
