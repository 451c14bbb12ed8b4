import { group, groups } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import { listed } from '../../text/format.ts';
import type { Mapping } from '../decisions.ts';
import type { Offered } from '../files/input-file.ts';
import { InputError, inputError, quoted } from '../input-error.ts';
import { OpenQuestion } from '../issues.ts';
import { nameKey } from '../names.ts';
import type { Answer, Findings, ResultTable } from '../observations.ts';
import { isNumeric } from '../sheets/numbers.ts';
import { NotATable, type Sheet, TABLE_SHAPE } from '../sheets/sheet.ts';
import { isOfItems, type MappedTable, type Surroundings } from './draft.ts';
import { knownRole } from './headings.ts';
import { EVERY_OTHER, isOneOf, signatureOf } from './mapping.ts';
import { previewOf, type TablePreview } from './preview.ts';
import { holdsFigures } from './profile.ts';
import { RatingPool } from './rating-pool.ts';
import { readRatings } from './ratings.ts';
import { qualified } from './rows.ts';
import { mapTable } from './suggest.ts';
import { TAKEN_AS_REPEATS } from './suggest-summary.ts';
import { readSummary } from './summary.ts';
import { type Table, tableOf } from './table.ts';
import { type Vocabulary, withModels } from './vocabulary.ts';

export interface GivenSheet extends Offered {
  sheet: Sheet;
}

/** How some tables are to be read. */
export interface TableReading {
  mapping: Mapping;
  vocabulary: Vocabulary;
  onProgress?: (path: string, share: number) => void;
  /** Filled with the text of each run. Doubts are then passed over, since the run's key shows whether it was read right. */
  answers?: Map<string, Answer[]>;
}

export interface TableFindings extends Findings {
  previews: TablePreview[];
  /** Of the files that have several. */
  sheets: { path: string; title: string; isRead: boolean }[];
}

/** Maps each sheet, and applies the mapping where nothing is in doubt. */
export function readTables(sheets: readonly GivenSheet[], reading: TableReading): TableFindings {
  const { mapping, answers, onProgress } = reading;
  const found: TableFindings = { tables: [], questions: [], faults: [], skipped: [], previews: [], sheets: [] };
  const tables = sheets
    .filter((given) => isWanted(given, mapping, found))
    .flatMap((given) => attempt(given, found, () => ({ ...given, table: tableOf(given.sheet) })));
  const vocabulary = withModels(reading.vocabulary, tables.flatMap(modelsIn));
  const alike = group(tables, ({ table }) => signatureOf(table.headings));
  const rivals = rivalSheets(tables);
  if (rivals.size > 0 && mapping.ignoresConditions)
    found.skipped.push({ about: 'each sheet’s name', text: TAKEN_AS_REPEATS });
  const mapped = tables.flatMap(({ table, ...given }) => {
    const siblings = siblingsOf(given, alike.get(signatureOf(table.headings)) ?? []);
    const surroundings = { path: given.path, mapping, vocabulary, siblings, hasRivalSheet: rivals.has(table) };
    return attempt(given, found, () => ({ ...given, ...withScores(mapTable(table, surroundings)) }));
  });

  const shapes = groups(mapped, ({ table }) => signatureOf(table.headings));
  for (const [preview, question] of shapes.map(([, own]) => previewOf(own, shapes.length > 1))) {
    found.previews.push(preview);
    if (question) found.questions.push(question);
  }
  if (found.questions.length > 0 && !answers) return found;

  const pools = new Map<unknown, { pool: RatingPool; first: GivenSheet }>();
  for (const one of mapped) {
    const { path, sheet, table } = one;
    for (const [column, text] of one.omissions)
      found.skipped.push({ about: quoted(table.headings[column] ?? ''), text, kind: 'column' });
    attempt(one, found, () => {
      checkComplete(one);
      if (!isOfItems(one)) return void found.tables.push({ ...readSummary(one, mapping, vocabulary), path });
      const start = (): RatingPool => new RatingPool(sheet.file, answers);
      const { pool } = getOrCompute(pools, mapping.hasRivalFiles ? one : 'all', () => ({ pool: start(), first: one }));
      readRatings(one, pool, mapping, vocabulary, (share) => onProgress?.(path, share));
    });
  }
  for (const { pool, first } of found.faults.length === 0 ? pools.values() : [])
    attempt(first, found, () => found.tables.push({ ...pool.result(), path: first.path }));
  for (const own of group(found.tables, ({ path }) => path).values()) nameConditions(own);
  return found;
}

/** The result of the work, or none if it ends in a question or a fault, which is then recorded. */
function attempt<Result>({ path, folder, sheet }: GivenSheet, found: Findings, work: () => Result): Result[] {
  try {
    return [work()];
  } catch (error) {
    if (error instanceof OpenQuestion) found.questions.push(error.question);
    else if (error instanceof NotATable && (folder || sheet.title))
      found.skipped.push({ about: sheet.file, text: 'no scores' });
    else if (error instanceof InputError) found.faults.push({ source: path, text: error.message });
    else throw error;
    return [];
  }
}

