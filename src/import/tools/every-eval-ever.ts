import * as v from 'valibot';
import { anything, checked, isRecord, name, optionalNumber, plainText, recordOf, textOrEmpty } from '../files/json.ts';
import type { OpenFile } from '../files/open-file.ts';
import { tidy } from '../names.ts';
import type { ResultTable, ToolScore } from '../observations.ts';
import { dateOf, modelTable, runOf, settingsOf, toolScore } from './tool-run.ts';

/** An open end is written as “Infinity”. */
const bound = v.fallback(optionalNumber, undefined);

const result = v.looseObject({
  evaluation_name: name,
  metric_config: v.nullish(
    v.object({
      metric_name: textOrEmpty,
      metric_id: textOrEmpty,
      evaluation_description: textOrEmpty,
      lower_is_better: v.nullish(v.boolean()),
      min_score: bound,
      max_score: bound,
      has_unknown_level: v.nullish(v.boolean()),
    }),
    {},
  ),
  score_details: v.object({ score: optionalNumber, uncertainty: anything, details: anything }),
});

const schema = v.looseObject({
  model_info: v.looseObject({ id: textOrEmpty, name: textOrEmpty, developer: textOrEmpty }),
  evaluation_results: v.array(result),
});

const LONGEST_METRIC = 40;
/** What the format, and leaderboards copied into it, write for a score that is not known. */
const UNKNOWN = -1;

/** An Every Eval Ever record, or a list of them. Each is one model. */
export function readEveryEvalEver({ path, json }: OpenFile): ResultTable[] | undefined {
  const records = [json()].flat();
  const [first] = records;
  if (!isRecord(first) || !('evaluation_results' in first && 'model_info' in first)) return undefined;
  return records.map((record, at) => recordTable(record, records.length > 1 ? `${path}, record ${at + 1}` : path));
}

function recordTable(data: unknown, file: string): ResultTable {
  const record = checked(schema, data, file, 'an Every Eval Ever record');
  const { model_info: model, evaluation_results: results } = record;
  const date = dateOf(record.evaluation_timestamp ?? results[0]?.evaluation_timestamp);
  const creator = /^(unknown|)$/i.test(model.developer) ? undefined : model.developer;
  const isConverted = results.some(convertedMeasure);
  const inOrder = isConverted ? results.toSorted((a, b) => placeOf(a) - placeOf(b)) : results;
  return modelTable(
    model.id || model.name,
    { file, tool: 'Every Eval Ever', date, modelFacts: [{ creator }] },
    inOrder.map((one) => [one.evaluation_name, scoresOf(one, model.inference_platform)]),
  );
}

type Result = v.InferOutput<typeof result>;

/** The converters write an entry for each metric, split and perturbation of one data set, and may name it after them. */
function convertedMeasure({
  evaluation_name: name,
  metric_config: config,
  source_data,
  score_details,
}: Result): string | undefined {
  const dataset = tidy(plainText(recordOf(source_data).dataset_name));
  const { split, perturbation } = recordOf(score_details.details);
  const metrics = [config.metric_name, config.evaluation_description, config.metric_id.split('.').at(-1)];
  if (!dataset) return undefined;
  if (split !== undefined && metrics.some(Boolean)) {
    const parts = [metrics.find(Boolean), split !== 'test' && split, perturbation];
    return parts
      .filter(Boolean)
      .map(plainText)
      .join(' ')
      .slice(0, 2 * LONGEST_METRIC);
  }
  const isOfMetric = metrics.some(
    (metric) => metric && name.startsWith(metric) && /^($|[ :(,/|])/.test(name.slice(metric.length)),
  );
  return name !== dataset && (isOfMetric || name.includes(` on ${dataset}`))
    ? name.replace(` on ${dataset}`, '')
    : undefined;
}

/** The plain score on the test split comes first. */
function placeOf(result: Result): number {
  const measure = convertedMeasure(result) ?? '';
  const faults = [
    Boolean(recordOf(result.score_details.details).perturbation) || /robustness|fairness|perturb/i.test(measure),
    /^(num_|std|var\b|logprob|max_prob)/.test(measure),
    /\b(valid|validation|train|dev)\b/.test(measure),
    !/^(exact_match|acc|accuracy)( |$)/.test(measure),
  ];
  return faults.reduce((place, isFault) => 2 * place + Number(isFault), 0);
}

function scoresOf(given: Result, deployment: unknown): ToolScore[] {
  const { evaluation_name: written, metric_config: config, score_details } = given;
  const { dataset_name, hf_split, samples_number } = recordOf(given.source_data);
  const converted = convertedMeasure(given);
  // The converter of HELM's runs wrote the number of trials as that of samples, until it gave them a field of their own.
  const details = recordOf(score_details.details);
  const countsTrials = converted && 'split' in details && !('num_train_trials' in details);
  const label = converted ? tidy(plainText(dataset_name)) : written;
  const { min_score: min, max_score: max, evaluation_description: description } = config;
  const { score } = score_details;
  if (typeof score !== 'number' || (score === UNKNOWN && (config.has_unknown_level || (min ?? UNKNOWN) > UNKNOWN)))
    return [];

  // Before metrics had names, a description such as "EM on MedQA" stood for one.
  const described = description.replace(` on ${label}`, '');
  const metric =
    converted || config.metric_name || config.metric_id || (described.length <= LONGEST_METRIC && described);
  const { standard_error, num_samples } = recordOf(score_details.uncertainty);
  const { generation_args, additional_details } = recordOf(given.generation_config);
  const { num_fewshot, reasoning_effort } = recordOf(additional_details);
  return [
    toolScore({
      label,
      score,
      scale: typeof min === 'number' && typeof max === 'number' && min < max ? { min, max } : undefined,
      lowerIsBetter: config.lower_is_better,
      items: countsTrials ? undefined : (num_samples ?? samples_number),
      standardError: recordOf(standard_error).value,
      measure: { metric: metric || 'score' },
      args: settingsOf({ dataset: dataset_name, split: hf_split }),
      defaults: ['dataset', 'split'],
      run: runOf({ reasoning_effort, ...recordOf(generation_args), shots: num_fewshot, deployment }),
    }),
  ];
}
