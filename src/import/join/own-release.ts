import { isDefined } from '../../domain/collections.ts';
import type { Benchmark, Model, Release } from '../../domain/release/release.ts';
import { counted } from '../../text/format.ts';
import type { Import, ImportedBenchmark } from '../results.ts';
import { additionsTo, BENCHMARK_TRAITS, emptyRelease, firstClaims, MODEL_TRAITS, picked } from './additions.ts';
import { described, regrouped } from './edits.ts';
import { withProblems } from './problems.ts';

// What a user's release takes from a published one. Anything else describes the published runs, not the user's.
const MODEL_FIELDS = ['id', 'name', 'shortName', 'aliases', 'facts', ...MODEL_TRAITS] as const;
const SUITE_FIELDS = ['id', 'name', 'profile', 'sources', 'categories', 'taskProvenance', 'facets', 'jury'] as const;

/** The import alone. What `basis` says about a recognized benchmark or model is kept; its figures are not. */
export function standaloneRelease(saved: Import, basis: Release | undefined): Release {
  const importedFrom = saved.name;
  const originalBenchmarks = originals(saved.benchmarks, basis?.benchmarks);
  const originalModels = originals(saved.models, basis?.models);
  const empty = emptyRelease(saved.id, saved.name);
  const suite = { ...empty.suite, ...(basis && originalBenchmarks.some(Boolean) && picked(basis.suite, SUITE_FIELDS)) };
  const additions = additionsTo({
    suite,
    benchmarks: originalBenchmarks.filter(isDefined),
    models: originalModels.filter(isDefined),
  });

  const models = saved.models.map((imported, row): Model => {
    const original = originalModels[row];
    const model = original
      ? { ...picked(original, MODEL_FIELDS), row, importedFrom }
      : additions.model(imported.name, row, importedFrom);
    return { ...described(model, imported), isAmongOwn: true };
  });
  const benchmarks = saved.benchmarks.map((imported, index) => {
    const original = originalBenchmarks[index];
    const benchmark = original ? rerun(original, imported) : additions.benchmark(imported, importedFrom);
    return { ...benchmark, ...picked(imported, ['evidence', 'caseSet', 'criterion', 'isSafety']), importedFrom };
  });
  const groups = benchmarks.flatMap(({ id }, index): [string, string][] => {
    const group = saved.benchmarks[index]?.group;
    return group ? [[id, group]] : [];
  });
  const release = {
    ...empty,
    date: saved.date?.slice(0, 10),
    description: `Your own results: ${counted(models.length, 'model')} on ${counted(benchmarks.length, 'benchmark')}.`,
    suite: { ...suite, categories: additions.categories },
    models: withProblems(models, benchmarks),
    benchmarks,
    imports: [saved.name],
  };
  return regrouped(release, new Map(groups), suite.categories);
}

function originals<Item extends { id: string }>(
  claims: readonly { sameAs?: string }[],
  items: readonly Item[] = [],
): (Item | undefined)[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  return firstClaims(claims.map(({ sameAs = '' }) => byId.get(sameAs)));
}

function rerun(original: Benchmark, { scores, scale, items }: ImportedBenchmark): Benchmark {
  // A run may be cut short, so the published count of items holds only where the file confirms it.
  const count = items !== undefined && items === original.items ? picked(original, ['itemsNote', 'isProportion']) : {};
  const isItemMean = original.isItemMean && scale?.min === original.scale?.min && scale?.max === original.scale?.max;
  return { ...picked(original, BENCHMARK_TRAITS), ...count, isItemMean, items, scale, scores };
}