function isWanted({ path, sheet }: GivenSheet, { sheets }: Mapping, found: TableFindings): boolean {
  const { file, title, omission } = sheet;
  const wish = title ? (sheets?.get(nameKey(title)) ?? sheets?.get(EVERY_OTHER)) : sheets?.get(nameKey(file));
  const isRead = wish ?? !omission;
  if (title && omission !== 'no scores') found.sheets.push({ path, title, isRead });
  if (!isRead) found.skipped.push({ about: file, text: (wish === undefined && omission) || 'left out by you' });
  return isRead;
}

/** One table may list the models that another has as its headings. */
function modelsIn({ table }: { table: Table }): string[] {
  const column = table.headings.findIndex((heading) => knownRole(heading) === 'model');
  return table.sheet.title && column >= 0 ? table.sample.map((cells) => table.text(cells[column])) : [];
}

function siblingsOf({ path }: Offered, alike: readonly Offered[]): Surroundings['siblings'] {
  const nameOf = (one: string): string => one.replace(/.*\//, '');
  if (alike.length < 2) return undefined;
  if (alike.filter((one) => one.path === path).length > 1) return 'sheet';
  return alike.filter((one) => nameOf(one.path) === nameOf(path)).length > 1 ? 'folder' : 'file';
}

/** The sheets that differ from another of their file in most cells that both have. Those that only repeat it agree. */
function rivalSheets(tables: readonly { path: string; table: Table }[]): Set<Table> {
  const sheets = tables.flatMap((one) => (one.table.sheet.title ? { ...one, figures: figuresOf(one.table) } : []));
  const rivals = sheets.filter(({ path, figures }) =>
    sheets.some((other) => {
      const shared = other.path === path ? [...figures].filter(([cell]) => other.figures.has(cell)) : [];
      const different = shared.filter(([cell, figure]) => other.figures.get(cell) !== figure);
      return different.length > 0 && different.length * 2 >= shared.length;
    }),
  );
  return new Set(rivals.map(({ table }) => table));
}

/** Each figure, by its heading and the words of its row. */
function figuresOf({ sample, headings, text }: Table): Map<string, string> {
  const figures = new Map<string, string>();
  for (const cells of sample) {
    const words = cells.filter((cell) => !isNumeric(cell) && cell !== '').map(text);
    for (const [column, cell] of cells.entries())
      if (isNumeric(cell)) figures.set(nameKey(`${words}\n${headings[column]}`), String(cell));
  }
  return figures;
}

/** What has no figures may be a letter, so none of it is shown in a message. */
function withScores(mapped: MappedTable): MappedTable {
  const { table, roles, profiles } = mapped;
  const { file } = table.sheet;
  const texts = profiles.flatMap(({ kind, filled }) => (kind === 'text' ? filled : []));
  const hasNumbers = profiles.some(({ kind, index }) => kind === 'number' && roles[index] === 'score');
  if (!hasNumbers && texts.some((cell) => /^(tie|same|both|equal|neither)$/i.test(String(cell))))
    throw inputError(
      { file },
      'it seems to say which of two answers was preferred. Preferences cannot be ranked here: give each answer a score.',
    );
  const hasFigures = profiles.some((one) => holdsFigures(one) && !isOneOf(['item', 'prompt'], roles[one.index]));
  if (hasFigures || roles.includes('score')) return mapped;
  if (roles.includes('reference') || roles.includes('answer'))
    throw inputError({ file }, 'it holds answers, but no scores. Mark each answer 1 or 0, or pass or fail.');
  throw new NotATable(file, `no column of it holds scores. ${TABLE_SHAPE}`);
}

function checkComplete({ table, roles, from }: MappedTable): void {
  const isNamed = roles.includes('model') || from.some(([role]) => role === 'model');
  const lack = !roles.includes('score')
    ? `no column is taken as a score. Its headings are ${listed(table.headings.map(quoted), 12)}.`
    : !isNamed && 'nothing is taken to name its models.';
  if (lack) throw new OpenQuestion({ kind: 'roles', text: `${table.sheet.file}: ${lack}` });
}

/** A condition is named only where the same benchmark has another. */
function nameConditions(tables: readonly ResultTable[]): void {
  const all = tables.flatMap(({ series }) => series);
  for (const alike of group(all, ({ label }) => nameKey(label)).values()) {
    if (new Set(alike.map(({ condition }) => condition)).size === 1) continue;
    for (const series of alike)
      Object.assign(series, { label: qualified(series.label, series.condition), alias: undefined });
  }
}
