import * as v from 'valibot';
import { checked, isRecord, recordOf } from '../files/json.ts';
import { inputError } from '../input-error.ts';
import { checkExtent } from '../limits.ts';
import { hasRole, isMetric, type Role } from '../mapping/headings.ts';
import type { Content } from '../observations.ts';
import { readGrid, type TableFile } from '../read/table/read-grid.ts';
import type { Cell, Grid } from './sheet.ts';

const TABLE_FORMAT = 'medhelm-explorer/table';

const TABLE_VERSION = 1;

const exportedTable = v.object({ columns: v.array(v.string()), rows: v.array(v.array(v.unknown())) });

/** Our own exported table, or a list of records, alone or inside an object. The keys are row 1. */
export function readJsonTable(file: TableFile): Content | undefined {
  const grid = jsonGrid(file.json(), file.path);
  return grid && [readGrid(grid, file)];
}

function jsonGrid(data: unknown, file: string): Grid | undefined {
  if (isRecord(data) && data.format === TABLE_FORMAT) {
    if (data.version !== TABLE_VERSION)
      throw inputError({ file }, 'it is in another version of the format. Update MedHELM Explorer to open it.');
    const { columns, rows } = checked(exportedTable, data, file, 'an exported table');
    return { file, rows: [columns, ...rows.map((row) => row.map(cellOf))] };
  }
  const records = isRecord(data) ? leaderboardIn(data) : recordsOf(data);
  if (!records) return undefined;
  const seen = new Set<string>();
  for (const record of records) for (const key in record) seen.add(key);
  const keys = [...seen];
  checkExtent(file, records.length, records.length * keys.length);
  const rows = records.map((record) => keys.map((key) => cellOf(Object.hasOwn(record, key) ? record[key] : null)));
  return keys.some((key) => /model|benchmark|task/i.test(key) || hasRole(key, 'model', 'benchmark', 'item'))
    ? { file, rows: [keys, ...rows] }
    : undefined;
}

type Fields = Record<string, unknown>;

function recordsOf(data: unknown): Fields[] | undefined {
  if (!Array.isArray(data) || data.length === 0 || !data.every(isRecord)) return undefined;
  // What is nested in an item may be a patient's.
  return Object.keys(data[0] as Fields).some((key) => hasRole(key, 'item')) ? data : data.flatMap(unnested);
}

/** The one list of models with fractions in it. A tool's list of settings names models too, but has whole numbers. */
function leaderboardIn(data: Fields): Fields[] | undefined {
  const isScored = (record: Fields): boolean =>
    Object.keys(record).some((key) => hasRole(key, 'model')) &&
    Object.values(record).some((value) => typeof value === 'number' && !Number.isInteger(value));
  const lists = Object.values(data)
    .map(recordsOf)
    .filter((records) => records?.some(isScored));
  return lists.length === 1 ? lists[0] : undefined;
}

const NESTS = /^(scores|results|metrics|tasks|benchmarks)$/i;

/** What is under "scores" or the like: numbers become fields, and a benchmark's own object becomes a record for each metric. */
function unnested(record: Fields): Fields[] {
  const nest = Object.keys(record).find((key) => NESTS.test(key) && isRecord(record[key]));
  if (nest === undefined) return [record];
  const { [nest]: inner, ...outer } = record;
  const entries = Object.entries(recordOf(inner));
  if (!entries.every(([, value]) => isRecord(value)))
    // Two fields of one name would lose a score.
    return [entries.some(([name]) => Object.hasOwn(outer, name)) ? record : { ...outer, ...recordOf(inner) }];

  const about = Object.entries(outer).map(([key, value]) => [
    hasRole(key, 'benchmark', 'metric', 'score', 'items') ? `overall ${key}` : key,
    value,
  ]);
  const records = entries.flatMap(([benchmark, value]) => {
    const fields = Object.entries(recordOf(value));
    const field = (role: Role): unknown => fields.find(([key]) => hasRole(key, role))?.[1];
    const scores =
      field('score') === undefined ? fields.filter(([key]) => isMetric(key)) : [[field('metric'), field('score')]];
    // A benchmark with no figure known to be its score is then listed as having none.
    return (scores.length > 0 ? scores : [[]]).map(([metric, score]) => ({
      ...Object.fromEntries(about),
      benchmark,
      metric,
      score,
      items: field('items'),
    }));
  });
  return records.some(({ score }) => score !== undefined) ? records : [record];
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'number') return value;
  return typeof value === 'object' && value !== null ? 'a list or an object' : String(value ?? '');
}
