import { getOrCompute } from '../../domain/collections.ts';
import { counted, listed } from '../../text/format.ts';
import { hashOf } from '../hash.ts';
import { inputError, type Place, placeText, quoted } from '../input-error.ts';
import { checkCount } from '../limits.ts';
import { loose, nameKey } from '../names.ts';
import { type Answer, addEntry, emptySeries, OpenQuestion, type ResultTable, type Series } from '../observations.ts';
import { outsideScale, PROPORTION, percentScale } from '../scale.ts';
import type { Row } from '../sheets/sheet.ts';
import { itemLabel, roundedMean } from '../tools/items.ts';
import { type Names, type ScoreColumn, scoreColumnsOf } from './column-names.ts';
import type { MappedTable } from './draft.ts';
import { describe, factColumns, factsIn, modelFactsIn } from './facts.ts';
import { isAggregate, knownRole, saysScore } from './headings.ts';
import { isOneOf, type Mapping, type Role, TEXT_ROLES } from './mapping.ts';
import { ModelNames } from './model-names.ts';
import { type Cases, emptyCases, type Pass, positionIn, RatedRun } from './rated-run.ts';
import { joined, nameReader, sourceNames } from './row-names.ts';
import { type Score, scoreReader } from './score-cells.ts';
import type { Vocabulary } from './vocabulary.ts';

/** One criterion of one benchmark, while its rows are read. */
interface Test {
  series: Series;
  cases: Cases;
  /** What its criteria are called together. */
  caseSet: string;
  criterion?: string;
  sheet?: string;
  saysScore: boolean;
  forms: Set<Score['form'] | 'zero' | 'one'>;
  statements: Set<string>;
  runs: Map<number, RatedRun>;
}

/** A row that sums up the items above it. “Overall” and “Accuracy” may be items of a rubric. */
const TOTAL =
  /^((grand |sub)?totals?|sum|mean|average|avg\.?|median|sd|%|percent(age)?)( ?(score|rating|correct|\(?%\)?))?:?$/i;
const FAILED = /^\s*(error|errored|time[ d]*out|no (answer|response))\s*$/i;
/** More than any table has, so that one number can name a table and its row. */
const ROWS = 2 ** 26;

/** Pools tables with a row for each item, a row at a time, so that a large file is never held as cells. */
export class RatingPool {
  private readonly mapping: Mapping;
  private readonly vocabulary: Vocabulary;
  private readonly answers?: Map<string, Answer[]>;
  private readonly tables: MappedTable[] = [];
  private readonly models: ModelNames;
  private readonly tests = new Map<string, Test>();
  private readonly cases = new Map<string, Cases>();
  private readonly raters = new Map<string, number>();
  private readonly passes = new Map<string, Pass>();
  private readonly totals = new Set<string>();
  private rated = 0;
  private unrated = 0;

  /** Given `answers`, it fills them with each run's text, which is otherwise never kept. */
  constructor(file: string, mapping: Mapping, vocabulary: Vocabulary, answers?: Map<string, Answer[]>) {
    this.mapping = mapping;
    this.vocabulary = vocabulary;
    this.answers = answers;
    this.models = new ModelNames(file);
  }

