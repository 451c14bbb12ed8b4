import { group, groups } from 'd3-array';
import type { InputFile } from '../files/input-file.ts';
import { listOf, plainText, recordOf } from '../files/json.ts';
import type { Batch, Findings, ResultTable, Run, Series } from '../observations.ts';
import { readRunItems, type Target } from './helm-items.ts';
import { argumentsText, type HelmRun, MANNER, nameArguments } from './helm-run.ts';
import { meanOf } from './items.ts';
import { runSeries, settingsOf } from './tool-run.ts';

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
    const entries = group(runs, (run) => JSON.stringify([suiteOf(run), run.spec.adapter_spec.model, mannerOf(run)]));
    const isPooled = [...entries.values()].every(
      (own) => own.length === subsets.size && new Set(own.map(({ subset }) => subset)).size === subsets.size,
    );
    return (isPooled ? [...entries.values()] : runs.map((run) => [run])).map((own) => {
      const [run] = own as [HelmRun];
      const named = argumentsText(subsets.get(run.subset) ?? []) || (subsets.size > 1 ? run.subset : '');
      const label = named && own.length === 1 ? `${benchmark},${named}` : benchmark;
      return runTable(label, own, conditionsOf(run, mannerOf(run)), schemas.get(suiteOf(run)), batch);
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

export function runTable(
  label: string,
  runs: HelmRun[],
  conditions: Run,
  schema: unknown,
  batch: Batch,
): Findings['tables'][number] {
  const [run] = runs as [HelmRun];
  const described = (list: string, name: string): Record<string, unknown> =>
    recordOf(listOf(recordOf(schema)[list]).find((one) => recordOf(one).name === name));
  const { main_name, main_split } = recordOf(described('run_groups', groupOf(run)).environment);
  const split = [plainText(main_split), ...[...run.stats.keys()].sort(bySplit)].find((one) => run.stats.has(one)) ?? '';
  const metrics = metricsOf(runs, split, main_name);
  const series = metrics.map((metric): Series => {
    const stated = described('metrics', metric).lower_is_better;
    return runSeries(
      {
        label,
        metric,
        lowerIsBetter: typeof stated === 'boolean' ? stated : PENALTY.test(metric) || undefined,
        items: itemsOf(runs, split),
        isAggregate: false,
      },
      { score: statOf(runs, split, metric), measure: { metric }, run: conditions },
    );
  });
  const { path } = run.files.get('stats') as InputFile;
  const skipped = series.length > 0 ? [] : [{ what: path, why: 'no scores' }];
  const models = series.length > 0 ? [run.spec.adapter_spec.model] : [];
  const table = { path, file: path, tool: 'HELM' as const, models, series, skipped, notes: [] };
  const targets = series.map((one) => ({ series: one, entry: 0, metric: one.metric ?? '', split }));
  readItemsLater(runs, targets, [table], batch);
  return table;
}

/** A run is also in groups of many benchmarks. Its own is the one that its name starts with, or else the last. */
export function groupOf({ spec }: HelmRun): string {
  const [scenario = ''] = spec.name.split(/[,:]/);
  return spec.groups.includes(scenario) ? scenario : (spec.groups.at(-1) ?? scenario);
}

function conditionsOf(run: HelmRun, manner: Pairs): Run {
  const { model, model_deployment, max_train_instances, temperature, max_tokens, method, instructions } =
    run.spec.adapter_spec;
  const judges = listOf(run.spec.metric_specs).flatMap((metric) =>
    Object.values(recordOf(recordOf(recordOf(metric).args).annotator_models)).map((judge) =>
      plainText(recordOf(judge).model_name),
    ),
  );
  const settings = {
    ...Object.fromEntries(manner),
    ...{ temperature, max_tokens, method, instructions, shots: max_train_instances, judge: judges.sort().join(' + ') },
    model_deployment: undefined,
  };
  const deployment = model_deployment === model ? undefined : model_deployment;
  return { variant: settingsOf({ deployment }), settings: settingsOf(settings), suite: suiteOf(run) };
}

/** The metrics that all the runs report, the likeliest main one first. */
export function metricsOf(runs: readonly HelmRun[], split: string, main?: unknown): string[] {
  const [run] = runs as [HelmRun];
  const all = [...(run.stats.get(split)?.keys() ?? [])].filter(
    (metric) => (metric === main || !BOOKKEEPING.test(metric)) && Number.isFinite(statOf(runs, split, metric)),
  );
  const asked = listOf(run.spec.metric_specs).flatMap((spec) => listOf(recordOf(recordOf(spec).args).names));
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

export function bySplit(a: string, b: string): number {
  const place = (split: string): number => ['valid', 'test'].indexOf(split);
  return place(b) - place(a);
}

export function statOf(runs: readonly HelmRun[], split: string, metric: string): number {
  return meanOf(runs.map(({ stats }) => stats.get(split)?.get(metric) ?? Number.NaN));
}

function itemsOf(runs: readonly HelmRun[], split: string): number {
  return Math.round(statOf(runs, split, 'num_instances') * runs.length) || 0;
}

export function suiteOf({ directory }: HelmRun): string {
  return directory.replace(/[^/]*\/$/, '');
}

export function readItemsLater(runs: HelmRun[], targets: Target[], tables: ResultTable[], batch: Batch): void {
  const [first] = targets;
  if (!first || !runs.every(({ files }) => files.has('per_instance_stats'))) return;
  batch.later({ items: itemsOf(runs, first.split), tables, read: () => readRunItems(runs, targets, batch) });
}
