import { isDefined } from '../../../domain/collections.ts';
import { inputError } from '../../input-error.ts';
import { headingPositions, isConfidential, isDescriptive } from '../../mapping/headings.ts';
import { companionOf, stemKey } from '../../mapping/spreads.ts';
import { isMissing, isNumeric } from '../../sheets/numbers.ts';
import { cellAt, type Frame, isBlank } from '../../sheets/sheet.ts';
import { type Attribute, attributePositions, isLooseCategory } from './attributes.ts';
import { holdsNames, keyColumns, nameColumns, ROWS_SAMPLED, variesWithin } from './name-columns.ts';

/** What each column of a table with a row for each score is for. */
export interface LongColumns {
  modelColumn: number;
  benchmarkColumn: number;
  aliasColumn: number | undefined;
  shotsColumn: number | undefined;
  attributes: Map<Attribute, number>;
  /** The column headed "Score". Without one, each column of numbers is a metric. */
  named: number | undefined;
  scoreColumns: number[];
  /** Standard errors, intervals and counts. */
  companions: number[];
  /** Other numbers beside the one headed "Score". */
  unused: number[];
}

const NOT_MEASURED = /^(version|temperature|(release )?date)\b/i;

export function longColumnsOf(frame: Frame): LongColumns {
  const { file, headings, body } = frame;
  const names = keyColumns(frame);
  const sample = body.slice(0, ROWS_SAMPLED);
  const isFilled = (column: number): boolean => body.some((row) => !isBlank(cellAt(frame, row, column)));
  const isOpen = (column: number): boolean =>
    column !== names?.model && column !== names?.benchmark && isFilled(column);
  const open = headings.map((heading, column) => (isOpen(column) ? heading : ''));
  const attributes = attributePositions(open, (column) => sample.map((row) => cellAt(frame, row, column)));
  const category = attributes.get('category');
  if (
    names &&
    category !== undefined &&
    isLooseCategory(open[category] ?? '') &&
    variesWithin(frame, names.benchmark, category)
  )
    attributes.delete('category');
  const [named] = headingPositions(open, 'score');
  const [shotsColumn] = headingPositions(open, 'shots');
  const taken = [named, shotsColumn, ...attributes.values()];
  const free = [...open.keys()].filter((column) => open[column] && !taken.includes(column));
  const companions = free.filter((column) => {
    const companion = companionOf(open[column] ?? '');
    return companion && (named === undefined || stemKey(companion.stem) === '');
  });
  const metrics = free.filter(
    (column) =>
      !companions.includes(column) &&
      !NOT_MEASURED.test(open[column] ?? '') &&
      !(isConfidential(open[column] ?? '') && holdsNames(frame, column)) &&
      !(isDescriptive(open[column] ?? '') && !holdsFractions(frame, sample, column)) &&
      (named === undefined ? body : sample).some((row) => isNumeric(cellAt(frame, row, column))),
  );
  if (!names || (named === undefined && metrics.length === 0))
    throw inputError(
      { file, row: frame.headerRow + 1 },
      'a table with one row a score needs columns headed “Model”, “Benchmark” and “Score”.',
    );
  return {
    modelColumn: names.model,
    benchmarkColumn: names.benchmark,
    aliasColumn: nameColumns(frame, 'benchmark').find((column) => /id$/i.test(open[column] ?? '')),
    shotsColumn,
    attributes,
    named,
    scoreColumns: named === undefined ? metrics : [named],
    companions,
    unused: named === undefined ? [] : metrics,
  };
}

/** Whole numbers under a heading such as "Rank" or "Seed" describe the row. Fractions may be scores, and the plan decides. */
function holdsFractions(frame: Frame, rows: readonly number[], column: number): boolean {
  const cells = rows.map((row) => cellAt(frame, row, column)).filter((cell) => !isMissing(cell));
  return cells.every(isNumeric) && cells.some((cell) => /[.,%]/.test(String(cell)));
}

/** Those that say which benchmark a row scores, and by what metric. */
export function namingColumns({ benchmarkColumn, aliasColumn, attributes }: LongColumns): number[] {
  return [benchmarkColumn, aliasColumn, attributes.get('metric')].filter(isDefined);
}

/** Those that describe the benchmark. A count of items is the row's own. */
export function factColumns({ attributes }: LongColumns): number[] {
  return [...attributes].flatMap(([attribute, column]) =>
    attribute === 'items' || attribute === 'metric' ? [] : column,
  );
}
