import {
  type From,
  fittingMapping,
  type Mapping,
  type Role,
  type Source,
  type TableMapping,
} from '../../import/mapping/mapping.ts';
import type { TablePreview } from '../../import/mapping/preview.ts';
import { nameKey } from '../../import/names.ts';
import { counted } from '../../text/format.ts';
import { changeMapping, useDraft } from './picked-files.ts';

/** In the groups and the order of the menu. */
export const ROLE_NAMES: Record<string, Partial<Record<Role, string>>> = {
  '': { score: 'Score', ignore: 'Ignore' },
  'Names, which are kept': {
    model: 'Model',
    benchmark: 'Benchmark',
    criterion: 'Criterion or metric',
    subgroup: 'Subgroup',
    condition: 'Test condition',
    variant: 'Model variant',
    group: 'Benchmark group',
  },
  'Ids, which are only numbered': { item: 'Case', patient: 'Patient', rater: 'Rater', repeat: 'Repeat' },
  'Text, which is never stored': {
    prompt: 'Prompt',
    answer: 'Answer',
    reference: 'Reference answer',
    reason: 'Rater’s reason',
    text: 'Other text',
  },
  'About a score': {
    se: 'Standard error',
    sd: 'Standard deviation',
    n: 'Number of cases',
    ci: 'Interval',
    low: 'Lower limit',
    high: 'Upper limit',
    margin: 'Margin (±)',
  },
  'About a benchmark or a model': {
    scale: 'Scale',
    min: 'Lowest score',
    max: 'Highest score',
    direction: 'Direction',
    access: 'Access',
    alias: 'Benchmark id',
    description: 'Benchmark description (kept)',
    link: 'Benchmark link',
    subcategory: 'Subcategory',
    size: 'Model size (billions)',
    released: 'Release date',
    maker: 'Maker',
    weights: 'Open weights',
  },
};

export const SOURCE_NAMES: Record<Source, string> = {
  heading: 'Score headings',
  file: 'File name',
  folder: 'Folder name',
  sheet: 'Sheet name',
  row: 'Row order',
};

const PLURALS: Partial<Record<Role, string>> = { criterion: 'criteria', item: 'cases', condition: 'test conditions' };

export function filesText({ files: [first = '', ...others] }: TablePreview): string {
  return others.length > 0 ? `${first}, and ${counted(others.length, 'more table')} like it` : first;
}

export function roleName(role: Role): string {
  return Object.values(ROLE_NAMES).find((names) => names[role])?.[role] ?? role;
}

/** Such as “Models, then criteria” for headings, and “The model” for a file. */
export function sourceMeaning(source: Source, roles: readonly Role[]): string {
  const [role = 'ignore'] = roles;
  if (role === 'ignore') return 'Nothing';
  if (source !== 'heading') return `The ${role === 'criterion' ? role : roleName(role).toLowerCase()}`;
  return roles
    .map((one) => PLURALS[one] ?? `${one}s`)
    .join(', then ')
    .replace(/^./, (first) => first.toUpperCase());
}

export function rolesFrom({ from }: Pick<TablePreview, 'from'>, source: Source): Role[] {
  return from.flatMap(([role, one]) => (one === source && role !== 'ignore' ? role : []));
}

function setTable({ signature }: TablePreview, table: TableMapping): void {
  const { mapping } = useDraft.getState();
  const others = mapping.tables?.filter((one) => one.signature !== signature) ?? [];
  changeMapping({ tables: [...others, { ...table, signature }] });
}

/** Only what the user has said is recorded, so that the suggestions for the rest can follow it. */
export function setRole(preview: TablePreview, { tables = [] }: Mapping, column: number, role: Role): void {
  const { columns = [], from = [] } = fittingMapping(tables, preview.headings) ?? {};
  setTable(preview, {
    columns: new Map(columns).set(preview.headings[column] ?? '', role),
    from: from.filter(([one]) => one !== role || role === 'ignore'),
  });
}

export function setSource(
  preview: TablePreview,
  { tables = [] }: Mapping,
  source: Source,
  roles: readonly Role[],
): void {
  const { columns = new Map(), from = [] } = fittingMapping(tables, preview.headings) ?? {};
  const others = from.filter(([role, one]) => one !== source && (role === 'ignore' || !roles.includes(role)));
  const { everyTable } = useDraft.getState().mapping;
  // An answer about all the files would overrule this.
  if (everyTable?.from.some(([, one]) => one === source)) changeMapping({ everyTable: undefined });
  setTable(preview, { columns, from: [...others, ...roles.map((role): From => [role, source])] });
}

export function setSheets(names: readonly string[], isRead: boolean): void {
  const sheets = new Map(useDraft.getState().mapping.sheets);
  for (const name of names) sheets.set(nameKey(name), isRead);
  changeMapping({ sheets });
}

export function acceptRoles(preview: TablePreview): void {
  const { headings, roles, from } = preview;
  setTable(preview, {
    columns: new Map(headings.map((heading, column) => [heading, roles[column] ?? 'ignore'])),
    from,
  });
}
