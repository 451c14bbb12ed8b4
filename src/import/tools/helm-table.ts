import * as v from 'valibot';
import { anything, textOrEmpty } from '../files/json.ts';
import { inputError, quoted } from '../input-error.ts';
import { tidy } from '../names.ts';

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

/** What `helm-summarize` writes for a group, whether it is on disk or on a site. */
export const helmTables = v.array(
  v.object({ title: textOrEmpty, name: textOrEmpty, header: v.array(heading), rows: v.array(v.array(cell)) }),
);
export type HelmTable = v.InferOutput<typeof helmTables>[number];

/** Whether it scores the answers, rather than their cost or their number. */
export function isOfQuality({ name, title }: HelmTable): boolean {
  return !/^(efficiency|general.information)/i.test(name || title);
}

/** A score under a perturbation is not the benchmark's own. */
export function metricOf(metadata: v.InferOutput<typeof heading>['metadata'], unnamed = ''): string {
  return [metadata.metric || unnamed, metadata.perturbation].filter(Boolean).join(', ');
}

export function modelsIn({ rows }: HelmTable, file: string): string[] {
  return rows.map(([first], row) => {
    const name = typeof first?.value === 'string' ? tidy(first.value) : '';
    if (!name) throw inputError({ file, row: row + 1, column: 1 }, 'the row names no model.');
    return name;
  });
}

export function numbersIn({ rows }: HelmTable, column: number, file: string): (number | null)[] {
  return rows.map((cells, row) => {
    const value = cells[column]?.value ?? null;
    if (value === null || (typeof value === 'number' && Number.isFinite(value))) return value;
    throw inputError({ file, row: row + 1, column: column + 1 }, `${quoted(JSON.stringify(value))} is not a number.`);
  });
}
