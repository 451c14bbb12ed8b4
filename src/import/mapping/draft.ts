import { least } from 'd3-array';
import type { Mapping } from '../decisions.ts';
import { preference } from './headings.ts';
import { type From, isOneOf, type Role, type Source, type SourceRole, type TableMapping } from './mapping.ts';
import { looksLikeNames, type Profile, profilesOf } from './profile.ts';
import type { Table } from './table.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A table with a role for every column. */
export interface MappedTable {
  table: Table;
  path: string;
  profiles: Profile[];
  roles: Role[];
  from: From[];
  /** The part of the mapping that the user gave for these headings. */
  given?: TableMapping;
  /** What the user must confirm, by column or source. Each is a clause that quotes no cell. */
  doubts: Map<number | Source, string>;
  /** Why a column of figures is left out, by its position. */
  omissions: Map<number, string>;
}

/** What is known beyond the table itself. */
export interface Surroundings {
  path: string;
  mapping: Mapping;
  vocabulary: Vocabulary;
  /** Whose name tells it from other tables with the same headings, if there are any. */
  siblings?: 'file' | 'folder' | 'sheet';
  /** Another sheet of its file gives the same cells other scores. */
  hasRivalSheet?: boolean;
}

export const UNKNOWN = 'its meaning is not known';
export const NOT_NAMES = 'its text would be stored, and does not look like names';
export const SHEET_NAMES = 'the names of the sheets would be stored';

/** A mapping while it is suggested. The first role that a column is given stands, so the user's go in first. */
export class Draft {
  readonly table: Table;
  readonly profiles: Profile[];
  readonly from: From[] = [];
  readonly doubts: MappedTable['doubts'] = new Map();
  readonly omissions = new Map<number, string>();
  readonly roles = new Map<Profile, Role>();

  constructor(table: Table) {
    this.table = table;
    this.profiles = profilesOf(table);
  }

  /** The columns that have no role yet. */
  open(): Profile[] {
    return this.profiles.filter((column) => !this.roles.has(column));
  }

  /** Of the open columns whose headings mean this role, the one with the most usual heading. */
  headed(role: Role, fits: (column: Profile) => boolean = ({ kind }) => kind !== 'empty'): Profile | undefined {
    const candidates = this.open().filter((column) => column.known === role && fits(column));
    return least(candidates, ({ heading }) => preference(heading));
  }

  columns(...roles: Role[]): Profile[] {
    return this.profiles.filter((column) => isOneOf(roles, this.roles.get(column)));
  }

  has(role: Role): boolean {
    return this.columns(role).length > 0 || this.from.some(([one]) => one === role);
  }

  uses(source: Source): boolean {
    return this.from.some(([, one]) => one === source);
  }

  give(column: Profile | undefined, role: Role, doubt?: string): void {
    if (!column || this.roles.has(column)) return;
    this.roles.set(column, role);
    if (doubt) this.doubts.set(column.index, doubt);
  }

  /** For a role that stores the column's text. */
  giveNames(column: Profile, role: Role): void {
    if (looksLikeNames(column)) this.give(column, role);
    else this.give(column, 'ignore', NOT_NAMES);
  }

  omit(column: Profile, why: string): void {
    if (!this.roles.has(column)) this.omissions.set(column.index, why);
    this.give(column, 'ignore');
  }

  take(source: Source, roles: readonly SourceRole[], doubt?: string): void {
    if (this.uses(source)) return;
    this.from.push(...roles.map((role): From => [role, source]));
    if (doubt) this.doubts.set(source, doubt);
  }
}

export function isOfItems({ roles, from }: Pick<MappedTable, 'roles' | 'from'>): boolean {
  return roles.includes('item') || from.some(([role]) => role === 'item');
}
