import { group } from 'd3-array';
import { isAscending } from '../../domain/collections.ts';
import { type Column, columnOf } from '../../domain/release/column.ts';
import { nameKey } from '../names.ts';
import type { Description, ResultTable, Series } from '../observations.ts';

interface Part {
  table: ResultTable;
  series: Series;
}

/** One column of the preview. A tool's files are pooled, since each holds one model or repeats a summary. */
export interface InputColumn extends Omit<Description, 'items'> {
  key: string;
  /** The tool that wrote it, or else its file. */
  origin: string;
  tool: ResultTable['tool'];
  isDeclared: boolean;
  parts: Part[];
  count: number;
  least: number;
  most: number;
}

export function inputColumnsOf(tables: readonly ResultTable[]): InputColumn[] {
  const inputs = new Map<string, InputColumn>();
  for (const table of tables) {
    for (const series of table.series) {
      const { models, scores, rows, columns, evidence, extremes, items, ...description } = series;
      const { label, metric = '', category = '', scale } = description;
      const { tool } = table;
      const isDeclared = table.isDeclared === true && scale !== undefined;
      const origin = tool ?? table.file;
      const key = JSON.stringify([origin, nameKey(label), nameKey(metric), nameKey(category), scale]);
      const input = inputs.get(key) ?? {
        ...description,
        key,
        origin,
        tool,
        isDeclared,
        parts: [],
        count: 0,
        least: Number.POSITIVE_INFINITY,
        most: Number.NEGATIVE_INFINITY,
      };
      inputs.set(key, input);
      input.lowerIsBetter ??= series.lowerIsBetter;
      input.parts.push({ table, series });
      input.count += scores.length;
      for (const score of scores) {
        input.least = Math.min(input.least, score);
        input.most = Math.max(input.most, score);
      }
    }
  }
  // The name alone is the key wherever it is enough, so that a choice holds for other files too.
  for (const [title, [input, namesake]] of group(inputs.values(), (one) => nameKey(titleOf(one))))
    if (input && !namesake) input.key = title;
  return [...inputs.values()];
}

/** The scores of some series of one table, by its models. Of two scores for a model, the later stands. */
export function seriesColumn(parts: readonly Series[], modelCount: number): Column {
  const [first] = parts;
  if (first && parts.length === 1 && isAscending(first.models)) return columnOf(modelCount, first.models, first.scores);
  const byModel = new Map(
    parts.flatMap(({ models, scores }) => scores.map((score, entry) => [models[entry] as number, score] as const)),
  );
  return columnOf(modelCount, [...byModel.keys()], [...byModel.values()]);
}

/** Its label, with its metric where the file gives that apart. */
export function titleOf({ label, metric }: Description): string {
  return metric ? `${label} - ${metric}` : label;
}

/** A criterion goes by its own name, whichever benchmark it is rated on. */
export function ratedName(description: Description): string {
  return description.isRated ? (description.metric ?? description.label) : titleOf(description);
}

export function namesJury(description: Description): boolean {
  return /jury/i.test(titleOf(description));
}
