import { max, mean, rollup } from 'd3-array';
import { inputError } from '../input-error.ts';
import { loose, nameKey } from '../names.ts';
import { Draft, type MappedTable, NOT_NAMES, type Surroundings, UNKNOWN } from './draft.ts';
import { isBareScore, isWinRate, METHOD, saysScore } from './headings.ts';
import { EVERY_OTHER, fittingMapping, isOneOf, positionName, type Role, withFrom } from './mapping.ts';
import { distinct, holdsFigures, keysOf, looksLikeNames, type Profile, tellsApart } from './profile.ts';
import { suggestForItems } from './suggest-items.ts';
import { suggestForExport, suggestForSummary } from './suggest-summary.ts';
import { isDeclaration, isRecordNumber, type Table } from './table.ts';
import { namesBenchmark, namesModel, type Vocabulary } from './vocabulary.ts';

/** So many rows for one model on one benchmark are items, whatever their heading. */
const MANY_ROWS = 10;
const ID = /^(id|uid|q ?#?|no\.?|#|question ?(no|number)|sample|example|instance|encounter|idx|index)$/i;
const SURVEY_QUESTION = /^(Q\d|\d+_\d)/;
/** With the model and the benchmark, they say which run a row is of. */
const RUN_ROLES = ['criterion', 'condition', 'variant', 'repeat', 'rater'] as const;

/** The user's roles, and a suggestion for each other column. This is the only step that guesses. */
export function mapTable(table: Table, surroundings: Surroundings): MappedTable {
  const { path, mapping, vocabulary } = surroundings;
  const given = fittingMapping(mapping.tables ?? [], table.headings);
  const said = new Map(
    [...(given?.columns ?? []), ...(mapping.everyTable?.columns ?? [])].map(([key, role]) => [nameKey(key), role]),
  );
  const scored = new Set(mapping.scores?.map(nameKey));
  const draft = new Draft(table);
  const { profiles, from, doubts, omissions } = draft;
  from.push(...withFrom(given?.from ?? [], mapping.everyTable?.from ?? []));
  for (const column of profiles) {
    const names = [table.headings[column.index] ?? '', positionName(column.index), column.heading].map(nameKey);
    const role = names.map((name) => said.get(name)).find(Boolean);
    if (role) draft.give(column, role);
    else if (holdsFigures(column) && names.some((name) => scored.has(name))) draft.give(column, 'score');
  }
  const isItemNamed = draft.has('item');
  const rest = said.get(EVERY_OTHER);
  if (rest) giveTheRest(draft, rest);

  const isExport = isDeclaration(table.headings);
  if (!isExport && !isOneOf(['rows', 'columns'], mapping.layout)) findNames(draft, vocabulary);
  if (!isExport && !mapping.layout && !draft.has('item')) findItems(draft, surroundings);
  if (draft.has('item')) suggestForItems(draft, surroundings, isItemNamed);
  else if (isExport) suggestForExport(draft);
  else suggestForSummary(draft, surroundings);
  const roles = profiles.map((column) => draft.roles.get(column) ?? 'ignore');
  return { table, path, profiles, roles, from, given, doubts, omissions };
}

/** `*` spares a known column that the table cannot do without, and makes no score of text. */
function giveTheRest(draft: Draft, role: Role): void {
  const isSpared = (column: Profile): boolean =>
    (isOneOf(['model', 'benchmark', 'item', 'score', 'rater'], column.known) && !draft.has(column.known)) ||
    (role === 'score' && column.known !== undefined && !holdsFigures(column));
  for (const column of draft.open().filter((one) => !isSpared(one)))
    draft.give(column, role === 'score' && !holdsFigures(column) ? 'ignore' : role);
}

/** The columns headed as models and as benchmarks. Names can be numbers, as checkpoints are, beside a column of scores. */
function findNames(draft: Draft, vocabulary: Vocabulary): void {
  const hasScoreColumn = draft.profiles.some(({ heading }) => isBareScore(heading));
  const holdsNames = ({ kind, index, isWhole, heading }: Profile): boolean =>
    kind === 'text' || (kind !== 'empty' && isWhole && (hasScoreColumn || index === 0) && !/^test/i.test(heading));
  for (const role of ['model', 'benchmark'] as const) {
    const column = !draft.has(role) && draft.headed(role, holdsNames);
    if (!column) continue;
    if (isTurned(draft, column, vocabulary)) return void draft.give(column, role === 'model' ? 'benchmark' : 'model');
    const isSafe = /model/i.test(column.heading) || looksLikeNames(column, role === 'model');
    draft.give(column, role, isSafe ? undefined : NOT_NAMES);
  }
}

/** A corner may name what is along the top, as “Model” does on the official page. Published names then overrule it. */
function isTurned({ profiles, table }: Draft, corner: Profile, vocabulary: Vocabulary): boolean {
  const top = profiles.filter((column) => column !== corner);
  if (top.some(({ known }) => isOneOf(['model', 'benchmark', 'item', 'score', 'scale'], known))) return false;
  const areBenchmarks = (names: readonly string[]): boolean =>
    names.some(isWinRate) || (mean(names, (name) => Number(namesBenchmark(name, vocabulary))) ?? 0) >= 0.5;
  const areAbove = areBenchmarks(top.map(({ heading }) => heading));
  const areBelow = areBenchmarks(corner.filled.map(table.text));
  return corner.known === 'model' ? areBelow && !areAbove : table.facts.length > 1 || (areAbove && !areBelow);
}

/** Gives the item's role to a column, or to the row, if the table has a row for each item. */
function findItems(draft: Draft, { vocabulary, mapping }: Surroundings): void {
  const open = draft.open().filter(({ kind }) => kind !== 'empty');
  const [model] = draft.columns('model');
  const isPublished = (name: string | number): boolean => vocabulary.benchmarks.has(loose(String(name)));
  const couldBeId = ({ kind, isWhole }: Profile): boolean => kind === 'text' || (kind === 'number' && isWhole);
  if (open.some(({ heading }) => isRecordNumber(heading)))
    return void draft.take('heading', ['item'], 'they look like record numbers, which are not stored as names');

  const item = draft.headed('item');
  if (item) {
    // With a row for each model, “Case” over figures is a benchmark like any other.
    const isScore =
      model && holdsFigures(item) && !tellsApart(item, [model]) && !open.some(({ heading }) => isBareScore(heading));
    if (!draft.has('benchmark') && item.filled.some(isPublished)) draft.give(item, 'benchmark');
    else if (!isScore && (item.kind === 'text' || item.isWhole)) draft.give(item, 'item');
    return;
  }

  // A medical “Condition” that differs from case to case is no setting.
  const settings = open.filter((column) => isOneOf(RUN_ROLES, column.known) && looksLikeNames(column));
  const runs = [...draft.columns('model', 'benchmark', ...RUN_ROLES), ...settings];
  const rows = draft.table.sample.length;
  const rowsOfRun = runs.length > 0 ? mostAlike(keysOf(runs)) : rows;
  const isMany = rowsOfRun >= MANY_ROWS;
  if ((!draft.has('model') && !mayListItems(draft, isMany, vocabulary)) || rowsOfRun < 2) return;

  const ids = open.filter((one) => !isOneOf(RUN_ROLES, one.known) && couldBeId(one) && tellsApart(one, runs));
  const unique = ids.filter((column) => distinct(column, ...runs) >= 0.9 * rows);
  const recurs = (column: Profile): boolean => !model || distinct(model) === 1 || distinct(column) < rows;
  const isPrompt = (column: Profile): boolean =>
    column.known === 'prompt' && (isMany || /question/i.test(column.heading) || !looksLikeNames(column));
  const known =
    ids.find((column) => isHeadedAsId(column) && (isMany || recurs(column))) ??
    unique.find((column) => column.known === 'patient' || isPrompt(column)) ??
    ids.find(isPrompt);
  if (known) return void draft.give(known, 'item');

  const hasPatients = ids.some((column) => column.known === 'patient');
  const isSummary = distinct(...runs) * 2 > rows || open.some(({ heading }) => isPublished(heading));
  if (mapping.ignoresConditions || (isSummary && !hasPatients)) return;
  const isLikely = isMany || !model || hasPatients;
  const unscored = unique.filter(({ heading }) => !isBareScore(heading) && !saysScore(heading));
  // A number is likelier than a text to be the same in every file.
  const guess =
    unscored.find((column) => column.kind === 'number' && (isLikely || (recurs(column) && open.some(looksRated)))) ??
    unscored.find((column) => !looksLikeNames(column) || (isLikely && (!model || open.some(looksRated))));
  if (guess) draft.give(guess, 'item', UNKNOWN);
  else if (isLikely && !unique.some(({ kind }) => kind === 'text'))
    draft.take('row', ['item'], 'no column is known to name the cases, so rows would be paired in their order');
}

/** Whether a table with no column of models may have a row for each item, and not for each model or benchmark. */
function mayListItems(draft: Draft, hasManyRows: boolean, vocabulary: Vocabulary): boolean {
  const open = draft.open().filter(({ kind }) => kind !== 'empty');
  const side = draft.columns('benchmark')[0] ?? open.find(({ kind }) => kind === 'text');
  const hasRaters = draft.has('rater') || draft.headed('rater') !== undefined;
  if (hasRaters && open.filter(({ heading }) => SURVEY_QUESTION.test(heading)).length > MANY_ROWS)
    throw inputError(
      draft.table.sheet,
      'it seems to be a survey’s export, with a row for each rater, and does not say which model each question is about. Give it a row for each rating, under “Model”, “Item”, “Rater” and “Score”.',
    );
  if (!side) return true;
  const known = side.filled.map(String).filter((one) => namesModel(one, vocabulary) || namesBenchmark(one, vocabulary));
  if (METHOD.test(side.heading) || (!draft.has('benchmark') && known.length * 2 >= side.filled.length)) return false;
  const isOfItem = (column: Profile): boolean =>
    column.kind === 'verdict' ||
    (column.kind === 'text' &&
      (isHeadedAsId(column) || isOneOf(['prompt', 'answer', 'reference', 'patient'], column.known)));
  const isRated = hasManyRows && open.filter(looksRated).length * 2 >= open.filter(holdsFigures).length;
  return hasRaters || isRated || open.some(isOfItem) || !looksLikeNames(side, true);
}

/** After other columns, a “Note” is a comment or a mark. */
function isHeadedAsId({ heading, index }: Profile): boolean {
  return ID.test(heading) || (index === 0 && /^note$/i.test(heading));
}

function looksRated({ kind, isWhole, largest }: Profile): boolean {
  return kind === 'verdict' || (kind === 'number' && isWhole && largest <= 10);
}

function mostAlike(keys: readonly string[]): number {
  return max(rollup(keys, ({ length }) => length, String).values()) ?? 0;
}
