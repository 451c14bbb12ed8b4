import { getOrCompute } from '../../domain/collections.ts';
import { inputError, type Place, placeText, quoted } from '../input-error.ts';
import { checkCount } from '../limits.ts';
import { nameKey } from '../names.ts';
import { addEntry, emptySeries, type ResultTable, type Series } from '../observations.ts';
import { isSameScale, PERCENT, parseScale, percentScale } from '../scale.ts';
import { isMissing, isNumeric } from '../sheets/numbers.ts';
import type { Cell, Row } from '../sheets/sheet.ts';
import { type Names, type ScoreColumn, scoreColumnsOf } from './column-names.ts';
import type { MappedTable } from './draft.ts';
import { evidenceFrom, type Spreads, spreadsInCell } from './evidence.ts';
import { describe, factColumns, factsIn, modelFactsIn } from './facts.ts';
import { isAggregate, isDescriptive, isDifference, isShots, isWinRate, knownRole } from './headings.ts';
import { isOneOf, type Mapping, SPREAD_ROLES } from './mapping.ts';
import { ModelNames } from './model-names.ts';
import { joined, nameReader, sourceNames } from './row-names.ts';
import { COUNTED, countIn, notAScore, scoreReader } from './score-cells.ts';
import { withSpreadRows } from './spread-rows.ts';
import { halfWidthIn, ownersOf, spreadOf } from './spreads.ts';
import { isDeclaration } from './table.ts';
import type { Vocabulary } from './vocabulary.ts';

/** One benchmark, while its rows are read. */
export interface Gathering {
  series: Series;
  /** By entry. */
  spreads: (Spreads | undefined)[];
  /** The heading or the row's name, which may say what follows each score. */
  heading: string;
  isCounted: boolean;
  isSpread: boolean;
  hasPercent: boolean;
  /** The first score, other than 0, with no percent sign. */
  bare?: Place;
}

const CROSS = /^\s*[❌✗✘×]\ufe0f?\s*$/u;
const PERCENT_HEADING = /%[)\]]?( ?(\(?[↑↓⬆⬇]\ufe0f?\)?|\([^()]*\)))?$/u;

