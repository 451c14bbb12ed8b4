import { useEffect, useMemo } from 'react';
import { registeredModel, registeredModels } from '../../catalog/register.ts';
import { today } from '../../catalog/today.ts';
import { isSmall, useAnalysis } from '../../components/context/analysis.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import type { JobCoverage } from '../../components/context/job-evidence.ts';
import { firstPlacesIn } from '../../domain/decision/contest.ts';
import { evaluationCost, rateOf } from '../../domain/decision/cost.ts';
import { decide } from '../../domain/decision/decision.ts';
import { distinct, identityOf, type Limits, mayBeAdvised, worthTrying } from '../../domain/decision/limits.ts';
import { contestsIn, planFor } from '../../domain/decision/plan.ts';
import type { Model } from '../../domain/release/release.ts';
import { type Report, reportOn } from '../../text/decision-report.ts';
import { scopeOf } from '../../text/denominator.ts';
import { useStable, useUnchanged } from '../../ui/hooks.ts';
import { followPrices, usePrices } from './prices.ts';

/** The models that Decide can name. */
export interface Roster {
  /** Each once: the user's own, the register's from the newest, then any other of the open release. */
  models: Model[];
  /** By its id in the register or, as earlier links and prices have it, in a release. */
  find(id: string): Model | undefined;
}

export function useRoster(coverage: readonly JobCoverage[]): Roster {
  const { release } = useExplorer();
  return useMemo(() => {
    const newest = registeredModels().sort((a, b) => (b.released ?? '').localeCompare(a.released ?? ''));
    const own = release.models.filter(({ importedFrom, registered }) => importedFrom !== undefined && !registered);
    const elsewhere = coverage[0]?.sources.flatMap((source) => source.release.models) ?? [];
    const among = (models: readonly Model[], id: string): Model | undefined => models.find((model) => model.id === id);
    return {
      models: distinct([...own, ...newest, ...release.models]),
      find: (id) => among(release.models, id) ?? registeredModel(id) ?? among(elsewhere, id),
    };
  }, [release, coverage]);
}

/** The id that a model's own price is kept under: an earlier one if there is one, so that an edit replaces it. */
export function usePriceId({ find }: Roster): (model: Model) => string {
  const prices = usePrices((state) => state.prices);
  return useMemo(() => {
    const kept = new Map([...prices.keys()].map((id) => [identityOf(find(id) ?? { id }), id]));
    return (model) =>
      [model.id, identityOf(model)].find((id) => prices.has(id)) ?? kept.get(identityOf(model)) ?? identityOf(model);
  }, [prices, find]);
}

/** Volumes, tokens and prices come in after the ranking, so typing one never checks first place again. */
export function useReport(coverage: readonly JobCoverage[], roster: Roster): Report {
  const { release, view, criteria, selection } = useExplorer();
  const prices = usePrices((state) => state.prices);
  const priceId = usePriceId(roster);
  useEffect(followPrices, []);

  const { importance, tied, basis, budget, creator, allowed, hosting, shutdown } = view;
  const withJuryCost = view.cost === 'with-jury';
  const wishes = { importance, tied, basis, budget, withJuryCost, creator, allowed, hosting, shutdown };
  const chosen = { ...wishes, ids: [...view.jobs.keys()] };
  const key = JSON.stringify(chosen, (_, value) => (value instanceof Map ? [...value] : value));
  const asked = useStable(chosen, key);
  const { plan, limits, market, contests, rankings } = useMemo(() => {
    const limits: Limits = {
      makers: asked.creator,
      named: asked.allowed?.map((id) => identityOf(roster.find(id) ?? { id })),
      openWeightsOnly: asked.hosting === 'open-weights',
      availableOnly: asked.shutdown === 'exclude',
    };
    const jobs = asked.ids.flatMap((id) => coverage.find(({ job }) => job.id === id) ?? []);
    const most = jobs.length === 0 ? asked.budget : undefined;
    const isAffordable = (model: Model): boolean =>
      most === undefined || (evaluationCost(model, selection.benchmarks, asked.withJuryCost) ?? Number.NaN) <= most;
    const isEligible = (model: Model): boolean => mayBeAdvised(model, limits) && isAffordable(model);
    const plan = planFor(release, selection, criteria, { ...asked, jobs, isEligible });
    const contests = contestsIn(plan);
    // A worker is sent no more than it needs.
    const rankings = contests.map(({ selection, method }) => ({ selection, method }));
    return { plan, limits, market: worthTrying(roster.models, limits), contests, rankings };
  }, [release, selection, criteria, coverage, roster, asked]);
  const isQuick = contests.every((contest) => isSmall(contest.selection));
  const { result, failure } = useAnalysis('firstPlacesIn', [rankings], isQuick ? firstPlacesIn : undefined);

  const { jobs: requests, tokens, margin, disagreement, current } = view;
  const given = useUnchanged({ requests, tokens, limits, market, withJuryCost, margin, disagreement, current });
  const scope = scopeOf(release, criteria, selection);
  return useMemo(() => {
    const decision = decide(
      plan,
      (contest) => result?.[contests.indexOf(contest)] ?? (failure ? 'failed' : 'pending'),
      {
        ...given,
        margin: given.margin / 100,
        disagreement: given.disagreement / 100,
        current: given.current === undefined ? undefined : roster.find(given.current),
        rateOf: (model) => rateOf(model, prices.get(priceId(model))),
      },
    );
    return reportOn(decision, scope, today());
  }, [plan, contests, result, failure, given, roster, prices, priceId, scope]);
}