  add(mapped: MappedTable, path: string, onProgress?: (share: number) => void): void {
    const { table, roles } = mapped;
    const firstPlace = (this.tables.push(mapped) - 1) * ROWS;
    const given = sourceNames(mapped, path);
    const columns = scoreColumnsOf(mapped, this.vocabulary, true).map((column) => ({
      ...column,
      texts: textColumns(mapped, column),
    }));
    const scoreAt = scoreReader(
      table,
      columns.map(({ index }) => index),
      this.mapping.decimal,
    );
    const readers = ROW_ROLES.flatMap((role) => {
      const read = nameReader(mapped, role);
      return read ? { role, read } : [];
    });
    const facts = factColumns(mapped);
    const testsByRow = new Map<string, Test[]>();
    const rowsOfRun = new Map<string, number>();
    const isPatientItem = table.headings.some(
      (heading, at) => roles[at] === 'item' && knownRole(heading) === 'patient',
    );
    const fault = (row: number, role: Role, cause: string): Error =>
      inputError(table.placeOf(row, roles.includes(role) ? roles.indexOf(role) : undefined), cause);
    const names: Names = { ...given };

    table.each((cells, row) => {
      for (const { role, read } of readers) names[role] = read(cells) || given[role] || '';
      const total = [names.item, names.model].find((name) => name && TOTAL.test(name));
      if (total) return void this.totals.add(total);
      if ((names.item === '' || names.model === '') && cells.some((cell) => isAggregate(String(cell)))) return;
      const kind = `${names.benchmark}\n${names.criterion}\n${names.condition}`;
      const tests = getOrCompute(testsByRow, kind, () =>
        columns.map((column) => this.testOf(mapped, path, names, column)),
      );
      if (facts.length > 0) this.describe(tests, mapped, facts, cells, row);
      let rowId = names.item;
      if (rowId === undefined) {
        const run = [names.model, names.variant, kind, names.rater, names.repeat].join('\n');
        rowsOfRun.set(run, (rowsOfRun.get(run) ?? 0) + 1);
        rowId = String(rowsOfRun.get(run));
      }

      for (let at = 0; at < columns.length; at++) {
        const { index, names: own, texts } = columns[at] as (typeof columns)[number];
        const [test, cell] = [tests[at] as Test, cells[index] ?? ''];
        const score =
          typeof cell === 'string' && cell.length > 4 && FAILED.test(cell) ? undefined : scoreAt(cell, row, index);
        if (!score) {
          this.unrated++;
          continue;
        }
        const [name, id] = [own.model ?? names.model, own.item ?? rowId];
        const absent = !name ? 'model' : !id ? 'item' : names.benchmark === '' ? 'benchmark' : undefined;
        if (absent) throw fault(row, absent, `this score has no ${absent}.`);
        checkCount('itemScores', ++this.rated, table.sheet.file);

        const item = positionIn(test.cases, id as string);
        const disagreement = assigned(test.cases, item, {
          patient: isPatientItem ? id : names.patient,
          subgroup: own.subgroup ?? names.subgroup,
        });
        if (disagreement)
          throw fault(
            row,
            disagreement,
            `this item has another ${disagreement} in an earlier row. An item has only one.`,
          );
        const model = this.models.indexOf(name as string, names.variant, () => modelFactsIn(mapped, cells));
        const run = getOrCompute(test.runs, model, () => new RatedRun(table.placeOf(row, index)));
        const rater = own.rater ?? names.rater;
        run.add(item, this.passOf(rater, own.repeat ?? names.repeat), score.value, firstPlace + row);
        noteForm(test, score, () => table.placeOf(row, index));
        if (texts.length > 0)
          run.addTexts(
            item,
            texts.map(({ role, heading, column }) => ({ role, heading, text: String(cells[column] ?? '').trim() })),
            this.answers && rater,
            this.answers !== undefined,
          );
      }
    }, onProgress);
  }

  private testOf({ table }: MappedTable, path: string, row: Names, { index, names }: ScoreColumn): Test {
    const benchmark = names.benchmark ?? row.benchmark;
    const [criterion, condition] = [joined(row.criterion, names.criterion), joined(row.condition, names.condition)];
    return getOrCompute(
      this.tests,
      JSON.stringify([benchmark, criterion, condition].map((part = '') => nameKey(part))),
      () => {
        checkCount('benchmarks', this.tests.size + 1, table.sheet.file);
        const description =
          benchmark === undefined ? { label: criterion ?? 'Score' } : { label: benchmark, metric: criterion };
        return {
          series: emptySeries({ ...description, condition, category: row.group || undefined }),
          cases: getOrCompute(this.cases, nameKey(`${benchmark}\n${condition}`), emptyCases),
          caseSet: benchmark ?? (path.replace(/^.*\/|\.\w+$/g, '') || 'Ratings'),
          criterion,
          sheet: table.sheet.title,
          saysScore: table.levels[index]?.some(saysScore) ?? false,
          forms: new Set(),
          statements: new Set(),
          runs: new Map(),
        };
      },
    );
  }

