import { group, groups } from 'd3-array';
import { isDefined } from '../../domain/collections.ts';
import { counted } from '../../text/format.ts';
import type { InputFile } from '../files/input-file.ts';
import { smallJson, unlessFaulty } from '../files/large-file.ts';
import { InputError } from '../input-error.ts';
import type { Batch, Findings, ResultTable, ToolScore } from '../observations.ts';
import { keepMainTables } from './helm.ts';
import { readItemsLater, type Target } from './helm-items.ts';
import { argumentsText, type HelmRun, MANNER, nameArguments, readRun, runFolders } from './helm-run.ts';
import { measuresOf, runScores, runTable, runTables, statOf } from './helm-scores.ts';
import { isSameFigure } from './items.ts';

/** A score in a summary. It has a target once the runs that give it are found. */
interface Cell {
  table: ResultTable;
  score: ToolScore;
  target?: Target;
}

/** Finds the items behind the cells of summaries, and makes tables of the runs that are in no summary. */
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
      else reading.skipped.push({ about: folder.directory || path, text: 'a HELM run without its stats.json' });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (hasSummary) reading.skipped.push({ about: folder.directory, text: 'a HELM run that could not be read' });
      else reading.faults.push({ source: path, text: error.message });
    }
  }

  // A release's summary and its runs may be given as two folders.
  const unused = new Set([...alone, ...beside]);
  if (unused.size === 0) return;
  const cells = summaries.flatMap((table) =>
    (table.reported ?? []).flatMap((score): Cell | [] => (score.isAggregate ? [] : { table, score })),
  );
  const linkedSuites = new Set(linkCells(cells, unused, batch).map(({ suite }) => suite));
  reading.tables.push(...rerunTables(cells, unused, batch));
  // A summary leaves runs of its own suite out on purpose, and knows nothing of another suite's.
  const omitted = beside.filter(
    (run) =>
      (linkedSuites.has(run.suite) || summaries.some(({ path }) => path.startsWith(run.suite))) && unused.delete(run),
  );
  if (omitted.length > 0)
    reading.skipped.push({ about: counted(omitted.length, 'HELM run'), text: 'HELM’s own summary leaves them out' });

  const schemas = new Map<string, unknown>();
  for (const { suite } of unused) {
    const file = given.get(`${suite}schema.json`);
    if (file && !schemas.has(suite)) schemas.set(suite, await smallJson(file, batch.open).catch(unlessFaulty));
  }
  reading.tables.push(...runTables([...unused], schemas, batch));
}

/** The metric behind a cell is the one that reproduces it. Gives the runs behind the cells, and takes them from `unused`. */
function linkCells(cells: readonly Cell[], unused: Set<HelmRun>, batch: Batch): HelmRun[] {
  const named = group(unused, ({ spec }) => spec.name);
  const links = cells.flatMap((cell) => {
    const { table, score } = cell;
    // Suites may hold runs of the same name.
    const nearest = (name: string): HelmRun | undefined =>
      named.get(name)?.find(({ suite }) => table.file.startsWith(suite)) ?? named.get(name)?.at(-1);
    const runs = score.run?.names?.map(nearest);
    if (!runs?.every(isDefined)) return [];
    const measure = measuresOf(runs).find((one) => isSameFigure(score.score, statOf(runs, one)));
    cell.target = measure && { ...measure, score };
    return cell.target ? { runs, target: cell.target } : [];
  });
  for (const [, alike] of groups(links, ({ runs }) => String(runs.map(({ directory }) => directory).sort())))
    readItemsLater(
      alike[0]?.runs ?? [],
      alike.map(({ target }) => target),
      batch,
    );
  return links.flatMap(({ runs }) => runs).filter((run) => unused.delete(run));
}

/** Runs of a model and a benchmark that a summary has another score for, under the summary's names, so that the two clash. */
function rerunTables(cells: readonly Cell[], unused: Set<HelmRun>, batch: Batch): Findings['tables'] {
  const suites = groups(unused, ({ suite }) => suite).map(([, own]) => group(own, ({ spec }) => identityOf(spec.name)));
  return cells.flatMap(({ table, score: { label, metric, lowerIsBetter, model, run }, target }) =>
    suites.flatMap((suite) => {
      const again = run?.names?.map((name) => suite.get(identityOf(name))?.at(-1));
      if (!again?.every(isDefined) || !again.some((one) => unused.has(one))) return [];
      const [main] = runScores(again, label, { metric: target?.metric });
      if (!main) return [];
      const conditions = { settings: { ...run?.settings, run: 'again' }, suite: again[0]?.suite };
      Object.assign(main.score, { metric, lowerIsBetter, measure: undefined, run: conditions });
      for (const one of again) unused.delete(one);
      return runTable(again, table.models[model] ?? '', [main], batch);
    }),
  );
}

/** The scenario, the model and its deployment, without what says how it was run. */
function identityOf(name: string): string {
  const pairs = Object.entries(nameArguments(name)).filter(([key]) => key === 'model_deployment' || !MANNER.test(key));
  return [name.split(/[,:]/)[0], /[,:]model=([^,]*)/.exec(name)?.[1], argumentsText(pairs)].join();
}
