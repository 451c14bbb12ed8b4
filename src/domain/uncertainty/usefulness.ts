import { differenceOn } from '../comparison/difference.ts';
import { entrantsOf, topOf } from '../ranking/entrants.ts';
import { contributions, TIE_TOLERANCE } from '../ranking/standings.ts';
import { winShares } from '../ranking/win-rate.ts';
import { type Column, columnOf, forEachValue, isGapless, pairedValues, rowsIn, valueAt } from '../release/column.ts';
import type { Benchmark, Model } from '../release/release.ts';
import { midRanks } from '../statistics.ts';

/** What one benchmark adds to a ranking of the pool. */
export interface Usefulness {
  /** How many pool models have a score. */
  scored: number;
  /** The scores that most models fall between: all of them, or all but one that lies far off. */
  band?: { count: number; low: number; high: number };
  /** How many models are significantly behind the best, of those whose gap can be tested. */
  behind: number;
  tested: number;
  /** Spearman's correlation with the win rate over the other selected benchmarks. */
  agreement?: number;
  /** The benchmark that orders the models most like it. */
  twin?: { id: string; correlation: number };
}

/** With fewer models than this, a rank correlation moves a long way by chance. */
export const SMALL_POOL = 20;
const FEWEST_CORRELATED = 4;
/** Twins take work that grows with the square of the benchmarks. Past this many steps, none is sought. */
const MOST_TWIN_STEPS = 3e8;

/** By benchmark id. Each is judged against the `selected` ones, whether or not it is among them. */
export function usefulnessOf(
  wanted: readonly Benchmark[],
  selected: Benchmark[],
  pool: Model[],
): Map<string, Usefulness> {
  const shares = contributions({ benchmarks: selected, weights: [], pool }, { rank: 'win-rate', ties: 'half' });
  const [sums, counts] = [new Float64Array(pool.length), new Float64Array(pool.length)];
  for (const column of shares) {
    forEachValue(column, (share, position) => {
      sums[position] = (sums[position] as number) + share;
      counts[position] = (counts[position] as number) + 1;
    });
  }
  const seeksTwins = wanted.length * selected.length * pool.length <= MOST_TWIN_STEPS;
  const positions = new Map(selected.map(({ id }, index) => [id, index]));

  return new Map(
    wanted.map((benchmark) => {
      const counted = shares[positions.get(benchmark.id) ?? -1];
      const isCounted = counted !== undefined && rowsIn(counted).length > 0;
      const own = isCounted ? counted : winShares(benchmark, pool, 'half');
      const rows = rowsIn(own);
      const meanOfOthers = (at: number): number =>
        ((sums[at] as number) - (valueAt(counted ?? [], at) ?? 0)) / ((counts[at] as number) - Number(isCounted));
      const rest = columnOf(pool.length, rows, rows.map(meanOfOthers));
      let twin: Usefulness['twin'];
      for (const [index, other] of seeksTwins ? shares.entries() : []) {
        const correlation = other === own ? undefined : spearman(own, other, true);
        if (correlation !== undefined && correlation > (twin?.correlation ?? 0))
          twin = { id: selected[index]?.id ?? '', correlation };
      }
      return [benchmark.id, { ...separation(benchmark, pool), agreement: spearman(own, rest, false), twin }];
    }),
  );
}

function separation(benchmark: Benchmark, pool: readonly Model[]): Omit<Usefulness, 'agreement' | 'twin'> {
  const entrants = entrantsOf(benchmark, pool);
  const scores = [...entrants.scores.toSorted()];
  const [baseline] = topOf(benchmark, pool).models;
  const verdicts = Array.from(entrants.positions, (position) => pool[position] as Model)
    .flatMap(
      (candidate) =>
        (baseline && candidate !== baseline && differenceOn(benchmark, { baseline, candidate })?.verdict) || [],
    )
    .filter((verdict) => verdict !== 'untested');

  const bandOf = (part: number[]): NonNullable<Usefulness['band']> => ({
    count: part.length,
    low: part[0] ?? 0,
    high: part.at(-1) ?? 0,
  });
  const width = ({ low, high }: { low: number; high: number }): number => high - low;
  const whole = bandOf(scores);
  const trimmed = [scores.slice(1), scores.slice(0, -1)].map(bandOf).find((band) => width(band) * 3 < width(whole));
  return {
    scored: scores.length,
    band: scores.length < 2 ? undefined : (scores.length > FEWEST_CORRELATED && trimmed) || whole,
    behind: verdicts.filter((verdict) => verdict === 'worse').length,
    tested: verdicts.length,
  };
}

/** Over the positions that both have. Win shares without gaps are ranks already, which spares sorting them again. */
function spearman(one: Column, other: Column, areShares: boolean): number | undefined {
  const [x, y] = areShares && isGapless(one) && isGapless(other) ? [one, other] : sharedRanks(one, other);
  if (x.length < FEWEST_CORRELATED) return undefined;
  let [sumX, sumY, xx, yy, xy] = [0, 0, 0, 0, 0];
  for (let at = 0; at < x.length; at++) {
    const [a, b] = [x[at] as number, y[at] as number];
    [sumX, sumY, xx, yy, xy] = [sumX + a, sumY + b, xx + a * a, yy + b * b, xy + a * b];
  }
  const spread = (xx - sumX ** 2 / x.length) * (yy - sumY ** 2 / x.length);
  return spread > TIE_TOLERANCE ? (xy - (sumX * sumY) / x.length) / Math.sqrt(spread) : undefined;
}

function sharedRanks(one: Column, other: Column): [Float64Array, Float64Array] {
  const [x, y] = pairedValues(one, other);
  return [midRanks(x), midRanks(y)];
}
