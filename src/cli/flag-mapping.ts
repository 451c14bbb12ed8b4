import { readFile } from 'node:fs/promises';
import type { Decisions } from '../import/decisions.ts';
import { parseJson } from '../import/files/json.ts';
import { decodeText } from '../import/files/text.ts';
import { InputError, inputError, quoted } from '../import/input-error.ts';
import {
  EVERY_OTHER,
  type From,
  fittingMapping,
  isOneOf,
  positionName,
  ROLES,
  type Role,
  SOURCE_ROLES,
  SOURCES,
} from '../import/mapping/mapping.ts';
import { readMappingFile } from '../import/mapping-file.ts';
import { nameKey } from '../import/names.ts';
import type { Reading } from '../import/read.ts';
import { listed } from '../text/format.ts';
import type { Flags } from './arguments.ts';
import { columnUses, usesOf } from './flag-choices.ts';

/** The mapping that `--mapping` names, with what other flags say of the tables. */
export async function flagMapping(flags: Flags): Promise<Decisions> {
  const { mapping, choices } =
    flags.mapping === undefined ? { mapping: {}, choices: {} } : await savedMapping(flags.mapping);
  const columns = new Map<string, Role>();
  for (const { name: heading, value } of usesOf(flags, ['column'])) {
    const role = oneOf('column', 'role', value, ROLES);
    if ((columns.get(nameKey(heading)) ?? role) !== role)
      throw new InputError(`--column gives ${quoted(heading)} two roles.`);
    columns.set(nameKey(heading), role);
  }
  const from = usesOf(flags, ['from']).map(({ name, value }): From => {
    const pair = [oneOf('from', 'role', name, SOURCE_ROLES), oneOf('from', 'source', value, SOURCES)] as const;
    if (pair[1] === 'row' && pair[0] !== 'item') throw new InputError('--from: only an item can come from the row.');
    return pair;
  });
  const given = {
    everyTable: { columns, from },
    scores: columnUses(flags).map(({ name }) => name),
    layout: flags.layout,
    decimal: flags.decimal,
    margin: flags.margin,
    sheets:
      flags.sheet && new Map([[EVERY_OTHER, false], ...flags.sheet.map((name) => [nameKey(name), true] as const)]),
    ignoresConditions: isOneOf(['first', 'last', 'mean'], flags.duplicates) || undefined,
    hasRivalFiles: Boolean(flags.duplicates ?? flags.keep) || undefined,
  };
  return {
    mapping: { ...mapping, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) },
    choices,
  };
}

async function savedMapping(file: string): Promise<Decisions> {
  const bytes = await readFile(file).catch(() => {
    throw inputError({ file }, 'there is no such mapping, or it could not be opened.');
  });
  return readMappingFile(parseJson(decodeText(bytes, file), file), file);
}

function oneOf<Option extends string>(flag: string, kind: string, given: string, options: readonly Option[]): Option {
  const option = given.toLowerCase();
  if (isOneOf(options, option)) return option;
  throw new InputError(
    `--${flag}: there is no ${kind} ${quoted(given)}. Choose ${listed(options, options.length, 'or')}.`,
  );
}

/** Refuses the flags that name nothing in the tables. */
export function checkMapped(flags: Flags, { mapping }: Decisions, { previews, sheets, faults }: Reading): void {
  const idle = (['column', 'from', 'layout'] as const).find((flag) => flags[flag]);
  if (idle && previews.length + faults.length === 0)
    throw new InputError(`--${idle} applies to a table, and these files hold none.`);
  const titles = sheets.map(({ title }) => title);
  const absent = flags.sheet?.find((name) => !titles.some((title) => nameKey(title) === nameKey(name)));
  if (absent)
    throw new InputError(
      `--sheet: there is no sheet ${quoted(absent)}. ${titles.length > 0 ? `There are ${listed(titles.map(quoted), 12)}.` : 'No file has several.'}`,
    );
  if (faults.length > 0 && previews.length === 0) return;

  const headings = [...new Set(previews.flatMap((preview) => preview.headings))];
  const positions = previews.flatMap((preview) => preview.roles.map((_, column) => positionName(column)));
  const names = new Set([...headings, ...headings.map((one) => one.replace(/.* \/ /, '')), ...positions].map(nameKey));
  for (const heading of mapping.everyTable?.columns.keys() ?? [])
    if (heading !== EVERY_OTHER && !names.has(heading))
      throw new InputError(
        `--column: there is no heading ${quoted(heading)}. There are ${listed(headings.map(quoted), 30)}.`,
      );
  const { tables = [] } = mapping;
  if (tables.length > 0 && !previews.some((preview) => fittingMapping(tables, preview.headings)))
    throw inputError({ file: flags.mapping ?? '' }, 'this mapping is for a table with other headings.');
}
