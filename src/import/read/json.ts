import * as v from 'valibot';
import { inputError } from '../input-error.ts';
import { checkExtent } from '../limits.ts';
import { checked, isRecord } from './checked.ts';
import type { Cell, Grid } from './grid.ts';

const TABLE_FORMAT = 'medhelm-explorer/table';
const TABLE_VERSION = 1;

const exportedTable = v.object({ columns: v.array(v.string()), rows: v.array(v.array(v.unknown())) });

/** JSON as Python writes it, with bare NaN and Infinity, or one object on each line. */
export function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const strict = text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|-?Infinity|NaN/g, (token) =>
      token.startsWith('"') ? token : 'null',
    );
    try {
      return JSON.parse(/^\{.*\}\s*\n\{/.test(strict) ? `[${strict.trim().replace(/\n+/g, ',\n')}]` : strict);
    } catch (error) {
      // The engine's own message quotes the file, which may hold patient text.
      const position = /position (\d+)/.exec(String(error))?.[1];
      const lines = position === undefined ? undefined : strict.slice(0, Number(position)).split('\n');
      const where = lines ? ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}` : '';
      throw inputError({ file }, `it is not valid JSON${where}. It may have been cut short or edited.`);
    }
  }
}

/** Our own exported table, or a list of records. The keys are row 1. */
export function jsonGrid(data: unknown, file: string): Grid | undefined {
  if (isRecord(data) && data.format === TABLE_FORMAT) {
    if (data.version !== TABLE_VERSION)
      throw inputError({ file }, 'it is in another version of the format. Update MedHELM Explorer to open it.');
    const { columns, rows } = checked(exportedTable, data, file, 'an exported table');
    return { file, rows: [columns, ...rows.map((row) => row.map(cellOf))] };
  }
  if (!Array.isArray(data) || data.length === 0 || !data.every(isRecord)) return undefined;
  const keys = [...new Set(data.flatMap(Object.keys))];
  checkExtent(file, data.length, data.length * keys.length);
  const rows = data.map((record) => keys.map((key) => cellOf(Object.hasOwn(record, key) ? record[key] : null)));
  return keys.some((key) => /model|benchmark|task/i.test(key)) ? { file, rows: [keys, ...rows] } : undefined;
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'number') return value;
  return typeof value === 'object' && value !== null ? 'a list or an object' : String(value ?? '');
}