/** Applies a mapping to a table whose figures are whole benchmarks' scores. Conditions are not yet in the labels. */
export function readSummary(mapped: MappedTable, path: string, mapping: Mapping, vocabulary: Vocabulary): ResultTable {
  const { table, roles } = mapped;
  const { file } = table.sheet;
  const isDeclared = isDeclaration(table.headings);
  const given = sourceNames(mapped, path);
  const columns = [...scoreColumnsOf(mapped, vocabulary, false), ...claimedWinRates(mapped)];
  const spreadRoles = new Map(
    roles.flatMap((role, column) => (isOneOf(SPREAD_ROLES, role) ? [[column, role] as const] : [])),
  );
  const owners = [
    ...ownersOf(
      table.levels,
      roles.flatMap((role, column) => (role === 'score' ? column : [])),
      spreadRoles,
    ),
  ];
  const spreadColumns = new Map(
    columns.map(({ index }) => [index, owners.flatMap(([column, own]) => (own.includes(index) ? column : []))]),
  );
  const scoreAt = scoreReader(
    table,
    [
      ...columns.map(({ index }) => index),
      ...[...spreadRoles].flatMap(([column, role]) => (role === 'n' ? [] : column)),
    ],
    mapping.decimal,
  );
  const readers = (['model', 'variant', 'benchmark', 'criterion', 'condition', 'group', 'scale'] as const).flatMap(
    (role) => {
      const read = nameReader(mapped, role);
      return read ? { role, read } : [];
    },
  );
  const facts = factColumns(mapped);
  const shotsColumn = table.headings.findIndex(isShots);

  const models = new ModelNames(file);
  const gathered = new Map<string, Gathering>();
  const byRow = new Map<string, Gathering[]>();
  const skipped = new Map<string, string>();
  const notes = new Map<string, string>();
  const noteAt = (place: Place) => (text: string) =>
    void getOrCompute(notes, text, () => `${placeText(place)}: ${text}`);
  let count = 0;

  function gatheringOf(row: Names, { index, names }: ScoreColumn): Gathering {
    const written = names.benchmark ?? row.benchmark ?? given.benchmark;
    const criterion = [given.criterion, row.criterion, names.criterion].filter(Boolean).join(' ') || undefined;
    const [label, metric] = written === undefined ? [criterion ?? 'Score'] : [written, criterion];
    const [condition, category] = [joined(row.condition, names.condition, given.condition), row.group || names.group];
    // Beside a column of models, a group may be given in only one of a benchmark's rows.
    const key = JSON.stringify(
      [names.model ? '' : index, label, metric, condition, roles.includes('model') ? '' : category].map((part) =>
        nameKey(String(part ?? '')),
      ),
    );
    // Scores that are stated on another scale stay apart until they are converted.
    const [stated, earlier] = [parseScale(row.scale ?? ''), gathered.get(key)?.series.scale];
    const one = getOrCompute(
      gathered,
      stated && earlier && !isSameScale(stated, earlier) ? key + row.scale : key,
      (): Gathering => {
        checkCount('benchmarks', gathered.size / 4, file);
        const heading =
          [row.benchmark, row.criterion, ...(table.levels[index] ?? [])].findLast((part) => part && spreadOf(part)) ??
          label;
        const isCounted = [label, metric, ...(table.levels[index] ?? [])].some((part) => COUNTED.test(part ?? ''));
        const series = emptySeries({ label, metric, condition });
        if (!isDeclared && (row.benchmark || isWinRate(label)) && isAside(label)) series.isAggregate = true;
        const isSpread = !isDeclared && [row.benchmark, row.criterion].some((part) => part && spreadOf(part));
        return { series, spreads: [], heading, isCounted, isSpread, hasPercent: false };
      },
    );
    one.series.category ??= category;
    return one;
  }

  function spreadsOf(cells: Row, row: number, column: number): Spreads | undefined {
    let spreads: Spreads | undefined;
    for (const at of spreadColumns.get(column) ?? []) {
      const [role = 'n', cell = ''] = [spreadRoles.get(at), cells[at]];
      const size = role === 'n' ? countIn(cell) : isNumeric(cell) ? scoreAt(cell, row, at)?.value : halfWidthIn(cell);
      if (size !== undefined)
        spreads = { ...spreads, [role]: size, ...(role !== 'n' && { level: table.headings[at] }) };
    }
    return spreads;
  }

  function addScore(one: Gathering, model: number, cells: Row, row: number, column: number): void {
    const cell = cells[column] ?? '';
    const isLoose =
      typeof cell === 'string' && (one.isSpread || one.series.isAggregate || cell.length < 4) && !isNumeric(cell);
    if (isLoose && CROSS.test(cell)) {
      noteAt(table.placeOf(row, column))('a cross is taken as a missing score, not as zero.');
      return;
    }
    const halfWidth = isLoose && one.isSpread ? halfWidthIn(cell) : undefined;
    if (isLoose && one.series.isAggregate) return;
    const score =
      halfWidth === undefined ? scoreAt(cell, row, column, one.isCounted) : { value: halfWidth, form: 'number' };
    if (!score) return;
    const place = table.placeOf(row, column);
    if (score.form === 'yes-no' || score.form === 'pass-fail') throw notAScore(table, cell, row, column);
    if (model < 0) throw inputError(place, 'this score has no model.');
    if (!one.series.label) throw inputError(place, 'this score has no benchmark.');
    if (score.form === 'percent') one.hasPercent = true;
    else if (score.value !== 0) one.bare ??= place;
    if (typeof cell === 'string' && /^\s*[~≈∼]/.test(cell)) noteAt(place)('approximate scores are ranked as exact.');

    const inCell =
      one.isCounted || isDeclared ? undefined : spreadsInCell(cell, score.value, one.heading, noteAt(place));
    const [beside, items] = [spreadsOf(cells, row, column), 'items' in score ? score.items : undefined];
    if (inCell || beside || items)
      one.spreads[one.series.scores.length] = { ...inCell, ...beside, n: items ?? inCell?.n ?? beside?.n };
    const shots = table.text(cells[shotsColumn]);
    const evidence = isNumeric(shots) ? { settings: { shots } } : undefined;
    addEntry(one.series, { model, score: score.value, evidence, row: place.row, column: place.column });
    if (!one.isSpread) checkCount('scores', ++count, file);
  }

  const hasFewSigned = table.sample.filter((cells) => cells.some(isSigned)).length * 2 < table.sample.length;
  const ownModels = columns.map(({ names }) => (names.model ? models.indexOf(names.model) : undefined));
  const lastColumn = columns.at(-1)?.index ?? 0;
  table.each((cells, row) => {
    const names: Names = {};
    for (const { role, read } of readers) names[role] = read(cells);
    const name = names.model ?? given.model;
    const isUnnamed = names.model === '' || names.benchmark === '';
    const summary = isUnnamed
      ? cells.map(table.text).find(isAggregate)
      : !isDeclared && name && isNoModel(name, cells, hasFewSigned) && name;
    if (summary)
      return void skipped.set(
        quoted(summary),
        isUnnamed || isAggregate(summary) ? 'a summary of other scores' : 'a gain or a loss, not a model',
      );
    if (cells.length <= lastColumn && cells.length > 1)
      noteAt(table.placeOf(row))('the row has fewer cells than the header. Its last scores are taken as missing.');

    const model = name ? models.indexOf(name, names.variant, () => modelFactsIn(mapped, cells)) : -1;
    const all = getOrCompute(
      byRow,
      `${names.benchmark}\n${names.criterion}\n${names.condition}\n${names.group}\n${names.scale}`,
      () => columns.map((column) => gatheringOf(names, column)),
    );
    if (facts.length > 0) for (const { series } of new Set(all)) describe(series, factsIn(mapped, facts, cells, row));
    for (const [at, { index }] of columns.entries())
      addScore(all[at] as Gathering, ownModels[at] ?? model, cells, row, index);
    // An export's empty row still states its count.
    if (isDeclared && all[0]) all[0].series.items = countIn(cells[roles.indexOf('n')]);
  });
  for (const all of byRow.values())
    for (const [at, { index }] of columns.entries()) describeByRows(mapped, all[at] as Gathering, index);

  let margin: string | undefined;
  const all = isDeclared ? [...gathered.values()] : withSpreadRows([...gathered.values()]);
  // Under such a heading a workbook may hold proportions, and only show them as percentages. One score over 1 settles it.
  const isHeaded = ({ label, metric = '' }: Series): boolean =>
    PERCENT_HEADING.test(label) || PERCENT_HEADING.test(metric);
  const areLiteral = all.some(({ series }) => isHeaded(series) && series.scores.some((score) => score > 1));
  for (const { series, spreads, hasPercent, bare } of all) {
    if (hasPercent && bare && !(areLiteral && isHeaded(series)))
      throw inputError(
        bare,
        `this has no percent sign, but other scores of ${quoted(series.label)} do. Write them all one way.`,
      );
    // A change can be a percentage too, and has no bounds.
    if (series.scores.some((score) => score < 0) && hasPercent) series.scale ??= 'unbounded';
    else if (hasPercent) series.scale = percentScale(series.scale);
    else if (areLiteral && isHeaded(series)) series.scale ??= PERCENT;
    spreads.forEach((own = {}, entry) => {
      const place = { file, row: series.rows[entry], column: series.columns[entry] };
      if (own.margin !== undefined)
        margin ??= `${placeText(place)}: the file does not say what the ± after this score is.`;
      series.evidence ??= [];
      series.evidence[entry] = {
        ...series.evidence[entry],
        ...evidenceFrom(series.scores[entry] as number, own, mapping.margin, noteAt(place)),
      };
    });
    if (!isDeclared)
      Object.assign(series, {
        label: bareName(series.label, spreads),
        metric: series.metric && bareName(series.metric, spreads),
      });
  }
  const series = all.map((one) => one.series).filter(({ label }) => label);
  checkCount('benchmarks', series.filter((one) => !one.isAggregate).length, file);
  return {
    file,
    isDeclared,
    margin,
    ...models.finished(),
    series,
    skipped: Array.from(skipped, ([what, why]) => ({ what, why })),
    notes: [...notes.values()],
  };
}

