import { idsOf, isDefined } from '../domain/collections.ts';
import type { Benchmark, Model, PublishedTable, Release } from '../domain/release/release.ts';
import type { Category, Note, Source, Suite } from '../domain/release/suite.ts';
import { groupsOf } from '../domain/release/taxonomy.ts';
import { firstClaims } from '../import/join/additions.ts';
import { idMaker, loose, nameMaker } from '../import/names.ts';
import { isSameScale, PROPORTION } from '../import/scale.ts';
import { counted, formatDate } from '../text/format.ts';
import { hostedBenchmark, knownBenchmark } from './hosted-benchmark.ts';
import type { HostedFile, HostedModel } from './hosted-file.ts';

const SOURCE = 'fetched-site';

/** The site's scores as a published release. What we know of its benchmarks and models comes from `bundled`. */
export function hostedRelease(file: HostedFile, bundled: readonly Release[]): Release {
  const basis = basisOf(file, bundled);
  const categories = [...(basis?.suite.categories ?? [])];
  const newId = idMaker(basis ? idsOf([...groupsOf(basis), ...basis.models, ...basis.benchmarks]) : []);

  const knownModels = firstClaims(file.models.map((model) => basis && knownModel(model, basis)));
  const knownBenchmarks = firstClaims(file.benchmarks.map((benchmark) => basis && knownBenchmark(benchmark, basis)));
  const newModelName = nameMaker(knownModels.filter(isDefined).map(({ name }) => name));
  const newBenchmarkName = nameMaker(knownBenchmarks.filter(isDefined).map(({ name }) => name));

  const models = file.models.map((model, row): Model => {
    const known = knownModels[row];
    if (known) return { ...known, row, problems: undefined };
    const id = newId(model.helmId?.split('/').at(-1) ?? model.name, 'model');
    return { ...newModel(model), id, row, name: newModelName(model.name) };
  });

  function categoryId(name: string): string {
    let category: Category | undefined = categories.find((one) => loose(one.name) === loose(name));
    if (!category) {
      category = { id: newId(name, 'category'), name, shortName: name, subcategories: [] };
      categories.push(category);
    }
    return category.id;
  }
  const benchmarks = file.benchmarks.map((benchmark, index) => {
    const known = knownBenchmarks[index];
    if (known) return hostedBenchmark(benchmark, SOURCE, { known });
    const id = newId(benchmark.helmId ?? benchmark.name, 'benchmark');
    const place = { id, name: newBenchmarkName(benchmark.name), category: categoryId(benchmark.category) };
    return hostedBenchmark(benchmark, SOURCE, { place });
  });

  const size = `${counted(models.length, 'model')} on ${counted(benchmarks.length, 'benchmark')}`;
  return {
    id: file.id,
    name: file.name,
    date: file.date,
    description: `${size}, from ${credit(file)}.`,
    suite: suiteOf(file, basis, categories),
    source: SOURCE,
    fetched: { url: file.address, on: file.fetchedOn },
    models,
    benchmarks,
    published: publishedTables(file, models, benchmarks),
  };
}

/** The newest release of the suite that the site follows. A general leaderboard may share a benchmark by chance. */
function basisOf({ title, benchmarks }: HostedFile, bundled: readonly Release[]): Release | undefined {
  return bundled
    .filter((release) => {
      const shared = benchmarks.filter((benchmark) => knownBenchmark(benchmark, release)).length;
      return shared >= (loose(title).startsWith(loose(release.suite.name)) ? 1 : benchmarks.length / 2);
    })
    .toSorted((a, b) => a.models.length - b.models.length || a.benchmarks.length - b.benchmarks.length)
    .at(-1);
}

/** By HELM's id where the site gives one, since snapshots share names. A row with other settings is another entry. */
function knownModel({ name, helmId }: HostedModel, { models }: Release): Model | undefined {
  if (name.endsWith(']')) return undefined;
  return models.find((model) => (helmId ? model.aliases?.includes(helmId) : loose(model.name) === loose(name)));
}

function newModel({ name, helmId, creator, openWeights, released }: HostedModel): Omit<Model, 'id' | 'row'> {
  const identity = helmId ? { aliases: [helmId], facts: [{ label: 'HELM id', value: helmId }] } : {};
  return { name, creator, openWeights, released, ...identity };
}

function credit({ address, fetchedOn }: HostedFile): string {
  return `${address.replace(/^https?:\/\/|\/$/g, '')}, fetched on ${formatDate(fetchedOn)}`;
}

/** A suite's notes quote the figures of its bundled releases, so a fetched one does not take them over. */
function suiteOf(file: HostedFile, basis: Release | undefined, categories: Category[]): Suite {
  const site: Source = {
    id: SOURCE,
    title: credit(file),
    url: file.address,
    usedFor: 'Scores, item counts and tokens, and the descriptions of benchmarks and models that are not bundled.',
  };
  const own = { id: `hosted-${loose(file.title)}`, name: file.title, facets: [], headlines: [] };
  const sources = [site, ...(basis?.suite.sources ?? [])];
  const caution: Note = {
    kind: 'caution',
    title: 'The site may have run a benchmark differently',
    text: `Cards and the jury are described as in ${basis?.name}. The site’s summaries do not say whether its prompts, scorers or judges have changed since.`,
    source: SOURCE,
  };
  return { ...(basis?.suite ?? own), sources, categories, notes: basis ? [caution] : [] };
}

function publishedTables(file: HostedFile, models: Model[], benchmarks: Benchmark[]): PublishedTable[] {
  // The site's mean is of raw scores, which is our macro-average only when every one is a share.
  const areShares = benchmarks.every(
    ({ scale, lowerIsBetter }) => scale && isSameScale(scale, PROPORTION) && !lowerIsBetter,
  );
  const rows = models.flatMap(({ id, row }) => {
    const { winRate, meanScore } = file.models[row] as HostedModel;
    const macroAverage = areShares ? meanScore : undefined;
    return winRate === undefined && macroAverage === undefined ? [] : [{ model: id, winRate, macroAverage }];
  });
  const note =
    'The site’s own figures do not all follow from its scores. One possible cause: older versions of HELM broke ties by row order.';
  return rows.length > 0 ? [{ name: 'The site’s own figures', source: SOURCE, decimals: 3, note, rows }] : [];
}
