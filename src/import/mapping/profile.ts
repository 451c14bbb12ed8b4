import { max, rollup } from 'd3-array';
import { lazily } from '../../domain/collections.ts';
import { nameKey } from '../names.ts';
import { type DecimalMark, isMissing, type WrittenNumber } from '../sheets/numbers.ts';
import { type Cell, isBlank, UNCALCULATED } from '../sheets/sheet.ts';
import { COUNTED, scoreIn } from './score-cells.ts';
import { RECORD_NUMBER, type Table } from './table.ts';

/** What the first rows of a column show. */
export interface Profile {
  index: number;
  /** Its lowest heading. Empty if it has none. */
  heading: string;
  kind: 'empty' | 'number' | 'verdict' | 'text';
  /** Those that are not missing. */
  filled: Cell[];
  /** For each row, with NaN where there is none. */
  values: number[];
  /** The values that there are. */
  figures: number[];
  /** It looks like merged cells, which are saved as a name and then blanks. */
  isMerged: boolean;
  /** For each row, equal where the names are. */
  keys(): string[];
}

export function profilesOf(table: Table): Profile[] {
  const areCounted = table.sample.map((cells) =>
    cells.slice(0, 3).some((cell) => COUNTED.test(String(cell).slice(-30))),
  );
  return table.levels.map((levels, index) => {
    const isCounted = levels.some((heading) => COUNTED.test(heading));
    const cells = table.sample.map((row) => row[index] ?? '');
    const filled = cells.filter((cell) => !isMissing(cell));
    const scores = cells.map((cell, row) => scoreIn(cell, likelyMark, isCounted || areCounted[row]));
    const verdicts = scores.filter((score) => score?.form === 'yes-no' || score?.form === 'pass-fail').length;
    const figures = scores.flatMap((score) => score?.value ?? []);
    const scored = figures.length + filled.filter((cell) => cell === UNCALCULATED).length;
    // The options of a question are no grades, though “C” is one.
    const areOptions = filled.every((cell) => /^[a-e]$/i.test(String(cell))) && figures.length < filled.length;
    const blanks = cells.filter(isBlank).length;
    const isMerged = !isBlank(cells[0] ?? '') && blanks >= 2 && blanks * 3 >= cells.length;
    let above = '';
    const keyOf = (cell: Cell): string => {
      above = isMerged && isBlank(cell) ? above : nameKey(table.text(cell));
      return above;
    };
    return {
      index,
      heading: levels.at(-1) ?? '',
      kind:
        filled.length === 0
          ? 'empty'
          : scored * 2 < filled.length || areOptions
            ? 'text'
            : verdicts * 2 > scored
              ? 'verdict'
              : 'number',
      filled,
      values: scores.map((score) => score?.value ?? Number.NaN),
      figures,
      isMerged,
      keys: lazily(() => cells.map(keyOf)),
    };
  });
}

function likelyMark({ digits }: WrittenNumber): DecimalMark {
  return digits.includes(',') ? 'comma' : 'point';
}

export function holdsFigures({ kind }: Profile): boolean {
  return kind === 'number' || kind === 'verdict';
}

export function isWhole({ figures }: Profile): boolean {
  return figures.every(Number.isInteger);
}

export function largest({ figures }: Profile): number {
  return max(figures, Math.abs) ?? 0;
}

/** For each row, what these columns say together. */
export function keysOf(columns: readonly Profile[]): string[] {
  const all = columns.map(({ keys }) => keys());
  return all[0]?.map((_, row) => all.map((keys) => keys[row]).join('\n')) ?? [''];
}

export function distinct(...columns: Profile[]): number {
  return new Set(keysOf(columns)).size;
}

/** Whether it differs between rows that agree in the other columns. */
export function tellsApart(column: Profile, others: readonly Profile[]): boolean {
  return distinct(column, ...others) > distinct(...others);
}

/** The most rows that agree in these columns. */
export function mostAlike(columns: readonly Profile[], rows: number): number {
  if (columns.length === 0) return rows;
  return (
    max(
      rollup(
        keysOf(columns),
        ({ length }) => length,
        (key) => key,
      ).values(),
    ) ?? 0
  );
}

const MOST_WORDS = 12;

/** Sentences and record numbers are no names, whatever their heading says. */
export function looksLikeNames({ filled }: Profile, mayHoldNumbers = false): boolean {
  return filled.every((cell) => {
    const text = String(cell).replace(/<[^<>]*>|\(https?:[^)]*\)/g, '');
    return text.trim().split(/\s+/).length <= MOST_WORDS && (mayHoldNumbers || !RECORD_NUMBER.test(text));
  });
}
