import { group, max, min, sum } from 'd3-array';
import { isDefined } from '../../domain/collections.ts';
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
  const all = tables.flatMap((table) => table.series.map((series) => ({ table, series })));
  const alike = group(all, ({ table, series: { label, metric = '', category = '', scale } }) =>
    JSON.stringify([table.tool ?? table.file, nameKey(label), nameKey(metric), nameKey(category), scale]),
  );
  const inputs = Array.from(alike, ([key, parts]): InputColumn => {
    const [{ table, series }] = parts as [Part];
    const { models, scores, rows, columns, evidence, extremes, items, ...description } = series;
    return {
      ...description,
      key,
      parts,
      origin: table.tool ?? table.file,
      tool: table.tool,
      isDeclared: table.isDeclared === true && series.scale !== undefined,
      lowerIsBetter: parts.map((part) => part.series.lowerIsBetter).find(isDefined),
      count: sum(parts, (part) => part.series.scores.length),
      least: min(parts, (part) => min(part.series.scores)) ?? Number.POSITIVE_INFINITY,
      most: max(parts, (part) => max(part.series.scores)) ?? Number.NEGATIVE_INFINITY,
    };
  });
  // The name alone is the key wherever it is enough, so that a choice holds for other files too.
  for (const [title, [input, namesake]] of group(inputs, (one) => nameKey(titleOf(one))))
    if (input && !namesake) input.key = title;
  return inputs;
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
