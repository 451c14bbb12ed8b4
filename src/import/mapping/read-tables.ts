import { group, groups } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import { listed } from '../../text/format.ts';
import type { Offered } from '../files/input-file.ts';
import { InputError, inputError, quoted } from '../input-error.ts';
import { nameKey } from '../names.ts';
import { type Findings, OpenQuestion, type ResultTable } from '../observations.ts';
import { isNumeric } from '../sheets/numbers.ts';
import { NotATable, type Sheet, TABLE_SHAPE } from '../sheets/sheet.ts';
import { isOfItems, type MappedTable, type Surroundings } from './draft.ts';
import { knownRole } from './headings.ts';
import { EVERY_OTHER, signatureOf } from './mapping.ts';
import { doubtText, previewOf, type TablePreview } from './preview.ts';
import { holdsFigures } from './profile.ts';
import { RatingPool } from './rating-pool.ts';
import { readRatings } from './ratings.ts';
import type { TableReading } from './reading.ts';
import { qualified } from './rows.ts';
import { mapTable } from './suggest.ts';
import { readSummary } from './summary.ts';
import { type Table, tableOf } from './table.ts';
import { withModels } from './vocabulary.ts';

export interface GivenSheet extends Offered {
  sheet: Sheet;
}

export interface TableFindings extends Findings {
  previews: TablePreview[];
  /** Of the files that have several. */
  sheets: { path: string; title: string; isRead: boolean }[];
}

/** Maps each sheet, and applies the mapping where nothing is in doubt. */
export function readTables(sheets: readonly GivenSheet[], reading: TableReading): TableFindings {
  const { mapping, answers } = reading;
  const found: TableFindings = { tables: [], questions: [], faults: [], skipped: [], previews: [], sheets: [] };
  function attempt<Result>({ path, folder, sheet }: GivenSheet, work: () => Result): Result[] {
    try {
      return [work()];
    } catch (error) {
      if (error instanceof OpenQuestion) found.questions.push(error.question);
      else if (error instanceof NotATable && (folder || sheet.title))
        found.skipped.push({ what: sheet.file, why: 'no scores' });
      else if (error instanceof InputError) found.faults.push({ path, text: error.message });
      else throw error;
      return [];
    }
  }

  const tables = sheets.flatMap((given) => {
    const { file, title, omission } = given.sheet;
    const wish = (title ? [title, EVERY_OTHER] : [file])
      .map((name) => mapping.sheets?.get(nameKey(name)))
      .find((one) => one !== undefined);
    const isRead = wish ?? !omission;
    if (title && omission !== 'no scores') found.sheets.push({ path: given.path, title, isRead });
    if (!isRead) found.skipped.push({ what: file, why: (wish === undefined && omission) || 'left out by you' });
    return isRead ? attempt(given, () => ({ ...given, table: tableOf(given.sheet) })) : [];
  });
  const vocabulary = withModels(
    reading.vocabulary,
    tables.flatMap(({ table }) => modelsIn(table)),
  );
  const alike = group(tables, ({ table }) => signatureOf(table.headings));
  const scoresByCell = new Map(
    tables.map(({ table }) => [table, table.sheet.title ? cellsOf(table) : new Map<string, string>()]),
  );
  const mapped = tables.flatMap((one) => {
    const siblings = siblingsOf(one, alike.get(signatureOf(one.table.headings)) ?? []);
    const hasRivalSheet = tables.some(
      (other) =>
        other !== one &&
        other.path === one.path &&
        mostlyDiffer(scoresByCell.get(one.table), scoresByCell.get(other.table)),
    );
    if (hasRivalSheet && mapping.ignoresConditions)
      found.skipped.push({
        what: 'the sheets’ names',
        why: 'scores that differ only by them are taken as repeats, since a rule for duplicates is given',
      });
    return attempt(one, () => ({
      ...one,
      mapped: withScores(mapTable(one.table, { mapping, vocabulary, siblings, hasRivalSheet })),
    }));
  });

  for (const [signature, own] of group(mapped, ({ table }) => signatureOf(table.headings))) {
    const shown = own.find((one) => one.mapped.doubts.length > 0) ?? (own[0] as (typeof own)[number]);
    found.previews.push(
      previewOf(
        shown,
        signature,
        own.map(({ sheet }) => sheet),
      ),
    );
    if (shown.mapped.doubts.length > 0)
      found.questions.push({ kind: 'roles', subject: signature, text: doubtText(shown.mapped) });
  }
  if (found.questions.length > 0 && !answers) return found;

  const pools = new Map<unknown, { pool: RatingPool; given: GivenSheet }>();
  for (const one of mapped) {
    const { path, mapped: own } = one;
    for (const [column, why] of own.omissions)
      found.skipped.push({ what: quoted(own.table.headings[column] ?? ''), why, isColumn: true });
    attempt(one, () => {
      checkComplete(own);
      if (!isOfItems(own)) return void found.tables.push({ ...readSummary(own, path, mapping, vocabulary), path });
      const key = mapping.hasRivalFiles ? one : undefined;
      const { pool } = getOrCompute(pools, key, () => ({ pool: new RatingPool(one.sheet.file), given: one }));
      readRatings(own, path, pool, { ...reading, vocabulary });
    });
  }
  if (found.faults.length === 0)
    for (const { pool, given } of pools.values())
      attempt(given, () => found.tables.push({ ...pool.result(answers), path: given.path }));
  for (const [, own] of groups(found.tables, ({ path }) => path)) nameConditions(own);
  return found;
}

