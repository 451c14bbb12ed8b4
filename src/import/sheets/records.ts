import * as v from 'valibot';
import { isRecord, listOf, plainText, recordOf } from '../files/json.ts';
import { checkExtent } from '../limits.ts';
import { isInFormat, readVersioned } from '../versioned.ts';
import { type Cell, NotATable, type Sheet } from './sheet.ts';

const EXPORTED = {
  format: 'medhelm-explorer/table',
  latest: 1,
  schema: v.object({ columns: v.array(v.string()), rows: v.array(v.array(v.unknown())) }),
};

type Fields = Record<string, unknown>;

/** Our own exported table, or a list of records, alone or inside an object. The keys are row 1. */
export function recordSheet(data: unknown, file: string): Sheet {
  if (isInFormat(data, EXPORTED.format)) {
    const { columns, rows } = readVersioned(data, file, EXPORTED);
    return { file, rows: [columns, ...rows.map((row) => row.map(cellOf))] };
  }

  const records = isRecord(data) ? (promptfooRecords(data) ?? onlyScoredList(data)) : recordsOf(data);
  if (!records)
    throw new NotATable(
      file,
      'this JSON is not from HELM, Inspect, lm-evaluation-harness, lighteval or Every Eval Ever. ' +
        'A list of records would work, such as [{"model": "Ours", "benchmark": "Triage", "score": 0.8}].',
    );
  const keys = new Set<string>();
  for (const record of records) for (const key in record) keys.add(key);
  const headings = [...keys];
  checkExtent(file, records.length, records.length * headings.length);
  const rows = records.map((record) => headings.map((key) => cellOf(Object.hasOwn(record, key) ? record[key] : null)));
  return { file, rows: [headings, ...rows] };
}

function recordsOf(data: unknown): Fields[] | undefined {
  return Array.isArray(data) && data.length > 0 && data.every(isRecord) ? data.flatMap(unnested) : undefined;
}

/** A tool's list of settings has whole numbers, where a list of scores has fractions or verdicts. */
function onlyScoredList(data: Fields): Fields[] | undefined {
  const isScore = (value: unknown): boolean =>
    typeof value === 'boolean' || (typeof value === 'number' && !Number.isInteger(value));
  const lists = Object.values(data)
    .map(recordsOf)
    .filter((records) => records?.some((record) => Object.values(record).some(isScore)));
  return lists.length === 1 ? lists[0] : undefined;
}

/** A record for each provider, prompt and test. One that ended in an error is blank. */
function promptfooRecords({ evalId, results }: Fields): Fields[] | undefined {
  const { prompts, results: tests } = recordOf(results);
  if (evalId === undefined || !Array.isArray(tests)) return undefined;
  const templates = listOf(prompts).map((prompt) => recordOf(prompt).raw);
  const distinct = [...new Set(templates)];
  return tests.map(recordOf).map(({ provider, promptIdx, testIdx, score, failureReason, prompt, response }) => ({
    Model: plainText(recordOf(provider).label) || recordOf(provider).id,
    // A prompt's label is by default its text.
    ...(distinct.length > 1 && { Setting: `prompt ${distinct.indexOf(templates[Number(promptIdx)]) + 1}` }),
    Item: testIdx,
    Score: failureReason === 2 ? null : score,
    Prompt: recordOf(prompt).raw,
    Answer: recordOf(response).output,
  }));
}

const NESTS = /^(scores|results|metrics|tasks|benchmarks)$/i;

/** What is under "scores" or the like: numbers become fields, and each benchmark's own object becomes a record. */
function unnested(record: Fields): Fields[] {
  const nest = Object.keys(record).find((key) => NESTS.test(key) && isRecord(record[key]));
  if (nest === undefined) return [record];
  const { [nest]: inner, ...outer } = record;
  const entries = Object.entries(recordOf(inner));
  if (entries.length > 0 && entries.every(([, value]) => isRecord(value))) {
    // The outer figures are about the whole, and would be repeated for each part.
    const about = Object.entries(outer).filter(
      ([key, value]) => typeof value !== 'number' || /id$|item|case/i.test(key),
    );
    return entries.map(([benchmark, value]) => ({ ...Object.fromEntries(about), benchmark, ...recordOf(value) }));
  }
  // Two fields of one name would lose a score.
  return [entries.some(([name]) => Object.hasOwn(outer, name)) ? record : { ...outer, ...recordOf(inner) }];
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'number') return value;
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}
