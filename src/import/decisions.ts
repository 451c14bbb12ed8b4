import * as v from 'valibot';
import { entriesOf, isRecord } from './files/json.ts';
import { type Layout, MARGINS, ROLES, SOURCE_ROLES, SOURCES, type TableMapping } from './mapping/mapping.ts';
import { nameKey } from './names.ts';
import { DECIMAL_MARKS } from './sheets/numbers.ts';

export const DUPLICATE_RULES = ['newest', 'first', 'last', 'mean', 'both'] as const;
export const JURY_FLOOR_RULES = ['keep', 'missing'] as const;
/** A blank or failed case scores the worst, is left out for every model, or is left out for its own model alone. */
export const BLANK_RULES = ['failures', 'omit', 'own'] as const;
export type BlankRule = (typeof BLANK_RULES)[number];

/** An object, read as a map by the `nameKey` of its keys. */
function byName<Value>(value: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Map<string, Value>> {
  return v.pipe(
    entriesOf(value),
    v.transform((entries) => new Map(Array.from(entries, ([name, one]) => [nameKey(name), one]))),
  );
}

const finite = v.pipe(v.number(), v.finite());
const range = v.pipe(
  v.object({ min: finite, max: finite }),
  v.check(({ min, max }) => min < max),
);
const scale = v.union([v.literal('unbounded'), range]);

const tableMapping: v.GenericSchema<unknown, TableMapping> = v.strictObject({
  columns: entriesOf(v.picklist(ROLES)),
  from: v.optional(v.array(v.tuple([v.picklist(SOURCE_ROLES), v.picklist(SOURCES)])), []),
  signature: v.optional(v.string()),
});

export const MAPPING = v.object({
  /** Of those that fit a table, the last. */
  tables: v.optional(v.array(tableMapping)),
  /** Whether to read a sheet, by its name, or a file that has only one, by its path. `*` is every other sheet. */
  sheets: v.optional(byName(v.boolean())),
  decimal: v.optional(v.picklist(DECIMAL_MARKS)),
  margin: v.optional(v.picklist(MARGINS)),
  /** Rows or sheets that differ only by a condition are repeats, for a rule on duplicates to settle. */
  ignoresConditions: v.optional(v.boolean()),
  /** Files that rate the same items are runs to choose between, and are not pooled. */
  hasRivalFiles: v.optional(v.boolean()),
});

/** What the user has said of how to read their tables. The rest is suggested. */
export interface Mapping extends v.InferOutput<typeof MAPPING> {
  /** It overrides `tables`. */
  everyTable?: TableMapping;
  layout?: Layout;
  /** Headings of figures that the user has given a scale, a direction or the like, and so has called scores. */
  scores?: readonly string[];
}

const columnChoice = v.strictObject({
  /** Leave it out, make it a benchmark of the user's own, or rank it with the published one of that id. */
  use: v.optional(v.union([v.picklist(['skip', 'own']), v.object({ sameAs: v.string() })])),
  /** The scale that the file's scores are on. */
  scale: v.optional(scale),
  lowerIsBetter: v.optional(v.boolean()),
  isSafety: v.optional(v.boolean()),
  /** Empty for none. */
  group: v.optional(v.string()),
});
export type ColumnChoice = v.InferOutput<typeof columnChoice>;

/** An empty maker and null weights are not known, whatever the file says. */
const modelChoice = v.strictObject({ creator: v.optional(v.string()), openWeights: v.nullish(v.boolean()) });
export type ModelChoice = v.InferOutput<typeof modelChoice>;

export const CHOICES = v.object({
  /** By `InputColumn.key`, or by its hash where the name itself must not be kept. */
  columns: v.optional(byName(columnChoice)),
  /** New names, by the name that the file gives. */
  modelNames: v.optional(byName(v.string())),
  models: v.optional(byName(modelChoice)),
  /** The figure to rank a tool's runs by, by `Alternative.key`. */
  measures: v.optional(entriesOf(v.string())),
  /** For every column whose scale neither the file nor the release settles. */
  scale: v.optional(scale),
  /** The runs whose scores stay where two clash, by name; of two, the later in this list. */
  keep: v.optional(v.array(v.string())),
  /** For the clashes that `keep` leaves open. */
  duplicates: v.optional(v.picklist(DUPLICATE_RULES)),
  /** For scores and items that no judge gave. */
  juryFloor: v.optional(v.picklist(JURY_FLOOR_RULES)),
  blanks: v.optional(v.picklist(BLANK_RULES)),
});

/** What the user has said of the scores once they are read. Everything else takes the plan's default. */
export type Choices = v.InferOutput<typeof CHOICES>;

/** The two are apart so that a new choice does not have the files read again. */
export interface Decisions {
  mapping: Mapping;
  choices: Choices;
}

/** A list in the change adds to the earlier one, and a map changes only its own keys. Any other value replaces. */
export function withChange<Said extends Mapping | Choices>(earlier: Said, change: Said | undefined): Said {
  const changed = Object.entries(change ?? {}).map(([field, value]) => {
    const before = earlier[field as keyof Said];
    if (Array.isArray(before) && Array.isArray(value)) return [field, [...before, ...value]];
    if (!(before instanceof Map && value instanceof Map)) return [field, value];
    const merged = new Map(before);
    for (const [key, one] of value) merged.set(key, isRecord(one) ? { ...before.get(key), ...one } : one);
    return [field, merged];
  });
  return change ? { ...earlier, ...Object.fromEntries(changed) } : earlier;
}
