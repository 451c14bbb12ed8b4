import type { Choices, Decisions } from '../import/decisions.ts';
import { hashOf } from '../import/hash.ts';
import { positionName, type TableMapping } from '../import/mapping/mapping.ts';
import type { TablePreview } from '../import/mapping/preview.ts';
import { mappingText, readMappingFile } from '../import/mapping-file.ts';

const KEY = 'medhelm-explorer/mappings';
const MOST_REMEMBERED = 50;

/** The latest last. None where the browser keeps nothing, or where a later version wrote them. */
export function rememberedMappings(): Decisions[] {
  try {
    return (JSON.parse(localStorage.getItem(KEY) ?? '[]') as unknown[]).map((one) => readMappingFile(one, KEY));
  } catch {
    return [];
  }
}

export function rememberedTables(): TableMapping[] {
  return rememberedMappings().flatMap(({ mapping }) => mapping.tables ?? []);
}

/** What was said of the benchmarks when one of these tables was last imported. */
export function rememberedChoices(previews: readonly TablePreview[]): Choices['columns'] {
  const own = rememberedMappings().filter((one) => isOfAny(one, previews));
  return own.length > 0 ? new Map(own.flatMap(({ choices }) => [...(choices.columns ?? [])])) : undefined;
}

/** Columns are kept by their positions, and headings and benchmarks by hashes, so that no cell's text is stored. */
export function remember(previews: readonly TablePreview[], columns: Choices['columns']): void {
  const tables = previews.map(({ signature, roles, from }) => ({
    signature,
    columns: new Map(roles.map((role, column) => [positionName(column), role] as const)),
    from,
  }));
  const earlier = rememberedChoices(previews) ?? [];
  const hashed = new Map(earlier);
  for (const [key, { group: _, ...choice }] of columns ?? [])
    hashed.set(hashOf(key), { ...hashed.get(hashOf(key)), ...choice });
  store([...othersThan(previews), { mapping: { tables }, choices: { columns: hashed } }]);
}

export function forget(previews: readonly TablePreview[]): void {
  store(othersThan(previews));
}

function othersThan(previews: readonly TablePreview[]): Decisions[] {
  return rememberedMappings().filter((one) => !isOfAny(one, previews));
}

function isOfAny({ mapping }: Decisions, previews: readonly TablePreview[]): boolean {
  return previews.some(({ signature }) => mapping.tables?.some((table) => table.signature === signature));
}

function store(all: readonly Decisions[]): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(all.slice(-MOST_REMEMBERED).map((one) => JSON.parse(mappingText(one)))));
  } catch {
    // The same questions are then asked again.
  }
}
