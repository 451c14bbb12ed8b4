import { soundsLikeDifference } from '../../mapping/headings.ts';
import { suggestsLowerIsBetter } from '../directions.ts';
import { at, type Figures, isBounded } from './figures.ts';
import { soundsLikeSummary } from './hints.ts';
import {
  type Derivation,
  finestGrain,
  isTestable,
  LIKELY,
  likeliest,
  POSSIBLE,
  spreadOf,
  supportFor,
  UNEXPLAINED,
} from './support.ts';

/** A copy or a difference stands near what it was made from, which keeps the search linear. */
const REACH = { copy: 40, narrowTable: 40, wideTable: 4 };

/** Odds before the numbers are seen. Those of a family of formulas are shared among its members. */
const PRIOR = { copy: 0.02, converted: 0.1, fitted: 0.02, beside: 0.02, apart: 0.02, named: 20 };

/** Factors and offsets: percentages, complements, marks out of ten or five, and a rating as a share. */
const CONVERSIONS = [
  [100, 0],
  [-1, 1],
  [-1, 100],
  [-100, 100],
  [10, 0],
  [5, 0],
  [20, 0],
  [4, 1],
  [25, -25],
] as const;

/** The columns that repeat another, as it is or on another scale. */
export function copiesAmong(columns: readonly Figures[]): Derivation[] {
  const found = new Map<Figures, Derivation>();
  const share = 2 / columns.length;
  const isGone = (column: Figures): boolean => (found.get(column)?.odds ?? 0) >= LIKELY;
  columns.forEach((later, index) => {
    for (const earlier of columns.slice(Math.max(0, index - REACH.copy), index)) {
      if (isGone(later) || isGone(earlier) || Math.min(later.rows.length, earlier.rows.length) < 2) continue;
      const match = isTestable(later) || isTestable(earlier) ? copyOf(later, earlier) : undefined;
      if (!match || match.odds * share < POSSIBLE) continue;
      const [column, source] = worthOf(later) > worthOf(earlier) ? [earlier, later] : [later, earlier];
      if (column.rows.every((row) => !Number.isNaN(at(source, row))))
        found.set(column, { kind: match.kind, column, sources: [source], odds: match.odds * share });
    }
  });
  // Where most columns repeat one another, that is how the models scored, and no column is the original.
  return found.size > 2 && found.size * 2 > columns.length ? [] : [...found.values()];
}

/** Of two columns that say the same, the one that is more plainly a score stays. */
function worthOf(column: Figures): number {
  const { isKnown, input, isWhole } = column;
  const marks = [isKnown, !soundsLikeSummary(input.label), isBounded(column), !suggestsLowerIsBetter(input), !isWhole];
  return marks.reduce((worth, mark) => 2 * worth + Number(mark), 0);
}

function copyOf(first: Figures, second: Figures): Pick<Derivation, 'kind' | 'odds'> | undefined {
  const line = lineThrough(first, second);
  if (!line) return undefined;
  function odds(column: Figures, source: Figures, factor: number, offset: number, fitted = 0): number {
    const rounding = Math.abs(factor) * source.step;
    return supportFor(column, {
      predict: (row) => factor * at(source, row) + offset,
      // A fitted line is itself off by up to the rounding.
      slack: fitted ? rounding + column.step / 2 : factor === 1 && offset === 0 ? 0 : rounding / 2,
      isStrict: true,
      fitted,
      chance() {
        const spread = spreadOf(column);
        const grain = Math.min(column.grain, Math.abs(factor) * source.grain);
        return { level: fitted > 1 ? 0 : spread, spread: spread * UNEXPLAINED * (fitted ? 1 : 2), grain };
      },
    });
  }

  const same = PRIOR.copy * Math.max(odds(first, second, 1, 0), odds(second, first, 1, 0));
  if (same > 0) return { kind: 'copy', odds: same };
  const converted = CONVERSIONS.map(([factor, offset]) =>
    Math.max(odds(first, second, factor, offset), odds(second, first, factor, offset)),
  );
  // A benchmark that is a few points harder for every model is still a benchmark. A gap from a baseline is not.
  const isShift = Math.abs(line.factor - 1) < 0.1 && Math.min(first.input.least, second.input.least) > 0;
  const fitted = isShift ? 0 : odds(first, second, line.factor, line.offset, 2);
  return { kind: 'rescaling', odds: Math.max(PRIOR.converted * Math.max(...converted), PRIOR.fitted * fitted) };
}

