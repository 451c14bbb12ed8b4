import { isMissing, isNumeric } from '../sheets/numbers.ts';
import type { Cell, Row } from '../sheets/sheet.ts';

/** A column whose cells hold several figures, as a column for each. */
interface Parts {
  levels: string[][];
  of(cell: Cell): Cell[];
}

interface Split {
  levels: string[][];
  cells(written: Row): Row;
  /** The file's column that a column came from. */
  origin(column: number): number;
}

export function splitOf(levels: string[][], sample: readonly Row[]): Split {
  const parts = levels.map((own, column) => {
    const cells = sample.map((row) => row[column] ?? '').filter((cell) => !isMissing(cell));
    return slashedParts(own, cells) ?? namedParts(own, cells);
  });
  if (!parts.some(Boolean)) return { levels, cells: (written) => written, origin: (column) => column };
  const origins = parts.flatMap((one, column) => one?.levels.map(() => column) ?? column);
  return {
    levels: levels.flatMap((own, column) => parts[column]?.levels ?? [own]),
    cells: (written) => parts.flatMap((one, column) => one?.of(written[column] ?? '') ?? [written[column] ?? '']),
    origin: (column) => origins[column] ?? levels.length,
  };
}

/** “71.0 / 65.2” under a heading, such as “Triage (Acc / F1)”, that names as many. */
function slashedParts(levels: readonly string[], cells: readonly Cell[]): Parts | undefined {
  const heading = levels.at(-1) ?? '';
  const [, before = '', inner = heading, after = ''] = /^(.*\()([^()]*)(\))$/.exec(heading) ?? [];
  const names = inner.split('/').map((name) => before + name.trim() + after);
  const fits = (cell: Cell): boolean => String(cell).split('/').length === names.length;
  if (names.length < 2 || /\bn ?\/ ?(n|total)\b/i.test(heading)) return undefined;
  if (!cells.some((cell) => fits(cell) && String(cell).split('/').every(isNumeric))) return undefined;
  return {
    levels: names.map((name) => [...levels.slice(0, -1), name]),
    // A cell with another number of figures is made into no number, and so is refused.
    of: (cell) =>
      isMissing(cell) ? names.map(() => '') : fits(cell) ? String(cell).split('/') : names.map(() => `${cell} / ?`),
  };
}

const NAMED_FIGURE = /["']([^"'\n]{1,40})["']\s*:\s*([^,{}]+)/g;
const FIGURES_ONLY = /^\s*\{(\s*["'][^"'\n]{1,40}["']\s*:\s*[\w.+-]+\s*(,|(?=\})))+\}\s*$/;

/** A dictionary of figures, as Python or JSON writes one into a cell. */
function namedParts(levels: readonly string[], cells: readonly Cell[]): Parts | undefined {
  if (cells.length === 0 || !cells.every((cell) => FIGURES_ONLY.test(String(cell)))) return undefined;
  const figuresIn = (cell: Cell): Map<string, string> =>
    new Map(Array.from(String(cell).matchAll(NAMED_FIGURE), ([, name = '', figure = '']) => [name, figure]));
  const names = [...figuresIn(cells[0] as Cell).keys()];
  // Keys that differ from row to row are data, and must not become headings.
  if (!cells.every((cell) => [...figuresIn(cell).keys()].every((name) => names.includes(name)))) return undefined;
  return {
    levels: names.map((name) => [...levels, name]),
    of(cell) {
      const figures = figuresIn(cell);
      return names.map((name) => figures.get(name) ?? (figures.size > 0 ? '' : cell));
    },
  };
}
