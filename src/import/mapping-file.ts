import * as v from 'valibot';
import { CHOICES, type Decisions, MAPPING } from './decisions.ts';
import { checked } from './files/json.ts';
import { shownMapping, type TablePreview } from './mapping/preview.ts';
import { readVersioned } from './versioned.ts';

export const MAPPING_FORMAT = 'medhelm-explorer/mapping';
const VERSION = 1;

const { columns: benchmarks, ...others } = CHOICES.entries;
const FILE = v.strictObject({ format: v.string(), version: v.number(), ...MAPPING.entries, benchmarks, ...others });

/** Of all that is said, the fields that a schema has. */
function fieldsOf<Said extends object>({ entries }: { entries: object }, said: Said): Partial<Said> {
  return Object.fromEntries(Object.entries(said).filter(([field]) => field in entries)) as Partial<Said>;
}

export function readMappingFile(data: unknown, file: string): Decisions {
  readVersioned(data, file, { format: MAPPING_FORMAT, latest: VERSION, schema: v.object({}) });
  const said = checked(FILE, data, file, 'a mapping');
  return { mapping: fieldsOf(MAPPING, said), choices: fieldsOf(CHOICES, { ...said, columns: said.benchmarks }) };
}

export function mappingText({ mapping, choices: { columns: benchmarks, ...choices } }: Decisions): string {
  const file = { format: MAPPING_FORMAT, version: VERSION, ...fieldsOf(MAPPING, mapping), benchmarks, ...choices };
  const plain = (_: string, value: unknown): unknown =>
    value instanceof Map ? (value.size > 0 ? Object.fromEntries(value) : undefined) : value;
  return `${JSON.stringify(file, plain, 2)}\n`;
}

/** With every column's role written out, suggested or not, so that the same headings always read the same. */
export function wholeMapping({ mapping, choices }: Decisions, previews: readonly TablePreview[]): Decisions {
  return { mapping: { ...mapping, tables: previews.map(shownMapping) }, choices };
}
