import { group, groups } from 'd3-array';
import { getOrCompute, isDefined } from '../../domain/collections.ts';
import { counted } from '../../text/format.ts';
import type { InputFile } from '../files/input-file.ts';
import { smallJson, unlessFaulty } from '../files/large-file.ts';
import { InputError } from '../input-error.ts';
import type { Batch, Findings, ResultTable } from '../observations.ts';
import { modelAt } from '../observations.ts';
import { keepMainTables } from './helm.ts';
import type { Target } from './helm-items.ts';
import { argumentsText, type HelmRun, MANNER, nameArguments, readRun, runFolders } from './helm-run.ts';
import { bySplit, groupOf, metricsOf, readItemsLater, runTable, runTables, statOf, suiteOf } from './helm-scores.ts';
import { isSameFigure } from './items.ts';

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
