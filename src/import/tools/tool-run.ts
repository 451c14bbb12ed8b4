import { counted, formatCount } from '../../text/format.ts';
import { plainText, recordOf } from '../files/json.ts';
import { hashOf } from '../hash.ts';
import { quoted } from '../input-error.ts';
import { checkCount } from '../limits.ts';
import { tidy } from '../names.ts';
import type { ResultTable, Run, Settings, ToolScore } from '../observations.ts';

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

/** A score as its tool wrote it. Whatever cannot be a count, an error or a direction counts as not given. */
interface Figure extends Omit<ToolScore, 'model' | 'evidence' | 'items' | 'notes' | 'lowerIsBetter'> {
  items?: unknown;
  standardError?: unknown;
  higherIsBetter?: unknown;
  lowerIsBetter?: boolean | null;
  /** How many items ended in an error, and are left out of the score. */
  failed?: number;
  notes?: readonly string[];
}

export function toolScore({ items, standardError, higherIsBetter, failed, notes = [], ...score }: Figure): ToolScore {
  const count = Number(plainText(items));
  const shots = score.run?.settings.shots;
  const evidence = {
    items: Number.isSafeInteger(count) && count > 0 ? count : undefined,
    settings: shots === undefined ? undefined : { shots },
    ...(isNumber(standardError) && standardError >= 0 && { standardError }),
    ...(failed && { blanks: { count: failed, areFailures: false } }),
  };
  const lowerIsBetter = typeof higherIsBetter === 'boolean' ? !higherIsBetter : (score.lowerIsBetter ?? undefined);
  return { ...score, model: 0, lowerIsBetter, evidence, notes: [...notes] };
}

export function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

export type ToolTable = ResultTable & { reported: ToolScore[] };
type ToolFile = Pick<ResultTable, 'file' | 'tool'> & Partial<ToolTable>;

export function toolTable(about: ToolFile): ToolTable {
  return { models: [], reported: [], series: [], skipped: [], notes: [], ...about };
}

/** A tool's file that holds one model, with the scores of each task under the name that the file gives it. */
export function modelTable(model: string, about: ToolFile, tasks: readonly [string, ToolScore[]][]): ToolTable {
  const { file, notes = [], skipped = [] } = about;
  checkCount('benchmarks', tasks.length, file);
  const unscored = tasks.filter(([, scores]) => scores.length === 0);
  return toolTable({
    ...about,
    models: [model || tidy(file)],
    reported: tasks.flatMap(([, scores]) => scores),
    skipped: [...unscored.map(([name]) => ({ about: quoted(name), text: 'no scores' })), ...skipped],
    notes: model ? notes : [...notes, `${file} names no model, so the model takes the file’s name.`],
  });
}

/** Nothing for a run over all of its items. */
export function partialRunNotes(file: string, run: number, available: number): string[] {
  return run > 0 && run < available
    ? [`${file}: the run covers ${formatCount(run)} of ${counted(available, 'case')}.`]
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
