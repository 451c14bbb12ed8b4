import { getOrCompute } from '../../domain/collections.ts';
import type { Mapping } from '../decisions.ts';
import { inputError, type Place, placeText, quoted } from '../input-error.ts';
import { checkCount } from '../limits.ts';
import { addEntry, type ResultTable } from '../observations.ts';
import { isNumeric } from '../sheets/numbers.ts';
import type { Cell, Row } from '../sheets/sheet.ts';
import { type ScoreColumn, scoreColumnsOf } from './column-names.ts';
import type { MappedTable } from './draft.ts';
import { type Spreads, spreadsInCell } from './evidence.ts';
import { modelFactsIn } from './facts.ts';
import { benchmarkGatherer, finishedSeries, type Gathering } from './gathering.ts';
import { isAggregate, isDifference, isShots, isWinRate } from './headings.ts';
import { isOneOf, SPREAD_ROLES, type SpreadRole } from './mapping.ts';
import { ModelNames } from './model-names.ts';
import { eachRow, type NamedRow } from './rows.ts';
import { countIn, notAScore, type Score, scoreReader } from './score-cells.ts';
import { halfWidthIn, ownersOf } from './spreads.ts';
import { isDeclaration } from './table.ts';
import type { Vocabulary } from './vocabulary.ts';

const CROSS = /^\s*[❌✗✘×]\ufe0f?\s*$/u;
const ABOUT = /^\s*[~≈∼]/;

/** Applies a mapping to a table whose figures are whole benchmarks' scores. Conditions are not yet in the labels. */
export function readSummary(mapped: MappedTable, mapping: Mapping, vocabulary: Vocabulary): ResultTable {
  const { table } = mapped;
  const { file } = table.sheet;
  const isDeclared = isDeclaration(table.headings);
  const columns = [...scoreColumnsOf(mapped, vocabulary, false), ...claimedWinRates(mapped)];
  const shotsColumn = table.headings.findIndex(isShots);
  const areSignsRare = table.sample.filter((cells) => cells.some(isSigned)).length * 2 < table.sample.length;

  const models = new ModelNames(file);
  const ownModels = columns.map(({ names }) => (names.model ? models.indexOf(names.model) : undefined));
  const benchmarks = benchmarkGatherer(mapped, columns);
  const [skipped, notes] = [new Map<string, string>(), new Map<string, string>()];
  const note = (place: Place, text: string): void =>
    void getOrCompute(notes, text, () => `${placeText(place)}: ${text}`);
  const { scoreOf, spreadsOf } = cellReader(mapped, mapping, note);
  const nonModels = new Map<string, string>();
  let count = 0;

  function addScore(one: Gathering, model: number, row: NamedRow<unknown>, column: number): void {
    const cell = row.cells[column] ?? '';
    const score = scoreOf(one, cell, row.index, column);
    if (!score) return;
    const place = table.placeOf(row.index, column);
    if (model < 0 || !one.series.label)
      throw inputError(place, `this score has no ${model < 0 ? 'model' : 'benchmark'}.`);
    if (score.form === 'percent') one.hasPercent = true;
    else if (score.value !== 0) one.bare ??= place;
    if (typeof cell === 'string' && ABOUT.test(cell)) note(place, 'approximate scores are ranked as exact.');
    const spreads = spreadsOf(one, score, row, column);
    if (spreads) one.spreads[one.series.scores.length] = spreads;
    const shots = shotsColumn >= 0 ? table.text(row.cells[shotsColumn]) : '';
    const evidence = shots && isNumeric(shots) ? { settings: { shots } } : undefined;
    addEntry(one.series, { model, score: score.value, evidence, row: place.row, column: place.column });
    if (!one.isSpread) checkCount('scores', ++count, file);
  }

  eachRow(mapped, {
    testsOf: benchmarks.of,
    onTotal: (word) => skipped.set(quoted(word), 'a summary of other scores'),
    visit(row) {
      const { cells, index, names, tests } = row;
      const model = names.model ? models.indexOf(names.model, names.variant, () => modelFactsIn(mapped, cells)) : -1;
      if (cells.length > 1 && cells.length <= (columns.at(-1)?.index ?? 0))
        note(table.placeOf(index), 'the row has fewer cells than the header. Its last scores are taken as missing.');
      for (const [at, column] of columns.entries())
        addScore(tests[at] as Gathering, ownModels[at] ?? model, row, column.index);
    },
    isLeftOut(name, cells) {
      const why = getOrCompute(nonModels, name, () => whyNoModel(name, cells, areSignsRare));
      if (why) skipped.set(quoted(name), why);
      return why !== '';
    },
  });

  return {
    file,
    isDeclared,
    ...models.finished(),
    ...finishedSeries(benchmarks.all(), { file, isDeclared, margin: mapping.margin, note }),
    skipped: Array.from(skipped, ([about, text]) => ({ about, text })),
    notes: [...notes.values()],
  };
}

