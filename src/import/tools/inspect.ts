import * as v from 'valibot';
import { counted, formatCount } from '../../text/format.ts';
import {
  anything,
  checked,
  entriesOf,
  isRecord,
  listOf,
  name,
  optionalNumber,
  plainText,
  recordOf,
} from '../files/json.ts';
import type { LargeFile } from '../files/large-file.ts';
import type { OpenFile } from '../files/open-file.ts';
import { hashOf } from '../hash.ts';
import { quoted } from '../input-error.ts';
import { checkCount } from '../limits.ts';
import { tidy } from '../names.ts';
import type { Batch, ItemJob, ResultTable, ToolScore } from '../observations.ts';
import { PROPORTION } from '../scale.ts';
import { readLogItems, type Scored } from './inspect-items.ts';
import { isLog, type Log, openLog, parsedLog } from './inspect-log.ts';
import type { GroupKeys } from './items.ts';
import { dateOf, partialRunNotes, runOf, settingsOf, type ToolTable, toolScore, toolTable } from './tool-run.ts';

const metrics = entriesOf(v.object({ value: optionalNumber, params: anything }));
const score = v.object({
  name,
  scorer: v.nullish(v.string()),
  reducer: v.nullish(v.string()),
  params: anything,
  scored_samples: optionalNumber,
  unscored_samples: optionalNumber,
  metrics,
});
const results = v.object({
  total_samples: optionalNumber,
  completed_samples: optionalNumber,
  headline: anything,
  scores: v.nullish(v.array(score)),
  // The first logs had one scorer.
  scorer: v.nullish(v.object({ name })),
  metrics: v.nullish(metrics),
});

/** The log's samples, which may hold patient text, are left out of the schema and so are never kept. */
const schema = v.object({
  status: v.string(),
  invalidated: anything,
  eval: v.looseObject({
    task: name,
    model: name,
    dataset: v.nullish(v.object({ samples: optionalNumber })),
    config: v.nullish(v.object({ epochs: optionalNumber, epochs_reducer: anything })),
  }),
  plan: anything,
  results: v.nullish(results, {}),
});
type Header = v.InferOutput<typeof schema>;
type Score = v.InferOutput<typeof score>;

const SPREAD = /(^|[_/])(stderr|std|var|bootstrap_std)\d*$/;
/** The mean of the items, by its usual names. `all` is what `grouped()` calls it. */
const MEANS = ['accuracy', 'all', 'mean'];
const AGENT = /^(agent|solver)(_name|_type)?$/;
const SHOTS = /^(num_|n_)?(few_?)?shots?$/;
const NO_MODEL = 'none/none';
/** A JSON log up to this size is quicker to read whole. */
const STREAMED_FROM = 8e6;

/** A `.eval` log, or a large JSON log. Neither is ever held whole. */
export async function readLargeLog(file: LargeFile, batch: Batch): Promise<ResultTable[] | undefined> {
  const log = await openLog(file, STREAMED_FROM);
  if (!log) return undefined;
  const { table, items } = logTable(log, file.path);
  batch.holdsText(file.path);
  if (items) batch.later(items);
  return [table];
}

/** A log in JSON, or a manifest that maps the names of logs to their headers. */
export async function readInspect({ path, json }: OpenFile, batch: Batch): Promise<ResultTable[] | undefined> {
  const data = json();
  if (isLog(data)) {
    const { table, items } = logTable(parsedLog(data), path);
    if (data.samples) batch.holdsText(path);
    await items?.read();
    return [table];
  }
  const logs = Array.isArray(data)
    ? data.map((log, at) => [`log ${at + 1}`, log] as const)
    : Object.entries(recordOf(data));
  if (logs.length === 0 || !logs.every(([, log]) => isLog(log))) return undefined;
  const given = new Set(batch.files.map((file) => file.path));
  return logs
    .filter(([log]) => !given.has(path.replace(/[^/]*$/, () => log)))
    .map(([log, header]) => logTable(parsedLog(recordOf(header)), `${path}, ${tidy(log)}`).table);
}

