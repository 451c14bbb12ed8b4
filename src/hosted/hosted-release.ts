import { isDefined } from '../domain/collections.ts';
import type { Benchmark, Model, PublishedTable, Release } from '../domain/release/release.ts';
import type { Note, Source } from '../domain/release/suite.ts';
import { additionsTo, emptyRelease, firstClaims } from '../import/join/additions.ts';
import { loose, nameMaker } from '../import/names.ts';
import { isSameScale, PROPORTION } from '../import/scale.ts';
import { counted, formatDate } from '../text/format.ts';
import { hostedBenchmark, knownBenchmark, newCard, SOURCE } from './hosted-benchmark.ts';
import type { HostedFile, HostedModel } from './hosted-file.ts';

/** The site's scores as a published release. What we know of its benchmarks and models comes from `bundled`. */
export function hostedRelease(file: HostedFile, bundled: readonly Release[]): Release {
  const followed = basisOf(file, bundled);
  const basis = followed ?? emptyRelease(`hosted-${loose(file.title)}`, file.title);
  const { newId, categoryId, categories } = additionsTo(basis);
  const knownModels = firstClaims(file.models.map((model) => knownModel(model, basis)));
  const knownBenchmarks = firstClaims(file.benchmarks.map((benchmark) => knownBenchmark(benchmark, basis)));
  const newModelName = nameMaker(knownModels.filter(isDefined).map(({ name }) => name));
  const newBenchmarkName = nameMaker(knownBenchmarks.filter(isDefined).map(({ name }) => name));

  const models = file.models.map(({ name, helmId, creator, openWeights, released }, row): Model => {
    const known = knownModels[row];
    if (known) return { ...known, row, problems: undefined };
    const id = newId(helmId?.split('/').at(-1) ?? name, 'model');
    const identity = helmId && { aliases: [helmId], facts: [{ label: 'HELM id', value: helmId }] };
    return { id, row, name: newModelName(name), creator, openWeights, released, ...identity };
  });
  const benchmarks = file.benchmarks.map((hosted, at) => {
    const { name, helmId = name, category } = hosted;
    const card =
      knownBenchmarks[at] ?? newCard(hosted, newId(helmId, 'benchmark'), newBenchmarkName(name), categoryId(category));
    return { ...hostedBenchmark(hosted, card), isUnmapped: !knownBenchmarks[at] || undefined };
  });

  const credit = `${file.address.replace(/^https?:\/\/|\/$/g, '')}, fetched on ${formatDate(file.fetchedOn)}`;
  const usedFor = 'Scores, numbers of cases and tokens, and the descriptions of new benchmarks and models.';
  const site: Source = { id: SOURCE, title: credit, url: file.address, usedFor };
  // A suite's notes quote the figures of its bundled releases, so a fetched one does not take them over.
  const notes = followed ? [caution(followed)] : [];
  return {
    id: file.id,
    name: file.name,
    date: file.date,
    description: `${counted(models.length, 'model')} on ${counted(benchmarks.length, 'benchmark')}, from ${credit}.`,
    suite: { ...basis.suite, sources: [site, ...basis.suite.sources], categories, notes },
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

function caution({ name }: Release): Note {
  const text = `The benchmarks and their judges are described here as they were in ${name}. The site does not say whether it has changed its prompts, scoring or judges since.`;
  return { kind: 'caution', title: 'The site may have run a benchmark differently', text, source: SOURCE };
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
    'The site’s overall figures differ from those that we calculate from its scores. One possible cause is that older versions of HELM gave a tie to one of the two models.';
  return rows.length > 0 ? [{ name: 'The site’s own figures', source: SOURCE, decimals: 3, note, rows }] : [];
}
