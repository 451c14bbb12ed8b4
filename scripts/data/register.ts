import { looksFor } from '../../src/domain/release/looks.ts';
import type { ModelFacts } from '../../src/domain/release/model.ts';
import { modelFinder } from '../../src/domain/release/register.ts';
import { slug } from '../../src/domain/release/release.ts';
import type { Source } from '../../src/domain/release/suite.ts';
import { checkModel, idsOf, namespace } from './checks/suite.ts';
import { type DataFiles, fileOf, REGISTER_FILE, type ReportFault } from './read.ts';
import type { ModelDefinition, RegisteredEntry } from './schema/definitions.ts';
import type { SuiteFile, WrittenSuite } from './schema/suite.ts';

export interface Register {
  models: (ModelDefinition & ModelFacts)[];
  sources: Source[];
}

export function registerOf(
  { register, suites }: DataFiles<WrittenSuite>,
  reportIn: (file: string) => ReportFault,
): Register {
  const report = reportIn(REGISTER_FILE);
  const claim = namespace(report);
  for (const [index, model] of register.models.entries()) {
    for (const id of [model.id, ...(model.aliases ?? [])]) claim(`models.${index}`, id);
    checkModel(`models.${index}`, model, register, report);
  }

  const find = modelFinder(register.models);
  const priced = suites.flatMap((suite) =>
    suite.laterPrices
      .filter(({ name }) => !find(name))
      .map((model) => ({ model: { id: slug(model.name), ...model }, suite })),
  );
  const models = [...register.models, ...priced.map(({ model }) => model)];
  const looks = looksFor(models);
  return {
    models: models.map((model, index) => ({ ...model, look: looks[index] })),
    sources: [
      ...register.sources,
      ...priced.flatMap(({ model, suite }) => suite.sources.filter(({ id }) => id === model.price.source)),
    ],
  };
}

/** Each suite with every entry's facts filled in, and with the register's models that its releases name. */
export function withRegister(
  { suites, releases }: DataFiles<WrittenSuite>,
  register: Register,
  reportIn: (file: string) => ReportFault,
): SuiteFile[] {
  const byId = new Map(register.models.map((model) => [model.id, model]));
  return suites.map((suite) => {
    const defined = idsOf(suite.models);
    const named = new Set(releases.flatMap((release) => (release.suite === suite.id ? release.models : [])));
    const plain = register.models.filter(({ id }) => named.has(id) && !defined.has(id));
    const models = [...suite.models, ...plain.map(({ id }) => ({ id, model: id }))].flatMap((entry, index) => {
      if (!('model' in entry)) return entry;
      const model = byId.get(entry.model);
      if (model) return entryOf(entry, model);
      reportIn(fileOf('suites', suite.id))(`models.${index}.model`, `The register has no model "${entry.model}"`);
      return [];
    });
    const cited = new Set(
      models.flatMap(({ price, shutdown, deprecated, problems = [] }) =>
        [price, shutdown, deprecated, ...problems].map((fact) => fact?.source),
      ),
    );
    const own = idsOf(suite.sources);
    const sources = [...suite.sources, ...register.sources.filter(({ id }) => cited.has(id) && !own.has(id))];
    return { ...suite, models, sources };
  });
}

function entryOf(
  { model: registered, setting, name, ...entry }: RegisteredEntry,
  model: ModelDefinition,
): ModelDefinition {
  const { shortName, aliases, ...shared } = model;
  const withSetting = (text: string): string => (setting ? `${text} (${setting})` : text);
  const facts = [...(entry.facts ?? []), ...(model.facts ?? [])];
  const problems = [...(entry.problems ?? []), ...(model.problems ?? [])];
  return {
    ...shared,
    ...entry,
    registered,
    name: name ?? withSetting(model.name),
    ...(shortName && !name && { shortName: withSetting(shortName) }),
    // Its other names do not say which setting they mean.
    ...(aliases && entry.id === registered && { aliases }),
    ...(facts.length > 0 && { facts }),
    ...(problems.length > 0 && { problems }),
  };
}