/** What tells this log from any other, wherever it is kept and however it is packed. */
export function logId(header: unknown): string {
  const { eval: run, results } = recordOf(header);
  const { task, model, task_id, created, task_args, model_generate_config } = recordOf(run);
  const figures = listOf(recordOf(results).scores).map((score) =>
    Object.values(recordOf(recordOf(score).metrics)).map((metric) => recordOf(metric).value),
  );
  return `inspect:${hashOf([task, model, task_id, created, task_args, model_generate_config, figures])}`;
}

/** One model on one task, with a score for each scorer, reducer and metric. */
function logTable(log: Log, file: string): { table: ToolTable; items?: ItemJob } {
  const skipping = (why: string): { table: ToolTable } => ({
    table: toolTable({ file, tool: 'Inspect', skipped: [{ about: file, text: why }] }),
  });
  if (log.header === undefined) return skipping('an unfinished run');
  const header = checked(schema, log.header, file, 'an Inspect log');
  if (header.status !== 'success') return skipping(`an unfinished run, with the status ${quoted(header.status)}`);

  const scores = scoresOf(header);
  const { model, ...task } = taskOf(header, scores);
  const scored = scores.map((score) => scoredOf(header, score, task, file));
  const reported = scored.flatMap((one) => one.reported);
  checkCount('benchmarks', reported.length, file);
  if (reported.length === 0) return skipping('no scores; to rate its answers, open it under Run a pilot');
  const notes = header.invalidated
    ? [`${file}: some of its cases were marked as invalid, and its score may still count them.`]
    : [];
  const date = dateOf(header.eval.created, file);
  return {
    table: toolTable({ file, tool: 'Inspect', date, models: [model], reported, notes }),
    items: { reported, read: () => readLogItems(log, scored, groupKeysOf(header, scores), logId(log.header)) },
  };
}

/** The log's own headline first; then scorers in their order, each by its mean over epochs before other reducers. */
function scoresOf({ results, eval: { config } }: Header): Score[] {
  const { scorer, metrics, scores, headline } = results;
  const [configured = 'mean'] = listOf(config?.epochs_reducer);
  const written: Score[] = scores ?? (metrics ? [{ name: scorer?.name ?? 'score', metrics }] : []);
  const all = written.map((one) => ({ ...one, reducer: one.reducer ?? plainText(configured) }));
  const place = ({ name }: Score): number =>
    name === recordOf(headline).score ? -1 : all.findIndex((one) => one.name === name);
  return all.toSorted((a, b) => place(a) - place(b) || Number(b.reducer === 'mean') - Number(a.reducer === 'mean'));
}

type Conditions = Pick<ToolScore, 'args' | 'defaults' | 'run'>;

