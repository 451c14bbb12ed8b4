import { groups } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import { listed } from '../../text/format.ts';
import { quoted } from '../input-error.ts';
import { nameKey } from '../names.ts';
import type { Measure, ResultTable, Skipped } from '../observations.ts';
import { byTask, type Reported } from './run-differences.ts';

/** A choice that the files leave to the user. */
export interface Alternative {
  key: string;
  /** What it is a choice for, such as a task's name. */
  subject: string;
  options: { value: string; label: string }[];
  chosen: string;
}

/** A task's own choice overrides this one. */
export const EVERY_TASK = 'every task';
export const LEVEL = 'level';

interface Selection {
  kept: Reported[];
  skipped: (Skipped & { table: ResultTable })[];
  alternatives: Alternative[];
}

/** Each task alone, or each outermost group in place of what it holds. */
export function chooseLevel(all: Reported[], choices: ReadonlyMap<string, string>): Selection {
  const parts = new Map<ResultTable, Set<string>>();
  for (const { table, series } of all)
    for (const part of series.task?.parts ?? []) getOrCompute(parts, table, () => new Set()).add(part);
  const isPart = ({ table, label }: Reported): boolean => parts.get(table)?.has(label) ?? false;
  if (!all.some(isPart)) return { kept: all, skipped: [], alternatives: [] };

  const chosen = nameKey(choices.get(LEVEL) ?? '') === 'groups' ? 'groups' : 'subtasks';
  const options = [
    { value: 'subtasks', label: 'Each subtask is a benchmark' },
    { value: 'groups', label: 'Each group is one benchmark' },
  ];
  const alternatives = [{ key: LEVEL, subject: 'Groups of tasks', options, chosen }];
  if (chosen === 'subtasks') return { kept: all, skipped: [], alternatives };
  return {
    kept: all
      .filter((one) => !isPart(one))
      .map((one) => (one.series.task?.parts ? { ...one, isAggregate: false } : one)),
    skipped: all.filter(isPart).map(({ table, label }) => ({ table, what: quoted(label), why: 'counted in a group' })),
    alternatives,
  };
}

/** One measure for each task: the user's, or else the one that most runs report, or else the one that they favour. */
export function chooseMeasures(
  all: Reported[],
  choices: ReadonlyMap<string, string>,
): Selection & { warnings: string[] } {
  const kept = all.filter(({ series }) => !series.task?.measure);
  const skipped: Selection['skipped'] = [];
  const alternatives: Alternative[] = [];
  const warnings: string[] = [];
  for (const [key, reported] of byTask(all.filter(({ series }) => series.task?.measure))) {
    const [{ label: subject, series: first, isAggregate = first.isAggregate }] = reported as [Reported];
    const measureOf = ({ series }: Reported): Measure => series.task?.measure as Measure;
    const varies = (part: keyof Measure): boolean => new Set(reported.map((one) => measureOf(one)[part])).size > 1;
    const shown = { filter: varies('filter'), scorer: varies('scorer'), reducer: varies('reducer') };
    const runs = runsOf(reported.map((one) => ({ ...one, ...described(measureOf(one), shown) })));
    const order = preferred(runs);
    const wished = [key, EVERY_TASK].map((one) => order.find((value) => isWished(value, choices.get(one))));
    const chosen = wished[0] ?? wished[1] ?? (order[0] as string);

    const strays = new Set<string>();
    for (const run of runs) {
      const own = [chosen, ...order].map((value) => run.find((one) => one.value === value)).find(Boolean) as Option;
      if (own.value !== chosen) strays.add(own.table.models[0] ?? '');
      kept.push(...run.filter(({ value }) => value === own.value));
      for (const { table, value, metric } of run)
        if (value !== own.value && !isAggregate)
          skipped.push({ table, what: quoted(metric), why: 'not the main metric' });
    }
    if (isAggregate) continue;
    const options = order.map((value) => ({ value, label: spelledOut(value) }));
    if (options.length > 1) alternatives.push({ key, subject, options, chosen });
    if (strays.size > 0)
      warnings.push(
        `${subject}: ${listed([...strays])} ${strays.size > 1 ? 'have' : 'has'} no score by ${quoted(spelledOut(chosen))}. ` +
          'Scores by another measure are a separate benchmark.',
      );
  }
  return { kept, skipped, warnings, alternatives: [...forEveryTask(alternatives, choices), ...alternatives] };
}

/** A wish may name any of a measure's parts: `flexible-extract`, or `exact_match,flexible-extract`. */
export function isWished(value: string, wish: string | undefined): boolean {
  const parts = value.split(',').map(nameKey);
  return Boolean(wish?.split(',').every((word) => parts.includes(nameKey(word))));
}

function spelledOut(value: string): string {
  return value.replaceAll(',', ', ');
}

interface Option extends Reported {
  value: string;
  metric: string;
}

/** The value has every part that tells the task's measures apart. The metric's name leaves out what goes without saying. */
function described(
  { metric, filter, scorer, reducer }: Measure,
  varies: Record<'filter' | 'scorer' | 'reducer', boolean>,
): { value: string; metric: string } {
  const [ownFilter, ownReducer] = [filter !== 'none' && filter, reducer !== 'mean' && reducer];
  const value = [
    metric,
    varies.filter ? filter : ownFilter,
    varies.scorer && scorer,
    varies.reducer ? reducer : ownReducer,
  ];
  return {
    value: value.filter(Boolean).join(','),
    metric: [metric, ownFilter, varies.scorer && scorer, ownReducer].filter(Boolean).join(', '),
  };
}

/** One file may hold several runs of a task, such as one for each number of shots. */
function runsOf(options: Option[]): Option[][] {
  return groups(
    options,
    ({ table }) => table,
    ({ series }) => JSON.stringify(series.task?.runs ?? []),
  ).flatMap(([, runs]) => runs.map(([, run]) => run));
}

/** The order of the files plays no part. */
function preferred(runs: Option[][]): string[] {
  const tallies = new Map<string, { count: number; places: number }>();
  for (const run of runs) {
    [...new Set(run.map(({ value }) => value))].forEach((value, place) => {
      const tally = getOrCompute(tallies, value, () => ({ count: 0, places: 0 }));
      tally.count++;
      tally.places += place;
    });
  }
  return [...tallies]
    .sort(([a, one], [b, other]) => other.count - one.count || one.places - other.places || (a < b ? -1 : 1))
    .map(([value]) => value);
}

function forEveryTask(tasks: Alternative[], choices: ReadonlyMap<string, string>): Alternative[] {
  const uses = new Map<string, number>();
  for (const { options } of tasks) for (const { value } of options) uses.set(value, (uses.get(value) ?? 0) + 1);
  const shared = [...uses].filter(([, count]) => count > 1).map(([value]) => value);
  if (shared.length === 0) return [];
  const options = [
    { value: '', label: 'Each task’s main metric' },
    ...shared.map((value) => ({ value, label: spelledOut(value) })),
  ];
  const chosen = shared.find((value) => isWished(value, choices.get(EVERY_TASK))) ?? '';
  return [{ key: EVERY_TASK, subject: 'Every task', options, chosen }];
}
