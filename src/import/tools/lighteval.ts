import * as v from 'valibot';
import { counted } from '../../text/format.ts';
import { checked, entriesOf, isRecord, listOf, plainText, recordOf } from '../files/json.ts';
import type { OpenFile } from '../files/open-file.ts';
import { quoted } from '../input-error.ts';
import { tidy } from '../names.ts';
import type { ResultTable, ToolScore } from '../observations.ts';
import { PROPORTION } from '../scale.ts';
import { dateOf, isNumber, modelTable, runOf, settingsOf, toolScore } from './tool-run.ts';

const schema = v.object({
  config_general: v.looseObject({ model_name: v.nullish(v.string()) }),
  results: entriesOf(entriesOf(v.unknown())),
  config_tasks: v.nullish(entriesOf(v.unknown())),
});
type Results = v.InferOutput<typeof schema>;

/** `suite|task:subset|shots`. Later versions leave out the suite. */
const KEY = /^(?:([^|]*)\|(?=[^|]*\|\d))?([^|]*)(?:\|(\d+))?/;
const AVERAGE = ':_average';
const BOUNDED_METRIC = /^(acc|acc_norm|acc_norm_nospace|p?q?em|exact_match|extractive_match|.*_acc)$/;

/** A results file of lighteval: one model, with a score for each task and metric. */
export function readLighteval({ path, json }: OpenFile): ResultTable[] | undefined {
  const data = json();
  if (!isRecord(data) || !isRecord(data.config_general) || !('results' in data)) return undefined;
  const run = checked(schema, data, path, 'lighteval results');
  const keys = [...run.results.keys()].filter((key) => key !== 'all');
  const { model_name, model_config, max_samples } = run.config_general;
  const model = tidy(model_name ?? plainText(recordOf(model_config).model_name));
  const notes =
    typeof max_samples === 'number'
      ? [`${path}: the run was limited to ${counted(max_samples, 'case')} of each task.`]
      : [];
  const skipped = run.results.has('all')
    ? [{ about: quoted('all'), text: 'a summary of other scores, not a benchmark' }]
    : [];
  const tasks = keys.map((key): [string, ToolScore[]] => [key, taskScores(run, key, keys)]);
  return [modelTable(model, { file: path, tool: 'lighteval', date: dateOf(undefined, path), notes, skipped }, tasks)];
}

function taskScores({ results, config_general, config_tasks }: Results, key: string, keys: string[]): ToolScore[] {
  const [, suite, task = '', shots] = KEY.exec(key) ?? [];
  const isGroup = task.endsWith(AVERAGE);
  const label = tidy(isGroup ? task.slice(0, -AVERAGE.length) : task);
  const parts = (isGroup ? keys : [])
    .map((other) => tidy(KEY.exec(other)?.[2] ?? ''))
    .filter((other) => !other.endsWith(AVERAGE) && [':', '-'].some((mark) => other.startsWith(label + mark)));
  const config = recordOf(config_tasks?.get(key) ?? config_tasks?.get(key.replace(/\|\d+$/, '')));
  const declared = listOf(config.metrics ?? config.metric).map(recordOf);
  const { model_config, model_dtype, generation_parameters } = config_general;
  const { generation_parameters: generation = generation_parameters, revision, base_url } = recordOf(model_config);
  const run = runOf({ ...recordOf(generation), dtype: model_dtype, revision, deployment: base_url, shots });
  const values = results.get(key) ?? new Map<string, unknown>();
  const items = Number(plainText(config.effective_num_docs));
  return [...values].flatMap(([metric, score]) => {
    if (!label || metric.endsWith('_stderr') || !isNumber(score)) return [];
    const direction = declared.find(({ metric_name }) => [metric_name].flat().includes(metric))?.higher_is_better;
    return toolScore({
      label,
      score,
      scale: BOUNDED_METRIC.test(metric) && score <= 1 ? PROPORTION : undefined,
      higherIsBetter: isRecord(direction) ? direction[metric] : direction,
      items: Math.min(items, Number(plainText(config_general.max_samples ?? items))),
      // An average's "standard error" is the mean of its parts' own, which is not its standard error.
      standardError: isGroup ? undefined : values.get(`${metric}_stderr`),
      measure: { metric: tidy(metric) },
      args: settingsOf({ suite }),
      defaults: ['suite'],
      isAggregate: parts.length > 0,
      parts,
      run,
    });
  });
}
