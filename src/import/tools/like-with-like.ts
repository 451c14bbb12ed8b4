import { getOrCompute } from '../../domain/collections.ts';
import { listed } from '../../text/format.ts';
import { InputError, quoted } from '../input-error.ts';
import { nameKey } from '../names.ts';
import type { ResultTable, Series, Skipped } from '../observations.ts';
import { type Alternative, chooseLevel, chooseMeasures, EVERY_TASK, isWished, LEVEL } from './measures.ts';
import { conditionWarnings, entryNames, type Reported, withArguments } from './run-differences.ts';

export type { Alternative };

/** A chosen option's value, by `Alternative.key`. */
export type MeasureChoices = ReadonlyMap<string, string>;

export interface Comparable<Table> {
  /** One series for each task of each run. Tables that no tool wrote are passed through. */
  tables: Table[];
  alternatives: Alternative[];
  warnings: string[];
}

/**
 * Makes tools' runs comparable: one measure for each task, and a name for each run that differs from its namesakes.
 * HELM's reruns keep their model's name, and so clash, unless `keepsReruns`.
 */
export function likeWithLike<Table extends ResultTable>(
  tables: readonly Table[],
  choices: MeasureChoices = new Map(),
  keepsReruns = false,
): Comparable<Table> {
  const all = tables.flatMap((table) =>
    table.series.flatMap((series): Reported[] => (series.task ? [{ table, series, label: series.label }] : [])),
  );
  const level = chooseLevel(all, choices);
  const tasks = withArguments(level.kept);
  const measures = chooseMeasures(tasks.reported, choices);
  const names = entryNames(measures.kept, keepsReruns);

  const kept = new Map(measures.kept.map((one) => [one.series, one]));
  const skipped = new Map<ResultTable, Skipped[]>();
  for (const { table, ...one } of [...level.skipped, ...measures.skipped])
    getOrCompute(skipped, table, () => []).push(one);
  const rebuilt = (table: Table): Table => {
    const models = new Map<string, number>();
    const origins: number[] = [];
    const rowOf = (name: string, origin: number): number => getOrCompute(models, name, () => origins.push(origin) - 1);
    const isRenamed = table.series.some((one) => names.has(one));
    const notes = [...table.notes];
    const series = table.series.flatMap((written): Series[] => {
      const { task, ...rest } = written;
      const one = kept.get(written);
      if (task && !one) return [];
      const { label = rest.label, metric = rest.metric, isAggregate = rest.isAggregate } = one ?? {};
      if (!isAggregate) notes.push(...(task?.notes ?? []));
      const nameAt = (model: number, entry: number): string => names.get(written)?.[entry] ?? table.models[model] ?? '';
      const rows = isRenamed ? rest.models.map((model, entry) => rowOf(nameAt(model, entry), model)) : rest.models;
      return [{ ...rest, label, metric, isAggregate, models: rows }];
    });
    const { modelFacts } = table;
    const renamed = { models: [...models.keys()], modelFacts: modelFacts && origins.map((at) => modelFacts[at]) };
    const allSkipped = [...table.skipped, ...(skipped.get(table) ?? [])];
    return { ...table, ...(isRenamed && renamed), series, notes: [...new Set(notes)], skipped: allSkipped };
  };

  return {
    tables: tables.map((table) => (table.series.some(({ task }) => task) ? rebuilt(table) : table)),
    alternatives: [...level.alternatives, ...measures.alternatives],
    warnings: [...tasks.warnings, ...measures.warnings, ...conditionWarnings(measures.kept, names)],
  };
}

/** Choices from words such as `flexible-extract`, `triage=acc_norm` or `groups`. One that fits nothing is refused. */
export function measureChoices(tables: readonly ResultTable[], wishes: readonly string[]): MeasureChoices {
  const choices = new Map<string, string>();
  // Whether groups are ranked decides which tasks there are.
  const isLevel = (wish: string): boolean => /^(groups|subtasks)$/i.test(wish);
  for (const wish of [...wishes.filter(isLevel), ...wishes.filter((one) => !isLevel(one))]) {
    const at = wish.lastIndexOf('=');
    const [task, value] = [nameKey(wish.slice(0, Math.max(at, 0))), wish.slice(at + 1)];
    const offered = likeWithLike(tables, choices).alternatives.filter(({ key }) => key !== EVERY_TASK);
    const about = offered.filter(({ subject }) => !task || `${nameKey(subject)} (`.startsWith(`${task} (`));
    const fitting = about.filter(({ options }) => options.some((option) => isWished(option.value, value)));
    if (fitting.length === 0) {
      const options = [...new Set((about[0] ? about : offered).flatMap((one) => one.options.map((one) => one.value)))];
      const subjects = offered.flatMap(({ key, subject }) => (key === LEVEL ? [] : subject));
      const remedy =
        about.length === 0 && subjects.length > 0
          ? `The tasks with a choice are ${listed(subjects.map(quoted), 12)}.`
          : `They offer ${options.length > 0 ? listed(options.map(quoted), 12, 'or') : 'no choice of metric'}.`;
      throw new InputError(`The files have no metric ${quoted(wish)} to choose. ${remedy}`);
    }
    for (const { key } of task || isLevel(wish) ? fitting : [{ key: EVERY_TASK }]) choices.set(key, value);
  }
  return choices;
}
