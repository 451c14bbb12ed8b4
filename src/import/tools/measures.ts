import { groups, rollup, sort, sum } from 'd3-array';
import { listed } from '../../text/format.ts';
import { quoted } from '../input-error.ts';
import { nameKey } from '../names.ts';
import type { Measure } from '../observations.ts';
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

/** A chosen option's value, by `Alternative.key`. */
export type MeasureChoices = ReadonlyMap<string, string>;

/** Each task alone, or each outermost group in place of what it holds. */
export function chooseLevel(all: readonly Reported[], choices: MeasureChoices): Alternative[] {
  const grouped = rollup(
    all,
    (own) => new Set(own.flatMap(({ parts = [] }) => parts)),
    ({ table }) => table,
  );
  const parts = all.filter(({ table, label }) => grouped.get(table)?.has(label));
  if (parts.length === 0) return [];
  const chosen = nameKey(choices.get(LEVEL) ?? '') === 'groups' ? 'groups' : 'subtasks';
  if (chosen === 'groups') {
    for (const one of all) if (one.parts) one.isAggregate = false;
    for (const one of parts) one.omission = { about: quoted(one.label), text: 'counted in a group' };
  }
  const options = [
    { value: 'subtasks', label: 'Each subtask is a benchmark' },
    { value: 'groups', label: 'Each group is one benchmark' },
  ];
  return [{ key: LEVEL, subject: 'Groups of tasks', options, chosen }];
}

/** One measure for each task: the user's, or else the one that most runs report, or else the one that they favour. */
export function chooseMeasures(
  all: readonly Reported[],
  choices: MeasureChoices,
): { alternatives: Alternative[]; warnings: string[] } {
  const [alternatives, warnings]: [Alternative[], string[]] = [[], []];
  for (const [key, scores] of byTask(all.filter(({ measure }) => measure))) {
    const [{ label: subject, isAggregate }] = scores as [Reported];
    const runs = runsOf(scores);
    const order = preferred(runs);
    const wished = [key, EVERY_TASK].map((one) => order.find((value) => isWished(value, choices.get(one))));
    const chosen = wished[0] ?? wished[1] ?? (order[0] as string);

    const strays = new Set<string>();
    for (const run of runs) {
      const own = [chosen, ...order].find((value) => run.some((one) => one.value === value));
      for (const { score, value } of run) {
        if (value !== own) score.omission = { about: quoted(score.metric ?? ''), text: 'not the main metric' };
        if (own !== chosen) strays.add(score.name);
      }
    }
    if (isAggregate) continue;
    if (order.length > 1) alternatives.push({ key, subject, options: order.map(optionOf), chosen });
    if (strays.size > 0)
      warnings.push(
        `${subject}: ${listed([...strays])} ${strays.size > 1 ? 'have' : 'has'} no score by ${quoted(optionOf(chosen).label)}. ` +
          'Scores by another measure are a separate benchmark.',
      );
  }
  return { warnings, alternatives: [...forEveryTask(alternatives, choices), ...alternatives] };
}

/** A wish may name any of a measure's parts: `flexible-extract`, or `exact_match,flexible-extract`. */
export function isWished(value: string, wish: string | undefined): boolean {
  const parts = value.split(',').map(nameKey);
  return Boolean(wish?.split(',').every((word) => parts.includes(nameKey(word))));
}

function optionOf(value: string): Alternative['options'][number] {
  return { value, label: value.replaceAll(',', ', ') };
}

/** A run's scores, each with a value that has every part which tells the task's measures apart. */
type Run = { score: Reported; value: string }[];

/** Names each score's metric too. One file may hold several runs of a task, such as one for each number of shots. */
function runsOf(scores: readonly Reported[]): Run[] {
  const varies = (part: keyof Measure): boolean => new Set(scores.map(({ measure }) => measure?.[part])).size > 1;
  const [filtersVary, scorersVary, reducersVary] = [varies('filter'), varies('scorer'), varies('reducer')];
  function valued(score: Reported): Run[number] {
    const { metric, filter, scorer, reducer } = score.measure as Measure;
    // These go without saying.
    const [ownFilter, ownReducer] = [filter !== 'none' && filter, reducer !== 'mean' && reducer];
    score.metric = [metric, ownFilter, scorersVary && scorer, ownReducer].filter(Boolean).join(', ');
    const parts = [
      metric,
      filtersVary ? filter : ownFilter,
      scorersVary && scorer,
      reducersVary ? reducer : ownReducer,
    ];
    return { score, value: parts.filter(Boolean).join(',') };
  }
  const tables = groups(
    scores,
    ({ table }) => table,
    ({ run }) => JSON.stringify(run),
  );
  return tables.flatMap(([, runs]) => runs.map(([, run]) => run.map(valued)));
}

/** The most reported first, then the most favoured. The order of the files plays no part. */
function preferred(runs: readonly Run[]): string[] {
  const places = runs.flatMap((run) => [...[...new Set(run.map(({ value }) => value))].entries()]);
  const tallies = groups(places, ([, value]) => value);
  return sort(
    tallies,
    ([, uses]) => -uses.length,
    ([, uses]) => sum(uses, ([place]) => place),
    ([value]) => value,
  ).map(([value]) => value);
}

function forEveryTask(tasks: readonly Alternative[], choices: MeasureChoices): Alternative[] {
  const offered = tasks.flatMap(({ options }) => options.map(({ value }) => value));
  const shared = groups(offered, String).flatMap(([value, uses]) => (uses.length > 1 ? value : []));
  if (shared.length === 0) return [];
  const options = [{ value: '', label: 'Each task’s main metric' }, ...shared.map(optionOf)];
  const chosen = shared.find((value) => isWished(value, choices.get(EVERY_TASK))) ?? '';
  return [{ key: EVERY_TASK, subject: 'Every task', options, chosen }];
}
