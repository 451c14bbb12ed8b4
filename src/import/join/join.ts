import { getOrCompute } from '../../domain/collections.ts';
import { columnOf, forEachValue, rowsIn, valueAt, valuesIn } from '../../domain/release/column.ts';
import type { Evidence } from '../../domain/release/evidence.ts';
import type { Benchmark, Release } from '../../domain/release/release.ts';
import { nameKey } from '../names.ts';
import type { Import, ImportedBenchmark } from '../results.ts';
import { additionsTo, isPublished, MODEL_TRAITS, picked } from './additions.ts';
import { described, regrouped } from './edits.ts';
import { type Added, oneModelNames, toldApart, withOwnShortNames } from './namesakes.ts';
import { problemsOnAdding, withProblems } from './problems.ts';

export interface Joined {
  release: Release;
  /** Other ids by which a link may name the user's models and benchmarks, each with the id that it has here. */
  formerIds: ReadonlyMap<string, string>;
}

/** A new release: the given one, untouched, with the imports' models and benchmarks after its own. */
export function withImports(basis: Release, imports: readonly Import[]): Joined {
  const additions = additionsTo(basis);
  const models = [...basis.models];
  const benchmarks = new Map(basis.benchmarks.map((benchmark) => [benchmark.id, benchmark]));
  const [addedModels, addedBenchmarks]: [Added[], Added[]] = [[], []];
  const groups = new Map<string, string>();

  const publishedModels = new Map(basis.models.filter(isPublished).map((model) => [model.id, model]));
  const ownModels = new Map(
    basis.models.flatMap((model) => (isPublished(model) ? [] : [[nameKey(model.name), model.row]])),
  );
  const oneModel = oneModelNames(basis, imports);

  /** The published benchmark that it is a run of. */
  function originalOf({ sameAs = '', scale }: ImportedBenchmark): Benchmark | undefined {
    const benchmark = benchmarks.get(sameAs);
    const isAlike = benchmark?.scale?.min === scale?.min && benchmark?.scale?.max === scale?.max;
    return benchmark && isPublished(benchmark) && isAlike ? benchmark : undefined;
  }

  /** The release's row for each of the import's models. */
  function addModels(saved: Import): number[] {
    const reruns = saved.benchmarks.filter(originalOf);
    const taken = new Set<number>();
    return saved.models.map((imported, index) => {
      const original = publishedModels.get(imported.sameAs ?? '');
      // Scores on the user's own benchmarks add to a published model. A run of a published benchmark stands beside it.
      const isRerun = reruns.some(({ scores }) => valueAt(scores, index) !== undefined);
      if (original && !isRerun && !taken.has(original.row)) {
        taken.add(original.row);
        return original.row;
      }
      const name = original ? `${original.name} (your run)` : imported.name;
      const isOne = oneModel.has(nameKey(imported.name));
      const row = isOne ? getOrCompute(ownModels, nameKey(name), () => models.length) : models.length;
      const added = { ...additions.model(name, row, saved.name), ...(original && picked(original, MODEL_TRAITS)) };
      const earlier = models[row];
      models[row] = described(earlier ?? added, imported);
      addedModels.push({ id: added.id, name, label: imported.label, from: saved, mergedInto: earlier?.id });
      return row;
    });
  }

  for (const saved of imports) {
    const rows = addModels(saved);
    const own = [...benchmarks.values()].filter((benchmark) => !isPublished(benchmark));
    const alike = new Map(own.map((benchmark) => [definition(benchmark), benchmark.id]));
    for (const imported of saved.benchmarks) {
      let target = originalOf(imported) ?? benchmarks.get(alike.get(definition(imported)) ?? '');
      const scored = new Set(rowsIn(target?.scores ?? []));
      if (!target || rowsIn(imported.scores).some((index) => scored.has(rows[index] as number))) {
        target = additions.benchmark({ ...imported, scores: [] }, saved.name);
        addedBenchmarks.push({ id: target.id, name: imported.name, from: saved });
      }
      if (imported.group && !isPublished(target)) groups.set(target.id, imported.group);
      benchmarks.set(target.id, withScores(target, imported, rows, models.length));
    }
  }

  const joined = {
    ...basis,
    suite: { ...basis.suite, categories: additions.categories },
    models,
    benchmarks: [...benchmarks.values()],
    imports: [...(basis.imports ?? []), ...imports.map(({ name }) => name)],
  };
  const release = regrouped(joined, groups, basis.suite.categories);
  const formerIds = new Map<string, string>();
  release.benchmarks = toldApart(release.benchmarks, addedBenchmarks, formerIds);
  release.models = withProblems(
    withOwnShortNames(toldApart(release.models, addedModels, formerIds)),
    release.benchmarks,
  );
  return { release, formerIds };
}

export function withImport(release: Release, saved: Import): Release {
  return withImports(release, [saved]).release;
}

/** `rows` holds the release's row for each of the import's. An item count goes with the scores that it is true of. */
function withScores(target: Benchmark, imported: ImportedBenchmark, rows: number[], length: number): Benchmark {
  const [scored, values] = [rowsIn(target.scores), valuesIn(target.scores)];
  const evidence = target.evidence?.slice() ?? [];
  const attach = (row: number, given: Evidence | undefined, items: number | undefined): void => {
    if (given || items !== undefined) evidence[row] = { ...given, items: given?.items ?? items };
  };

  const isMixed = !isPublished(target) && target.items !== imported.items;
  if (isMixed) for (const row of scored) attach(row, evidence[row], target.items);
  forEachValue(imported.scores, (score, index) => {
    const row = rows[index] as number;
    scored.push(row);
    values.push(score);
    attach(row, imported.evidence?.[index], imported.items);
  });
  return {
    ...target,
    ...(isMixed && { items: undefined }),
    ...(!isPublished(target) && {
      caseSet: target.caseSet ?? imported.caseSet,
      criterion: target.criterion ?? imported.criterion,
      isSafety: target.isSafety || imported.isSafety,
    }),
    problems: problemsOnAdding(target, imported.evidence),
    scores: columnOf(length, scored, values),
    evidence: evidence.length > 0 ? evidence : undefined,
  };
}

/** Two imports share a benchmark of the user's own when they define it alike. */
function definition({ name, metric, scale, lowerIsBetter }: Benchmark | ImportedBenchmark): string {
  return JSON.stringify([nameKey(name), nameKey(metric ?? ''), scale?.min, scale?.max, Boolean(lowerIsBetter)]);
}