/** One table may list the models that another has as its headings. */
function modelsIn(table: Table): string[] {
  const column = table.headings.findIndex((heading) => knownRole(heading) === 'model');
  return table.sheet.title && column >= 0 ? table.sample.map((cells) => table.text(cells[column])) : [];
}

function siblingsOf({ path }: Offered, alike: readonly Offered[]): Surroundings['siblings'] {
  const nameOf = (one: string): string => one.replace(/.*\//, '');
  if (alike.length < 2) return undefined;
  if (alike.filter((one) => one.path === path).length > 1) return 'sheet';
  return alike.filter((one) => nameOf(one.path) === nameOf(path)).length > 1 ? 'folder' : 'file';
}

/** Each figure, by its heading and the words of its row. */
function cellsOf({ sample, headings, text }: Table): Map<string, string> {
  return new Map(
    sample.flatMap((cells) => {
      const name = cells
        .filter((cell) => !isNumeric(cell) && cell !== '')
        .map(text)
        .join();
      return cells.flatMap((cell, column) =>
        isNumeric(cell) ? [[nameKey(`${name}\n${headings[column]}`), String(cell)] as const] : [],
      );
    }),
  );
}

/** Sheets that only repeat each other agree on nearly every cell that they share. */
function mostlyDiffer(one = new Map<string, string>(), other = new Map<string, string>()): boolean {
  const shared = [...one].filter(([cell]) => other.has(cell));
  const different = shared.filter(([cell, score]) => other.get(cell) !== score);
  return different.length > 0 && different.length * 2 >= shared.length;
}

/** What has no figures may be a letter, so none of it is shown in a message. */
function withScores(mapped: MappedTable): MappedTable {
  const { table, roles, profiles } = mapped;
  const { file } = table.sheet;
  const hasTies = profiles.some(
    ({ filled, kind }) =>
      kind === 'text' && filled.some((cell) => /^(tie|same|both|equal|neither)$/i.test(String(cell))),
  );
  if (hasTies && !profiles.some(({ kind, index }) => kind === 'number' && roles[index] === 'score'))
    throw inputError(
      { file },
      'it seems to say which of two answers was preferred. Preferences cannot be ranked here: give each answer a score.',
    );
  if (
    roles.includes('score') ||
    profiles.some(
      (column) => holdsFigures(column) && roles[column.index] !== 'item' && roles[column.index] !== 'prompt',
    )
  )
    return mapped;
  if (roles.includes('reference') || roles.includes('answer'))
    throw inputError({ file }, 'it holds answers, but no scores. Mark each answer 1 or 0, or pass or fail.');
  throw new NotATable(file, `no column of it holds scores. ${TABLE_SHAPE}`);
}

function checkComplete({ table, roles, from }: MappedTable): void {
  const { file } = table.sheet;
  const isNamed = roles.includes('model') || from.some(([role]) => role === 'model');
  const lack = !roles.includes('score')
    ? `no column is taken as a score. Its headings are ${listed(table.headings.map(quoted), 12)}.`
    : !isNamed && 'nothing is taken to name its models.';
  if (lack) throw new OpenQuestion({ kind: 'roles', text: `${file}: ${lack}` });
}

/** A condition is named only where the same benchmark has another. */
function nameConditions(tables: readonly ResultTable[]): void {
  for (const alike of group(
    tables.flatMap(({ series }) => series),
    ({ label }) => nameKey(label),
  ).values()) {
    if (new Set(alike.map(({ condition }) => condition)).size === 1) continue;
    for (const series of alike)
      Object.assign(series, { label: qualified(series.label, series.condition), alias: undefined });
  }
}