/** The least-squares line, unless three models already lie off any line. */
function lineThrough(column: Figures, source: Figures): { factor: number; offset: number } | undefined {
  const [a = 0, b = 0, c = 0] = column.rows;
  if (column.rows.length > 2) {
    const [x1, x2] = [at(source, b) - at(source, a), at(source, c) - at(source, a)];
    const [y1, y2] = [at(column, b) - at(column, a), at(column, c) - at(column, a)];
    const room = column.step * (Math.abs(x1) + Math.abs(x2)) + source.step * (Math.abs(y1) + Math.abs(y2));
    if (Math.abs(x1 * y2 - x2 * y1) > room + 2 * column.step * source.step) return undefined;
  }
  let [count, x, y, xx, xy] = [0, 0, 0, 0, 0];
  for (const row of column.rows) {
    const value = at(source, row);
    if (Number.isNaN(value)) continue;
    count++;
    x += value;
    y += at(column, row);
    xx += value * value;
    xy += value * at(column, row);
  }
  const factor = (count * xy - x * y) / (count * xx - x * x);
  return Number.isFinite(factor) && factor !== 0 ? { factor, offset: (y - factor * x) / count } : undefined;
}

/** Of each three columns that add up, the one that was made from the other two. */
export function differencesAmong(columns: readonly Figures[]): Derivation[] {
  const reach = columns.length <= REACH.narrowTable ? columns.length : REACH.wideTable;
  const share = Math.min(1, 4 / columns.length);
  const found = new Map<Figures, Derivation | undefined>();
  for (let last = 2; last < columns.length; last++) {
    for (let middle = Math.max(1, last - reach + 1); middle < last; middle++) {
      for (let first = Math.max(0, last - reach); first < middle; first++) {
        const three = [first, middle, last].map((index) => columns[index]) as [Figures, Figures, Figures];
        const one = amongThree(three, (last - first === 2 ? PRIOR.beside : PRIOR.apart / reach ** 2) * share);
        if (one) found.set(one.column, likeliest([found.get(one.column), one]));
      }
    }
  }
  return [...found.values()].flatMap((one) => one ?? []);
}

function amongThree(three: readonly [Figures, Figures, Figures], prior: number): Derivation | undefined {
  const [a, b, c] = three;
  if (Math.min(a.rows.length, b.rows.length, c.rows.length) < 2) return undefined;
  const slack = (a.step + b.step + c.step) / 2;
  const isOff = (row: number): boolean => {
    const [x, y, z] = [at(a, row), at(b, row), at(c, row)];
    return !(Math.min(Math.abs(x + y - z), Math.abs(x + z - y), Math.abs(y + z - x)) <= slack * 1.001);
  };
  if (isOff(c.rows[0] as number) && isOff(c.rows[1] as number)) return undefined;

  function test(kind: 'sum' | 'difference', column: Figures, combine: (x: number, y: number) => number): Derivation {
    const [x, y] = three.filter((other) => other !== column) as [Figures, Figures];
    const { label, least, most } = column.input;
    const outgrows = [1, 5, 100].some((top) => most > top && x.input.most <= top && y.input.most <= top);
    const isMarked = kind === 'sum' ? soundsLikeSummary(label) || outgrows : soundsLikeDifference(label) || least < 0;
    const support = supportFor(column, {
      predict: (row) => combine(at(x, row), at(y, row)),
      slack: (x.step + y.step) / 2,
      chance: () => ({
        level: Math.max(Math.abs(x.mean), Math.abs(y.mean)) / 2,
        spread: Math.min(...three.map(spreadOf)),
        grain: finestGrain(three),
      }),
    });
    const odds = isTestable(column) ? prior * support * (isMarked ? PRIOR.named : 1) : 0;
    return { kind, column, sources: [x, y], odds };
  }

  const readings = three.flatMap(
    (column) =>
      likeliest([
        test('sum', column, (x, y) => x + y),
        test('difference', column, (x, y) => x - y),
        test('difference', column, (x, y) => y - x),
        test('difference', column, (x, y) => Math.abs(x - y)),
      ]) ?? [],
  );
  const [best] = readings.sort((one, other) => oddnessOf(other, three) - oddnessOf(one, three));
  return best && { ...best, odds: Math.max(...readings.map(({ odds }) => odds)) };
}

/** The derived column is named so, or is unlike the other two in sign or size, and seldom stands between them. */
function oddnessOf({ kind, column, sources }: Derivation, three: readonly Figures[]): number {
  const { label, least } = column.input;
  const [x, y] = sources.map(({ mean }) => Math.abs(mean)) as [number, number];
  const isNamed = kind === 'sum' ? soundsLikeSummary(label) : soundsLikeDifference(label);
  const isSigned = least < 0 && sources.every(({ input }) => input.least >= 0);
  const likeness = Math.min(x, y) / Math.max(x, y) || 0;
  const place = [kind === 'sum' ? 0.2 : 0, 0, 0.3][three.indexOf(column)] as number;
  return 4 * Number(isSigned) + 2 * Number(isNamed) + likeness + place;
}
