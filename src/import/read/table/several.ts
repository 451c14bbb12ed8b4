import { groups } from 'd3-array';
import { hasRole, isMetric } from '../../mapping/headings.ts';
import { nameKey } from '../../names.ts';
import { modelAt, type ResultTable, type Series, withEntries } from '../../observations.ts';
import type { Grid } from '../../sheets/sheet.ts';
import { ignoredNotes, qualified, REPEAT } from './conditions.ts';

export interface Titled {
  table: ResultTable;
  title?: string;
}

export function skippedTable({ file }: Grid, why: string): Titled {
  return { table: { file, models: [], series: [], skipped: [{ what: file, why }], notes: [] } };
}

/** The tables of one file, with their titles put to use where they are all that tells models or benchmarks apart. */
export function toldApartByTitle(titled: readonly Titled[], ignoresConditions = false): ResultTable[] {
  const scored = titled.filter(({ table }) => table.series.length > 0);
  if (scored.length < 2) return titled.map(({ table }) => table);
  // A table for each model has "Score" where the model's name would stand.
  for (const { table, title } of scored) {
    if (!title || table.layout !== 'columns' || !table.models.every(isMetric)) continue;
    const metrics = table.models;
    table.models = [title];
    table.series = table.series.flatMap((series) =>
      metrics.flatMap((metric, at) => seriesOfMetric(series, at, metric)),
    );
  }

  const namesakes = groups(
    scored.flatMap((one) => one.table.series.map((series) => ({ ...one, series }))),
    ({ series }) => JSON.stringify([series.label, series.metric ?? '', series.category ?? ''].map(nameKey)),
  );
  for (const [, group] of namesakes) {
    const titles = new Set(group.map(({ title }) => title));
    if (
      titles.size < 2 ||
      [...titles].some((title) => title && title.length < 12 && REPEAT.test(title)) ||
      !mostlyDiffer(group)
    )
      continue;
    if (ignoresConditions) {
      const { table } = scored[0] as Titled;
      table.notes = [...new Set([...table.notes, ...ignoredNotes(table.file, ['their sheet'])])];
      continue;
    }
    for (const { series, title } of group) {
      if (!title) continue;
      // A table for each benchmark has the metric where the benchmark's name would stand.
      if (isMetric(series.label) && !series.metric)
        Object.assign(series, { label: title, metric: hasRole(series.label, 'score') ? undefined : series.label });
      else
        Object.assign(series, {
          label: qualified(series.label, title),
          condition: [series.condition, title].filter(Boolean).join(', '),
          alias: undefined,
        });
    }
  }
  return titled.map(({ table }) => table);
}

/** The entries of one of a table's models, which turned out to be a metric. */
function seriesOfMetric(series: Series, model: number, heading: string): Series[] {
  const entries = [...series.models.keys()].filter((entry) => series.models[entry] === model);
  const metric = series.metric ?? (hasRole(heading, 'score') ? undefined : heading);
  return entries.length > 0 ? [{ ...withEntries(series, entries, () => 0), metric }] : [];
}

/** Tables that repeat each other agree on nearly every model that they share. */
function mostlyDiffer(group: readonly { table: ResultTable; series: Series }[]): boolean {
  const firsts = new Map<string, number>();
  let [shared, different] = [0, 0];
  for (const { table, series } of group) {
    const own = new Map(series.scores.map((score, entry) => [nameKey(modelAt(table, series, entry)), score]));
    for (const [model, score] of own) {
      if (!firsts.has(model)) firsts.set(model, score);
      else [shared, different] = [shared + 1, different + Number(firsts.get(model) !== score)];
    }
  }
  return different > 0 && different * 2 >= shared;
}