  private describe(
    tests: readonly Test[],
    mapped: MappedTable,
    facts: readonly number[],
    cells: Row,
    row: number,
  ): void {
    const statement = facts.map((column) => cells[column]).join('\n');
    for (const { series, statements } of tests) {
      if (!statements.has(statement)) describe(series, factsIn(mapped, facts, cells, row));
      statements.add(statement);
    }
  }

  private passOf(rater = '', repeat = ''): Pass {
    return getOrCompute(this.passes, rater || repeat ? `${rater}\n${repeat}` : '', () => {
      const position = rater ? getOrCompute(this.raters, nameKey(rater), () => this.raters.size) : undefined;
      return { rater: position, key: `${position}\n${nameKey(repeat)}` };
    });
  }

  /** Conditions are not yet in the labels. */
  result(): ResultTable {
    const files = [...new Set(this.tables.map(({ table }) => table.sheet.file))];
    const file = listed(files, 2);
    if (this.rated === 0) throw inputError({ file }, 'none of its items has a score yet.');
    const named = this.models.finished();
    const tests = [...this.tests.values()];
    const raters = [...this.raters.keys()];
    const series = tests.map((test) => {
      const { series, cases, criterion, forms } = test;
      for (const [model, run] of test.runs) {
        const itemScores = run.itemScores(cases, raters, (earlier, later) =>
          this.repeated(earlier, later, named.models[model] ?? '', series),
        );
        const score = roundedMean(itemScores.scores);
        if (!Number.isFinite(score)) throw inputError(run.place, 'these scores are too large to add up.');
        // With the scores in it, a corrected file cannot supply the text for an older import.
        if (run.hasText)
          itemScores.run = `table:${hashOf([named.models[model], series.label, series.metric, series.condition, test.sheet, itemScores.scores.join()])}`;
        if (itemScores.run) this.answers?.set(itemScores.run, run.answers(cases));
        addEntry(series, {
          model,
          score,
          evidence: { items: itemScores.scores.length, itemScores },
          row: run.place.row,
          column: run.place.column,
        });
      }
      const hasCriteria = tests.some((other) => other !== test && other.cases === cases && other.runs.size > 0);
      const design = hasCriteria && { caseSet: [test.caseSet, series.condition].filter(Boolean).join(', '), criterion };
      return {
        ...series,
        ...design,
        scale: scaleOf(test, file),
        isRated: true,
        isYesNo: forms.has('yes-no') && !test.saysScore,
      };
    });
    return {
      file,
      ...named,
      series,
      skipped: [...this.totals].map((total) => ({ what: quoted(total), why: 'not an item' })),
      notes: this.unrated > 0 ? [`${file}: ${counted(this.unrated, 'score is', 'scores are')} blank.`] : [],
    };
  }

