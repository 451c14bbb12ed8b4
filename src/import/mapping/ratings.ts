import { least } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import type { Mapping } from '../decisions.ts';
import { inputError } from '../input-error.ts';
import { loose, nameKey } from '../names.ts';
import { itemLabel } from '../tools/items.ts';
import { type Names, type ScoreColumn, scoreColumnsOf } from './column-names.ts';
import type { MappedTable } from './draft.ts';
import { describe, modelFactsIn } from './facts.ts';
import { knownRole } from './headings.ts';
import { isOneOf, type Role, TEXT_ROLES } from './mapping.ts';
import { type Cases, positionIn, RatedRun } from './rated-run.ts';
import { noteForm, type RatingPool, type Test } from './rating-pool.ts';
import { eachRow, type NamedRow } from './rows.ts';
import { scoreReader } from './score-cells.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A row that sums up the items above it. “Overall” and “Accuracy” may be items of a rubric. */
const TOTAL =
  /^((grand |sub)?totals?|sum|mean|average|avg\.?|median|sd|%|percent(age)?)( ?(score|rating|correct|\(?%\)?))?:?$/i;
const FAILED = /^\s*(error|errored|time[ d]*out|no (answer|response))\s*$/i;

/** Applies a mapping to a table with a row for each item, a row at a time, so that a large file is never held as cells. */
export function readRatings(
  mapped: MappedTable,
  pool: RatingPool,
  { decimal }: Mapping,
  vocabulary: Vocabulary,
  onProgress: (share: number) => void,
): void {
  const { table, path, roles } = mapped;
  const firstPlace = pool.addTable(table);
  const columns = scoreColumnsOf(mapped, vocabulary, true).map((column) => ({
    ...column,
    texts: textColumns(mapped, column),
  }));
  const scored = columns.map(({ index }) => index);
  const scoreAt = scoreReader(table, scored, decimal);
  const isPatientItem = table.headings.some((heading, at) => roles[at] === 'item' && knownRole(heading) === 'patient');
  const numberOf = rowCounter();
  const fault = (row: number, role: Role, cause: string): Error =>
    inputError(table.placeOf(row, roles.includes(role) ? roles.indexOf(role) : undefined), cause);

  function addRating(
    { cells, index: row, names }: NamedRow<unknown>,
    rowId: string,
    test: Test,
    column: (typeof columns)[number],
  ): void {
    const { index, names: own, texts } = column;
    const cell = cells[index] ?? '';
    const score =
      typeof cell === 'string' && cell.length > 4 && FAILED.test(cell) ? undefined : scoreAt(cell, row, index);
    pool.count(score !== undefined);
    if (!score) return;
    const [name = '', id] = [own.model ?? names.model, own.item ?? rowId];
    const absent = !name ? 'model' : !id ? 'item' : names.benchmark === '' && 'benchmark';
    if (absent) throw fault(row, absent, `this score has no ${absent}.`);

    const item = positionIn(test.cases, id);
    const disagreement =
      disagrees(test.cases, item, 'patient', isPatientItem ? id : names.patient) ??
      disagrees(test.cases, item, 'subgroup', own.subgroup ?? names.subgroup);
    if (disagreement)
      throw fault(row, disagreement, `this item has another ${disagreement} in an earlier row. An item has only one.`);
    const model = pool.models.indexOf(name, names.variant, () => modelFactsIn(mapped, cells));
    const run = test.runs[model] ?? new RatedRun(table.placeOf(row, index));
    test.runs[model] = run;
    const rater = own.rater ?? names.rater;
    run.add(item, pool.passOf(rater, own.repeat ?? names.repeat), score.value, firstPlace + row);
    noteForm(test, score, () => table.placeOf(row, index));
    if (texts.length === 0) return;
    const passages = texts.map(({ role, heading, at }) => ({
      role,
      by: (role === 'reason' && names.rater) || heading,
      text: String(cells[at] ?? '').trim(),
    }));
    run.addTexts(item, passages, pool.answers !== undefined);
  }

  eachRow(mapped, {
    testsOf: (names, facts) =>
      columns.map((column) => {
        const test = pool.testOf(table, path, names, column);
        describe(test.series, facts);
        return test;
      }),
    onTotal: (word) => pool.totals.add(word),
    isLeftOut: (name) => TOTAL.test(name) && Boolean(pool.totals.add(name)),
    visit(row) {
      const { item = numberOf(row.names) } = row.names;
      if (TOTAL.test(item)) pool.totals.add(item);
      else columns.forEach((column, at) => void addRating(row, item, row.tests[at] as Test, column));
    },
    onProgress,
  });
}

/** Where nothing names the items, each run's rows are counted. */
function rowCounter(): (names: Names) => string {
  const counts = new Map<string, number>();
  return ({ model, variant, benchmark, criterion, condition, rater, repeat }) => {
    const run = [model, variant, benchmark, criterion, condition, rater, repeat].join('\n');
    const count = (counts.get(run) ?? 0) + 1;
    counts.set(run, count);
    return String(count);
  };
}

/** With a column for each model, “Heron answer” is Heron's alone. The column that names an item may be its prompt too. */
function textColumns(
  { table, roles }: MappedTable,
  { names }: ScoreColumn,
): { role: Role; heading: string; at: number }[] {
  const texts = table.headings.flatMap((heading, at) => {
    const role = roles[at] === 'item' && knownRole(heading) === 'prompt' ? 'prompt' : roles[at];
    return isOneOf(TEXT_ROLES, role) ? { role, heading, at } : [];
  });
  const model = loose(names.model ?? '');
  // Of several that hold its name, as “Heron 2 answer” holds Heron's, the shortest is its own.
  const own = (role: Role): unknown =>
    least(
      texts.filter((one) => one.role === role && loose(one.heading).includes(model)),
      ({ heading }) => heading.length,
    );
  const isShared = (role: Role): boolean => role !== 'answer' || texts.filter((one) => one.role === role).length === 1;
  return texts.filter((one) => !model || (own(one.role) ? own(one.role) === one : isShared(one.role)));
}

/** An item has one patient and one subgroup, though not every row need say so. Gives the role if the rows disagree. */
function disagrees(
  cases: Cases,
  item: number,
  role: 'patient' | 'subgroup',
  written: string | undefined,
): Role | undefined {
  if (!written) return undefined;
  // People type one name in several ways. The first stands for them all.
  const name = getOrCompute(cases.spellings, written, () =>
    getOrCompute(cases.spellings, `\n${nameKey(written).replace(/\.$/, '')}`, () => itemLabel(written)),
  );
  if ((cases[role][item] ?? name) !== name) return role;
  cases[role][item] = name;
  return undefined;
}
