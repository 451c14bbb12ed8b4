import { costOf } from './cost.ts';
import type { Restriction } from './criteria.ts';
import type { Benchmark } from './release.ts';
import { slug } from './slug.ts';
import type { Standing } from './standings.ts';

export interface Limits {
  /** Slugs of creators' names. */
  creator: Restriction;
  openWeightsOnly: boolean;
  budget: number | undefined;
  withJuryCost: boolean;
}

export interface Candidate extends Standing {
  cost: number | undefined;
}

export interface Shortlist {
  /** Ranked models within the limits. They keep their rank in the whole pool. */
  candidates: Candidate[];
  /** Ranked models left out only because a fact that a limit needs is unknown. */
  unknown: Candidate[];
  /** The first model without the limits. */
  best: Candidate | undefined;
}

export function shortlistOf(standings: readonly Standing[], benchmarks: Benchmark[], limits: Limits): Shortlist {
  const ranked = standings
    .filter(({ rank }) => rank !== undefined)
    .map((standing) => ({ ...standing, cost: costOf(standing.model, benchmarks, limits.withJuryCost) }));
  return {
    candidates: ranked.filter((candidate) => meets(candidate, limits) === true),
    unknown: ranked.filter((candidate) => meets(candidate, limits) === undefined),
    best: ranked[0],
  };
}

export function hasLimits({ creator, openWeightsOnly, budget }: Limits): boolean {
  return creator !== undefined || openWeightsOnly || budget !== undefined;
}

function meets({ model, cost }: Candidate, { creator, openWeightsOnly, budget }: Limits): boolean | undefined {
  const checks = [
    !creator || (model.creator === undefined ? undefined : creator.includes(slug(model.creator))),
    !openWeightsOnly || model.openWeights,
    budget === undefined || (cost === undefined ? undefined : cost <= budget),
  ];
  if (checks.includes(false)) return false;
  return checks.includes(undefined) ? undefined : true;
}
