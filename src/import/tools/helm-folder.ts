import { group, groups } from 'd3-array';
import { getOrCompute, isDefined } from '../../domain/collections.ts';
import { counted } from '../../text/format.ts';
import type { InputFile } from '../files/input-file.ts';
import { listOf, plainText, recordOf } from '../files/json.ts';
import { smallJson, unlessFaulty } from '../files/large-file.ts';
import { InputError } from '../input-error.ts';
import type { Batch, Findings, ResultTable, Run, Series } from '../observations.ts';
import { modelAt } from '../observations.ts';
import { keepMainTables } from './helm.ts';
import { readRunItems, type Target } from './helm-items.ts';
import { argumentsText, type HelmRun, MANNER, nameArguments, readRun, runFolders } from './helm-run.ts';
import { isSameFigure, meanOf } from './items.ts';
import { runSeries, settingsOf } from './tool-run.ts';

/** What HELM records of every run, whatever it tests. */
const BOOKKEEPING =
  /^(num_|finish_reason_|inference_|training_|batch_size|prompt_truncated|max_prob|logprob|platt_)|@\d+$/;
const LAST_RESORT = /^(perplexity|bits_per_byte|ece_|selective_)/;
const PENALTY = /^(absolute_value_difference|edit_distance|toxic_frac|expected_max_toxicity|bias_metric|ece_)/;

/** Finds the items behind the cells of summaries, and makes tables of the runs in folders that have no summary. */
export async function readHelmFolders(reading: Findings, batch: Batch): Promise<void> {
  keepMainTables(reading.tables);
  const summaries = reading.tables.filter(({ role }) => role);
  const given = new Map(batch.files.map((file) => [file.path, file]));
  const summarized = new Set(summaries.map(({ path }) => given.get(path)?.folder));
  const [beside, alone]: [HelmRun[], HelmRun[]] = [[], []];
  for (const folder of runFolders(batch.files)) {
    const { path, folder: root } = folder.files.get('run_spec') as InputFile;
    const hasSummary = summarized.has(root);
    try {
      const run = await readRun(folder, batch.open);
      if (run) (hasSummary ? beside : alone).push(run);
      else reading.skipped.push({ what: folder.directory || path, why: 'a HELM run without its stats.json' });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (hasSummary) reading.skipped.push({ what: folder.directory, why: 'a HELM run that could not be read' });
      else reading.faults.push({ path, text: error.message });
    }
  }

  // A release's summary and its runs may be given as two folders.
  const linked = linkSummaries(summaries, [...alone, ...beside], batch);
  const reruns = rerunTables(
    summaries,
    [...alone, ...beside].filter((run) => !linked.has(run)),
    batch,
  );
  reading.tables.push(...reruns.tables);
  // A summary leaves runs of its own suite out on purpose, and knows nothing of another suite's.
  const rest = [...alone, ...beside].filter((run) => !linked.has(run) && !reruns.runs.has(run));
  const isOmitted = (run: HelmRun): boolean =>
    beside.includes(run) &&
    (summaries.some(({ path }) => path.startsWith(suiteOf(run))) ||
      [...linked].some((one) => suiteOf(one) === suiteOf(run)));
  const [unused, apart] = [rest.filter(isOmitted).length, rest.filter((run) => !isOmitted(run))];
  if (unused > 0) reading.skipped.push({ what: counted(unused, 'HELM run'), why: 'behind no score in the summary' });
  const schemas = new Map<string, unknown>();
  for (const run of apart) {
    const file = given.get(`${suiteOf(run)}schema.json`);
    if (file && !schemas.has(suiteOf(run)))
      schemas.set(suiteOf(run), await smallJson(file, batch.open).catch(unlessFaulty));
  }
  reading.tables.push(...runTables(apart, schemas, batch));
}

