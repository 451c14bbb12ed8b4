import { type From, isOneOf, type Mapping, NAME_ROLES, type Role, type Source } from './mapping.ts';
import type { Profile } from './profile.ts';
import type { Table } from './table.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Something that the user must confirm or correct before the table is read. */
export interface Doubt {
  about: number | Source;
  /** A clause that can follow a heading. It never quotes a cell. */
  why: string;
}

/** A table with a role for every column. */
export interface MappedTable {
  table: Table;
  profiles: Profile[];
  roles: Role[];
  from: From[];
  doubts: Doubt[];
  /** Why a column of figures is left out, by its position. */
  omissions: Map<number, string>;
}

/** What is known beyond the table itself. */
export interface Surroundings {
  mapping: Mapping;
  vocabulary: Vocabulary;
  /** Whose name tells it from other tables with the same headings, if there are any. */
  siblings?: 'file' | 'folder' | 'sheet';
  /** Another sheet of its file gives the same cells other scores. */
  hasRivalSheet?: boolean;
}

/** A mapping while it is suggested. The first role that a column is given stands, so the user's go in first. */
export class Draft {
  readonly table: Table;
  readonly profiles: Profile[];
  readonly from: From[];
  readonly doubts: Doubt[] = [];
  readonly omissions = new Map<number, string>();
  private readonly roles = new Map<Profile, Role>();

  constructor(table: Table, profiles: Profile[], from: readonly From[]) {
    this.table = table;
    this.profiles = profiles;
    this.from = [...from];
  }

  /** The columns that have no role yet. */
  open(): Profile[] {
    return this.profiles.filter((column) => !this.roles.has(column));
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
    if (doubt) this.doubts.push({ about: column.index, why: doubt });
  }

  omit(column: Profile, why: string): void {
    if (!this.roles.has(column)) this.omissions.set(column.index, why);
    this.give(column, 'ignore');
  }

  take(source: Source, roles: readonly Role[], doubt?: string): void {
    if (this.uses(source)) return;
    this.from.push(...roles.map((role): From => [role, source]));
    if (doubt) this.doubts.push({ about: source, why: doubt });
  }

  finished(): MappedTable {
    const { table, profiles, from, doubts, omissions } = this;
    return {
      table,
      profiles,
      from,
      doubts,
      omissions,
      roles: profiles.map((column) => this.roles.get(column) ?? 'ignore'),
    };
  }
}

export function isOfItems({ roles, from }: Pick<MappedTable, 'roles' | 'from'>): boolean {
  return roles.includes('item') || from.some(([role]) => role === 'item');
}

export function keepsText(role: Role): boolean {
  return isOneOf(NAME_ROLES, role);
}

export const UNKNOWN = 'its meaning is not known';
export const NOT_NAMES = 'its text would be kept, and does not look like names';
