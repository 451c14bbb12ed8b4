import type { SuiteReference } from '../../src/catalog/reference.ts';
import type { Job } from '../../src/domain/coverage/jobs.ts';
import type { Column } from '../../src/domain/release/column.ts';
import type { Benchmark, Problem, Release } from '../../src/domain/release/release.ts';
import type { DataFiles } from './read.ts';
import type { BenchmarkDefinition, CellTable, ModelDefinition } from './schema/definitions.ts';
import type { ReleaseFile, StudyFile } from './schema/release.ts';
import type { SuiteFile } from './schema/suite.ts';

/** Every release of files that have passed their checks: by suite, the default's first, then by `order`. */
export function resolveReleases({ catalog, suites, releases, studies }: DataFiles): Release[] {
  const defaultSuite = releases.find(({ id }) => id === catalog.defaultRelease)?.suite;
  const names = new Map(releases.map(({ id, name }) => [id, name]));
  const nameOf = (id: string): string => names.get(id) ?? id;
  return suites
    .toSorted((a, b) => Number(b.id === defaultSuite) - Number(a.id === defaultSuite))
    .flatMap((suite) =>
      releases
        .filter((release) => release.suite === suite.id)
        .sort((a, b) => a.order - b.order)
        .map((release) => resolveRelease(release, suite, studies, nameOf)),
    );
}

export function resolveReference(suite: SuiteFile, jobs: Job[]): SuiteReference {
  const { jobs: mappings, reference = {}, rerun, exclusions } = suite;
  const mapped = jobs.map((job) => {
    const { tests = [], gap } = mappings?.[job.id] ?? {};
    return {
      ...job,
      tests: tests.flatMap(({ benchmarks, ...test }) => benchmarks.map((benchmark) => ({ benchmark, ...test }))),
      ...(gap && { gap }),
    };
  });
  return {
    benchmarks: new Map(Object.entries(reference)),
    sourceUses: new Map(suite.sources.flatMap(({ id, usedFor }) => (usedFor ? [[id, usedFor]] : []))),
    ...(mappings && { jobs: mapped }),
    ...(rerun && { rerun }),
    exclusions,
  };
}

function resolveRelease(
  file: ReleaseFile,
  suiteFile: SuiteFile,
  allStudies: StudyFile[],
  nameOf: (release: string) => string,
): Release {
  const { id, name, date, description, source, published } = file;
  const { tagline, ranking, profile, categories, taskProvenance, facets, jury, headlines } = suiteFile;
  const sources = [...suiteFile.sources.map(({ usedFor: _inReference, ...source }) => source), ...file.sources];
  const notes = suiteFile.notes.map(({ release, ...note }) => ({
    ...note,
    ...(release && { release: { id: release, name: nameOf(release) } }),
  }));
  const named = (problems: Problem[] | undefined): { problems: Problem[] } | undefined =>
    problems && { problems: problems.map((one) => (one.foundIn ? { ...one, foundIn: nameOf(one.foundIn) } : one)) };
  const { models, benchmarks } = membersOf(file, suiteFile);
  const studies = allStudies.filter((study) => file.studies.includes(study.id));
  const costs = studies.find((study) => study.kind === 'costs');
  const caseCosts = studies.find((study) => study.kind === 'case-costs');
  const judges = studies.find((study) => study.kind === 'judges');
  const tokens = studies.find((study) => study.kind === 'tokens');
  return {
    id,
    name,
    ...(date && { date }),
    description,
    suite: {
      ...{ id: suiteFile.id, name: suiteFile.name, sources, categories, facets, notes, headlines },
      ...(tagline && { tagline }),
      ...(ranking && { ranking }),
      ...(profile && { profile }),
      ...(taskProvenance && { taskProvenance }),
      ...(jury && { jury }),
    },
    source,
    models: models.map((model, row) => ({ ...model, ...named(model.problems), row })),
    benchmarks: benchmarks.map((benchmark) =>
      Object.assign(
        { ...benchmark, ...named(benchmark.problems), scores: columnOf(cellsOf(file.scores, benchmark.id, models)) },
        ...studies.map((study) => findings(study, benchmark.id, models)),
      ),
    ),
    published,
    ...(costs && { costStudy: { asOf: costs.asOf, note: costs.note, source: costs.source } }),
    ...(caseCosts && { caseCostStudy: { note: caseCosts.note, source: caseCosts.source } }),
    ...(tokens && { tokenStudy: { note: tokens.note, source: tokens.source } }),
    ...(judges && { judgeStudy: { note: judges.note, source: judges.source } }),
  };
}

/** What a study adds to one benchmark: nothing, unless it covers one of these models there. */
function findings(study: StudyFile, benchmark: string, models: ModelDefinition[]): Partial<Benchmark> {
  function covered<Series extends { scores: CellTable<number> }>(
    all: Series[],
  ): (Omit<Series, 'scores'> & { scores: Column })[] {
    return all.flatMap((series) => {
      const cells = cellsOf(series.scores, benchmark, models);
      return hasAny(cells) ? [{ ...series, scores: columnOf(cells) }] : [];
    });
  }

  switch (study.kind) {
    case 'costs': {
      const cells = cellsOf(study.costs, benchmark, models);
      return hasAny(cells) ? { costs: { model: fieldOf(cells, 'model'), jury: fieldOf(cells, 'jury') } } : {};
    }
    case 'case-costs':
      return { caseCosts: columnOf(cellsOf(study.costs, benchmark, models)) };
    case 'standard-errors': {
      const cells = cellsOf(study.errors, benchmark, models);
      return { evidence: cells.map((standardError) => (standardError === undefined ? undefined : { standardError })) };
    }
    case 'items': {
      const cells = cellsOf(study.items, benchmark, models);
      const list = { ids: (cells.find(Boolean) ?? []).map((_, position) => `${benchmark} ${position + 1}`) };
      return { evidence: cells.map((scores) => scores && { itemScores: { list, scores: Float64Array.from(scores) } }) };
    }
    case 'confusion': {
      const cells = cellsOf(study.counts, benchmark, models);
      const confusion = {
        truePositive: fieldOf(cells, 'truePositive'),
        falsePositive: fieldOf(cells, 'falsePositive'),
        falseNegative: fieldOf(cells, 'falseNegative'),
        trueNegative: fieldOf(cells, 'trueNegative'),
        ...(study.note && { note: study.note }),
        source: study.source,
      };
      return hasAny(cells) ? { confusion } : {};
    }
    case 'tokens': {
      const cells = cellsOf(study.tokens, benchmark, models);
      return hasAny(cells) ? { tokens: { input: fieldOf(cells, 'input'), output: fieldOf(cells, 'output') } } : {};
    }
    case 'judges': {
      const judgeScores = covered(study.judges);
      return judgeScores.length > 0 ? { judgeScores } : {};
    }
    case 'metrics': {
      const otherMetrics = covered(study.metrics);
      return otherMetrics.length > 0 ? { otherMetrics } : {};
    }
  }
}

function cellsOf<Cell>(cells: CellTable<Cell>, benchmark: string, models: ModelDefinition[]): (Cell | undefined)[] {
  return models.map(({ id }) => cells[id]?.[benchmark]);
}

function hasAny(cells: unknown[]): boolean {
  return cells.some((cell) => cell !== undefined);
}

function columnOf(cells: (number | undefined)[]): Column {
  return cells.map((cell) => cell ?? Number.NaN);
}

function fieldOf<Field extends string>(cells: (Partial<Record<Field, number>> | undefined)[], field: Field): Column {
  return columnOf(cells.map((cell) => cell?.[field]));
}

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