/** Runs of a model and a benchmark that a summary has another score for, under the summary's names, so that the two clash. */
function rerunTables(
  summaries: readonly ResultTable[],
  runs: readonly HelmRun[],
  batch: Batch,
): { tables: Findings['tables']; runs: Set<HelmRun> } {
  const identityOf = (name: string): string => {
    const pairs = Object.entries(nameArguments(name)).filter(
      ([key]) => key === 'model_deployment' || !MANNER.test(key),
    );
    return [name.split(/[,:]/)[0], /[,:]model=([^,]*)/.exec(name)?.[1], argumentsText(pairs)].join();
  };
  const unlinked = groups(runs, suiteOf).map(([, own]) => group(own, ({ spec }) => identityOf(spec.name)));
  const found = { tables: [] as Findings['tables'], runs: new Set<HelmRun>() };
  for (const summary of summaries) {
    for (const series of summary.series.filter(({ isAggregate }) => !isAggregate)) {
      series.task?.runs?.forEach((cell, entry) => {
        for (const suite of unlinked) {
          const again = cell?.names?.map((name) => suite.get(identityOf(name))?.at(-1)) ?? [];
          if (!again[0] || !again.every(isDefined) || again.every((run) => found.runs.has(run))) continue;
          const table = runTable(
            series.label,
            again,
            { settings: { ...cell?.settings, run: 'again' }, suite: suiteOf(again[0]) },
            { run_groups: [{ name: groupOf(again[0]), environment: { main_name: series.task?.statistic } }] },
            batch,
          );
          const [main] = table.series;
          if (!main) continue;
          Object.assign(main, {
            metric: series.metric,
            lowerIsBetter: series.lowerIsBetter,
            task: { ...main.task, measure: undefined },
          });
          found.tables.push({ ...table, models: [modelAt(summary, series, entry)], series: [main] });
          for (const run of again) found.runs.add(run);
        }
      });
    }
  }
  return found;
}

function suiteOf({ directory }: HelmRun): string {
  return directory.replace(/[^/]*\/$/, '');
}

/** The metric behind a cell is the one that reproduces it. Gives the runs that are behind a cell. */
function linkSummaries(tables: readonly ResultTable[], runs: readonly HelmRun[], batch: Batch): Set<HelmRun> {
  const named = group(runs, ({ spec }) => spec.name);
  const jobs = new Map<string, { runs: HelmRun[]; targets: Target[]; tables: Set<ResultTable> }>();
  for (const table of tables) {
    // Suites may hold runs of the same name.
    const nearest = (name: string): HelmRun | undefined =>
      named.get(name)?.find((run) => table.file.startsWith(suiteOf(run))) ?? named.get(name)?.at(-1);
    for (const series of table.series) {
      series.task?.runs?.forEach((cell, entry) => {
        const behind = cell?.names?.map(nearest) ?? [];
        if (series.isAggregate || !behind[0] || !behind.every(isDefined)) return;
        const key = behind
          .map(({ directory }) => directory)
          .sort()
          .join('\n');
        const job = getOrCompute(jobs, key, () => ({ runs: behind, targets: [], tables: new Set<ResultTable>() }));
        const measure = [...behind[0].stats.keys()]
          .sort(bySplit)
          .flatMap((split) => metricsOf(behind, split).map((metric) => ({ metric, split })))
          .find(({ metric, split }) => isSameFigure(series.scores[entry] as number, statOf(behind, split, metric)));
        if (measure) job.targets.push({ ...measure, series, entry });
        if (measure && series.task) series.task.statistic = measure.metric;
        job.tables.add(table);
      });
    }
  }
  for (const job of jobs.values()) readItemsLater(job.runs, job.targets, [...job.tables], batch);
  return new Set([...jobs.values()].flatMap((job) => (job.targets.length > 0 ? job.runs : [])));
}

function readItemsLater(runs: HelmRun[], targets: Target[], tables: ResultTable[], batch: Batch): void {
  const [first] = targets;
  if (!first || !runs.every(({ files }) => files.has('per_instance_stats'))) return;
  batch.later({ items: itemsOf(runs, first.split), tables, read: () => readRunItems(runs, targets, batch) });
}

/** A benchmark is the mean of its subsets where every model ran the same ones. If not, each subset stands alone. */
function runTables(all: readonly HelmRun[], schemas: ReadonlyMap<string, unknown>, batch: Batch): Findings['tables'] {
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

function runTable(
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
function groupOf({ spec }: HelmRun): string {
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
function metricsOf(runs: readonly HelmRun[], split: string, main?: unknown): string[] {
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

function bySplit(a: string, b: string): number {
  const place = (split: string): number => ['valid', 'test'].indexOf(split);
  return place(b) - place(a);
}

function statOf(runs: readonly HelmRun[], split: string, metric: string): number {
  return meanOf(runs.map(({ stats }) => stats.get(split)?.get(metric) ?? Number.NaN));
}

function itemsOf(runs: readonly HelmRun[], split: string): number {
  return Math.round(statOf(runs, split, 'num_instances') * runs.length) || 0;
}
