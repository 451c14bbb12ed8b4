import { group, max, sum } from 'd3-array';
import { idsOf } from '../collections.ts';
import { type Criteria, withoutModel } from '../ranking/criteria.ts';
import { entrantsOf, scoredCounts } from '../ranking/entrants.ts';
import { balanceGroupOf, type Selection, select } from '../ranking/selection.ts';
import {
  contributions,
  hasEnoughScores,
  leadersOf,
  type Method,
  modelsOf,
  rankModels,
  TIE_TOLERANCE,
} from '../ranking/standings.ts';
import { TIE_CREDIT } from '../ranking/win-rate.ts';
import { valueAt } from '../release/column.ts';
import { advantage, type Benchmark, type Model, type Release, scoreOf } from '../release/release.ts';

// Ranking again for each benchmark or model would grow with the square of their number, so both are worked out from sums.

/** Leaving out the benchmark or model `without` makes `leaders` first. All are ids. */
export interface Upset {
  without: string;
  leaders: string[];
}

interface Entrant {
  id: string;
  figure: number;
}

/** The selected benchmarks whose absence changes who is first. */
export function benchmarkUpsets(release: Release, criteria: Criteria): Upset[] {
  const selection = select(release, criteria);
  const { benchmarks, weights, pool } = selection;
  const columns = contributions(selection, criteria);
  const groupOf = (index: number): string => balanceGroupOf(benchmarks[index] as Benchmark, criteria.balance);
  const groups = [...group(benchmarks.keys(), groupOf).values()];

  const fronts = benchmarks.map((): Entrant[] => []);
  const counts = scoredCounts(benchmarks, pool);
  pool.forEach((model, position) => {
    const scored = counts[position] as number;
    if (!hasEnoughScores(scored, benchmarks.length - 1, criteria.rank)) return;
    const values = columns.map((column) => valueAt(column, position));
    const weighted = values.map((value, index) => (value ?? 0) * (weights[index] ?? 0));
    const present = values.map((value, index) => (value === undefined ? 0 : (weights[index] ?? 0)));
    const [totals, masses] = [sumsWithoutEach(weighted, groups), sumsWithoutEach(present, groups)];
    const isScored = benchmarks.map((benchmark) => scoreOf(benchmark, model) !== undefined);
    fronts.forEach((front, index) => {
      const figure = (totals[index] as number) / (masses[index] as number);
      const isRanked = hasEnoughScores(scored - Number(isScored[index]), benchmarks.length - 1, criteria.rank);
      if (!isRanked || Number.isNaN(figure)) return;
      const lead = figure - (front[0]?.figure ?? Number.NEGATIVE_INFINITY);
      if (lead > TIE_TOLERANCE) front.length = 0;
      if (lead >= -TIE_TOLERANCE) front.push({ id: model.id, figure });
    });
  });
  const outcomes = benchmarks.map(({ id }, index) => ({ without: id, leaders: idsOf(fronts[index] ?? []).sort() }));
  return withOtherLeaders(outcomes, leaderIds(selection, criteria));
}

/** The models, other than the leaders themselves, whose absence changes who is first. */
export function modelUpsets(release: Release, criteria: Criteria): Upset[] {
  const selection = select(release, criteria);
  const leaders = leaderIds(selection, criteria);
  const leadersWithout = leadersWithoutOpponent(selection, criteria);
  // Under `complete`, the absence of the only model with a gap on a benchmark brings that benchmark back.
  const gapped =
    criteria.missing === 'complete' ? select(release, { ...criteria, missing: 'available' }).benchmarks : [];
  const soleGaps = new Set(
    gapped
      .filter((benchmark) => entrantsOf(benchmark, selection.pool).scores.length === selection.pool.length - 1)
      .map((benchmark) => selection.pool.find((model) => scoreOf(benchmark, model) === undefined)),
  );

  const outcomes = selection.pool
    .filter(({ id }) => !leaders.includes(id))
    .map((model) => ({
      without: model.id,
      leaders: soleGaps.has(model)
        ? leaderIds(select(release, { ...criteria, ...withoutModel(criteria, model.id) }), criteria)
        : leadersWithout(model),
    }));
  return withOtherLeaders(outcomes, leaders);
}

