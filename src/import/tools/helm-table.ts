import * as v from 'valibot';
import { anything, textOrEmpty } from '../files/json.ts';
import { inputError, quoted } from '../input-error.ts';
import { tidy } from '../names.ts';

// The summaries that `helm-summarize` writes, whether they are on disk or on a site.

const heading = v.object({
  value: textOrEmpty,
  lower_is_better: v.nullish(v.boolean()),
  metadata: v.nullish(v.object({ metric: textOrEmpty, run_group: textOrEmpty, perturbation: textOrEmpty }), {}),
});

const cell = v.object({
  value: anything,
  description: v.nullish(v.string(), ''),
  href: v.nullish(v.string(), ''),
  run_spec_names: v.nullish(v.array(v.string())),
});

export const helmTables = v.array(
  v.object({ title: textOrEmpty, name: textOrEmpty, header: v.array(heading), rows: v.array(v.array(cell)) }),
);
export type HelmTable = v.InferOutput<typeof helmTables>[number];
type Row = HelmTable['rows'][number];

export interface HelmColumn {
  at: number;
  heading: string;
  /** Empty for a figure of the whole, such as the mean win rate. */
  benchmark: string;
  /** With any perturbation, since a score under one is not the benchmark's own. */
  metric: string;
  lowerIsBetter?: boolean;
}

/** Whether it scores the answers, rather than their cost or their number. */
export function isOfQuality({ name, title }: HelmTable): boolean {
  return !/^(efficiency|general.information)/i.test(name || title);
}

/** All but the column of models. */
export function columnsIn({ header }: HelmTable): HelmColumn[] {
  return header.slice(1).map(({ value, lower_is_better, metadata: { run_group, metric, perturbation } }, at) => ({
    at: at + 1,
    heading: value,
    benchmark: run_group,
    metric: [metric, perturbation].filter(Boolean).join(', '),
    lowerIsBetter: lower_is_better ?? undefined,
  }));
}

export function modelsIn({ rows }: HelmTable, file: string): string[] {
  return rows.map(([first], row) => {
    const name = typeof first?.value === 'string' ? tidy(first.value) : '';
    if (!name) throw inputError({ file, row: row + 1, column: 1 }, 'the row names no model.');
    return name;
  });
}

export function numbersIn({ rows }: HelmTable, at: number, file: string): (number | null)[] {
  return rows.map((cells, row) => {
    const value = cells[at]?.value ?? null;
    if (value === null || (typeof value === 'number' && Number.isFinite(value))) return value;
    throw inputError({ file, row: row + 1, column: at + 1 }, `${quoted(JSON.stringify(value))} is not a number.`);
  });
}

/** The names of the runs that a cell is the mean of. */
export function runsAt(cells: Row, at: number): string[] {
  return cells[at]?.run_spec_names ?? cells[0]?.run_spec_names ?? [];
}

/** Gives, for each cell of a column, the same runs' figure by another metric. HELM writes 0 for what it did not record. */
export type Figures = (table: HelmTable, column: HelmColumn) => (number | null)[];

/** Rows that nothing tells apart get the least of their figures. */
export function figuresBy(metric: string, tables: readonly HelmTable[]): Figures {
  const keyOf = (cells: Row, { at, benchmark }: HelmColumn): string =>
    JSON.stringify([benchmark, cells[0]?.value, runsAt(cells, at)[0]]);
  const figures = new Map<string, number>();
  for (const table of tables) {
    for (const column of columnsIn(table).filter((one) => one.metric === metric)) {
      for (const cells of table.rows) {
        const [key, value] = [keyOf(cells, column), cells[column.at]?.value];
        if (typeof value === 'number' && value > 0) figures.set(key, Math.min(value, figures.get(key) ?? value));
      }
    }
  }
  return ({ rows }, column) => rows.map((cells) => figures.get(keyOf(cells, column)) ?? null);
}

const RUN_SETTING = /^(num_output_tokens|max_eval_instances|max_train_instances|temperature|stop)=/;

/** `means` are of the items in each run. Runs that differ only in a setting are of the same items, and count once. */
export function itemCounts(table: HelmTable, column: HelmColumn, means: Figures): (number | null)[] {
  return means(table, column).map((mean, row) => {
    const cells = table.rows[row] as Row;
    const subsets = runsAt(cells, column.at).map((run) => run.split(/[:,]/).filter((part) => !RUN_SETTING.test(part)));
    // Older summaries do not name the runs, and only count them: "min=4, mean=5, max=6, sum=10 (2)".
    const counted = Number(/\((\d+)\)$/.exec(cells[column.at]?.description ?? '')?.[1] ?? 1);
    return Math.round((mean ?? 0) * (new Set(subsets.map(String)).size || counted)) || null;
  });
}
