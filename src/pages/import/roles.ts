import { type From, type Role, type Source, type SourceRole, withFrom } from '../../import/mapping/mapping.ts';
import type { TablePreview } from '../../import/mapping/preview.ts';
import { capitalized } from '../../text/format.ts';
import { decide, useDraft } from './picked-files.ts';

/** In the groups and the order of the menu. */
const ROLE_NAMES: Record<string, Partial<Record<Role, string>>> = {
  '': { score: 'Score', ignore: 'Ignore' },
  'Names, which are stored': {
    model: 'Model',
    benchmark: 'Benchmark',
    criterion: 'Criterion or metric',
    subgroup: 'Subgroup',
    condition: 'Test condition',
    variant: 'Model variant',
    group: 'Benchmark group',
  },
  'Ids, which are stored only as numbers': { item: 'Case', patient: 'Patient', rater: 'Rater', repeat: 'Repeat' },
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
    description: 'Benchmark description (stored)',
    link: 'Benchmark link',
    subcategory: 'Subcategory',
    size: 'Model size (billions)',
    released: 'Release date',
    maker: 'Maker',
    weights: 'Open weights',
  },
};

export const ROLE_OPTIONS = Object.entries(ROLE_NAMES).flatMap(([group, names]) =>
  Object.entries(names).map(([id, name]) => ({ id: id as Role, name, group })),
);

const PLURALS: Partial<Record<Role, string>> = { criterion: 'criteria', item: 'cases', condition: 'test conditions' };

function roleName(role: Role | undefined): string {
  return ROLE_OPTIONS.find(({ id }) => id === role)?.name.toLowerCase() ?? '';
}

/** Such as “Models, then criteria” for headings, and “The model” for a file. */
export function sourceMeaning(source: Source, roles: readonly Role[]): string {
  if (roles[0] === 'ignore') return 'Nothing';
  if (source !== 'heading') return `The ${roleName(roles[0])}`;
  return capitalized(roles.map((role) => PLURALS[role] ?? `${role}s`).join(', then '));
}

export function rolesFrom({ from }: TablePreview, source: Source): SourceRole[] {
  const roles = from.flatMap(([role, one]) => (one === source && role !== 'ignore' ? role : []));
  return roles.length > 0 ? roles : ['ignore'];
}

export function guessText(preview: TablePreview, about: number | Source): string {
  if (typeof about !== 'number') return `taken as ${sourceMeaning(about, rolesFrom(preview, about)).toLowerCase()}`;
  return preview.roles[about] === 'ignore' ? 'ignored' : `taken as the ${roleName(preview.roles[about])} column`;
}

/** Only what the user has said is recorded, so that the suggestions for the rest can follow it. */
function changeTable(
  { signature, given }: TablePreview,
  columns: [string, Role][],
  from: (earlier: From[]) => From[],
): void {
  // A large file may not yet have been read by the last change.
  const earlier = useDraft.getState().mapping.tables?.findLast((one) => one.signature === signature) ?? given;
  const table = {
    signature,
    columns: new Map([...(earlier?.columns ?? []), ...columns]),
    from: from([...(earlier?.from ?? [])]),
  };
  decide({ mapping: { tables: [table] } });
}

export function setRole(preview: TablePreview, column: number, role: Role): void {
  changeTable(preview, [[preview.headings[column] ?? '', role]], (from) =>
    from.filter(([one]) => one !== role || role === 'ignore'),
  );
}

export function setSource(preview: TablePreview, source: Source, roles: readonly SourceRole[]): void {
  // An answer about all the files would overrule this.
  if (useDraft.getState().mapping.everyTable?.from.some(([, one]) => one === source))
    decide({ mapping: { everyTable: undefined } });
  changeTable(preview, [], (from) =>
    withFrom(
      from,
      roles.map((role) => [role, source]),
    ),
  );
}
