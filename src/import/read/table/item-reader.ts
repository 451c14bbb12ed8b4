import type { Answers } from '../../../answers/answer.ts';
import { getOrCompute, isDefined } from '../../../domain/collections.ts';
import type { ItemList } from '../../../domain/release/evidence.ts';
import { counted } from '../../../text/format.ts';
import { hashOf } from '../../hash.ts';
import { inputError, quoted } from '../../input-error.ts';
import { checkCount } from '../../limits.ts';
import { isAggregate } from '../../mapping/headings.ts';
import { nameKey } from '../../names.ts';
import { addEntry, type DecimalMark, emptySeries, type ResultTable, type Series } from '../../observations.ts';
import { isSameScale, PROPORTION } from '../../scale.ts';
import { type Cell, checkHeaded, type Frame, isBlank, placeAt, unusedColumns } from '../../sheets/sheet.ts';
import { roundedMean } from '../../tools/items.ts';
import { qualified } from './conditions.ts';
import type { ItemColumns, ScoreColumn, TextColumns } from './item-columns.ts';
import { ItemRow, type ItemSheet, itemSheet } from './item-row.ts';
import { emptyPool, type ItemPool, positionIn, Ratings, storablePool } from './item-runs.ts';
import { type Rated, ratingReader, scaleOf } from './item-scores.ts';

/** One benchmark, while its rows are read. */
interface Test {
  series: Series;
  pool: ItemPool;
  /** By model, with the place of its first score. */
  runs: Map<number, { ratings: Ratings; answers: Answers; row: number; column: number }>;
  /** How its scores are written. */
  forms: Set<Rated['form']>;
  /** The ways in which its rows have given its scale and direction. */
  statements: Set<string>;
}

const SCALE_TERMS = ['scale', 'max', 'min'] as const;
const DIRECTION_TERMS = ['direction', 'lowerIsBetter', 'higherIsBetter'] as const;

/** Takes a table of items one row at a time, so that a large file is never held as cells. */
export class ItemReader {
  private readonly sheet: ItemSheet;
  private readonly answers?: Map<string, Answers>;
  private readonly ratingAt: ReturnType<typeof ratingReader>;
  private readonly testColumns: number[];
  private readonly termColumns: number[];
  private readonly raterColumns: number[];
  private readonly modelNames: string[] = [];
  private readonly models = new Map<string, number>();
  private readonly raters = new Map<string, number>();
  private readonly tests = new Map<string, Test>();
  private readonly totals = new Set<string>();
  private rated = 0;
  private unrated = 0;

  /** `frame` need only hold the first rows. Given `answers`, it fills them with the items' text, which is otherwise never kept. */
  constructor(frame: Frame, columns: ItemColumns, decimal: DecimalMark | undefined, answers?: Map<string, Answers>) {
    const scoreColumns = columns.scores.map(({ column }) => column);
    this.sheet = itemSheet(frame, columns);
    this.answers = answers;
    this.ratingAt = ratingReader(frame, scoreColumns, decimal);
    this.testColumns = [columns.benchmark, columns.attributes.get('metric')].filter(isDefined);
    this.termColumns = [...SCALE_TERMS, ...DIRECTION_TERMS]
      .map((term) => columns.attributes.get(term))
      .filter(isDefined);
    this.raterColumns = [columns.rater, columns.epoch].filter(isDefined);
  }

  add(cells: readonly Cell[], index: number): void {
    const { frame, columns } = this.sheet;
    if (cells.every(isBlank) || frame.rows[frame.headerRow]?.every((cell, column) => cells[column] === cell)) return;
    checkHeaded(frame, cells, index);
    const row = new ItemRow(this.sheet, cells, index);
    const total = row.total();
    if (total) {
      this.totals.add(total);
      return;
    }
    for (const source of columns.scores) {
      const rating = this.ratingAt(row.cell(source.column), index, source.column);
      if (rating) this.addScore(row, source, rating);
      else this.unrated++;
    }
  }

