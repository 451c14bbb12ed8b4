import { group, rollup } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import { listed } from '../../text/format.ts';
import { nameKey } from '../names.ts';
import { modelAt, type ResultTable, type Run, type Series, type Settings } from '../observations.ts';

/** A tool's series, with what it is to be called. */
export interface Reported {
  table: ResultTable;
  series: Series;
  label: string;
  metric?: string;
  isAggregate?: boolean;
}

/** Settings that make two models' scores unlike, and how a warning names them. */
const CONDITIONS = { shots: 'numbers of shots', version: 'versions of the task', judge: 'judges' };

/** Settings whose values explain themselves. */
const SELF_EVIDENT = new Set(['deployment', 'model_deployment', 'agent', 'solver']);

export function byTask(all: readonly Reported[]): Map<string, Reported[]> {
  return group(all, ({ table, label }) => `${table.tool}: ${nameKey(label)}`);
}

/** A task that was given different arguments is several benchmarks, each named by its own. */
export function withArguments(all: readonly Reported[]): { reported: Reported[]; warnings: string[] } {
  const labels = new Map<Reported, string>();
  const warnings: string[] = [];
  for (const runs of byTask(all).values()) {
    const tasks = runs.map(({ series }) => series.task ?? {});
    const keys = differing(tasks.map(({ args = {} }) => args)).filter((key) => {
      const stating = tasks.filter(({ args }) => args?.[key] !== undefined);
      const isDefault = stating.every(({ defaults }) => defaults?.includes(key));
      return !isDefault || new Set(stating.map(({ args }) => args?.[key])).size > 1;
    });
    if (keys.length === 0 || runs.every((one) => one.isAggregate ?? one.series.isAggregate)) continue;
    for (const one of runs) labels.set(one, named(one.label, keys, one.series.task?.args ?? {}));
    warnings.push(
      `${runs[0]?.label}: run with different arguments (${keys.join(', ')}), so each is its own benchmark.`,
    );
  }
  return { reported: all.map((one) => ({ ...one, label: labels.get(one) ?? one.label })), warnings };
}

interface Scored {
  series: Series;
  entry: number;
  name: string;
  benchmark: string;
  run: Run;
}

/** New names, by entry, for the runs that differ from others of their model. */
export function entryNames(all: readonly Reported[], keepsReruns: boolean): Map<Series, string[]> {
  const models = new Map<string, Scored[]>();
  for (const { table, series, label, metric = series.metric } of all) {
    const benchmark = JSON.stringify([label, metric]);
    series.task?.runs?.forEach((run, entry) => {
      const name = modelAt(table, series, entry);
      // What one tool records and another does not is no difference between runs.
      if (run)
        getOrCompute(models, `${table.tool}: ${nameKey(name)}`, () => []).push({ series, entry, name, benchmark, run });
    });
  }

  const names = new Map<Series, string[]>();
  for (const [key, scores] of models) {
    const variants = differing(scores.flatMap(({ run }) => (run.variant ? [run.variant] : [])));
    const isRerun = !keepsReruns && key.startsWith('HELM') && hasReruns(scores);
    const contested = contestedSettings(isRerun ? [] : scores);
    for (const { series, entry, name, run } of scores) {
      // A setting that only this task uses, such as its own solver, says nothing about which of the rivals this is.
      const keys = [...contested].filter(([key, values]) => values.has(run.settings[key])).map(([key]) => key);
      const own = named(name, [...variants, ...keys.sort()], { ...run.settings, ...run.variant });
      if (own !== name) getOrCompute(names, series, () => [])[entry] = own;
    }
  }
  return names;
}

/** A benchmark that was run again in another suite, or that alone was run twice, was more likely corrected than varied. */
function hasReruns(scores: readonly Scored[]): boolean {
  const cells = [
    ...group(scores, ({ benchmark, run }) => JSON.stringify([benchmark, run.variant?.deployment])).values(),
  ];
  return cells.some((runs) => runs.length === 1 || runs.some(({ run }) => run.suite !== runs[0]?.run.suite));
}

/** The settings, with their values, in which runs of one model on one benchmark differ. */
function contestedSettings(scores: readonly Scored[]): Map<string, Set<string | undefined>> {
  const rivals = rollup(
    scores,
    (alike) => alike.map(({ run }) => run.settings),
    ({ benchmark, run }) => JSON.stringify([benchmark, Object.entries(run.variant ?? {}).sort()]),
  );
  const contested = new Map<string, Set<string | undefined>>();
  for (const settings of rivals.values())
    for (const key of telling(settings))
      for (const one of settings) getOrCompute(contested, key, () => new Set()).add(one[key]);
  return contested;
}

/** Names the models that met each other on unequal terms. Tasks with the same story share a sentence. */
export function conditionWarnings(all: readonly Reported[], names: ReadonlyMap<Series, string[]>): string[] {
  const stories = new Map<string, string[]>();
  for (const runs of byTask(all.filter((one) => !(one.isAggregate ?? one.series.isAggregate))).values()) {
    for (const [key, kind] of Object.entries(CONDITIONS)) {
      const models = new Map<string, Set<string>>();
      for (const { table, series } of runs) {
        series.task?.runs?.forEach((run, entry) => {
          const name = names.get(series)?.[entry] ?? modelAt(table, series, entry);
          const value = run?.settings[key];
          if (value !== undefined) getOrCompute(models, phrase(key, value), () => new Set()).add(name);
        });
      }
      if (models.size < 2) continue;
      const sides = [...models].map(([value, who]) => `${value} for ${listed([...who].sort(), 3)}`).sort();
      const story = `run with different ${kind}, so the scores are not like for like: ${sides.join('; ')}.`;
      getOrCompute(stories, story, () => []).push(runs[0]?.label ?? '');
    }
  }
  return [...stories].map(([story, tasks]) => `${listed(tasks, 5)}: ${story}`);
}

function differing(all: readonly Settings[]): string[] {
  const keys = new Set(all.flatMap(Object.keys));
  return [...keys].filter((key) => all.some((one) => one[key] !== all[0]?.[key])).sort();
}

/** Enough settings to tell the runs apart, the most readable first: another solver brings its own parameters. */
function telling(all: readonly Settings[]): string[] {
  const place = (key: string): number =>
    SELF_EVIDENT.has(key) || key in CONDITIONS ? 0 : all.some((one) => `${one[key]}`.startsWith('#')) ? 2 : 1;
  const kinds = (keys: string[]): number => new Set(all.map((one) => JSON.stringify(keys.map((key) => one[key])))).size;
  const keys: string[] = [];
  for (const key of differing(all).sort((a, b) => place(a) - place(b)))
    if (kinds([...keys, key]) > kinds(keys)) keys.push(key);
  return keys;
}

function named(name: string, keys: readonly string[], settings: Settings): string {
  const phrases = keys.flatMap((key) => (Object.hasOwn(settings, key) ? phrase(key, settings[key] as string) : []));
  return phrases.length > 0 ? `${name} (${phrases.join(', ')})` : name;
}

function phrase(key: string, value: string): string {
  if (key === 'shots') return `${value}-shot`;
  if (key === 'effort') return `${value} effort`;
  return SELF_EVIDENT.has(key) ? value : `${key} ${value}`;
}
