import { inputError } from '../../input-error.ts';
import { headingPositions, isConfidential, isDescriptive } from '../../mapping/headings.ts';
import { companionOf } from '../../mapping/spreads.ts';
import { isMissing, isNumeric } from '../../sheets/numbers.ts';
import { cellAt, type Frame, textAt } from '../../sheets/sheet.ts';
import { attributePositions } from './attributes.ts';

/** Enough rows to tell what a column holds. */
export const ROWS_SAMPLED = 200;

/** The columns with a heading of that role and names under it. */
export function nameColumns(frame: Frame, role: 'model' | 'benchmark'): number[] {
  const tests = role === 'benchmark' ? headingPositions(frame.headings, 'test') : [];
  return [...headingPositions(frame.headings, role), ...tests].filter((column) => holdsNames(frame, column));
}

/** The column that names each row of a wide table. */
export function sideColumn(frame: Frame): number {
  const side =
    nameColumns(frame, 'model')[0] ??
    nameColumns(frame, 'benchmark')[0] ??
    // Names can be numbers, as with checkpoints, where a heading says that they are names.
    headingPositions(frame.headings, 'benchmark')[0] ??
    headingPositions(frame.headings, 'model')[0] ??
    headingPositions(frame.headings, 'method').find((column) => holdsNames(frame, column)) ??
    likeliestNames(frame);
  if (side === undefined) throw inputError(frame, 'no column names the models. Head one “Model”.');
  return side;
}

/** The first column of names, unless it only sorts the rows into groups that a later one names. */
function likeliestNames(frame: Frame): number | undefined {
  const rows = frame.body.slice(0, ROWS_SAMPLED).filter((row) => frame.rows[row]?.some(isNumeric));
  const columns = [...frame.headings.keys()].filter((column) => holdsNames(frame, column));
  const namesEach = (column: number): boolean =>
    !isConfidential(frame.headings[column] ?? '') &&
    new Set(rows.map((row) => textAt(frame, row, column)).filter(Boolean)).size === rows.length;
  return columns.slice(0, 2).find(namesEach) ?? columns[0];
}

/** The columns that name each score's model and benchmark. Undefined unless the table has one row a score. */
export function keyColumns(frame: Frame): { model: number; benchmark: number } | undefined {
  const [score] = headingPositions(frame.headings, 'score');
  const model =
    nameColumns(frame, 'model')[0] ?? (score === undefined ? undefined : headingPositions(frame.headings, 'model')[0]);
  if (model === undefined) return undefined;
  const benchmark =
    nameColumns(frame, 'benchmark')[0] ?? (score === undefined ? undefined : variableColumn(frame, model, score));
  return benchmark === undefined ? undefined : { model, benchmark };
}

/** Beside a single column of scores, whatever tells a model's rows apart names its benchmarks, under any heading. */
function variableColumn(frame: Frame, model: number, score: number): number | undefined {
  const { headings } = frame;
  const numbered = headingPositions(headings, 'benchmark');
  const attributes = attributePositions(headings);
  const taken = [model, score, ...numbered, ...attributes.values()];
  const others = [...headings.keys()].filter(
    (column) =>
      headings[column] && !taken.includes(column) && !isDescriptive(headings[column]) && !companionOf(headings[column]),
  );
  if (!others.every((column) => holdsNames(frame, column))) return undefined;
  return [...numbered, ...others, attributes.get('metric'), attributes.get('category')].find(
    (column) => column !== undefined && !isConfidential(headings[column] ?? '') && variesWithin(frame, model, column),
  );
}

/** Whether some name has two values in the other column. */
export function variesWithin(frame: Frame, names: number, column: number): boolean {
  const firsts = new Map<string, string>();
  return frame.body.some((row) => {
    const [name, label] = [textAt(frame, row, names), textAt(frame, row, column)];
    if (!firsts.has(name)) firsts.set(name, label);
    return firsts.get(name) !== label;
  });
}

export function holdsNames(frame: Frame, column: number): boolean {
  const cells = frame.body
    .slice(0, ROWS_SAMPLED)
    .map((row) => cellAt(frame, row, column))
    .filter((cell) => !isMissing(cell));
  return cells.filter((cell) => !isNumeric(cell)).length * 2 > cells.length;
}