  private addScore(row: ItemRow, source: ScoreColumn, rating: Rated): void {
    const { frame, columns } = this.sheet;
    const [name, id] = [source.model ?? row.name(columns.model), row.id()];
    if (!(name && id) && row.cells.some((cell) => isAggregate(String(cell)))) return;
    if (!name) throw row.fault(columns.model ?? source.column, 'this score has no model.');
    if (!id) throw row.fault(columns.item, 'this score has no item.');
    const model = this.modelOf(name);
    const { series, pool, runs, forms } = this.testOf(row, source);
    trackExtremes(series, rating.score, frame, row.index, source.column);
    forms.add(rating.form);

    const position = positionIn(pool, id);
    assignGroup(pool.patients, position, row, columns.patient, 'patient');
    assignGroup(pool.subgroups, position, row, columns.subgroup, 'subgroup');
    const run = getOrCompute(runs, model, () => ({
      ratings: new Ratings(),
      answers: new Map(),
      row: row.index + 1,
      column: source.column + 1,
    }));
    const rater = getOrCompute(this.raters, (source.rater ?? '') + row.key(this.raterColumns), () => this.raters.size);
    const prompt = row.prose(source.texts.prompt);
    if (!run.ratings.add(position, rater, rating.score, prompt && hashOf(prompt))) {
      const remedy =
        this.raterColumns.length > 0
          ? ', by the same rater in the same epoch'
          : '. If that is meant, tell the rows apart in a column headed “Rater” or “Epoch”';
      const repeat = `${quoted(name)} already has a score for ${row.itemName()} of ${quoted(series.label)}`;
      throw row.fault(columns.item, `${repeat}${remedy}.`);
    }
    checkCount('itemScores', ++this.rated, frame.file);
    if (this.answers) keepText(run.answers, row, source.texts, columns.rater);
  }

  private modelOf(name: string): number {
    return getOrCompute(this.models, this.sheet.key(name), () => {
      checkCount('models', this.modelNames.push(name), this.sheet.frame.file);
      return this.models.size;
    });
  }

  private testOf(row: ItemRow, { metric }: ScoreColumn): Test {
    const { frame, columns } = this.sheet;
    const test = getOrCompute(this.tests, (metric ?? '') + row.key(this.testColumns) + row.settingsKey(), (): Test => {
      checkCount('benchmarks', this.tests.size + 1, frame.file);
      const series = startSeries(row, columns.benchmark, metric);
      return { series, pool: emptyPool(), runs: new Map(), forms: new Set(), statements: new Set() };
    });
    const statement = row.key(this.termColumns);
    if (statement && !test.statements.has(statement)) {
      agreeTerms(test.series, row, columns.attributes);
      test.statements.add(statement);
    }
    return test;
  }

  result(): ResultTable {
    const { frame, columns } = this.sheet;
    const { file } = frame;
    if (this.rated === 0) throw inputError(frame, 'none of its items has a score yet.');
    const lists = new Map<string, ItemList>();
    return {
      file,
      layout: 'long',
      models: this.modelNames,
      series: withTellingConditions([...this.tests.values()].map((test) => this.finishedSeries(test, lists))),
      skipped: [
        ...unusedColumns(frame, columns.unused),
        ...[...this.totals].map((total) => ({ what: quoted(total), why: 'not an item' })),
      ],
      notes: this.unrated > 0 ? [`${file}: left out ${counted(this.unrated, 'blank score')}, as not yet rated.`] : [],
    };
  }

