import type { Evidence } from '../../domain/release/evidence.ts';
import { counted, formatCount } from '../../text/format.ts';
import { recordOf } from '../files/json.ts';
import { hashOf } from '../hash.ts';
import { quoted } from '../input-error.ts';
import { tidy } from '../names.ts';
import {
  addEntry,
  type Description,
  emptySeries,
  itemCount,
  type ResultTable,
  type Run,
  type Series,
  type Settings,
  type Task,
} from '../observations.ts';

const SECRET =
  /(^|[_-]|api|access|auth|bearer|client|secret)(key|token|secret|passw(or)?d|auth|authorization|credentials?|headers?)$/i;
/** What changes how fast a run goes, or which chance it takes, but not what is run. */
const INCIDENTAL =
  /seed|batch|device|gpu|parallel|concurren|connections|retries|timeout|cache|trust_remote|_dir$|^(shuffle|limit)/i;
const LONGEST_VALUE = 40;

/** A tool's arguments as short values. Secrets are left out, and anything long, such as a prompt, becomes a hash. */
export function settingsOf(given: unknown): Settings {
  const entries = Object.entries(recordOf(given)).flatMap(([key, value]) => {
    const written = typeof value === 'string' ? tidy(value) : JSON.stringify(value ?? null);
    if (SECRET.test(key) || INCIDENTAL.test(key) || ['', 'null', '{}', '[]'].includes(written)) return [];
    // An address may carry a password or a key.
    const text = /^\w+:\/\/(?:[^/]*@)?([^/?#]+)/.exec(written)?.[1] ?? written.replace(/^\[(.*)\]$/, '$1');
    const isShort = text.length <= LONGEST_VALUE && !/[{[]/.test(text);
    return [[tidy(key).slice(0, LONGEST_VALUE), isShort ? text.replaceAll('"', '') : `#${hashOf(text).slice(-6)}`]];
  });
  return Object.fromEntries(entries);
}

/** Reasoning effort makes another model on every task. The rest only tells apart runs of one task. */
export function runOf(given: Record<string, unknown>): Run {
  const { reasoning_effort, effort = reasoning_effort, reasoning_tokens, ...settings } = settingsOf(given);
  return { variant: settingsOf({ effort, reasoning_tokens }), settings };
}

interface Figure extends Omit<Task, 'runs'> {
  score: number;
  standardError?: unknown;
  /** How many items ended in an error, and are left out of the score. */
  failed?: number;
  run: Run;
}

/** One score of the one model in a tool's file. */
export function runSeries(description: Description, { score, standardError, failed, run, ...task }: Figure): Series {
  const items = itemCount(description.items);
  const series = emptySeries({ ...description, items });
  const { shots } = run.settings;
  const evidence: Evidence = { items, settings: shots === undefined ? undefined : { shots } };
  if (typeof standardError === 'number' && Number.isFinite(standardError) && standardError >= 0)
    evidence.standardError = standardError;
  if (failed) evidence.blanks = { count: failed, areFailures: false };
  addEntry(series, { model: 0, score, evidence });
  return { ...series, task: { ...task, notes: [...(task.notes ?? [])], runs: [run] } };
}

interface ToolFile extends Pick<ResultTable, 'file' | 'tool' | 'date' | 'modelFacts'> {
  model: string;
  notes?: string[];
}

/** The table of a tool's file that holds one model, with the series of each task under the name that the file gives it. */
export function modelTable(
  { model, notes = [], ...about }: ToolFile,
  tasks: readonly (readonly [name: string, series: Series[]])[],
): ResultTable {
  return {
    ...about,
    models: [model || tidy(about.file)],
    series: tasks.flatMap(([, series]) => series),
    skipped: tasks.flatMap(([name, series]) => (series.length > 0 ? [] : { what: quoted(name), why: 'no scores' })),
    notes: model ? notes : [...notes, `${about.file} names no model, so the model takes the file’s name.`],
  };
}

/** Nothing for a run over all of its items. */
export function partialRunNotes(file: string, run: number, available: number): string[] {
  return run > 0 && run < available
    ? [`${file}: the run covers ${formatCount(run)} of ${counted(available, 'item')}.`]
    : [];
}

/** From an ISO date or seconds since 1970, or else from a name such as `results_2026-01-21T03-44-18.json`. */
export function dateOf(given: unknown, path = ''): string | undefined {
  const isSeconds = typeof given === 'number' || (typeof given === 'string' && /^\d{9,}(\.\d+)?$/.test(given));
  const isIso = typeof given === 'string' && /^\d{4}-\d\d-\d\d/.test(given);
  const time = new Date(isSeconds ? Number(given) * 1000 : isIso ? given : Number.NaN).toJSON();
  if (/^\d{4}-/.test(time ?? '')) return `${time.slice(0, 19)}Z`;
  const [, day, ...clock] = /(\d{4}-\d\d-\d\d)T(\d\d)[-:](\d\d)[-:](\d\d)[^/]*$/.exec(path) ?? [];
  return day && `${day}T${clock.join(':')}`;
}
