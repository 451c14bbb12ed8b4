import { greatest } from 'd3-array';
import { hashOf } from '../hash.ts';
import { nameKey } from '../names.ts';

/** Their text is kept, stored and shown. */
export const NAME_ROLES = ['model', 'benchmark', 'criterion', 'condition', 'variant', 'subgroup', 'group'] as const;
/** They only tell things apart. */
export const ID_ROLES = ['item', 'patient', 'rater', 'repeat'] as const;
export const SPREAD_ROLES = ['se', 'sd', 'n', 'ci', 'low', 'high', 'margin'] as const;
/** Free text, which is kept only from a table of whole benchmarks' scores. */
export const BENCHMARK_TEXTS = ['description', 'link', 'subcategory'] as const;
export const BENCHMARK_FACTS = ['scale', 'min', 'max', 'direction', 'access', 'alias', ...BENCHMARK_TEXTS] as const;
export const MODEL_FACTS = ['maker', 'weights', 'size', 'released'] as const;
/** Read only when the user asks to see the answers. */
export const TEXT_ROLES = ['prompt', 'answer', 'reference', 'reason', 'text'] as const;

export const ROLES = [
  'score',
  ...NAME_ROLES,
  ...ID_ROLES,
  ...SPREAD_ROLES,
  ...BENCHMARK_FACTS,
  ...MODEL_FACTS,
  ...TEXT_ROLES,
  'ignore',
] as const;

/** What a column means. */
export type Role = (typeof ROLES)[number];
export type SpreadRole = (typeof SPREAD_ROLES)[number];

export const SOURCES = ['file', 'folder', 'sheet', 'heading', 'row'] as const;
export type Source = (typeof SOURCES)[number];

/** The roles that a name or a heading can play. */
export const SOURCE_ROLES = [
  'model',
  'benchmark',
  'criterion',
  'condition',
  'subgroup',
  ...ID_ROLES,
  'ignore',
] as const;

export type SourceRole = (typeof SOURCE_ROLES)[number];

/** A role that no column holds. Headings such as “Heron_clarity” give two, in the order of their parts. */
export type From = readonly [role: SourceRole, source: Source];

export const LAYOUTS = ['rows', 'columns', 'long'] as const;
/** Models in rows, models in columns, or one row a score. */
export type Layout = (typeof LAYOUTS)[number];

export const MARGINS = ['se', 'ci', 'sd', 'ignore'] as const;
/** What a bare ± means. */
export type Margin = (typeof MARGINS)[number];

export const EVERY_OTHER = '*';

export interface TableMapping {
  /** By heading, by position as in “column 3”, or `*` for every other. */
  columns: ReadonlyMap<string, Role>;
  from: readonly From[];
  /** That of the only tables that it is for. Without one, it is for those with most of its headings. */
  signature?: string;
}

export function isOneOf<Kind extends string>(kinds: readonly Kind[], role: string | undefined): role is Kind {
  return kinds.some((kind) => kind === role);
}

/** Equal for tables with the same headings, and holds none of them. */
export function signatureOf(headings: readonly string[]): string {
  return hashOf(headings.map(nameKey));
}

export function positionName(column: number): string {
  return `column ${column + 1}`;
}

export function fittingMapping(tables: readonly TableMapping[], headings: readonly string[]): TableMapping | undefined {
  const [signature, keys] = [signatureOf(headings), new Set(headings.map(nameKey))];
  const overlap = ({ columns, signature: own }: TableMapping): number => {
    const shared = [...columns.keys()].filter((heading) => keys.has(nameKey(heading))).length;
    return own ? Number(own === signature) : shared / (keys.size + columns.size - shared);
  };
  const best = greatest(tables.toReversed(), overlap);
  return best && overlap(best) >= 0.5 ? best : undefined;
}

/** A later role or source replaces what was said of it before. */
export function withFrom(earlier: readonly From[], later: readonly From[]): From[] {
  const isReplaced = ([role, source]: From): boolean =>
    later.some((one) => one[1] === source || (one[0] === role && role !== 'ignore'));
  return [...earlier.filter((one) => !isReplaced(one)), ...later];
}