function scoredOf({ eval: given, results }: Header, score: Score, task: Conditions, file: string): Scored {
  const { name, scorer, reducer, scored_samples, unscored_samples, metrics } = score;
  const epochs = Math.max(1, given.config?.epochs ?? 1);
  const attempted = Math.ceil((results.completed_samples ?? 0) / epochs);
  const items = scored_samples ?? attempted;
  const planned = Math.max(attempted, Math.ceil((results.total_samples ?? 0) / epochs));
  const notes = partialRunNotes(file, planned, given.dataset?.samples ?? 0);
  if (planned > attempted)
    notes.push(`${file}: ${formatCount(planned - attempted)} of ${counted(planned, 'case')} ended in an error.`);
  if (unscored_samples && unscored_samples > 0)
    notes.push(
      `${file}: only ${formatCount(items)} of ${counted(items + unscored_samples, 'case')} were scored, and the score leaves out the rest.`,
    );

  const figures = [...metrics].flatMap(([key, { value, params }]) => {
    // A grouped metric is named after its group.
    const kind = plainText(recordOf(recordOf(params).metric).name ?? key);
    return typeof value === 'number' && !SPREAD.test(kind) && !SPREAD.test(key) ? { key: tidy(key), kind, value } : [];
  });
  const main = ['accuracy', 'all', recordOf(results.headline).metric];
  const first = main.map((key) => figures.find((one) => one.key === key)).find(Boolean);
  const mean = MEANS.find((key) => metrics.has(key));
  const label = given.task.split('/').findLast(Boolean) ?? given.task;
  const reported = [...new Set([...(first ? [first] : []), ...figures])].map(({ key, kind, value }) =>
    toolScore({
      ...task,
      label,
      score: value,
      scale: kind === 'accuracy' && value >= 0 && value <= 1 ? PROPORTION : undefined,
      // A group's figure rests on only some of the items.
      items: metrics.has('all') && !MEANS.includes(key) ? undefined : items,
      failed: planned - attempted,
      standardError: key === mean ? (metrics.get('stderr') ?? metrics.get('bootstrap_stderr'))?.value : undefined,
      measure: { metric: key, scorer: name, reducer: epochs > 1 ? tidy(reducer ?? 'mean') : 'mean' },
      notes,
    }),
  );
  return { scorer: scorer ?? name, name, reducer: reducer ?? 'mean', reported };
}

/** Sorts a log's arguments into those that say what was tested, and those that say who was. */
function taskOf({ eval: given, plan }: Header, scores: readonly Score[]): Conditions & { model: string } {
  const all = Object.entries(settingsOf(given.task_args));
  const [agent, shots] = [AGENT, SHOTS].map((pattern) => all.find(([key]) => pattern.test(key))?.[1]);
  const rest = Object.fromEntries(all.filter(([key]) => !AGENT.test(key) && !SHOTS.test(key) && key !== 'epochs'));
  // With no model, the arguments are all that can say who was tested.
  const isAnonymous = given.model === NO_MODEL && agent === undefined;
  const steps = listOf(recordOf(plan).steps).map(recordOf);
  const roles = Object.entries(recordOf(given.model_roles)).map(([role, one]) => [role, recordOf(one).model ?? one]);
  const { grader, ...otherRoles } = Object.fromEntries(roles);
  const run = runOf({
    ...Object.assign({}, ...steps.map(({ params }) => settingsOf(params))),
    ...recordOf(recordOf(plan).config),
    // A task may set its own effort, which says nothing of the model.
    reasoning_effort: undefined,
    reasoning_tokens: undefined,
    effort: undefined,
    ...recordOf(given.model_args),
    ...recordOf(given.model_generate_config),
    ...otherRoles,
    ...(isAnonymous && rest),
    ...{ agent, shots, deployment: given.model_base_url, version: given.task_version, epochs: given.config?.epochs },
    solver: given.solver ?? steps.map(({ solver }) => plainText(solver).split('/').at(-1)).join(' + '),
    judge: grader ?? scores.map(({ params }) => recordOf(params).model).find(Boolean),
  });
  const passed = given.task_args_passed;
  return {
    model: (given.model === NO_MODEL && agent) || given.model,
    args: isAnonymous ? {} : rest,
    defaults: isRecord(passed) ? Object.keys(rest).filter((key) => !Object.hasOwn(passed, key)) : undefined,
    run,
  };
}

function groupKeysOf({ eval: given }: Header, scores: readonly Score[]): GroupKeys {
  const options = [
    ...scores.flatMap(({ metrics }) => [...metrics.values()].map(({ params }) => params)),
    ...listOf(given.scorers).flatMap((scorer) => listOf(recordOf(scorer).metrics).map((one) => recordOf(one).options)),
  ];
  const [patient, subgroup] = ['cluster', 'group_key'].map((key) =>
    options.map((one) => recordOf(one)[key]).find((value) => typeof value === 'string'),
  );
  return { patient, subgroup };
}
