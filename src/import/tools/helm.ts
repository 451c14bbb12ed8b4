import { group, groups } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import { checked, isRecord } from '../files/json.ts';
import type { OpenFile } from '../files/open-file.ts';
import { quoted } from '../input-error.ts';
import type { Issue } from '../issues.ts';
import { checkCount } from '../limits.ts';
import type { ResultTable, Run, ToolScore } from '../observations.ts';
import { nameArguments } from './helm-run.ts';
import {
  columnsIn,
  figuresBy,
  type HelmTable,
  helmTables,
  isOfQuality,
  itemCounts,
  modelsIn,
  numbersIn,
  runsAt,
} from './helm-table.ts';
import { toolTable } from './tool-run.ts';

type Role = NonNullable<ResultTable['role']>;

const SIDE_MEASURE = /^(bias|toxicity|robustness|fairness|calibration)([ _]|$)|perturb/i;
const ITEM_COUNT = '# eval';
const NOT_MAIN = 'not the main table of scores';

/** The kinds of table that leave each kind with nothing to add about a benchmark. */
const OUTRANKED_BY: Record<Role, Role[]> = {
  accuracy: [],
  benchmark: [],
  overview: ['accuracy'],
  subset: ['accuracy', 'benchmark', 'overview'],
  side: ['accuracy', 'benchmark', 'overview', 'subset'],
};

/** A summary: `groups/<group>.json`, which is a list of tables, or one table of `groups/json/`. */
export function readHelm({ path: file, json }: OpenFile): ResultTable[] | undefined {
  const written = [json()].flat();
  if (!isRecord(written[0]) || !Array.isArray(written[0].header) || !('rows' in written[0])) return undefined;
  const tables = checked(helmTables, written, file, 'a HELM table');
  const candidates = tables.filter((table) => isOfQuality(table) && benchmarksIn(table) > 0);
  // HELM writes no table of the whole for a benchmark that has a single subset.
  const isWhole = Array.isArray(json()) && tables.length === 1;
  const roleOf = (table: HelmTable): Role => {
    if (table.name === 'accuracy') return 'accuracy';
    if (SIDE_MEASURE.test(table.name || table.title)) return 'side';
    if (benchmarksIn(table) > 1) return 'overview';
    return table.name.includes(':') && !isWhole ? 'subset' : 'benchmark';
  };
  const roles = candidates.map(roleOf);
  const role = roles.find((one) => !OUTRANKED_BY[one].some((other) => roles.includes(other)));
  const chosen = candidates.filter((table) => roleOf(table) === role).slice(0, role === 'subset' ? undefined : 1);
  const skipped = tables
    .filter((table) => !chosen.includes(table))
    .map((table) => ({
      about: `table ${quoted(table.title || table.name)}`,
      text: isOfQuality(table) ? NOT_MAIN : 'not a score of the answers',
    }));
  const information = tables.filter(({ name }) => name === 'general_information');
  const [first = toolTable({ file, tool: 'HELM' }), ...others] = chosen.map((table) =>
    summaryTable(table, roleOf(table), information, file),
  );
  return [{ ...first, skipped: [...skipped, ...first.skipped] }, ...others];
}

function summaryTable(table: HelmTable, role: Role, information: HelmTable[], file: string): ResultTable {
  checkCount('models', table.rows.length, file);
  checkCount('benchmarks', benchmarksIn(table), file);
  const models = modelsIn(table, file);
  const columns = columnsIn(table).filter(({ benchmark, heading }) => benchmark || heading);
  // A single benchmark's table has its metrics as columns, the main one first.
  const main = benchmarksIn(table) === 1 ? columns.find(({ benchmark }) => benchmark) : undefined;
  const directed = new Set(columns.flatMap((one) => (one.lowerIsBetter === undefined ? [] : one.benchmark)));
  const subset = role === 'subset' ? `,${table.title.replaceAll(': ', '=').replaceAll(', ', ',')}` : '';
  const meanCounts = figuresBy(ITEM_COUNT, [table, ...information]);

  const [reported, skipped]: [ToolScore[], Issue[]] = [[], []];
  for (const column of columns) {
    const { at, heading, benchmark, metric, lowerIsBetter } = column;
    if (benchmark && (main ? column !== main : lowerIsBetter === undefined && directed.has(benchmark))) {
      skipped.push({ about: quoted(heading), text: 'not the main metric' });
      continue;
    }
    const label = benchmark ? benchmark + subset : heading;
    const about = { label, alias: subset ? benchmark : undefined, metric: metric || undefined, lowerIsBetter };
    const [scores, counts] = [numbersIn(table, at, file), itemCounts(table, column, meanCounts)];
    if (scores.every((score) => score === null)) skipped.push({ about: quoted(label), text: 'no scores' });
    scores.forEach((score, model) => {
      const cell = { model, row: model + 1, column: at + 1, run: sharedRun(runsAt(table.rows[model] ?? [], at)) };
      const evidence = { items: counts[model] ?? undefined };
      if (score !== null) reported.push({ score, evidence, notes: [], isAggregate: !benchmark, ...about, ...cell });
    });
  }
  return toolTable({ file, tool: 'HELM', role, models: toldApart(models, reported), reported, skipped });
}

/** The arguments that all the runs behind a cell share. Those of a single subset drop out. */
function sharedRun(names: string[]): Run | undefined {
  const [first, ...others] = names.map(nameArguments);
  const shared = Object.entries(first ?? {}).filter(([key, value]) => others.every((one) => one[key] === value));
  return first && { names, settings: Object.fromEntries(shared) };
}

/** Rows of one name are different runs. Where the table does not name the runs, a score is all that differs. */
function toldApart(models: readonly string[], reported: readonly ToolScore[]): string[] {
  const names = [...models];
  const unnamed = reported.filter(({ isAggregate, run }) => !isAggregate && !run);
  for (const [name, own] of group(unnamed, ({ model }) => models[model])) {
    const columns = groups(own, ({ column }) => column).map(([, cells]) => cells);
    const telling = columns.find((cells) => cells.some(({ score }) => score !== cells[0]?.score));
    for (const { model, score, label } of telling ?? [])
      names[model] = `${name} (${Number(score.toPrecision(6))} on ${label})`;
  }
  return names;
}

function benchmarksIn(table: HelmTable): number {
  return new Set(columnsIn(table).flatMap(({ benchmark }) => benchmark || [])).size;
}

/** `groups/json/` holds every table in a file of its own, so only now can the main ones be told from the rest. */
export function keepMainTables(tables: readonly ResultTable[]): void {
  const roles = new Map<string, Set<Role>>();
  const rolesOf = ({ file }: ResultTable, { alias, label }: ToolScore): Set<Role> =>
    getOrCompute(roles, file.replace(/[^/]*$/, '') + (alias ?? label), () => new Set());
  for (const table of tables)
    for (const score of table.reported ?? [])
      if (table.role && !score.isAggregate) rolesOf(table, score).add(table.role);

  for (const table of tables) {
    const { role, reported = [] } = table;
    const isOutranked = (score: ToolScore): boolean =>
      role !== undefined && OUTRANKED_BY[role].some((by) => rolesOf(table, score).has(by));
    if (!reported.some(isOutranked)) continue;
    table.reported = reported.filter((score) => !score.isAggregate && !isOutranked(score));
    if (table.reported.length === 0)
      Object.assign(table, { models: [], skipped: [{ about: table.file.replace(/^.*\//, ''), text: NOT_MAIN }] });
  }
}