  private finishedSeries({ series, pool, runs, forms }: Test, lists: Map<string, ItemList>): Series {
    const { frame, columns } = this.sheet;
    const { file, title } = frame;
    const hasText = columns.scores.some(({ texts }) => Object.keys(texts).length > 0);
    const storable = storablePool(pool);
    for (const [model, { ratings, answers, ...place }] of runs) {
      const itemScores = ratings.itemScores(storable, lists);
      const { scores } = itemScores;
      if (hasText) {
        const { label, metric, condition } = series;
        // With the scores in it, a corrected file cannot supply the text for an older import.
        itemScores.run = `table:${hashOf([this.modelNames[model], label, metric, condition, title, scores.join()])}`;
        this.answers?.set(itemScores.run, answers);
      }
      const score = roundedMean(scores);
      if (!Number.isFinite(score)) throw inputError({ file, ...place }, 'these scores are too large to add up.');
      addEntry(series, { model, score, evidence: { items: scores.length, itemScores }, ...place });
    }
    const scale = scaleOf(series, forms, file);
    const isIncidence = scale === PROPORTION && columns.scores.some(({ metric }) => metric);
    return { ...series, scale, ...(isIncidence && { isIncidence }) };
  }
}

/** Without a column of benchmarks, each criterion is one. */
function startSeries(row: ItemRow, benchmark: number | undefined, criterion: string | undefined): Series {
  const given = { ...row.attributes(), condition: row.condition() };
  if (benchmark === undefined) return emptySeries({ ...given, label: criterion ?? 'Score' });
  const label = row.name(benchmark);
  if (!label) throw row.fault(benchmark, 'this score has no benchmark.');
  return emptySeries({ ...given, label, metric: criterion ?? given.metric });
}

/** Items are averaged, so a benchmark has one scale and one direction, though not every row need give them. */
function agreeTerms(series: Series, row: ItemRow, attributes: ItemColumns['attributes']): void {
  const { scale, lowerIsBetter } = row.attributes();
  series.scale ??= scale;
  series.lowerIsBetter ??= lowerIsBetter;
  const isOtherScale = scale && series.scale && !isSameScale(scale, series.scale);
  if (isOtherScale || (lowerIsBetter ?? series.lowerIsBetter) !== series.lowerIsBetter)
    throw row.fault(
      (isOtherScale ? SCALE_TERMS : DIRECTION_TERMS).map((term) => attributes.get(term)).find(isDefined) ?? 0,
      `${quoted(series.label)} has another ${isOtherScale ? 'scale' : 'direction'} in an earlier row. Give these rows a benchmark of their own.`,
    );
}

function trackExtremes(series: Series, score: number, frame: Frame, row: number, column: number): void {
  const [low, high] = series.extremes ?? [];
  if (low && high && score >= low.score && score <= high.score) return;
  const found = { score, place: placeAt(frame, row, column) };
  series.extremes = [low && low.score <= score ? low : found, high && high.score >= score ? high : found];
}

/** An item has one patient and one subgroup, though not every row need say so. */
function assignGroup(groups: string[], position: number, row: ItemRow, column: number | undefined, kind: string): void {
  if (column === undefined) return;
  const group = row.group(column);
  if (!group || groups[position] === group) return;
  if (groups[position])
    throw row.fault(column, `${row.itemName()} has another ${kind} in an earlier row. An item has only one.`);
  groups[position] = group;
}

function keepText(answers: Answers, row: ItemRow, texts: TextColumns, rater: number | undefined): void {
  const answer = getOrCompute(answers, row.id(), () => ({}));
  // A stored import may know the item by a sentence.
  answers.set(row.writtenId(), answer);
  for (const role of ['prompt', 'answer', 'reference'] as const) answer[role] ??= row.prose(texts[role]);
  const [by, text] = [row.prose(rater), row.prose(texts.reason)];
  const { reasons = [] } = answer;
  // A row with a column for each rater comes here once for each.
  if (text && !reasons.some((one) => one.by === by && one.text === text)) answer.reasons = [...reasons, { by, text }];
}

/** A condition is named only where the same benchmark has another. */
function withTellingConditions(all: readonly Series[]): Series[] {
  const conditions = new Map<string, Set<string | undefined>>();
  for (const { label, condition } of all) getOrCompute(conditions, nameKey(label), () => new Set()).add(condition);
  return all.map((series) => {
    const condition = conditions.get(nameKey(series.label))?.size === 1 ? undefined : series.condition;
    return { ...series, label: qualified(series.label, condition), condition };
  });
}
