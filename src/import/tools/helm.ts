import { group } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import { checked, isRecord } from '../files/json.ts';
import type { OpenFile } from '../files/open-file.ts';
import { quoted } from '../input-error.ts';
import { checkCount } from '../limits.ts';
import { addEntry, emptySeries, itemCount, type ResultTable, type Run, type Series } from '../observations.ts';
import { nameArguments } from './helm-run.ts';
import { type HelmTable, helmTables, isOfQuality, metricOf, modelsIn, numbersIn } from './helm-table.ts';

type Row = HelmTable['rows'][number];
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

export function readHelm({ path, json }: OpenFile): ResultTable[] | undefined {
  const data = json();
  const first: unknown = Array.isArray(data) ? data[0] : data;
  return isRecord(first) && Array.isArray(first.header) && 'rows' in first ? groupTables(data, path) : undefined;
}

/** A group file: `groups/<group>.json`, a list of tables, or one table of `groups/json/`. */
function groupTables(data: unknown, file: string): ResultTable[] {
  const tables = checked(helmTables, Array.isArray(data) ? data : [data], file, 'a HELM table');
  const candidates = tables.filter((table) => isOfQuality(table) && benchmarksIn(table) > 0);
  // HELM writes no table of the whole for a benchmark that has a single subset.
  const roleOf = (table: HelmTable): Role => {
    if (table.name === 'accuracy') return 'accuracy';
    if (SIDE_MEASURE.test(table.name || table.title)) return 'side';
    if (benchmarksIn(table) > 1) return 'overview';
    return table.name.includes(':') && !(Array.isArray(data) && tables.length === 1) ? 'subset' : 'benchmark';
  };
  const roles = candidates.map(roleOf);
  const role = roles.find((one) => !OUTRANKED_BY[one].some((other) => roles.includes(other)));
  const chosen = candidates.filter((table) => roleOf(table) === role).slice(0, role === 'subset' ? undefined : 1);
  const skipped = tables
    .filter((table) => !chosen.includes(table))
    .map((table) => ({
      what: `table ${quoted(table.title || table.name)}`,
      why: isOfQuality(table) ? NOT_MAIN : 'not a score of the answers',
    }));
  const information = tables.filter(({ name }) => name === 'general_information');
  const [first = { file, tool: 'HELM', models: [], series: [], skipped: [], notes: [] }, ...others] = chosen.map(
    (table) => resultTable(table, roleOf(table), itemCounts([table, ...information]), file),
  );
  return [{ ...first, skipped: [...skipped, ...first.skipped] }, ...others];
}

function resultTable(table: HelmTable, role: Role, counts: Map<string, number>, file: string): ResultTable {
  const { header, rows, title } = table;
  checkCount('models', rows.length, file);
  checkCount('benchmarks', benchmarksIn(table), file);
  const models = modelsIn(table, file);

  // A single benchmark's table has its metrics as columns, the main one first.
  const mainMetric = benchmarksIn(table) === 1 ? header.findIndex(({ metadata }) => metadata.run_group) : -1;
  const directed = new Set(
    header.flatMap((one) => (typeof one.lower_is_better === 'boolean' ? one.metadata.run_group : [])),
  );
  const skipped: ResultTable['skipped'] = [];
  const series = header.flatMap(({ value, lower_is_better, metadata }, column): Series[] => {
    const benchmark = metadata.run_group;
    if (column === 0 || !(benchmark || value)) return [];
    const isBeside =
      mainMetric >= 0 ? column !== mainMetric : typeof lower_is_better !== 'boolean' && directed.has(benchmark);
    if (benchmark && isBeside) {
      skipped.push({ what: quoted(value), why: 'not the main metric' });
      return [];
    }
    const subset = role === 'subset' ? `,${title.replaceAll(': ', '=').replaceAll(', ', ',')}` : '';
    const one = emptySeries({
      label: benchmark ? benchmark + subset : value,
      alias: subset ? benchmark : undefined,
      metric: metricOf(metadata) || undefined,
      lowerIsBetter: lower_is_better ?? undefined,
      isAggregate: !benchmark,
    });
    const runs: (Run | undefined)[] = [];
    numbersIn(table, column, file).forEach((score, model) => {
      if (score === null) return;
      const cells = rows[model] as Row;
      const items = counts.get(cellKey(cells, column, benchmark)) ?? counts.get(cellKey(cells, -1, benchmark));
      addEntry(one, { model, score, evidence: items ? { items } : undefined, row: model + 1, column: column + 1 });
      runs.push(cellRun(cells, column));
    });
    return [{ ...one, task: { runs, notes: [] } }];
  });
  return { file, tool: 'HELM', role, models: toldApart(models, series), series, skipped, notes: [] };
}

