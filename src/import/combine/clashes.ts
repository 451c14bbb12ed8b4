import { group, sum } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import { counted, formatDate, listed, sentences } from '../../text/format.ts';
import type { Choices } from '../decisions.ts';
import { placeText, quoted } from '../input-error.ts';
import { firstFew, type Issue, type Option, optionsFor } from '../issues.ts';
import { modelAt, placeOf, type ResultTable, type Series } from '../observations.ts';
import { type Measurement, meanOfRuns, pooled } from './evidence.ts';

/** A score, and where it came from. */
export interface Sourced extends Measurement {
  table: ResultTable;
  series: Series;
  entry: number;
}

export interface ClashingRun {
  /** Its file, with its row or column where one file holds several. */
  name: string;
  date?: string;
  /** On the first cell that clashes. */
  score: number;
}

/** Runs that give a model different scores on a benchmark. */
export interface Clash {
  runs: ClashingRun[];
  /** The first such cell. */
  text: string;
  /** How many cells these runs clash on. */
  count: number;
  /** The name of the run that is kept, unless it is their mean or still open. */
  kept?: string;
  isSettled: boolean;
  /** They are HELM's runs, which could be ranked as two models if their settings differ. */
  isRerun: boolean;
}

/** By the names of their runs. */
export type Clashes = Map<string, Clash>;

const MOST_RUNS = 6;
const RULE_LABELS = {
  newest: 'Always the newest',
  first: 'Always the first listed',
  last: 'Always the last listed',
  mean: 'Take the mean',
  both: 'Rank both, as two models',
};

/** One score from several for the same cell. Where they differ, the clash is recorded. */
export function settled(found: readonly Sourced[], { keep = [], duplicates }: Choices, clashes: Clashes): Measurement {
  const [first] = found as [Sourced];
  const other = found.find(({ score }) => score !== first.score);
  if (!other) return pooled(found);

  const names = runNames(found);
  const wanted = keep.findLast((name) => names.includes(name));
  const byRule = { first, last: found.at(-1), newest: newestOf(found), mean: undefined, both: undefined };
  const kept = wanted === undefined ? duplicates && byRule[duplicates] : found[names.lastIndexOf(wanted)];
  const clash = getOrCompute(clashes, names.join('\n'), () => {
    const { table, series, entry } = other;
    const model = modelAt(table, series, entry);
    return {
      runs: found.map(({ table: { date }, score }, index) => ({ name: names[index] as string, date, score })),
      text: `${placeText(placeOf(table, series, entry))}: ${quoted(model)} has two scores on ${quoted(series.label)}, ${first.score} and ${other.score}.`,
      count: 0,
      kept: kept && names[found.indexOf(kept)],
      isRerun: table.tool === 'HELM',
      isSettled: kept !== undefined || duplicates === 'mean',
    };
  });
  clash.count++;
  if (!kept) return duplicates === 'mean' ? meanOfRuns(found) : first;
  return pooled([kept, ...found.filter((one) => one !== kept && one.score === kept.score)]);
}

/** A question about the first clash that is open, and what became of those that are settled. */
export function clashIssues(clashes: readonly Clash[], { duplicates }: Choices): Issue[] {
  const rules = optionsFor('duplicates', RULE_LABELS, (rule) => ({ choices: { keep: undefined, duplicates: rule } }));
  const [newest, first, last, mean, both] = rules as [Option, Option, Option, Option, Option];
  function optionsOf({ runs, kept, isSettled, isRerun }: Clash): Option[] {
    const shown = runs.filter(({ name }, at) => at < MOST_RUNS || name === kept);
    return [
      ...Array.from(new Map(shown.map((run) => [run.name, run])), ([name, run]): Option => {
        const facts = [`Keep ${name}`, dateText(run, runs), `scored ${Number(run.score.toPrecision(4))}`];
        const label = facts.filter(Boolean).join(' · ');
        return { label, flag: ['keep', name], isChosen: name === kept, choices: { keep: [name] } };
      }),
      ...(runs.every(({ date }) => date) && duplicates !== 'newest' ? [newest] : []),
      ...(clashes.length > 1 || runs.length > MOST_RUNS ? [first, last] : []),
      { ...mean, isChosen: isSettled && !kept },
      ...(isRerun && duplicates !== 'both' ? [both] : []),
    ];
  }

  const label = 'The run that counts';
  const open = clashes.filter(({ isSettled }) => !isSettled);
  const more = sum(open, ({ count }) => count) - 1;
  const questions = open.slice(0, 1).map((clash) => ({
    text: sentences(
      clash.text,
      more > 0 && `The same is true of ${counted(more, 'more score')}.`,
      duplicates === 'newest' && 'The files do not say which is newest.',
      'Which counts?',
    ),
    options: optionsOf(clash),
  }));
  const outcomes = clashes.flatMap((clash) =>
    clash.isSettled ? { text: outcomeText(clash), label, options: optionsOf(clash) } : [],
  );
  const reruns = {
    text: 'Runs of one model with different settings are ranked as separate models.',
    label,
    options: [
      { ...both, isChosen: true },
      { label: 'Choose one run', choices: { duplicates: undefined } },
    ],
  };
  return [...questions, ...firstFew(outcomes), ...(duplicates === 'both' ? [reruns] : [])];
}

/** "First" and "last" go by the order of the files, which need not be that of the runs, so their dates are told. */
function outcomeText({ runs, kept }: Clash): string {
  if (!kept) return `Took the mean of ${runsText(runs)}.`;
  const side = (isKept: boolean): ClashingRun[] => runs.filter(({ name }) => (name === kept) === isKept);
  return `Kept ${runsText(side(true), runs)} over ${runsText(side(false), runs) || 'its other scores'}.`;
}

export function runsText(runs: readonly ClashingRun[], among = runs): string {
  return listed(runs.map((run) => sentences(run.name, run.date && `(${dateText(run, among)})`)));
}

/** With the time too, where two of the runs are of one day. */
function dateText({ date }: ClashingRun, runs: readonly ClashingRun[]): string | undefined {
  if (!date) return undefined;
  const day = date.slice(0, 10);
  const isShared = runs.filter((run) => run.date?.startsWith(day)).length > 1;
  return [formatDate(day), isShared && date.slice(11, 16)].filter(Boolean).join(', ');
}

function runNames(found: readonly Sourced[]): string[] {
  const places = found.map(({ table, series, entry }) => placeOf(table, series, entry));
  const sharing = group(places, ({ file }) => file);
  return places.map(({ file, row, column }) => {
    const others = sharing.get(file) ?? [];
    if (others.length === 1) return file;
    const isOneRow = others[0]?.row === others.at(-1)?.row;
    return placeText(isOneRow ? { file, column } : { file, row });
  });
}

/** Undefined unless every run has a date and the latest date has one score. */
function newestOf(found: readonly Sourced[]): Sourced | undefined {
  const times = found.map(({ table }) => Date.parse(table.date ?? ''));
  const latest = times.reduce((most, time) => Math.max(most, time));
  const newest = found.filter((_, index) => times[index] === latest);
  return newest.every(({ score }) => score === newest[0]?.score) ? newest[0] : undefined;
}
