import { headed, isAggregate, isDescriptive } from '../headings.ts';
import { inputError, quoted } from '../input-error.ts';
import { checkCount } from '../limits.ts';
import { attributePositions, readAttributes } from './attributes.ts';
import { type Cell, cellAt, type Frame, isBlank, placeAt, textAt } from './grid.ts';
import { nameColumns } from './layout.ts';
import { isNumeric, numberReader } from './numbers.ts';
import { withPercentScale } from './percentages.ts';
import { addEntry, type DecimalMark, emptySeries, type ResultTable, type Series, type Skipped } from './table.ts';

/** A table with one row for each score. */
export function readLong(frame: Frame, decimal: DecimalMark | undefined): ResultTable {
  const { file, headings, body } = frame;
  const isFilled = (column: number): boolean => body.some((row) => !isBlank(cellAt(frame, row, column)));
  const [modelColumn] = nameColumns(frame, 'model');
  const [benchmarkColumn, ...otherNames] = nameColumns(frame, 'benchmark');
  const aliasColumn = otherNames.find((column) => /id$/i.test(headings[column] ?? ''));
  const attributes = attributePositions(headings.map((heading, column) => (isFilled(column) ? heading : '')));
  const described = [...attributes.values()];

  // Without a column headed "Score", each column of numbers is a metric.
  const named = headed(headings, 'score').find(isFilled);
  const holdsMetric = (heading: string, column: number): boolean =>
    heading !== '' &&
    !described.includes(column) &&
    !isDescriptive(heading) &&
    ![modelColumn, benchmarkColumn].includes(column) &&
    body.some((row) => isNumeric(cellAt(frame, row, column)));
  const scoreColumns =
    named === undefined
      ? [...headings.keys()].filter((column) => holdsMetric(headings[column] ?? '', column))
      : [named];
  if (modelColumn === undefined || benchmarkColumn === undefined || scoreColumns.length === 0)
    throw inputError(
      { file, row: frame.headerRow + 1 },
      'a table with one row a score needs columns headed “Model”, “Benchmark” and “Score”.',
    );

  // Rows that differ in their count of items still score the same benchmark.
  const identifying = [
    benchmarkColumn,
    aliasColumn ?? benchmarkColumn,
    ...described.filter((column) => column !== attributes.get('items')),
  ];
  // Each name comes up in many rows, and tidying it every time would be most of the work.
  const names = new Map<Cell, string>();
  function nameAt(row: number, column: number): string {
    const cell = cellAt(frame, row, column);
    if (!names.has(cell)) names.set(cell, textAt(frame, row, column));
    return names.get(cell) as string;
  }
  const numberAt = numberReader(frame, scoreColumns, decimal);
  const models = new Map<string, number>();
  const series = new Map<string, Series>();
  const skipped: Skipped[] = [];
  let count = 0;
  for (const row of body) {
    const cells = frame.rows[row] ?? [];
    const extra = cells.findIndex((cell, column) => column >= headings.length && !isBlank(cell));
    if (extra >= 0)
      throw inputError(
        placeAt(frame, row, extra),
        'this cell has no heading. If a name or a number in the row has a comma, put it in quotation marks.',
      );
    const [name, label] = [nameAt(row, modelColumn), nameAt(row, benchmarkColumn)];
    if ((!models.has(name) && isAggregate(name)) || (!name && isAggregate(label))) {
      skipped.push({ what: quoted(name || label), why: 'not a model' });
      continue;
    }
    const identity = identifying.map((column) => cells[column]).join('\n');
    for (const column of scoreColumns) {
      const score = numberAt(row, column);
      if (score === undefined) continue;
      if (!name) throw inputError(placeAt(frame, row, modelColumn), 'this score has no model.');
      if (!models.has(name)) checkCount('models', models.set(name, models.size).size, file);

      let one = series.get(`${column}\n${identity}`);
      if (!one) {
        if (!label) throw inputError(placeAt(frame, row, benchmarkColumn), 'this score has no benchmark.');
        const given = readAttributes(attributes, (at) => ({
          text: textAt(frame, row, at),
          place: placeAt(frame, row, at),
        }));
        const alias = aliasColumn === undefined ? undefined : textAt(frame, row, aliasColumn);
        one = emptySeries({ ...given, label, alias, metric: column === named ? given.metric : headings[column] });
        checkCount('benchmarks', series.set(`${column}\n${identity}`, one).size, file);
      }
      addEntry(one, { model: models.get(name) as number, score, row: row + 1, column: column + 1 });
      checkCount('scores', ++count, file);
    }
  }
  const all = [...series.values()].map((one) => withPercentScale(one, frame));
  return { file, layout: 'long', models: [...models.keys()], series: all, skipped, notes: [] };
}
