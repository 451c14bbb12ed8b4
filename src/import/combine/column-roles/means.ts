import { at, type Figures } from './figures.ts';
import { soundsLikeSummary } from './hints.ts';
import {
  CERTAIN,
  type Derivation,
  finestGrain,
  gapSpreads,
  isTestable,
  likeliest,
  POSSIBLE,
  supportFor,
} from './support.ts';

/** In a wider table, only runs this near a column are tried, which keeps the search linear. */
const REACH = 60;
const MOST_FOR_ANY_RUN = 120;
const MOST_FOR_ANY_SUBSET = 9;
const STRIDES = [2, 3, 4];
/** Coarse numbers fit many runs, and prove none of them. */
const MOST_FITS = 30;
const SOURCES_COMPARED = 15;

/** Odds before the numbers are seen. Those of a family of formulas are shared among its members. */
const PRIOR = { edge: 0.1, inside: 0.002, beside: 0.08, elsewhere: 0.02, subset: 0.05, named: 20 };

interface Run {
  from: number;
  to: number;
  prior: number;
}

/** The columns that are the mean or the sum of others: of all, of a run of them, of a few, or of earlier summaries. */
export function meansAmong(columns: readonly Figures[], summaries: readonly Figures[]): Derivation[] {
  const totals = runningTotals(columns);
  const widestStep = columns.reduce((widest, { step }) => Math.max(widest, step), 0);

  function* candidates(column: Figures, index: number): Generator<Derivation | undefined> {
    const named = soundsLikeSummary(column.input.label) ? PRIOR.named : 1;
    const probes = column.rows.slice(0, column.rows.length < 10 ? 2 : 3);
    const mayFit = ({ from, to }: Run): boolean => {
      const isInside = from <= index && index < to ? 1 : 0;
      const size = to - from - isInside;
      let slips = probes.length - 2;
      for (const row of probes) {
        const { sums, counts } = totals(row);
        const value = at(column, row);
        const sum = (sums[to] as number) - (sums[from] as number) - isInside * value;
        const count = (counts[to] as number) - (counts[from] as number) - isInside;
        const near = widestStep * 1.001;
        const fits =
          count === 0 ||
          Math.abs(sum / count - value) <= near ||
          Math.abs(sum / size - value) <= near ||
          Math.abs(sum - value) <= near * size;
        if (!fits && --slips < 0) return false;
      }
      return size > 1;
    };

    let fits = 0;
    for (const run of runsFor(index, columns.length)) {
      if (!mayFit(run)) continue;
      const sources = columns.slice(run.from, run.to).filter((other) => other !== column);
      const found = meanOrSum(column, sources, run.prior * named);
      yield found;
      if (found && (found.odds >= CERTAIN || ++fits > MOST_FITS)) return;
      if (columns.length > MOST_FOR_ANY_RUN && ++fits > MOST_FITS) return;
    }
    if (summaries.length > 1) yield meanOrSum(column, summaries, PRIOR.edge * named);
    // Where each benchmark has a few metrics side by side, so has their summary.
    for (const stride of columns.length <= MOST_FOR_ANY_RUN ? STRIDES : []) {
      const sources = columns.filter((other, place) => other !== column && (place - index) % stride === 0);
      if (sources.length > 1) yield meanOrSum(column, sources, (PRIOR.elsewhere * named) / columns.length);
    }
    if (columns.length > MOST_FOR_ANY_SUBSET) return;
    const others = columns.filter((other) => other !== column);
    const subsets = 2 ** others.length;
    for (let mask = 3; mask < subsets - 1; mask++) {
      const sources = others.filter((_, bit) => mask & (1 << bit));
      if (sources.length > 1) yield meanOrSum(column, sources, (PRIOR.subset * named) / subsets / columns.length);
    }
  }

  return columns.flatMap((column, index) => (isTestable(column) && likeliest(candidates(column, index))) || []);
}

/** The likeliest first. */
function* runsFor(index: number, count: number): Generator<Run> {
  yield { from: 0, to: count, prior: index === 0 || index === count - 1 ? PRIOR.edge : PRIOR.inside };
  const prior = PRIOR.beside / count;
  if (index > 0) yield { from: 0, to: index, prior };
  yield { from: index + 1, to: count, prior };
  for (let size = 2; size <= REACH; size++) {
    if (index - size > 0) yield { from: index - size, to: index, prior };
    if (index + 1 + size < count) yield { from: index + 1, to: index + 1 + size, prior };
  }
  if (count > MOST_FOR_ANY_RUN) return;
  const elsewhere = PRIOR.elsewhere / count ** 2;
  for (let from = 0; from < count; from++)
    for (let to = from + 2; to <= count; to++) if (to <= index || from > index) yield { from, to, prior: elsewhere };
}

function meanOrSum(column: Figures, sources: readonly Figures[], prior: number): Derivation | undefined {
  const slack = sources.reduce((total, { step }) => total + step / 2, 0);
  function derivation(kind: 'mean' | 'sum', divisor: (count: number) => number): Derivation {
    const factor = kind === 'sum' ? sources.length : 1;
    const support = supportFor(column, {
      slack: (slack / sources.length) * factor,
      predict(row) {
        let [sum, count] = [0, 0];
        for (const source of sources) {
          if (Number.isNaN(at(source, row))) continue;
          sum += at(source, row);
          count++;
        }
        return count > 0 ? sum / divisor(count) : Number.NaN;
      },
      chance() {
        const compared = sources.slice(0, SOURCES_COMPARED);
        const means = compared.map(({ mean }) => mean);
        return {
          level: kind === 'sum' ? Math.abs(column.mean) : Math.max(...means) - Math.min(...means),
          spread: gapSpreads(column, compared, factor)[Math.floor((compared.length - 1) / 2)] as number,
          // A mean falls between its sources' grid lines as often as on them.
          grain: Math.min(column.grain, finestGrain(compared) / (kind === 'mean' ? 2 : 1)),
        };
      },
    });
    return { kind, column, sources, odds: prior * support };
  }

  const best = likeliest([
    derivation('mean', (count) => count),
    // Some tables count a gap as zero.
    derivation('mean', () => sources.length),
    // Of three columns that add up, any may be the derived one: `differencesAmong` decides.
    sources.length > 2 ? derivation('sum', () => 1) : undefined,
  ]);
  // One model matches too easily for its number alone to settle it.
  const isWeak = best && column.rows.length === 1 && !soundsLikeSummary(column.input.label);
  return isWeak ? { ...best, odds: POSSIBLE } : best;
}

/** For a sampled model, the sum and the count of the values before each column. */
function runningTotals(columns: readonly Figures[]): (row: number) => { sums: Float64Array; counts: Int32Array } {
  const known: { sums: Float64Array; counts: Int32Array }[] = [];
  function totalsOf(row: number): (typeof known)[number] {
    const sums = new Float64Array(columns.length + 1);
    const counts = new Int32Array(columns.length + 1);
    columns.forEach((column, index) => {
      const value = at(column, row);
      sums[index + 1] = (sums[index] as number) + (value || 0);
      counts[index + 1] = (counts[index] as number) + (Number.isNaN(value) ? 0 : 1);
    });
    return { sums, counts };
  }
  return (row) => {
    known[row] ??= totalsOf(row);
    return known[row];
  };
}
