import { isDefined } from '../collections.ts';
import type { Pair } from '../comparison/difference.ts';
import { type ExcessHarm, excessHarms, harmBars } from '../comparison/harm.ts';
import { type Comparison, compareMeanScores } from '../comparison/verdict.ts';
import type { Restriction } from '../ranking/criteria.ts';
import type { Selection } from '../ranking/selection.ts';
import { modelsOf, type Standing } from '../ranking/standings.ts';
import { isRetired } from '../release/availability.ts';
import { type Benchmark, type Model, slug } from '../release/release.ts';
import { evaluationCost } from './cost.ts';

const LENGTH = 5;

/** Which models may be used. Either list can allow one; with neither, all are. */
export interface Permission {
  /** Slugs of creators' names. */
  creator: Restriction;
  allowed: Restriction;
  openWeightsOnly: boolean;
  /** Rules out a model past its shutdown date. */
  availableOnly: boolean;
}

/** Undefined where that hangs on a fact that is unknown. */
export function isAllowed(model: Model, permission: Permission): boolean | undefined {
  const { creator, allowed, openWeightsOnly, availableOnly } = permission;
  const isByMaker =
    creator && model.creator === undefined ? undefined : (creator?.includes(slug(model.creator ?? '')) ?? false);
  return allOf([
    (!creator && !allowed) || allowed?.includes(model.id) || isByMaker,
    !openWeightsOnly || model.openWeights,
    !availableOnly || !isRetired(model),
  ]);
}

function allOf(checks: (boolean | undefined)[]): boolean | undefined {
  if (checks.includes(false)) return false;
  return checks.includes(undefined) ? undefined : true;
}

export interface Limits extends Permission {
  /** Dollars for one run of the benchmarks. */
  budget: number | undefined;
  withJuryCost: boolean;
}

export interface Candidate extends Standing {
  cost: number | undefined;
  /** Undefined where a fact that a limit needs is unknown. */
  isWithin: boolean | undefined;
}

export interface Shortlist {
  /** Ranked models known to be within the limits. They keep their rank in the whole pool. */
  candidates: Candidate[];
  /** Ranked models that may be within the limits, or may not. */
  unknown: Candidate[];
  /** The first few candidates, uncut through a tie unless it is huge; the user's best; and the unknown among them. */
  listed: Candidate[];
  /** The highest-ranked model that is known to be outside the limits. */
  outsider: Candidate | undefined;
  ranked: Candidate[];
  /** Within the limits, but no candidates: each does significantly more harm than another that is. */
  barred: ExcessHarm[];
  /** Where the first candidate does more harm than another, however little. */
  harms: ExcessHarm[];
}

export function shortlistOf(standings: readonly Standing[], benchmarks: Benchmark[], limits: Limits): Shortlist {
  const { budget, withJuryCost } = limits;
  const ranked = standings
    .filter(({ rank }) => rank !== undefined)
    .map((standing): Candidate => {
      const cost = evaluationCost(standing.model, benchmarks, withJuryCost);
      const isAffordable = budget === undefined || (cost === undefined ? undefined : cost <= budget);
      return { ...standing, cost, isWithin: allOf([isAllowed(standing.model, limits), isAffordable]) };
    });
  const within = ranked.filter(({ isWithin }) => isWithin);
  const bars = harmBars(benchmarks, modelsOf(within));
  const barred = bars.length < within.length ? bars : [];
  const candidates = within.filter(({ model }) => !barred.some((bar) => bar.model === model));
  const harms = candidates[0] ? excessHarms(benchmarks, candidates[0].model, modelsOf(within)) : [];
  const unknown = ranked.filter(({ isWithin }) => isWithin === undefined);
  const own = candidates.find(({ model }) => model.importedFrom !== undefined);
  const lastRank = candidates[LENGTH - 1]?.rank;
  const listed = new Set([
    ...candidates.filter(
      (one, place) => place < LENGTH || (place < 2 * LENGTH && one.rank === lastRank) || one === own,
    ),
    ...unknown.slice(0, LENGTH).filter(({ rank = 0 }) => rank <= (lastRank ?? rank)),
  ]);
  return {
    candidates,
    unknown,
    listed: ranked.filter((one) => listed.has(one)),
    outsider: ranked.find(({ isWithin }) => isWithin === false),
    ranked,
    barred,
    harms,
  };
}

/** The first candidate against the next, and against the best one that can be had, which is the fallback. */
export function rivalsOf({ candidates }: Shortlist): { pairs: Pair[]; fallback: Model | undefined } {
  const [baseline, ...others] = modelsOf(candidates);
  const fallback = others.find((model) => !isRetired(model));
  const rivals = [...new Set([others[0], fallback])].filter(isDefined);
  return { pairs: baseline ? rivals.map((candidate) => ({ baseline, candidate })) : [], fallback };
}

export function comparePairs(selection: Selection, pairs: readonly Pair[]): Comparison[] {
  return pairs.map((pair) => compareMeanScores(selection, pair));
}

export function hasLimits({ creator, allowed, openWeightsOnly, availableOnly, budget }: Limits): boolean {
  return creator !== undefined || allowed !== undefined || openWeightsOnly || availableOnly || budget !== undefined;
}
