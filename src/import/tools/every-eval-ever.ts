import * as v from 'valibot';
import { anything, checked, isRecord, name, optionalNumber, plainText, recordOf, textOrEmpty } from '../files/json.ts';
import type { OpenFile } from '../files/open-file.ts';
import { checkCount } from '../limits.ts';
import { tidy } from '../names.ts';
import type { ResultTable, Series } from '../observations.ts';
import { dateOf, modelTable, runOf, runSeries, settingsOf } from './tool-run.ts';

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
  checkCount('benchmarks', results.length, file);
  const date = dateOf(record.evaluation_timestamp ?? results[0]?.evaluation_timestamp);
  const creator = /^(unknown|)$/i.test(model.developer) ? undefined : model.developer;
  const isFromHelm = [recordOf(record.eval_library).name, recordOf(record.source_metadata).source_name].some((one) =>
    /^helm$/i.test(plainText(one)),
  );
  const inOrder = results.toSorted((a, b) =>
    convertedMeasure(a) && convertedMeasure(b) ? placeOf(a) - placeOf(b) : 0,
  );
  return modelTable(
    { file, tool: 'Every Eval Ever', date, model: model.id || model.name, modelFacts: [{ creator }] },
    inOrder.map((one) => [one.evaluation_name, seriesOf(one, model.inference_platform, isFromHelm)]),
  );
}

type Result = v.InferOutput<typeof result>;

/** The converters name an entry after its metric, split and perturbation. Then its data set is the benchmark. */
function convertedMeasure({ evaluation_name: name, metric_config: config, source_data }: Result): string | undefined {
  const dataset = tidy(plainText(recordOf(source_data).dataset_name));
  if (!dataset || name === dataset) return undefined;
  if (name.includes(` on ${dataset}`)) return name.replace(` on ${dataset}`, '');
  const metrics = [config.metric_name, config.metric_id.split('.').at(-1), config.evaluation_description];
  const isOfMetric = metrics.some(
    (metric) => metric && name.startsWith(metric) && /^($|[ :(,/|])/.test(name.slice(metric.length)),
  );
  return isOfMetric ? name : undefined;
}

/** The plain score on the test split comes first. */
function placeOf({ evaluation_name: name, score_details }: Result): number {
  const { split, perturbation } = recordOf(score_details.details);
  const isPerturbed = Boolean(perturbation) || /robustness|fairness|perturb/i.test(name);
  const isOtherSplit = /\b(valid|validation|train|dev)\b/.test(`${plainText(split)} ${name}`);
  return 4 * Number(isPerturbed) + 2 * Number(isOtherSplit) + Number(!/^(exact_match|acc|accuracy)\b/.test(name));
}

function seriesOf(given: Result, deployment: unknown, isFromHelm: boolean): Series[] {
  const { evaluation_name: written, metric_config: config, score_details } = given;
  const { dataset_name, hf_split, samples_number } = recordOf(given.source_data);
  const converted = convertedMeasure(given);
  const label = converted ? tidy(plainText(dataset_name)) : written;
  const { min_score: min, max_score: max, evaluation_description: description } = config;
  const { score } = score_details;
  if (typeof score !== 'number' || (score === UNKNOWN && (config.has_unknown_level || (min ?? UNKNOWN) > UNKNOWN)))
    return [];

  // Before metrics had names, a description such as "EM on MedQA" stood for one.
  const described = description.replace(` on ${label}`, '');
  const metric =
    converted ||
    config.metric_name ||
    config.metric_id ||
    (described.length <= LONGEST_METRIC && described) ||
    undefined;
  const { standard_error, num_samples } = recordOf(score_details.uncertainty);
  const { generation_args, additional_details } = recordOf(given.generation_config);
  const { num_fewshot, reasoning_effort } = recordOf(additional_details);
  return [
    runSeries(
      {
        label,
        metric,
        scale: typeof min === 'number' && typeof max === 'number' && min < max ? { min, max } : undefined,
        lowerIsBetter: config.lower_is_better ?? undefined,
        // The converter of HELM's runs writes the number of trials there.
        items: converted && isFromHelm ? undefined : Number(plainText(num_samples ?? samples_number)),
      },
      {
        score,
        standardError: recordOf(standard_error).value,
        measure: { metric: metric ?? 'score' },
        args: settingsOf({ dataset: dataset_name, split: hf_split }),
        defaults: ['dataset', 'split'],
        run: runOf({ reasoning_effort, ...recordOf(generation_args), shots: num_fewshot, deployment }),
      },
    ),
  ];
}
