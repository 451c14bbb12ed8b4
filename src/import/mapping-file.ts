import * as v from 'valibot';
import { BLANK_RULES, type Choices, DUPLICATE_RULES, JURY_FLOOR_RULES } from './combine/choices.ts';
import { checked, entriesOf, recordOf } from './files/json.ts';
import { inputError } from './input-error.ts';
import { MARGINS, type Mapping, ROLES, SOURCE_ROLES, SOURCES } from './mapping/mapping.ts';
import type { TablePreview } from './mapping/preview.ts';
import { nameKey } from './names.ts';
import { DECIMAL_MARKS } from './sheets/numbers.ts';

export const MAPPING_FORMAT = 'medhelm-explorer/mapping';
const VERSION = 1;

/** Everything that the user has settled about some files. */
export interface Decisions {
  mapping: Mapping;
  choices: Choices;
}

const end = v.pipe(v.number(), v.finite());
const scale = v.union([
  v.literal('unbounded'),
  v.pipe(
    v.object({ min: end, max: end }),
    v.check(({ min, max }) => min < max),
  ),
]);

function byName<Schema extends v.GenericSchema>(
  value: Schema,
): v.GenericSchema<unknown, Map<string, v.InferOutput<Schema>>> {
  return v.pipe(
    entriesOf(value),
    v.transform((entries) => new Map(Array.from(entries, ([name, one]) => [nameKey(name), one]))),
  );
}

const schema = v.strictObject({
  format: v.literal(MAPPING_FORMAT),
  version: v.literal(VERSION),
  tables: v.optional(
    v.array(
      v.strictObject({
        columns: entriesOf(v.picklist(ROLES)),
        from: v.optional(v.array(v.tuple([v.picklist(SOURCE_ROLES), v.picklist(SOURCES)])), []),
        signature: v.optional(v.string()),
      }),
    ),
  ),
  sheets: v.optional(byName(v.boolean())),
  decimal: v.optional(v.picklist(DECIMAL_MARKS)),
  margin: v.optional(v.picklist(MARGINS)),
  ignoresConditions: v.optional(v.boolean()),
  hasRivalFiles: v.optional(v.boolean()),
  benchmarks: v.optional(
    byName(
      v.strictObject({
        use: v.optional(v.union([v.picklist(['skip', 'own']), v.object({ sameAs: v.string() })])),
        scale: v.optional(scale),
        lowerIsBetter: v.optional(v.boolean()),
        isSafety: v.optional(v.boolean()),
        group: v.optional(v.string()),
      }),
    ),
  ),
  modelNames: v.optional(byName(v.string())),
  models: v.optional(byName(v.strictObject({ creator: v.optional(v.string()), openWeights: v.nullish(v.boolean()) }))),
  measures: v.optional(entriesOf(v.string())),
  scale: v.optional(scale),
  keep: v.optional(v.array(v.string())),
  duplicates: v.optional(v.picklist(DUPLICATE_RULES)),
  juryFloor: v.optional(v.picklist(JURY_FLOOR_RULES)),
  blanks: v.optional(v.picklist(BLANK_RULES)),
});

export function readMappingFile(data: unknown, file: string): Decisions {
  const { format, version } = recordOf(data);
  if (format !== MAPPING_FORMAT) throw inputError({ file }, 'it is not a mapping that this program saved.');
  if (version !== VERSION)
    throw inputError({ file }, 'it is in another version of the format. Update MedHELM Explorer to open it.');
  const {
    format: _,
    version: __,
    tables,
    sheets,
    decimal,
    margin,
    ignoresConditions,
    hasRivalFiles,
    benchmarks,
    ...choices
  } = checked(schema, data, file, 'a mapping');
  return {
    mapping: { tables, sheets, decimal, margin, ignoresConditions, hasRivalFiles },
    choices: { ...choices, columns: benchmarks },
  };
}

export function mappingText({ mapping, choices: { columns, ...choices } }: Decisions): string {
  const { tables, sheets, decimal, margin, ignoresConditions, hasRivalFiles } = mapping;
  const file = {
    format: MAPPING_FORMAT,
    version: VERSION,
    tables,
    sheets,
    decimal,
    margin,
    ignoresConditions,
    hasRivalFiles,
    benchmarks: columns,
    ...choices,
  };
  const plain = (_: string, value: unknown): unknown =>
    value instanceof Map ? (value.size > 0 ? Object.fromEntries(value) : undefined) : value;
  return `${JSON.stringify(file, plain, 2)}\n`;
}

/** With every column's role written out, suggested or not, so that the same headings always read the same. */
export function wholeMapping({ mapping, choices }: Decisions, previews: readonly TablePreview[]): Decisions {
  const tables = previews.map(({ headings, roles, from }) => ({
    columns: new Map(headings.map((heading, column) => [heading, roles[column] ?? 'ignore'] as const)),
    from,
  }));
  return { mapping: { ...mapping, tables }, choices };
}
