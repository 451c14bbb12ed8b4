import { max } from 'd3-array';
import { lazily } from '../../domain/collections.ts';
import { nameKey } from '../names.ts';
import { isMissing } from '../sheets/numbers.ts';
import { type Cell, isBlank, UNCALCULATED } from '../sheets/sheet.ts';
import { knownRole } from './headings.ts';
import type { Role } from './mapping.ts';
import { COUNTED, scoreIn, writtenMark } from './score-cells.ts';
import { RECORD_NUMBER, type Table } from './table.ts';

/** What the first rows of a column show. */
export interface Profile {
  index: number;
  /** Its headings, from the top. */
  levels: string[];
  /** The lowest of them. Empty if it has none. */
  heading: string;
  /** The role that this heading usually means. */
  known?: Role;
  kind: 'empty' | 'number' | 'verdict' | 'text';
  /** The cells that are not missing. */
  filled: Cell[];
  /** For each row, with NaN where there is none. */
  values: number[];
  /** The values that there are. */
  figures: number[];
  isWhole: boolean;
  /** The size of the largest, whatever its sign. */
  largest: number;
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
    const heading = levels.at(-1) ?? '';
    const isCounted = levels.some((level) => COUNTED.test(level));
    const cells = table.sample.map((row) => row[index] ?? '');
    const filled = cells.filter((cell) => !isMissing(cell));
    const scores = cells.map((cell, row) => scoreIn(cell, writtenMark, isCounted || areCounted[row]));
    const values = scores.map((score) => score?.value ?? Number.NaN);
    const figures = values.filter((value) => !Number.isNaN(value));
    const verdicts = scores.filter((score) => score?.form === 'yes-no' || score?.form === 'pass-fail');
    const isMerged = !isBlank(cells[0] ?? '') && cells.filter(isBlank).length >= Math.max(2, cells.length / 3);
    let above = '';
    const keyOf = (cell: Cell): string => {
      above = isMerged && isBlank(cell) ? above : nameKey(table.text(cell));
      return above;
    };
    return {
      ...{ index, levels, heading, filled, values, figures, isMerged },
      known: knownRole(heading),
      kind: kindOf(filled, figures.length, verdicts.length),
      isWhole: figures.every(Number.isInteger),
      largest: max(figures, Math.abs) ?? 0,
      keys: lazily(() => cells.map(keyOf)),
    };
  });
}

function kindOf(filled: readonly Cell[], figures: number, verdicts: number): Profile['kind'] {
  if (filled.length === 0) return 'empty';
  const scored = figures + filled.filter((cell) => cell === UNCALCULATED).length;
  // The options of a question are no grades, though “C” is one.
  const areOptions = figures < filled.length && filled.every((cell) => /^[a-e]$/i.test(String(cell)));
  if (scored * 2 < filled.length || areOptions) return 'text';
  return verdicts * 2 > scored ? 'verdict' : 'number';
}

export function holdsFigures({ kind }: Profile): boolean {
  return kind === 'number' || kind === 'verdict';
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

const MOST_WORDS = 12;

/** Sentences and record numbers are no names, whatever their heading says. */
export function looksLikeNames({ filled }: Profile, mayHoldNumbers = false): boolean {
  return filled.every((cell) => {
    const text = String(cell).replace(/<[^<>]*>|\(https?:[^)]*\)/g, '');
    return text.trim().split(/\s+/).length <= MOST_WORDS && (mayHoldNumbers || !RECORD_NUMBER.test(text));
  });
}