/** They are not ranked, but are checked against the scores. */
function claimedWinRates({ table, roles }: MappedTable): ScoreColumn[] {
  if (!roles.includes('model') || roles.includes('benchmark')) return [];
  return table.headings.flatMap((benchmark, index) =>
    roles[index] === 'ignore' && isWinRate(benchmark) ? { index, names: { benchmark } } : [],
  );
}

function isAside(label: string): boolean {
  return isAggregate(label) || isDifference(label) || (isDescriptive(label) && !isNumeric(label));
}

function isSigned(cell: Cell): boolean {
  return typeof cell === 'string' && /^[-+−]/.test(cell) && isNumeric(cell);
}

/** A total, or one model's gain over another. Where scores may be negative, a plus is only a sign. */
function isNoModel(name: string, cells: Row, areSignsRare: boolean): boolean {
  if (isAggregate(name) || isDifference(name)) return true;
  const hasGain = areSignsRare && cells.some((cell) => String(cell).startsWith('+') && isSigned(cell));
  return hasGain && cells.every((cell) => isSigned(cell) || !isNumeric(cell));
}

function describeByRows({ table }: MappedTable, { series, spreads }: Gathering, column: number): void {
  for (const { row, cells } of table.facts) {
    const [heading, text] = [table.text(cells.find(Boolean)), table.text(cells[column])];
    const role = knownRole(heading);
    if (isMissing(text)) continue;
    if (role === 'criterion') series.metric ??= text;
    else if (role === 'group') series.category ??= text;
    else if (role) describe(series, [{ role, heading, text, place: table.placeOf(row, column) }]);
    else for (const entry of series.scores.keys()) spreads[entry] = { n: countIn(text), ...spreads[entry] };
  }
}

/** Without “n (%)”, or the “(95% CI)” that explained its cells. */
function bareName(name: string, spreads: Gathering['spreads']): string {
  if (COUNTED.test(name)) return name.replace(COUNTED, '') || 'Score';
  const spread = spreads.length > 0 ? spreadOf(name) : undefined;
  return spread &&
    isOneOf(['se', 'sd', 'ci', 'margin'], spread.role) &&
    spreads.some((one) => one?.level?.endsWith(name))
    ? spread.stem || 'Score'
    : name;
}