function namesAt(cells: Row, column: number): string[] {
  return cells[column]?.run_spec_names ?? cells[0]?.run_spec_names ?? [];
}

/** The arguments that all the runs behind a cell share. Those of a single subset drop out. */
function cellRun(cells: Row, column: number): Run | undefined {
  const names = namesAt(cells, column);
  const [first, ...others] = names.map(nameArguments);
  const shared = Object.entries(first ?? {}).filter(([key, value]) => others.every((one) => one[key] === value));
  return first && { names, settings: Object.fromEntries(shared) };
}

/** Rows of one name are different runs. Where the table does not name the runs, a score is all that differs. */
function toldApart(models: readonly string[], all: readonly Series[]): string[] {
  const names = [...models];
  for (const [name, namesakes] of group(models.keys(), (row) => models[row])) {
    if (namesakes.length === 1) continue;
    const scoreAt = (series: Series, row: number): number | undefined => series.scores[series.models.indexOf(row)];
    const telling = all.find((series) => {
      const scores = new Set(namesakes.flatMap((row) => scoreAt(series, row) ?? []));
      return !series.isAggregate && !series.task?.runs?.some(Boolean) && scores.size > 1;
    });
    for (const row of telling ? namesakes : []) {
      const score = scoreAt(telling as Series, row);
      if (score !== undefined) names[row] = `${name} (${Number(score.toPrecision(6))} on ${telling?.label})`;
    }
  }
  return names;
}

function benchmarksIn({ header }: HelmTable): number {
  return new Set(header.flatMap(({ metadata }) => metadata.run_group || [])).size;
}

function cellKey(cells: Row, column: number, benchmark: string): string {
  return JSON.stringify([benchmark, cells[0]?.value, namesAt(cells, column)]);
}

/** A cell holds the mean over subsets; its description has their sum. Namesakes that differ get the fewest. */
function itemCounts(tables: HelmTable[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { header, rows } of tables) {
    header.forEach(({ metadata }, column) => {
      if (metadata.metric !== ITEM_COUNT) return;
      for (const cells of rows) {
        const { description = '', value } = cells[column] ?? {};
        const count = itemCount(Number(/sum=(\d+) /.exec(description)?.[1] ?? value));
        const key = cellKey(cells, column, metadata.run_group);
        if (count) counts.set(key, Math.min(count, counts.get(key) ?? count));
      }
    });
  }
  return counts;
}

/** `groups/json/` holds every table in a file of its own, so only now can the main ones be told from the rest. */
export function keepMainTables(tables: readonly ResultTable[]): void {
  const roles = new Map<string, Set<Role>>();
  const keyOf = ({ file }: ResultTable, { alias, label }: Series): string =>
    file.replace(/[^/]*$/, '') + (alias ?? label);
  for (const table of tables)
    for (const series of table.series)
      if (table.role && !series.isAggregate && series.scores.length > 0)
        getOrCompute(roles, keyOf(table, series), () => new Set()).add(table.role);

  for (const table of tables) {
    const { role, series } = table;
    if (!role) continue;
    const isOutranked = (one: Series): boolean =>
      OUTRANKED_BY[role].some((by) => roles.get(keyOf(table, one))?.has(by));
    if (!series.some(isOutranked)) continue;
    table.series = series.filter((one) => !one.isAggregate && !isOutranked(one));
    if (table.series.length > 0) continue;
    Object.assign(table, { models: [], skipped: [{ what: table.file.replace(/^.*\//, ''), why: NOT_MAIN }] });
  }
}
