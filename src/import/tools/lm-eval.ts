import { sum } from 'd3-array';
import * as v from 'valibot';
import { anything, checked, entriesOf, isRecord, optionalNumber, plainText, recordOf } from '../files/json.ts';
import type { OpenFile } from '../files/open-file.ts';
import { hashOf } from '../hash.ts';
import { inputError, quoted } from '../input-error.ts';
import { tidy } from '../names.ts';
import type { Batch, ResultTable, ToolScore } from '../observations.ts';
import { PERCENT, PROPORTION, type WrittenScale } from '../scale.ts';
import { isSameFigure, meanOf } from './items.ts';
import { readSamplesLater } from './lm-eval-samples.ts';
import { dateOf, isNumber, modelTable, partialRunNotes, runOf, type ToolTable, toolScore } from './tool-run.ts';

const byTask = <Schema extends v.GenericSchema>(value: Schema) => v.nullish(entriesOf(value), {});
const metric = v.object({ metric: anything, aggregation: anything, higher_is_better: anything });
const schema = v.looseObject({
  results: entriesOf(entriesOf(v.unknown())),
  groups: byTask(v.unknown()),
  group_subtasks: byTask(v.array(v.unknown())),
  configs: byTask(v.object({ num_fewshot: anything, metric_list: v.nullish(v.array(metric)) })),
  versions: byTask(v.unknown()),
  higher_is_better: byTask(v.nullable(entriesOf(v.nullish(v.boolean())))),
  'n-shot': byTask(v.unknown()),
  'n-samples': byTask(v.object({ original: optionalNumber, effective: optionalNumber })),
  model_name: v.nullish(v.string()),
  config: v.nullish(v.looseObject({}), {}),
});
type Results = v.InferOutput<typeof schema>;

/** The harness's own metrics whose definition bounds them. */
const BOUNDED_METRIC = /^(acc|acc_norm|exact_match|.*_acc)$/;
/** `bypass` is a placeholder, written when answers were saved without being scored. */
const NOT_A_METRIC = /^(alias|name|samples|sample_len|sample_count|bypass(,.*)?|\s*)$|_stderr(,|$)/;
const MOST_NAMED = 3;
const NAME_KEYS = ['pretrained', 'model', 'model_name', 'engine', 'path'];
/** These make a different model of the same weights. */
const ADAPTER_KEYS = ['peft', 'delta', 'lora_local_path', 'gguf_file', 'revision'];

export function isLmEval(data: unknown): data is Record<string, unknown> {
  return (
    isRecord(data) &&
    isRecord(data.results) &&
    // promptfoo has both keys too.
    !('evalId' in data) &&
    ['config', 'configs', 'versions', 'model_name'].some((key) => key in data)
  );
}

export function readLmEval({ path, json }: OpenFile, batch: Batch): ResultTable[] | undefined {
  const data = json();
  if (!isLmEval(data)) return undefined;
  const table = resultsTable(data, path);
  readSamplesLater(data, table, batch);
  return [table];
}

/** A results file of lm-evaluation-harness: one model, with a score for each task, metric and filter. */
export function resultsTable(data: unknown, file: string): ToolTable {
  const run = checked(schema, data, file, 'lm-evaluation-harness results');
  const { model, settings } = modelOf(run);
  const total = (key: 'effective' | 'original'): number => sum(run['n-samples'].values(), (counts) => counts[key]);
  const notes =
    run.config.limit && total('original') === 0
      ? [`${file}: the run was limited to part of each task.`]
      : partialRunNotes(file, total('effective'), total('original'));
  return modelTable(
    model,
    { file, tool: 'lm-evaluation-harness', date: dateOf(run.date, file), notes },
    [...run.results.keys()].map((task) => [task, taskScores(run, task, settings, file)]),
  );
}

