import { group, groups } from 'd3-array';
import { listed } from '../../text/format.ts';
import { InputError, quoted } from '../input-error.ts';
import { nameKey } from '../names.ts';
import { addEntry, emptySeries, type ResultTable } from '../observations.ts';
import {
  type Alternative,
  chooseLevel,
  chooseMeasures,
  EVERY_TASK,
  isWished,
  LEVEL,
  type MeasureChoices,
} from './measures.ts';
import { conditionWarnings, nameRuns, nameTasks, type Reported } from './run-differences.ts';

export type { Alternative, MeasureChoices };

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
    (table.reported ?? []).map((score): Reported => ({ table, name: table.models[score.model] ?? '', ...score })),
  );
  const kept = (): Reported[] => all.filter(({ omission }) => !omission);
  const levels = chooseLevel(all, choices);
  const taskWarnings = nameTasks(kept());
  const { alternatives, warnings } = chooseMeasures(kept(), choices);
  nameRuns(kept(), keepsReruns);
  const byTable = group(all, ({ table }) => table);
  return {
    tables: tables.map((table) => (table.reported ? withSeries(table, byTable.get(table) ?? []) : table)),
    alternatives: [...levels, ...alternatives],
    warnings: [...taskWarnings, ...warnings, ...conditionWarnings(kept())],
  };
}

/** A column of a HELM summary is one series. Any other score is a series alone. */
function withSeries<Table extends ResultTable>(table: Table, scores: readonly Reported[]): Table {
  const isRenamed = scores.some(({ name, model }) => name !== table.models[model]);
  // A HELM summary's own win rates name no run, so they belong to none of the renamed models.
  const kept = scores.filter(({ omission, isAggregate, run }) => !omission && !(isRenamed && isAggregate && !run));
  const models = isRenamed ? [...new Set(kept.map(({ name }) => name))] : table.models;
  const series = groups(kept, (score) => score.column ?? score).map(([, column]) => {
    const [{ label, alias, metric, scale, lowerIsBetter, isAggregate }] = column as [Reported];
    const one = emptySeries({ label, alias, metric, scale, lowerIsBetter, isAggregate });
    for (const score of column) addEntry(one, isRenamed ? { ...score, model: models.indexOf(score.name) } : score);
    return one;
  });
  const tasks = scores.filter(({ isAggregate }) => !isAggregate);
  return {
    ...table,
    models,
    modelFacts: table.modelFacts && models.map(() => table.modelFacts?.[0]),
    series,
    reported: undefined,
    notes: [...new Set([...table.notes, ...tasks.flatMap(({ omission, notes }) => (omission ? [] : notes))])],
    skipped: [...table.skipped, ...tasks.flatMap(({ omission }) => omission ?? [])],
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
