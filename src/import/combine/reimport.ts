import { max } from 'd3-array';
import { type Benchmark, type Model, type Release, scoreOf } from '../../domain/release/release.ts';
import { quoted } from '../input-error.ts';
import { type ResultTable, type Series, withEntries } from '../observations.ts';
import { converter } from '../scale.ts';
import { inputColumnsOf } from './input-columns.ts';
import { recognizeColumns, recognizer } from './recognize.ts';

export const ALREADY_PUBLISHED = 'the same scores as published, so already in the release';

/**
 * An exported table holds the published models beside the user's. Joined to its release, their published scores
 * are left out, so that no model appears twice. Their scores on the user's own benchmarks stay.
 */
export function withoutPublishedScores(table: ResultTable, release: Release): ResultTable {
  if (!table.isDeclared) return table;
  const published = new Map(
    [...recognizeColumns(inputColumnsOf([table]), release)].flatMap(([{ parts }, { benchmark, difference }]) =>
      difference ? [] : parts.map(({ series }) => [series, benchmark] as const),
    ),
  );
  const repeated = repeatedModels(table.models.map(recognizer(release).model), published);
  if (repeated.size === 0) return table;

  const onOwnBenchmarks = new Set(table.series.flatMap((series) => (published.has(series) ? [] : series.models)));
  const remaining = [...table.models.keys()].filter((model) => onOwnBenchmarks.has(model) || !repeated.has(model));
  const rows = new Map(remaining.map((model, row) => [model, row]));
  const series = table.series.flatMap((written) => {
    const isPublished = published.has(written);
    const entries = written.models.flatMap((model, entry) => (isPublished && repeated.has(model) ? [] : entry));
    if (entries.length === 0) return [];
    const kept = withEntries(written, entries, (model) => rows.get(model) as number);
    // The count beside a published benchmark is the published one, and says nothing of the user's run.
    return isPublished ? { ...kept, items: undefined, evidence: undefined } : kept;
  });
  const skipped = [...repeated].map((model) => ({ about: quoted(table.models[model] ?? ''), text: ALREADY_PUBLISHED }));
  return {
    ...table,
    models: remaining.map((model) => table.models[model] as string),
    modelFacts: table.modelFacts && remaining.map((model) => table.modelFacts?.[model]),
    series,
    skipped: [...table.skipped, ...skipped],
  };
}

/** The table's models whose every score on a published benchmark is the published one. */
function repeatedModels(
  originals: readonly (Model | undefined)[],
  published: ReadonlyMap<Series, Benchmark>,
): Set<number> {
  const [same, different] = [new Set<number>(), new Set<number>()];
  for (const [series, benchmark] of published) {
    const convert = converter(series.scale ?? 'unbounded', benchmark.scale);
    // A table for print is rounded, to two decimals at the coarsest.
    const decimals = max(series.scores, (score) => String(score).split('.')[1]?.length) ?? 0;
    const rounding = 10 ** -Math.max(2, decimals) / 2 + 1e-9;
    series.models.forEach((model, entry) => {
      const original = originals[model];
      if (!original) return;
      const written = series.scores[entry] as number;
      const score = scoreOf(benchmark, original) ?? Number.NaN;
      const isSame = convert(written - rounding) <= score && score <= convert(written + rounding);
      (isSame ? same : different).add(model);
    });
  }
  return new Set([...same].filter((model) => !different.has(model)));
}