function taskScores(run: Results, task: string, settings: Record<string, unknown>, file: string): ToolScore[] {
  const values = run.results.get(task) ?? new Map<string, unknown>();
  const config = run.configs.get(task);
  const declared = config?.metric_list ?? [];
  const given = [...values].filter(([key, value]) => !NOT_A_METRIC.test(key) && value !== null && value !== 'N/A');
  const figures = given.filter((entry): entry is [string, number] => isNumber(entry[1]));
  if (figures.length === 0 && given[0])
    throw inputError({ file }, `${quoted(given[0][0])} of ${quoted(task)} is not a number.`);
  if (!tidy(task)) return [];

  const parts = subtasksOf(run, task);
  const leaves = parts?.filter((part) => !subtasksOf(run, part)).sort();
  const [shots, version] = [
    run['n-shot'].get(task) ?? config?.num_fewshot ?? run.config.num_fewshot,
    run.versions.get(task),
  ].map((value) => (/^\d/.test(plainText(value)) ? plainText(value).replace(/\.0$/, '') : undefined));
  const isMain = ([key]: [string, number]): number => Number(key.split(',')[0] === declared[0]?.metric);
  return figures
    .toSorted((a, b) => isMain(b) - isMain(a))
    .map(([key, score]) => {
      const [metric = '', filter = 'none'] = key.split(/,(.*)/s);
      const own = declared.find((one) => one.metric === metric);
      return toolScore({
        label: tidy(task),
        score,
        scale: scaleOf(metric, score, own?.aggregation),
        higherIsBetter: run.higher_is_better.get(task)?.get(metric) ?? own?.higher_is_better,
        items: run['n-samples'].get(task)?.effective,
        standardError: unweightedError(run, leaves, key, score) ?? values.get(errorKey(key)),
        measure: { metric: tidy(metric), filter: tidy(filter) },
        // Groups with other tasks in them are other benchmarks.
        args: leaves && {
          tasks: leaves.length <= MOST_NAMED ? leaves.join(' + ') : `${leaves.length}, #${hashOf(leaves).slice(-6)}`,
        },
        isAggregate: parts !== undefined,
        parts,
        run: runOf({ ...settings, shots, version }),
      });
    });
}

function errorKey(key: string): string {
  return key.replace(/(?=,|$)/, '_stderr');
}

/** The harness pools a group's error by its tasks' sizes, even where the group's score weighs them equally. */
function unweightedError(run: Results, tasks: string[] = [], key: string, score: number): number | undefined {
  const figures = (name: string): number[] => tasks.map((task) => Number(run.results.get(task)?.get(name)));
  const error = Math.hypot(...figures(errorKey(key))) / tasks.length;
  return isSameFigure(score, meanOf(figures(key))) && Number.isFinite(error) ? error : undefined;
}

/** Everything in a group, at any depth. Undefined for a task, and for a group whose parts the file leaves out. */
function subtasksOf({ results, groups, group_subtasks }: Results, task: string): string[] | undefined {
  const inside = new Set(group_subtasks.get(task)?.map(plainText));
  for (const part of inside) for (const inner of group_subtasks.get(part) ?? []) inside.add(plainText(inner));
  inside.delete(task);
  if (inside.size > 0) return [...inside].some((part) => results.has(part)) ? [...inside].map(tidy) : undefined;
  if (!groups.has(task) || results.size === 1) return undefined;

  // Older versions show what is in a group only by indenting the names that follow it.
  const depthOf = (name: string): number => /^ *-/.exec(plainText(results.get(name)?.get('alias')))?.[0].length ?? 0;
  const later = [...results.keys()].slice([...results.keys()].indexOf(task) + 1);
  const end = later.findIndex((name) => depthOf(name) <= depthOf(task));
  return (end < 0 ? later : later.slice(0, end)).map(tidy);
}

/** The harness's own BLEU and chrF are percentages. A task that averages its own BLEU may use any scale. */
function scaleOf(metric: string, score: number, aggregation: unknown): WrittenScale | undefined {
  if (/^(bleu|chrf)$/.test(metric)) return (aggregation ?? metric) === metric ? PERCENT : undefined;
  return BOUNDED_METRIC.test(metric) && score <= 1 ? PROPORTION : undefined;
}

/** Arguments are an object, or `key=value` pairs in one string. */
function argumentsOf(given: unknown): Record<string, unknown> {
  if (typeof given !== 'string') return recordOf(given);
  return Object.fromEntries(given.split(',').map((pair) => pair.trim().split(/=(.*)/s)));
}

function modelOf(run: Results): { model: string; settings: Record<string, unknown> } {
  const { config, model_name, chat_template, system_instruction_sha } = run;
  const given = argumentsOf(config.model_args);
  const text = (key: string): string => (typeof given[key] === 'string' ? tidy(given[key]) : '');
  // Where its arguments name no model, the harness makes up eight letters and digits.
  const isRandom = /^[a-z\d]{8}$/.test(model_name ?? '') && ('model_source' in run || /\d\D/.test(model_name ?? ''));
  const base = NAME_KEYS.map(text).find(Boolean) ?? (isRandom ? '' : tidy(model_name ?? plainText(config.model_name)));
  const adapters = ADAPTER_KEYS.map(text).filter((value) => value && !/^(main|none)$/i.test(value));
  const { base_url, ...others } = given;
  return {
    model: base && adapters.length > 0 ? `${base} (${adapters.join(', ')})` : base || adapters.join(', '),
    settings: {
      ...Object.fromEntries(Object.entries(others).filter(([key]) => ![...NAME_KEYS, ...ADAPTER_KEYS].includes(key))),
      ...argumentsOf(config.gen_kwargs),
      deployment: base_url,
      backend: config.model,
      'chat template': chat_template ? 'on' : undefined,
      'system prompt': system_instruction_sha,
    },
  };
}
