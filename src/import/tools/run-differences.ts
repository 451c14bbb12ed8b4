import { group, groups } from 'd3-array';
import { getOrCompute, isDefined } from '../../domain/collections.ts';
import { listed } from '../../text/format.ts';
import type { Issue } from '../issues.ts';
import { nameKey } from '../names.ts';
import type { ResultTable, Settings, ToolScore } from '../observations.ts';

/** A working copy of a tool's score, which each step of `likeWithLike` may rename or leave out. */
export interface Reported extends ToolScore {
  table: ResultTable;
  /** The model's. */
  name: string;
  omission?: Issue;
}

/** Settings that make two models' scores unlike, and how a warning names them. */
const CONDITIONS = { shots: 'numbers of worked examples (shots)', version: 'versions of the task', judge: 'judges' };

/** Settings whose values explain themselves. */
const SELF_EVIDENT = new Set(['deployment', 'model_deployment', 'agent', 'solver']);

export function byTask(all: readonly Reported[]): Map<string, Reported[]> {
  return group(all, ({ table, label }) => `${table.tool}: ${nameKey(label)}`);
}

/** A task that was given different arguments is several benchmarks, each named by its own. Gives the warnings. */
export function nameTasks(all: readonly Reported[]): string[] {
  return [...byTask(all).values()].flatMap((scores) => {
    const keys = differing(scores.map(({ args = {} }) => args)).filter((key) => {
      const stating = scores.filter(({ args }) => args?.[key] !== undefined);
      const isDefault = stating.every(({ defaults }) => defaults?.includes(key));
      return !isDefault || new Set(stating.map(({ args }) => args?.[key])).size > 1;
    });
    if (keys.length === 0 || scores.every(({ isAggregate }) => isAggregate)) return [];
    const warning = `${scores[0]?.label}: run with different arguments (${keys.join(', ')}), so each is its own benchmark.`;
    for (const one of scores) one.label = named(one.label, keys, one.args ?? {});
    return warning;
  });
}

/** Renames the runs that differ from others of their model. */
export function nameRuns(all: readonly Reported[], keepsReruns: boolean): void {
  const known = all.filter(({ run }) => run);
  // What one tool records and another does not is no difference between runs.
  for (const [model, scores] of group(known, ({ table, name }) => `${table.tool}: ${nameKey(name)}`)) {
    const variants = differing(scores.map(({ run }) => run?.variant).filter(isDefined));
    if (variants.length + differing(scores.map(({ run }) => run?.settings ?? {})).length === 0) continue;
    const rivals = groups(scores, ({ label, metric, run }) =>
      JSON.stringify([label, metric, Object.entries(run?.variant ?? {}).sort()]),
    ).map(([, alike]) => alike);
    // A benchmark that was run again in another suite, or that alone was run twice, was more likely corrected than varied.
    const isCorrection = (alike: Reported[]): boolean =>
      alike.length === 1 || alike.some(({ run }) => run?.suite !== alike[0]?.run?.suite);
    const isRerun = !keepsReruns && model.startsWith('HELM') && rivals.some(isCorrection);
    const contested = contestedSettings(isRerun ? [] : rivals);
    for (const one of scores) {
      const { settings = {}, variant } = one.run ?? {};
      // A setting that only this task uses, such as its own solver, says nothing about which of the rivals this is.
      const keys = [...contested].filter(([key, values]) => values.has(settings[key])).map(([key]) => key);
      one.name = named(one.name, [...variants, ...keys.sort()], { ...settings, ...variant });
    }
  }
}

/** The settings, with their values, in which runs of one model on one benchmark differ. */
function contestedSettings(rivals: readonly Reported[][]): Map<string, Set<string | undefined>> {
  const contested = new Map<string, Set<string | undefined>>();
  for (const settings of rivals.map((alike) => alike.map(({ run }) => run?.settings ?? {})))
    for (const key of telling(settings))
      for (const one of settings) getOrCompute(contested, key, () => new Set()).add(one[key]);
  return contested;
}

/** Names the models that met each other on unequal terms. Tasks with the same story share a sentence. */
export function conditionWarnings(all: readonly Reported[]): string[] {
  const stories = new Map<string, string[]>();
  for (const scores of byTask(all.filter(({ isAggregate }) => !isAggregate)).values()) {
    for (const [key, kind] of Object.entries(CONDITIONS)) {
      const sides = groups(scores, ({ run }) => run?.settings[key]).flatMap(([value, who]) =>
        value ? `${phrase(key, value)} for ${listed([...new Set(who.map(({ name }) => name))].sort(), 3)}` : [],
      );
      const story = `run with different ${kind}, so the scores are not directly comparable: ${sides.sort().join('; ')}.`;
      if (sides.length > 1) getOrCompute(stories, story, () => []).push(scores[0]?.label ?? '');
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
