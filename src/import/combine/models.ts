import { group } from 'd3-array';
import type { Model, Release } from '../../domain/release/release.ts';
import type { Choices } from '../decisions.ts';
import { checkCount } from '../limits.ts';
import { loose, nameKey, tidy } from '../names.ts';
import type { ModelFacts, ResultTable } from '../observations.ts';
import type { ImportedModel } from '../results.ts';
import type { ColumnPlan } from './columns.ts';
import { recognizer } from './recognize.ts';

/** What becomes of one name in the files. Several names may be the same model. */
export interface ModelPlan extends ModelFacts {
  key: string;
  written: string;
  name: string;
  /** The published model that it is a run of. */
  original?: Model;
  /** The one published model that goes by the written name for short. Only the user knows if it is that snapshot. */
  namesake?: Model;
  /** Its place among the imported models. Undefined when it has no score, and so is left out. */
  row?: number;
}

export function planModels(
  tables: readonly ResultTable[],
  used: readonly ColumnPlan[],
  basis: Release,
  { modelNames, models: choices }: Choices,
): Map<string, ModelPlan> {
  const recognize = recognizer(basis);
  const byShortName = group(
    basis.models.filter(({ shortName }) => shortName),
    ({ shortName = '' }) => loose(shortName),
  );
  const scored = new Map(tables.map((table) => [table, table.models.map(() => table.isDeclared === true)]));
  for (const { table, series } of used.flatMap(({ input }) => input.parts)) {
    const flags = scored.get(table) as boolean[];
    for (const model of series.models) flags[model] = true;
  }

  const namesakeOf = (written: string): Model | undefined => {
    const found = byShortName.get(loose(written)) ?? [];
    return found.length === 1 && !recognize.model(written) ? found[0] : undefined;
  };

  const plans = new Map<string, ModelPlan>();
  const rows = new Map<Model | string, number>();
  for (const table of tables) {
    const keys = new Set(table.models.map(nameKey));
    const claims = new Set<Model>();
    table.models.forEach((written, index) => {
      const key = nameKey(written);
      let plan = plans.get(key);
      if (!plan) {
        const renamed = tidy(modelNames?.get(key) ?? '');
        const name = renamed || written;
        let original = recognize.model(name);
        // Two names in one table are two models, even when both resemble the same published one.
        const hasRival =
          original && nameKey(original.name) !== key && (claims.has(original) || keys.has(nameKey(original.name)));
        if (hasRival && !renamed) original = undefined;
        if (original) claims.add(original);
        plan = { key, written, name: original?.name ?? name, original, namesake: namesakeOf(written) };
        plans.set(key, plan);
      }
      // What is published about a model holds for the user's run of it too.
      if (!plan.original) {
        const { creator, openWeights, size, released } = { ...table.modelFacts?.[index], ...choices?.get(key) };
        plan.creator ??= tidy(creator ?? '') || undefined;
        plan.openWeights ??= openWeights ?? undefined;
        plan.size ??= size;
        plan.released ??= released;
      }
      if (!scored.get(table)?.[index]) return;
      const identity = plan.original ?? nameKey(plan.name);
      if (!rows.has(identity)) rows.set(identity, rows.size);
      plan.row = rows.get(identity);
    });
    checkCount('models', rows.size);
  }
  return plans;
}

/** Of several names for one model, the first to give a fact stands. */
export function importedModels(plans: readonly ModelPlan[]): ImportedModel[] {
  const models: ImportedModel[] = [];
  for (const { row, name, original, creator, openWeights, size, released } of plans) {
    const facts = Object.entries({ creator, openWeights, size, released }).filter(([, fact]) => fact !== undefined);
    if (row !== undefined) models[row] = { name, sameAs: original?.id, ...Object.fromEntries(facts), ...models[row] };
  }
  return models;
}