  /** What to do where one rater scored one answer twice. The same file given twice does no harm. */
  private repeated(earlier: Rating, later: Rating, model: string, { label }: Series): void {
    const [first, second] = [earlier, later].map(({ place }) => this.tables[Math.floor(place / ROWS)]?.table);
    const place = second?.placeOf(later.place % ROWS) as Place;
    const repeat = `${quoted(model)} already has a score for this item of ${quoted(label)}`;
    if (first === second) {
      const remedy = 'If that is meant, a column must tell the rows apart, as the rater, a repeat or a condition.';
      throw new OpenQuestion({
        kind: 'roles',
        text: `${placeText(place)}: ${repeat}, in row ${(earlier.place % ROWS) + 1}. ${remedy}`,
      });
    }
    if (earlier.score === later.score) return;
    const [one, other] = [first?.sheet.file ?? '', place.file];
    const subject =
      second?.sheet.title !== first?.sheet.title
        ? 'sheet'
        : one.replace(/.*\//, '') === other.replace(/.*\//, '')
          ? 'folder'
          : 'file';
    throw new OpenQuestion({
      kind: 'overlap',
      subject,
      text: `${placeText(place)}: ${repeat} in ${one}, and the two differ. What tells the ${subject === 'sheet' ? 'sheets' : 'files'} apart?`,
    });
  }
}

interface Rating {
  score: number;
  place: number;
}

const ROW_ROLES = [
  'model',
  'variant',
  'benchmark',
  'criterion',
  'condition',
  'group',
  'item',
  'patient',
  'subgroup',
  'rater',
  'repeat',
] as const;

/** With a column for each model, “Heron answer” is Heron's alone. The column that names an item may be its prompt too. */
function textColumns(mapped: MappedTable, { names }: ScoreColumn): { role: Role; heading: string; column: number }[] {
  const { table, roles } = mapped;
  const namesModel = (heading: string, model = ''): boolean => model !== '' && loose(heading).includes(loose(model));
  return table.headings.flatMap((heading, column) => {
    const role = roles[column] === 'item' && knownRole(heading) === 'prompt' ? 'prompt' : roles[column];
    if (!isOneOf(TEXT_ROLES, role)) return [];
    const isShared = !names.model || knownRole(heading) !== undefined || role === 'prompt' || role === 'reference';
    return isShared ||
      namesModel(heading, names.model) ||
      (role === 'text' && roles.filter((one) => one === role).length === 1)
      ? { role, heading, column }
      : [];
  });
}

/** An item has one patient and one subgroup, though not every row need say so. Gives the role in which rows disagree. */
function assigned(
  cases: Cases,
  item: number,
  given: Record<'patient' | 'subgroup', string | undefined>,
): Role | undefined {
  for (const role of ['patient', 'subgroup'] as const) {
    const written = given[role];
    if (!written) continue;
    // People type one name in several ways. The first stands for them all.
    const name = getOrCompute(cases.spellings, written, () =>
      getOrCompute(cases.spellings, `\n${nameKey(written).replace(/\.$/, '')}`, () => itemLabel(written)),
    );
    if ((cases[role][item] ?? name) !== name) return role;
    cases[role][item] = name;
  }
  return undefined;
}

/** Keeps the lowest and the highest rating, which a mean would hide from the scale. */
function noteForm({ series, forms }: Test, { value, form }: Score, placeOf: () => Place): void {
  forms.add(form === 'number' && value === 0 ? 'zero' : form === 'number' && value === 1 ? 'one' : form);
  const [low, high] = series.extremes ?? [];
  if (low && high && value >= low.score && value <= high.score) return;
  const found = { score: value, place: placeOf() };
  series.extremes = [low && low.score <= value ? low : found, high && high.score >= value ? high : found];
}

/** The scale that the file states, or that the way its scores are written shows. Every rating must fit it. */
function scaleOf({ series, forms }: Test, file: string): Series['scale'] {
  const hasWords = forms.has('yes-no') || forms.has('pass-fail');
  const isMixed = forms.has('percent')
    ? forms.has('number') || forms.has('one') || hasWords
    : hasWords && forms.has('number') && !series.scale;
  if (isMixed)
    throw inputError(
      { file },
      `the scores of ${quoted(series.label)} mix numbers with ${hasWords ? 'words' : 'percentages'}. Write them all one way.`,
    );
  // Ones alone may be the lowest mark of a rating.
  const isBinary = !forms.has('number') && (hasWords || forms.has('zero'));
  const scale = forms.has('percent')
    ? percentScale(series.scale)
    : (series.scale ?? (isBinary ? PROPORTION : undefined));
  for (const { score, place } of series.extremes ?? [])
    if (typeof scale === 'object' && (score < scale.min || score > scale.max))
      throw inputError(place, outsideScale(score, series.label, scale));
  return scale;
}
