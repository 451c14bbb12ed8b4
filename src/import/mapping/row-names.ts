import { isMissing, isNumeric } from '../sheets/numbers.ts';
import { isBlank, type Row } from '../sheets/sheet.ts';
import type { Names } from './column-names.ts';
import { isOfItems, type MappedTable } from './draft.ts';
import { isShots } from './headings.ts';
import type { Role, Source } from './mapping.ts';

/** The names that a table's file, folder and sheet give every score in it. */
export function sourceNames({ table, from }: MappedTable, path: string): Names {
  const [folder = '', file = ''] = `/${path}`.split('/').slice(-2);
  // A run often has the time after its name.
  const stem = file.replace(/\.\w+$/, '').replace(/(?<=.)[_ -]\d{4}-?\d\d-?\d\d[T_ -]\d\d[-:]?\d\d([-:]?\d\d)?$/, '');
  const names: Partial<Record<Source, string>> = {
    file: stem,
    folder: folder || stem,
    sheet: table.sheet.title ?? stem,
  };
  return Object.fromEntries(
    from.flatMap(([role, source]) => (names[source] ? [[role, table.text(names[source])]] : [])),
  );
}

/** Reads one role from each row in turn. Several columns of one role make one name. Undefined where no column has it. */
export function nameReader(mapped: MappedTable, role: Role): ((cells: Row) => string) | undefined {
  const { table, roles, profiles } = mapped;
  const readers = profiles
    .filter(({ index }) => roles[index] === role)
    .map(({ index, heading, isMerged, filled }) => {
      // A group that is written once stands for the rows below it, where each row is a benchmark.
      const isWrittenOnce =
        role === 'group' && !roles.includes('model') && !isOfItems(mapped) && new Set(filled).size === filled.length;
      const continues = isWrittenOnce || (isMerged && (role === 'model' || role === 'benchmark' || role === 'item'));
      let above = '';
      return (cells: Row): string => {
        const cell = cells[index] ?? '';
        if (!continues || !isBlank(cell)) above = table.text(cell);
        if (role === 'model' || role === 'benchmark' || role === 'item') return above;
        // “None” is a setting or a subgroup like any other.
        if (isMissing(above) && !/^none$/i.test(above)) return '';
        if ((role !== 'condition' && role !== 'variant') || !isNumeric(above)) return above;
        return isShots(heading) ? `${above}-shot` : `${heading} ${above}`;
      };
    });
  if (readers.length < 2) return readers[0];
  return (cells) =>
    readers
      .map((read) => read(cells))
      .filter(Boolean)
      .join(', ');
}

export function qualified(name: string, difference: string | undefined): string {
  return difference ? `${name} (${difference})` : name;
}

export function joined(...parts: (string | undefined)[]): string | undefined {
  return parts.filter(Boolean).join(', ') || undefined;
}
