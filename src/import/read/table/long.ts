import { getOrCompute } from '../../../domain/collections.ts';
import { inputError, quoted } from '../../input-error.ts';
import { checkCount } from '../../limits.ts';
import { isAggregate } from '../../mapping/headings.ts';
import { halfWidthIn } from '../../mapping/spreads.ts';
import { nameKey } from '../../names.ts';
import {
  addEntry,
  type DecimalMark,
  emptySeries,
  type ReadChoices,
  type ResultTable,
  type Series,
} from '../../observations.ts';
import { isNumeric, numberReader } from '../../sheets/numbers.ts';
import { type Cell, cellAt, checkHeaded, type Frame, placeAt, textAt, unusedColumns } from '../../sheets/sheet.ts';
import { countIn, readAttributes } from './attributes.ts';
import {
  differenceOf,
  type Factor,
  factorName,
  factorsOf,
  givenSetting,
  ignoredNotes,
  isCondition,
  qualified,
  tellingFactors,
} from './conditions.ts';
import { factColumns, type LongColumns, longColumnsOf, namingColumns } from './long-columns.ts';
import { withFactsShared, withNamesContinued } from './merged-cells.ts';
import { keyColumns } from './name-columns.ts';
import { withPercentScales } from './percentages.ts';

/** What tells apart rows for the same model and benchmark. */
interface Differences {
  factors: Factor[];
  trait(row: number): string | undefined;
  condition(row: number): string | undefined;
}

/** A table with one row for each score. */
export function readLong(written: Frame, { decimal, ignoresConditions }: ReadChoices): ResultTable {
  const named = withNamesContinued(written, Object.values(keyColumns(written) ?? {}));
  const roles = longColumnsOf(named);
  const frame = withFactsShared(named, namingColumns(roles), factColumns(roles));
  const table = readRows(frame, roles, decimal);
  // Looking for conditions is costly, and only a repeated model calls for it.
  const differences = repeatsModel(table) ? differencesOf(frame, roles) : undefined;
  if (differences && ignoresConditions)
    return { ...table, notes: ignoredNotes(frame.file, differences.factors.map(factorName)) };
  return differences ? readRows(frame, roles, decimal, differences) : table;
}

function readRows(
  frame: Frame,
  roles: LongColumns,
  decimal: DecimalMark | undefined,
  differences?: Differences,
): ResultTable {
  const { file, headings, body } = frame;
  const { modelColumn, benchmarkColumn, aliasColumn, shotsColumn, attributes, named, companions } = roles;
  const isOpen = (column: number): boolean => !differences?.factors.some((factor) => factor.column === column);
  const columns = [...roles.scoreColumns, ...companions].filter(isOpen).sort((a, b) => a - b);
  const identifying = [...namingColumns(roles), ...factColumns(roles)];
  const itemsColumn = attributes.get('items');
  // Each name comes up in many rows, and tidying it every time would be most of the work.
  const names = new Map<Cell, string>();
  const nameAt = (row: number, column: number): string =>
    getOrCompute(names, cellAt(frame, row, column), () => textAt(frame, row, column));
  const counts = new Map<Cell, number>();
  const numberAt = numberReader(frame, columns, decimal);
  const models = new Map<string, number>();
  const series = new Map<string, Series>();
  const skipped = unusedColumns(frame, roles.unused.filter(isOpen));

  function startSeries(row: number, column: number, condition: string | undefined): Series {
    const label = nameAt(row, benchmarkColumn);
    if (!label) throw inputError(placeAt(frame, row, benchmarkColumn), 'this score has no benchmark.');
    const given = readAttributes(attributes, (at) => ({
      text: textAt(frame, row, at),
      place: placeAt(frame, row, at),
    }));
    const alias = aliasColumn === undefined || condition ? undefined : textAt(frame, row, aliasColumn);
    const heading = headings[column] ?? '';
    const metric =
      column === named ? given.metric : named === undefined ? heading : `${given.metric ?? ''} ${heading}`.trim();
    return emptySeries({ ...given, label: qualified(label, condition), condition, alias, metric });
  }

  let [scoreCount, seriesCount] = [0, 0];
  for (const row of body) {
    const cells = frame.rows[row] ?? [];
    checkHeaded(frame, cells, row);
    const name = qualified(nameAt(row, modelColumn), differences?.trait(row));
    const summary = models.has(name) ? undefined : (name ? [name] : cells.map(String)).find(isAggregate);
    if (summary) {
      skipped.push({ what: quoted(summary), why: 'not a model' });
      continue;
    }
    const condition = differences?.condition(row);
    const identity = identifying.map((column) => cells[column]).join('\n') + (condition ?? '');
    const items =
      itemsColumn === undefined
        ? undefined
        : getOrCompute(counts, cells[itemsColumn] ?? '', (cell) => countIn(cell) ?? 0) || undefined;
    const shots = shotsColumn === undefined ? '' : givenSetting(nameAt(row, shotsColumn));
    const evidence = items || shots ? { items, ...(shots && { settings: { shots } }) } : undefined;
    for (const column of columns) {
      const cell = cells[column] ?? '';
      const isCompanion = companions.includes(column);
      const score = isCompanion && !isNumeric(cell) ? halfWidthIn(cell) : numberAt(row, column, cell);
      if (score === undefined) continue;
      if (!name) throw inputError(placeAt(frame, row, modelColumn), 'this score has no model.');
      if (!models.has(name)) checkCount('models', models.set(name, models.size).size, file);
      let one = series.get(`${column}\n${identity}`);
      if (!one) {
        one = startSeries(row, column, condition);
        series.set(`${column}\n${identity}`, one);
        if (!isCompanion) checkCount('benchmarks', ++seriesCount, file);
      }
      if (one.items !== items) one.items = undefined;
      addEntry(one, { model: models.get(name) as number, score, evidence, row: row + 1, column: column + 1 });
      if (!isCompanion) checkCount('scores', ++scoreCount, file);
    }
  }
  return {
    file,
    layout: 'long',
    models: [...models.keys()],
    series: withPercentScales([...series.values()], frame),
    skipped,
    notes: [],
  };
}

function repeatsModel({ models, series }: ResultTable): boolean {
  const lastSeen = new Int32Array(models.length).fill(-1);
  return series.some((one, at) =>
    one.models.some((model) => {
      const isRepeat = lastSeen[model] === at;
      lastSeen[model] = at;
      return isRepeat;
    }),
  );
}

function differencesOf(frame: Frame, roles: LongColumns): Differences | undefined {
  const { body } = frame;
  const identifying = [...namingColumns(roles), ...factColumns(roles)];
  const modelOf = (row: number): string => textAt(frame, row, roles.modelColumn);
  const benchmarkOf = (row: number): string => identifying.map((column) => cellAt(frame, row, column)).join('\n');
  const candidates = factorsOf(frame, [roles.modelColumn, roles.named, ...identifying]);
  const factors = tellingFactors(candidates, body, (row) => `${nameKey(modelOf(row))}\n${benchmarkOf(row)}`);
  if (factors.length === 0) return undefined;
  const conditions = factors.filter((factor) => isCondition(factor, body, modelOf));
  return {
    factors,
    condition: differenceOf(conditions, body, benchmarkOf),
    trait: differenceOf(
      factors.filter((factor) => !conditions.includes(factor)),
      body,
      modelOf,
    ),
  };
}
