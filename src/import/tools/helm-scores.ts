import { group, groups } from 'd3-array';
import type { InputFile } from '../files/input-file.ts';
import { listOf, plainText, recordOf } from '../files/json.ts';
import type { Batch, Findings, Run } from '../observations.ts';
import { readItemsLater, type Stat, type Target } from './helm-items.ts';
import { argumentsText, type HelmRun, MANNER, nameArguments } from './helm-run.ts';
import { meanOf } from './items.ts';
import { settingsOf, toolScore, toolTable } from './tool-run.ts';

/** What HELM records of every run, whatever it tests. */
const BOOKKEEPING =
  /^(num_|finish_reason_|inference_|training_|batch_size|prompt_truncated|max_prob|logprob|platt_)|@\d+$/;
const LAST_RESORT = /^(perplexity|bits_per_byte|ece_|selective_)/;
const PENALTY = /^(absolute_value_difference|edit_distance|toxic_frac|expected_max_toxicity|bias_metric|ece_)/;

/** A benchmark is the mean of its subsets where every model ran the same ones. If not, each subset stands alone. */
export function runTables(
  all: readonly HelmRun[],
  schemas: ReadonlyMap<string, unknown>,
  batch: Batch,
): Findings['tables'] {
  return groups(all, groupOf).flatMap(([benchmark, runs]) => {
    const subsets = subsetArguments(runs);
    const mannerOf = ({ spec, subset }: HelmRun): Pairs =>
      Object.entries(nameArguments(spec.name)).filter(([key]) => !subsets.get(subset)?.some(([own]) => own === key));
    const entries = group(runs, (run) => JSON.stringify([run.suite, run.spec.adapter_spec.model, mannerOf(run)]));
    const isPooled = [...entries.values()].every(
      (own) => own.length === subsets.size && new Set(own.map(({ subset }) => subset)).size === subsets.size,
    );
    return (isPooled ? [...entries.values()] : runs.map((run) => [run])).map((own) => {
      const [run] = own as [HelmRun];
      const named = argumentsText(subsets.get(run.subset) ?? []) || (subsets.size > 1 ? run.subset : '');
      const label = named && own.length === 1 ? `${benchmark},${named}` : benchmark;
      const described = (list: string, name: string): Record<string, unknown> =>
        recordOf(listOf(recordOf(schemas.get(run.suite))[list]).find((one) => recordOf(one).name === name));
      const { main_name, main_split } = recordOf(described('run_groups', benchmark).environment);
      const main = { metric: plainText(main_name), split: plainText(main_split) };
      const targets = runScores(own, label, main, conditionsOf(run, mannerOf(run)));
      for (const { score, metric } of targets) {
        const stated = described('metrics', metric).lower_is_better;
        if (typeof stated === 'boolean') score.lowerIsBetter = stated;
      }
      return runTable(own, run.spec.adapter_spec.model, targets, batch);
    });
  });
}

type Pairs = [string, string][];

/** For each subset, the arguments that name it: those that all its runs' names share. Any others say how one was run. */
function subsetArguments(runs: readonly HelmRun[]): Map<string, Pairs> {
  const subsets = new Map<string, Pairs>();
  for (const { spec, subset } of runs) {
    const own = nameArguments(spec.name);
    const shared = subsets.get(subset) ?? (subset ? Object.entries(own).filter(([key]) => !MANNER.test(key)) : []);
    subsets.set(
      subset,
      shared.filter(([key, value]) => own[key] === value),
    );
  }
  return subsets;
}

/** A score for each metric on the main split. */
export function runScores(runs: readonly HelmRun[], label: string, main: Partial<Stat>, run?: Run): Target[] {
  const split = splitsOf(runs, main.split)[0] ?? '';
  const items = Math.round(statOf(runs, { split, metric: 'num_instances' }) * runs.length);
  return metricsOf(runs, split, main.metric).map((metric) => {
    const about = { label, isAggregate: false, measure: { metric }, lowerIsBetter: PENALTY.test(metric) || undefined };
    return { metric, split, score: toolScore({ ...about, score: statOf(runs, { split, metric }), items, run }) };
  });
}

export function runTable(
  runs: readonly HelmRun[],
  model: string,
  targets: Target[],
  batch: Batch,
): Findings['tables'][number] {
  const { path } = (runs[0] as HelmRun).files.get('stats') as InputFile;
  const reported = targets.map(({ score }) => score);
  const content =
    reported.length > 0 ? { models: [model], reported } : { skipped: [{ about: path, text: 'no scores' }] };
  readItemsLater(runs, targets, batch);
  return { ...toolTable({ file: path, tool: 'HELM', ...content }), path };
}

/** A run is also in groups of many benchmarks. Its own is the one that its name starts with, or else the last. */
function groupOf({ spec }: HelmRun): string {
  const [scenario = ''] = spec.name.split(/[,:]/);
  return spec.groups.includes(scenario) ? scenario : (spec.groups.at(-1) ?? scenario);
}

function conditionsOf(run: HelmRun, manner: Pairs): Run {
  const { model, model_deployment, max_train_instances, temperature, max_tokens, method, instructions } =
    run.spec.adapter_spec;
  const judges = run.spec.metric_specs.flatMap(({ args }) =>
    Object.values(recordOf(args.annotator_models)).map((judge) => plainText(recordOf(judge).model_name)),
  );
  const settings = {
    ...Object.fromEntries(manner),
    ...{ temperature, max_tokens, method, instructions, shots: max_train_instances, judge: judges.sort().join(' + ') },
    model_deployment: undefined,
  };
  const deployment = model_deployment === model ? undefined : model_deployment;
  return { variant: settingsOf({ deployment }), settings: settingsOf(settings), suite: run.suite };
}

/** The metrics that all the runs report, the likeliest main one first. */
function metricsOf(runs: readonly HelmRun[], split: string, main?: string): string[] {
  const [run] = runs as [HelmRun];
  const all = [...(run.stats.get(split)?.keys() ?? [])].filter(
    (metric) => (metric === main || !BOOKKEEPING.test(metric)) && Number.isFinite(statOf(runs, { split, metric })),
  );
  const asked = run.spec.metric_specs.flatMap(({ args }) => listOf(args.names));
  const isOwn = (metric: string): boolean => metric.startsWith(`${groupOf(run)}_`);
  const tests: ((metric: string) => boolean)[] = [
    (metric) => metric === main,
    (metric) => run.standIns.has(metric),
    (metric) => isOwn(metric) && metric.endsWith('accuracy'),
    (metric) => isOwn(metric) && metric.endsWith('f1'),
    isOwn,
    (metric) => metric === asked[0],
    (metric) => metric === 'exact_match',
    (metric) => asked.includes(metric),
    (metric) => !LAST_RESORT.test(metric),
  ];
  const ordered = [...new Set(tests.flatMap((test) => all.filter(test)))];
  return ordered.length > 0 ? ordered : all;
}

/** The main split first, then the test split, then the validation split. */
function splitsOf([run]: readonly HelmRun[], main?: string): string[] {
  const place = (split: string): number => ['valid', 'test', main].lastIndexOf(split);
  return [...(run?.stats.keys() ?? [])].sort((a, b) => place(b) - place(a));
}

/** Every score that the runs share, the likeliest main one first. */
export function measuresOf(runs: readonly HelmRun[]): Stat[] {
  return splitsOf(runs).flatMap((split) => metricsOf(runs, split).map((metric) => ({ metric, split })));
}

export function statOf(runs: readonly HelmRun[], { split, metric }: Stat): number {
  return meanOf(runs.map(({ stats }) => stats.get(split)?.get(metric) ?? Number.NaN));
}
