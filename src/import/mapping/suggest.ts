import { least, mean } from 'd3-array';
import { inputError } from '../input-error.ts';
import { loose, nameKey } from '../names.ts';
import { Draft, type MappedTable, NOT_NAMES, type Surroundings, UNKNOWN } from './draft.ts';
import { isBareScore, isCriterion, isWinRate, knownRole, preference, saysScore } from './headings.ts';
import { EVERY_OTHER, fittingMapping, isOneOf, positionName, type Role, withFrom } from './mapping.ts';
import {
  distinct,
  holdsFigures,
  isWhole,
  largest,
  looksLikeNames,
  mostAlike,
  type Profile,
  profilesOf,
  tellsApart,
} from './profile.ts';
import { suggestForItems } from './suggest-items.ts';
import { suggestForSummary } from './suggest-summary.ts';
import { isDeclaration, isRecordNumber, type Table } from './table.ts';
import { namesBenchmark, namesModel, type Vocabulary } from './vocabulary.ts';

/** So many rows for one model on one benchmark are items, whatever their heading. */
const MANY_ROWS = 10;
const MAYBE_ITEM = /^(id|uid|q ?#?|no\.?|#|question ?(no|number)|sample|example|instance|encounter|idx|index|note)$/i;

const SURVEY_QUESTION = /^(Q\d|\d+_\d)/;

/** The user's roles, and a suggestion for each other column. This is the only step that guesses. */
export function mapTable(table: Table, surroundings: Surroundings): MappedTable {
  const { tables = [], everyTable, scores = [] } = surroundings.mapping;
  const own = fittingMapping(tables, table.headings);
  const said = new Map(
    [...(own?.columns ?? []), ...(everyTable?.columns ?? [])].map(([key, role]) => [nameKey(key), role]),
  );
  const draft = new Draft(table, profilesOf(table), withFrom(own?.from ?? [], everyTable?.from ?? []));
  const scored = new Set(scores.map(nameKey));
  for (const column of draft.profiles) {
    const names = [table.headings[column.index] ?? '', positionName(column.index), column.heading].map(nameKey);
    const role = names.map((name) => said.get(name)).find(Boolean);
    if (role) draft.give(column, role);
    else if (holdsFigures(column) && names.some((name) => scored.has(name))) draft.give(column, 'score');
  }
  const isItemNamed = draft.has('item');
  const rest = said.get(EVERY_OTHER);
  if (rest) giveTheRest(draft, rest);

  if (!isDeclaration(table.headings)) {
    findNames(draft, surroundings);
    if (!draft.has('item') && !surroundings.mapping.layout) findItems(draft, surroundings);
  }
  if (draft.has('item')) suggestForItems(draft, surroundings, isItemNamed);
  else suggestForSummary(draft, surroundings);
  return draft.finished();
}

/** `*` spares a known column that the table cannot do without, and makes no score of text. */
function giveTheRest(draft: Draft, role: Role): void {
  const isSpared = (column: Profile): boolean => {
    const known = knownRole(column.heading);
    const isNeeded =
      known === 'model' || known === 'benchmark' || known === 'item' || known === 'score' || known === 'rater';
    return (isNeeded && !draft.has(known)) || (role === 'score' && known !== undefined && !holdsFigures(column));
  };
  for (const column of draft.open().filter((one) => !isSpared(one)))
    draft.give(column, role === 'score' && !holdsFigures(column) ? 'ignore' : role);
}

function headed(draft: Draft, role: Role): Profile[] {
  return draft.open().filter(({ heading, kind }) => knownRole(heading) === role && kind !== 'empty');
}

/** The columns headed as models and as benchmarks. Names can be numbers, as checkpoints are, beside a column of scores. */
function findNames(draft: Draft, { mapping, vocabulary }: Surroundings): void {
  if (mapping.layout === 'rows' || mapping.layout === 'columns') return;
  const hasScoreColumn = draft.profiles.some(({ heading }) => isBareScore(heading));
  for (const role of ['model', 'benchmark'] as const) {
    const candidates = headed(draft, role).filter(
      (column) =>
        column.kind === 'text' ||
        ((hasScoreColumn || column.index === 0) && isWhole(column) && !/^test/i.test(column.heading)),
    );
    const column = draft.has(role) ? undefined : least(candidates, ({ heading }) => preference(heading));
    if (column && isTurned(draft, column, role, vocabulary)) {
      draft.give(column, role === 'model' ? 'benchmark' : 'model');
      return;
    }
    if (column)
      draft.give(
        column,
        role,
        /model/i.test(column.heading) || looksLikeNames(column, role === 'model') ? undefined : NOT_NAMES,
      );
  }
}

/** A corner may name what is along the top, as “Model” does on the official page. Published names then overrule it. */
function isTurned({ profiles, table }: Draft, corner: Profile, role: Role, vocabulary: Vocabulary): boolean {
  const top = profiles.filter((column) => column !== corner);
  if (top.some(({ heading }) => isOneOf(['model', 'benchmark', 'item', 'score', 'scale'], knownRole(heading))))
    return false;
  const isOfBenchmarks = (names: readonly string[]): boolean =>
    names.some(isWinRate) || (mean(names, (name) => Number(namesBenchmark(name, vocabulary))) ?? 0) >= 0.5;
  const [areAbove, areBelow] = [
    isOfBenchmarks(top.map(({ heading }) => heading)),
    isOfBenchmarks(corner.filled.map(table.text)),
  ];
  return role === 'model' ? areBelow && !areAbove : table.facts.length > 1 || (areAbove && !areBelow);
}

/** Gives the item's role to a column, or to the row, if the table has a row for each item. */
function findItems(draft: Draft, { vocabulary, mapping }: Surroundings): void {
  const open = draft.open().filter(({ kind }) => kind !== 'empty');
  const rows = draft.table.sample.length;
  const [model] = draft.columns('model');
  const isKey = ({ heading }: Profile): boolean =>
    ['criterion', 'condition', 'variant', 'repeat', 'rater'].includes(knownRole(heading) ?? '');
  const names = draft.columns('model', 'benchmark', 'criterion', 'condition', 'variant', 'repeat', 'rater');
  // A medical “Condition” that differs from case to case is no setting.
  const keys = [...names, ...open.filter((column) => isKey(column) && looksLikeNames(column))];
  const repeats = mostAlike(keys, rows);
  const shareOf = (column: Profile, names: typeof namesModel): number =>
    mean(column.filled, (cell) => Number(names(String(cell), vocabulary))) ?? 0;

  if (open.some(({ heading }) => isRecordNumber(heading))) {
    draft.take('heading', ['item'], 'they look like record numbers, which are not kept as names');
    return;
  }

  const item = least(headed(draft, 'item'), ({ heading }) => preference(heading));
  if (item) {
    const listsBenchmarks =
      !draft.has('benchmark') && item.filled.some((cell) => vocabulary.benchmarks.has(loose(String(cell))));
    // With a row for each model, “Case” over figures is a benchmark like any other.
    const isScore =
      model && holdsFigures(item) && !tellsApart(item, [model]) && !open.some(({ heading }) => isBareScore(heading));
    if (listsBenchmarks) draft.give(item, 'benchmark');
    else if (!isScore && (item.kind === 'text' || isWhole(item))) draft.give(item, 'item');
    return;
  }

  const looksRated = (column: Profile): boolean =>
    column.kind === 'verdict' || (column.kind === 'number' && isWhole(column) && largest(column) <= 10);
  const hasAnswers = open.some(
    ({ heading, kind }) =>
      kind === 'text' && ['prompt', 'answer', 'reference', 'patient'].includes(knownRole(heading) ?? ''),
  );
  if (!model && !draft.has('model')) {
    const side = draft.columns('benchmark')[0] ?? open.find(({ kind }) => kind === 'text');
    if (side && !draft.has('benchmark') && shareOf(side, namesModel) + shareOf(side, namesBenchmark) >= 0.5) return;
    if (side && /^(methods?|approach|agent)$/i.test(side.heading)) return;
    const ratings = open.filter(looksRated).length;
    const isRated =
      open.some(({ kind }) => kind === 'verdict') ||
      (repeats >= MANY_ROWS && ratings * 2 >= open.filter(holdsFigures).length);
    const hasIds =
      open.some(({ heading, kind }) => MAYBE_ITEM.test(heading) && (kind === 'text' || !side)) ||
      (side && !looksLikeNames(side, true));
    if (!hasAnswers && !isRated && !hasIds && side && !draft.has('rater') && headed(draft, 'rater').length === 0)
      return;
    if (
      headed(draft, 'rater').length > 0 &&
      open.filter(({ heading }) => SURVEY_QUESTION.test(heading)).length > MANY_ROWS
    )
      throw inputError(
        draft.table.sheet,
        'it seems to be a survey’s export, with a row for each rater, and does not say which model each question is about. Give it a row for each rating, under “Model”, “Item”, “Rater” and “Score”.',
      );
  }
  if (repeats < 2) return;

  const candidates = open.filter(
    (column) =>
      !isKey(column) &&
      tellsApart(column, keys) &&
      (column.kind === 'text' || (column.kind === 'number' && isWhole(column))),
  );
  const namesEachRow = (column: Profile): boolean => distinct(column, ...keys) >= 0.9 * rows;
  const recurs = (column: Profile): boolean => !model || distinct(model) === 1 || distinct(column) < rows;
  const isKnown = (column: Profile): boolean => {
    const role = knownRole(column.heading);
    if (role === 'prompt') return repeats >= MANY_ROWS || /question/i.test(column.heading) || !looksLikeNames(column);
    return (
      role === 'patient' ||
      (MAYBE_ITEM.test(column.heading) &&
        (recurs(column) || repeats >= MANY_ROWS) &&
        !(column.index > 0 && /note/i.test(column.heading)))
    );
  };
  const isPatient = ({ heading }: Profile): boolean => knownRole(heading) === 'patient';
  const known = candidates.filter((column) => isKnown(column) && (namesEachRow(column) || !isPatient(column)));
  const found = known.find(({ heading }) => MAYBE_ITEM.test(heading)) ?? known.find(namesEachRow) ?? known[0];
  if (found) {
    draft.give(found, 'item');
    return;
  }

  const isOfSummary =
    distinct(...keys) * 2 > rows || open.some(({ heading }) => vocabulary.benchmarks.has(loose(heading)));
  if (mapping.ignoresConditions || (isOfSummary && !candidates.some(isPatient))) return;
  const isMany = repeats >= MANY_ROWS || !model || candidates.some(isPatient);
  // An id is likelier than a text to be the same in every file.
  const guess = [...candidates.filter(holdsFigures), ...candidates].find(
    (column) =>
      namesEachRow(column) &&
      !isBareScore(column.heading) &&
      !saysScore(column.heading) &&
      !isCriterion(column.heading) &&
      (isMany || !looksLikeNames(column) || (column.kind === 'number' && recurs(column))) &&
      open.some(
        (other) =>
          other !== column &&
          (looksRated(other) ||
            (!model && holdsFigures(other)) ||
            (column.kind === 'number' && isMany) ||
            !looksLikeNames(column)),
      ),
  );
  if (guess) draft.give(guess, 'item', UNKNOWN);
  else if (isMany && !candidates.some((column) => column.kind === 'text' && namesEachRow(column)))
    draft.take(
      'row',
      ['item'],
      'no column is known to name the cases, so each model’s rows would be paired in their order',
    );
}