interface CellReader {
  scoreOf(one: Gathering, cell: Cell, row: number, column: number): Score | undefined;
  /** From the score's own cell, and from the columns that go with it. */
  spreadsOf(one: Gathering, score: Score, row: NamedRow<unknown>, column: number): Spreads | undefined;
}

function cellReader(
  { table, roles }: MappedTable,
  { decimal }: Mapping,
  note: (place: Place, text: string) => void,
): CellReader {
  const isDeclared = isDeclaration(table.headings);
  const figures = [...roles.keys()].filter((at) => roles[at] !== 'n' && isOneOf(['score', ...SPREAD_ROLES], roles[at]));
  const scoreAt = scoreReader(table, figures, decimal);
  const spreadColumns = new Map<number, number[]>();
  for (const [column, owners] of ownersOf(table.levels, roles))
    for (const owner of owners) getOrCompute(spreadColumns, owner, () => []).push(column);

  return {
    scoreOf({ isSpread, isCounted, series }, cell, row, column) {
      if (!isNumeric(cell)) {
        if (CROSS.test(String(cell)))
          return void note(table.placeOf(row, column), 'a cross is taken as a missing score, not as zero.');
        const value = isSpread ? halfWidthIn(cell) : undefined;
        if (value !== undefined) return { value, form: 'number' };
        if (series.isAggregate) return undefined;
      }
      const score = scoreAt(cell, row, column, isCounted);
      if (score?.form === 'yes-no' || score?.form === 'pass-fail') throw notAScore(table, cell, row, column);
      return score;
    },
    spreadsOf({ isCounted, heading }, { value, items }, { cells, index }, column) {
      let spreads: Spreads | undefined = items ? { n: items } : undefined;
      if (!isCounted && !isDeclared)
        spreads ??= spreadsInCell(cells[column] ?? '', value, heading, (text) =>
          note(table.placeOf(index, column), text),
        );
      for (const at of spreadColumns.get(column) ?? []) {
        const [role, cell = ''] = [roles[at] as SpreadRole, cells[at]];
        const size =
          role === 'n' ? countIn(cell) : isNumeric(cell) ? scoreAt(cell, index, at)?.value : halfWidthIn(cell);
        if (size !== undefined)
          spreads = { ...spreads, [role]: spreads?.[role] ?? size, ...(role !== 'n' && { level: table.headings[at] }) };
      }
      return spreads;
    },
  };
}

/** They are not ranked, but are checked against the scores. */
function claimedWinRates({ table, roles }: MappedTable): ScoreColumn[] {
  if (!roles.includes('model') || roles.includes('benchmark')) return [];
  return table.headings.flatMap((benchmark, index) =>
    roles[index] === 'ignore' && isWinRate(benchmark) ? { index, names: { benchmark } } : [],
  );
}

function isSigned(cell: Cell): boolean {
  return typeof cell === 'string' && /^[-+−]/.test(cell) && isNumeric(cell);
}

/** Empty for a model. Where scores may be negative, a plus is only a sign. */
function whyNoModel(name: string, cells: Row, areSignsRare: boolean): string {
  if (isAggregate(name)) return 'a summary of other scores';
  const hasGain = areSignsRare && cells.some((cell) => String(cell).startsWith('+') && isSigned(cell));
  const isGain = isDifference(name) || (hasGain && cells.every((cell) => isSigned(cell) || !isNumeric(cell)));
  return isGain ? 'a gain or a loss, not a model' : '';
}
