import { isMissing, isNumeric } from '../sheets/numbers.ts';
import { isBlank, type Row } from '../sheets/sheet.ts';
import type { Names } from './column-names.ts';
import { isOfItems, type MappedTable } from './draft.ts';
import type { Fact } from './facts.ts';
import { isAggregate, isShots } from './headings.ts';
import { BENCHMARK_FACTS, ID_ROLES, isOneOf, NAME_ROLES, type Role, type Source } from './mapping.ts';

/** One row at a time, in one object, since there may be millions. */
export interface NamedRow<Tests> {
  cells: Row;
  index: number;
  /** From its cells, and from the names of its file, folder and sheet. */
  names: Names;
  /** What its scores belong to. */
  tests: Tests;
}

interface RowReading<Tests> {
  /** Called once for all the rows that name and describe the same benchmark. */
  testsOf(names: Names, facts: Fact[], cells: Row): Tests;
  visit(row: NamedRow<Tests>): void;
  /** Takes the word by which a row without a name says that it sums up others. */
  onTotal(word: string): void;
  /** Whether a row with this name in the place of a model is to be left out. */
  isLeftOut(model: string, cells: Row): boolean;
  onProgress?(share: number): void;
}

export function eachRow<Tests>(
  mapped: MappedTable,
  { testsOf, visit, onTotal, isLeftOut, onProgress }: RowReading<Tests>,
): void {
  const { table, roles } = mapped;
  const given = sourceNames(mapped);
  const readers = [...NAME_ROLES, ...ID_ROLES]
    .filter((role) => roles.includes(role))
    .map((role) => ({ role, read: nameReader(mapped, role) }));
  const describing = [...roles.keys()].filter((column) =>
    isOneOf(['benchmark', 'criterion', 'condition', 'group', ...BENCHMARK_FACTS], roles[column]),
  );
  const factColumns = describing.filter((column) => isOneOf(BENCHMARK_FACTS, roles[column]));
  const listsModels = roles.includes('model');
  const known = new Map<string, Tests>();
  const names = { ...given };
  let row: NamedRow<Tests> | undefined;

  table.each((cells, index) => {
    for (const { role, read } of readers) names[role] = read(cells) || given[role] || '';
    const isUnnamed = names.model === '' || names.benchmark === '' || names.item === '';
    const total = isUnnamed && cells.map(table.text).find(isAggregate);
    if (total) onTotal(total);
    if (total || (names.model && listsModels && isLeftOut(names.model, cells))) return;

    const above = row?.cells;
    if (!row || describing.some((column) => cells[column] !== above?.[column])) {
      const facts = factColumns.map((at) => ({
        role: roles[at] as Role,
        heading: table.headings[at] ?? '',
        text: table.text(cells[at]),
        place: table.placeOf(index, at),
      }));
      const key = [
        names.benchmark,
        names.criterion,
        names.condition,
        names.group,
        ...facts.map(({ text }) => text),
      ].join('\n');
      const tests = known.get(key) ?? testsOf(names, facts, cells);
      known.set(key, tests);
      row = { cells, index, names, tests };
    }
    row.cells = cells;
    row.index = index;
    visit(row);
  }, onProgress);
}

function sourceNames({ table, path, from }: MappedTable): Names {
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

/** Reads one role from each row in turn. Several columns of one role make one name. */
function nameReader(mapped: MappedTable, role: Role): (cells: Row) => string {
  const { table, roles, profiles } = mapped;
  const isKey = role === 'model' || role === 'benchmark' || role === 'item';
  const readers = profiles
    .filter(({ index }) => roles[index] === role)
    .map(({ index, heading, isMerged, filled }) => {
      // A group that is written once stands for the rows below it, where each row is a benchmark.
      const isWrittenOnce =
        role === 'group' && !roles.includes('model') && !isOfItems(mapped) && new Set(filled).size === filled.length;
      const continues = isWrittenOnce || (isMerged && isKey);
      function nameIn(text: string): string {
        if (isKey) return text;
        // “None” is a setting or a subgroup like any other.
        if (isMissing(text) && !/^none$/i.test(text)) return '';
        if ((role !== 'condition' && role !== 'variant') || !isNumeric(text)) return text;
        return isShots(heading) ? `${text}-shot` : `${heading} ${text}`;
      }
      let [written, name]: [Row[number], string] = ['', ''];
      return (cells: Row): string => {
        const cell = cells[index] ?? '';
        if (cell !== written && !(continues && isBlank(cell))) [written, name] = [cell, nameIn(table.text(cell))];
        return name;
      };
    });
  return readers.length === 1 && readers[0]
    ? readers[0]
    : (cells) => joined(...readers.map((read) => read(cells))) ?? '';
}

export function qualified(name: string, difference: string | undefined): string {
  return difference ? `${name} (${difference})` : name;
}

export function joined(...parts: (string | undefined)[]): string | undefined {
  return parts.filter(Boolean).join(', ') || undefined;
}