/** Who is first without one opponent, on the same benchmarks. */
function leadersWithoutOpponent(selection: Selection, method: Method): (opponent: Model) => string[] {
  const ranked = rankModels(selection, method).filter(({ rank }) => rank !== undefined);
  // A macro-average does not depend on the opponents.
  if (method.rank === 'macro-average') return () => idsOf(leadersOf(ranked));
  const { benchmarks, weights, pool } = selection;
  const opponents = benchmarks.map((benchmark) => entrantsOf(benchmark, pool).scores.length - 1);
  const fewest = Math.min(...opponents.filter((count) => count > 0));
  // One opponent moves a share by at most 1 / (opponents − 1), up for a rival and down for the leader.
  const reach = 2 / (fewest - 1) + 2 * TIE_TOLERANCE;
  const shares = contributions(selection, method);
  const rivals = modelsOf(ranked.filter(({ winRate = 0 }) => (ranked[0]?.winRate ?? 0) - winRate <= reach)).map(
    (model) => {
      const position = pool.indexOf(model);
      const games = shares.flatMap((column, index) => {
        const [share, benchmark] = [valueAt(column, position), benchmarks[index] as Benchmark];
        if (share === undefined) return [];
        return {
          benchmark,
          share,
          own: scoreOf(benchmark, model) ?? 0,
          count: opponents[index] ?? 0,
          weight: weights[index] ?? 0,
        };
      });
      return { model, games };
    },
  );

  return (opponent) => {
    const entrants = rivals.flatMap(({ model, games }) => {
      let [total, mass] = [0, 0];
      for (const { benchmark, share, own, count, weight } of model === opponent ? [] : games) {
        const other = scoreOf(benchmark, opponent);
        // The absence of its only opponent takes the whole benchmark out of a win rate.
        if (other !== undefined && count === 1) continue;
        const credit = own === other ? TIE_CREDIT[method.ties] : Number(advantage(benchmark, own, other ?? own) > 0);
        total += weight * (other === undefined ? share : (share * count - credit) / (count - 1));
        mass += weight;
      }
      return mass > 0 ? { id: model.id, figure: total / mass } : [];
    });
    return idsOf(leading(entrants)).sort();
  };
}

/** For each term, the sum of the others, where the rest of its group shares out its weight. */
function sumsWithoutEach(terms: readonly number[], groups: readonly number[][]): number[] {
  const grouped = groups.map((members) => members.map((index) => terms[index] as number));
  const outside = othersSums(grouped.map((terms) => sum(terms)));
  const sums = terms.map(() => 0);
  groups.forEach((members, at) => {
    const growth = members.length / Math.max(1, members.length - 1);
    othersSums(grouped[at] ?? []).forEach((inside, member) => {
      sums[members[member] as number] = (outside[at] as number) + inside * growth;
    });
  });
  return sums;
}

/** By adding from both ends: subtracting a heavy term from the total would leave only rounding error. */
function othersSums(terms: readonly number[]): number[] {
  const sums = terms.map(() => 0);
  for (let index = 0, before = 0, after = 0; index < terms.length; index++) {
    const mirror = terms.length - 1 - index;
    sums[index] = (sums[index] as number) + before;
    sums[mirror] = (sums[mirror] as number) + after;
    before += terms[index] as number;
    after += terms[mirror] as number;
  }
  return sums;
}

function leading(entrants: readonly Entrant[]): Entrant[] {
  const best = max(entrants, ({ figure }) => figure) ?? 0;
  return entrants.filter(({ figure }) => best - figure <= TIE_TOLERANCE);
}

function withOtherLeaders(outcomes: Upset[], current: string[]): Upset[] {
  return outcomes.filter(({ leaders }) => leaders.length > 0 && leaders.join() !== current.join());
}

function leaderIds(selection: Selection, method: Method): string[] {
  return idsOf(leadersOf(rankModels(selection, method)));
}
