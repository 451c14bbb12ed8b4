import { inputError } from '../../input-error.ts';
import {
  hasRole,
  headingPositions,
  isAggregate,
  isConfidential,
  isDescriptive,
  type Role,
} from '../../mapping/headings.ts';
import { companionOf } from '../../mapping/spreads.ts';
import type { Layout, Vocabulary } from '../../observations.ts';
import { isMissing, isNumeric } from '../../sheets/numbers.ts';
import { type Cell, cellAt, type Frame, textAt } from '../../sheets/sheet.ts';
import { type Attribute, attributePositions, isLooseCategory } from './attributes.ts';
import { isSetting } from './conditions.ts';
import { unlabelled, verdictIn } from './item-scores.ts';
import { type Subject, subjectsOf } from './item-subjects.ts';
import { namesBenchmark } from './layout.ts';
import { holdsNames, nameColumns, ROWS_SAMPLED, variesWithin } from './name-columns.ts';

const TEXT_ROLES = ['prompt', 'answer', 'reference', 'reason'] as const satisfies Role[];
export type TextColumns = Partial<Record<(typeof TEXT_ROLES)[number], number>>;

export interface ScoreColumn extends Subject {
  column: number;
  texts: TextColumns;
}

/** What each column of a table with a row for each item is for. */
export interface ItemColumns {
  model?: number;
  benchmark?: number;
  item: number;
  /** The item is known by its text or its patient, so only a hash of that may be kept. */
  isItemConfidential: boolean;
  patient?: number;
  subgroup?: number;
  rater?: number;
  epoch?: number;
  conditions: number[];
  attributes: Map<Attribute, number>;
  scores: ScoreColumn[];
  /** Numbers that are not read. */
  unused: number[];
}

/** So many rows for one model on one benchmark are items, whatever their heading. */
const MANY_ROWS = 10;
const PROSE_LENGTH = 30;
const NOT_A_SCORE =
  /(^|[ _-])(age|sex|gender|length|tokens?|words|difficulty|time|seconds|duration|label|confidence|id)([ _-]|$)|_complete$/i;

/** Undefined unless the table has a row for each item. */
export function itemColumnsOf(
  frame: Frame,
  layout: Layout | undefined,
  vocabulary: Vocabulary,
): ItemColumns | undefined {
  const { headings } = frame;
  const first = (role: Role): number | undefined => headingPositions(headings, role)[0];
  // “Note” is a clinical note where it leads the row, and in French and German a mark.
  const note = headings.findIndex((heading) => /^note$/i.test(heading));
  const leadingNote = note === 0 && first('itemScore') !== undefined ? note : undefined;
  const guesses = [first('item'), first('maybeItem'), first('prompt'), first('patient'), leadingNote];
  if (guesses.every((column) => column === undefined) || (layout && layout !== 'long')) return undefined;

  const sample = { ...frame, body: frame.body.slice(0, ROWS_SAMPLED) };
  const cellsIn = (column: number): Cell[] =>
    sample.body.map((row) => cellAt(frame, row, column)).filter((cell) => !isMissing(cell));
  const model = first('model');
  const criterion = headingPositions(headings, 'criterion').find((column) => holdsNames(frame, column));
  const benchmark = nameColumns(frame, 'benchmark')[0] ?? first('benchmark') ?? criterion;
  const item = guesses.find(
    (column, at) => column !== undefined && (at === 0 || numbersItems(sample, column, model, benchmark)),
  );
  if (item === undefined) return undefined;
  // With no other column for them, "Item" may list the benchmarks.
  if (benchmark === undefined && (layout || cellsIn(item).some((cell) => namesBenchmark(String(cell), vocabulary))))
    return undefined;

  const isScored = (column: number): boolean => {
    const cells = cellsIn(column);
    return (
      cells.filter((cell) => isNumeric(unlabelled(cell)) || verdictIn(cell) !== undefined).length * 2 >= cells.length
    );
  };
  const isMark = model !== undefined && note > 0 && cellsIn(note).length > 0 && cellsIn(note).every(isNumeric);
  const isOnlyMark = isMark && headings.every((_, at) => at === note || at === item || !cellsIn(at).some(isNumeric));
  const named =
    headingPositions(headings, 'itemScore').find(isScored) ?? first('score') ?? (isOnlyMark ? note : undefined);
  // With a row for each model, "Case" is a benchmark like any other.
  if (model !== undefined && named === undefined && !variesWithin(sample, model, item) && !holdsNames(sample, item))
    return undefined;
  if (model === undefined && named !== undefined)
    throw inputError(
      { file: frame.file, row: frame.headerRow + 1 },
      'the table scores items, but names no model. Add a column headed “Model”.',
    );
  const attributes = attributePositions(headings, cellsIn);
  attributes.delete('items');
  if (criterion !== undefined && criterion !== benchmark && !attributes.has('metric'))
    attributes.set('metric', criterion);
  const category = attributes.get('category');
  // A category that differs between the items of one benchmark is theirs.
  const isOfItems =
    category !== undefined &&
    (benchmark === undefined || isLooseCategory(headings[category] ?? '') || variesWithin(sample, benchmark, category));
  if (isOfItems) attributes.delete('category');
  const roles = {
    model,
    benchmark,
    item,
    patient: first('patient'),
    subgroup: first('subgroup') ?? (isOfItems ? category : undefined),
    rater: first('rater'),
    epoch: first('epoch'),
  };
  const taken = [...Object.values(roles), ...attributes.values(), ...guesses, named];
  const free = [...headings.keys()].filter((column) => headings[column] && !taken.includes(column));
  const conditions = free.filter(
    (column) => isSetting(headings[column] ?? '') && !isConfidential(headings[column] ?? ''),
  );
  const numbers = free.filter(
    (column) =>
      !conditions.includes(column) && !textOf(headings[column] ?? '') && cellsIn(column).length > 0 && isScored(column),
  );
  const blanks =
    model === undefined ? free.filter((column) => !textOf(headings[column] ?? '') && cellsIn(column).length === 0) : [];
  const isMeasure = (column: number): boolean => {
    const heading = headings[column] ?? '';
    return !(
      isDescriptive(heading) ||
      NOT_A_SCORE.test(heading) ||
      companionOf(heading) ||
      // “Overall” is often rated like any other criterion.
      (isAggregate(heading) && (model === undefined || (numbers.length > 2 && !/overall/i.test(heading))))
    );
  };
  const scored = named === undefined ? [...numbers, ...blanks].filter(isMeasure).sort((a, b) => a - b) : [named];
  if (scored.length === 0) return undefined;

  const textsFor = (owner: string): TextColumns =>
    Object.fromEntries(
      headings
        .flatMap((heading, column) => {
          const text = textOf(heading);
          return text && (!text.owner || text.owner === owner) && column !== named && column !== leadingNote
            ? [[text.role, column]]
            : [];
        })
        .reverse(),
    );
  const subjects: Subject[] =
    named === undefined
      ? subjectsOf(
          scored.map((column) => headings[column] ?? ''),
          model !== undefined,
        )
      : [];
  return {
    ...roles,
    isItemConfidential: item !== guesses[0] && item !== guesses[1],
    conditions,
    attributes,
    scores: scored.map((column, at) => ({ column, ...subjects[at], texts: textsFor(subjects[at]?.model ?? '') })),
    unused: numbers.filter((column) => !scored.includes(column)),
  };
}

/** Reads a heading such as "Answer" or "Heron answer". */
function textOf(heading: string): { role: keyof TextColumns; owner: string } | undefined {
  const [, owner = '', last = ''] = /^(.*)[ _(-](\w+)\)?$/.exec(heading.slice(0, 200)) ?? [];
  const whole = TEXT_ROLES.find((role) => hasRole(heading, role));
  const role = whole ?? TEXT_ROLES.find((one) => hasRole(last, one));
  return role && { role, owner: whole ? '' : owner.trim() };
}

/** Whether a column with a heading such as "ID" or "Question" tells apart the items of a run, rather than rows or settings. */
function numbersItems(
  sample: Frame,
  column: number,
  model: number | undefined,
  benchmark: number | undefined,
): boolean {
  const runs = new Map<string, Set<string>>();
  const values = sample.body.map((row) => textAt(sample, row, column));
  sample.body.forEach((row, at) => {
    const run = [model, benchmark].map((one) => (one === undefined ? '' : textAt(sample, row, one))).join('\n');
    runs.set(run, (runs.get(run) ?? new Set<string>()).add(values[at] as string));
  });
  const most = Math.max(...[...runs.values()].map(({ size }) => size));
  const heading = sample.headings[column] ?? '';
  if (most < 2) return false;
  if (hasRole(heading, 'patient') || /question/i.test(heading)) return true;
  if (hasRole(heading, 'prompt')) return most >= MANY_ROWS || values.some(({ length }) => length > PROSE_LENGTH);
  // A summary has a column of names, and gives each row a number of its own.
  const hasOtherNames = sample.headings.some(
    (other, at) =>
      ![column, model, benchmark].includes(at) &&
      !isConfidential(other) &&
      !hasRole(other, 'itemScore', 'rater', 'subgroup') &&
      holdsNames(sample, at) &&
      verdictIn(cellAt(sample, sample.body[0] ?? 0, at)) === undefined,
  );
  const recurs = new Set(values).size < values.length;
  if (model !== undefined) return recurs || (most >= MANY_ROWS && !hasOtherNames);
  const holdsVerdicts = sample.headings.every(
    (_, at) =>
      at === column ||
      sample.body.every(
        (row) => !/[.,]\d/.test(String(cellAt(sample, row, at))) || !isNumeric(cellAt(sample, row, at)),
      ),
  );
  return most >= MANY_ROWS && !hasOtherNames && holdsVerdicts && !holdsNames(sample, column);
}
