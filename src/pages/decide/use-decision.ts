import { useEffect, useMemo } from 'react';
import { jobsOf } from '../../catalog/reference.ts';
import { isSmall, useAnalysis } from '../../components/context/analysis.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import type { Comparison } from '../../domain/comparison/verdict.ts';
import type { Job } from '../../domain/coverage/jobs.ts';
import { rateOf } from '../../domain/decision/cost.ts';
import { type Decision, decide } from '../../domain/decision/decision.ts';
import { contestsIn, firstPlacesIn, planFor } from '../../domain/decision/plan.ts';
import { comparePairs, isAllowed, type Limits, rivalsOf, type Shortlist } from '../../domain/decision/shortlist.ts';
import { useStable } from '../../ui/hooks.ts';
import { followPrices, usePrices } from './prices.ts';

export function useLimits(): Limits {
  const { creator, allowed, hosting, shutdown, budget, cost } = useExplorer().view;
  const limits = {
    creator,
    allowed,
    budget,
    openWeightsOnly: hosting === 'open-weights',
    availableOnly: shutdown === 'exclude',
    withJuryCost: cost === 'with-jury',
  };
  return useStable(limits, JSON.stringify(limits));
}

/** The link's jobs that exist, in its order. */
export function useJobs(): Job[] {
  const { release, view } = useExplorer();
  const ids = [...view.jobs.keys()];
  const jobs = ids.flatMap((id) => jobsOf(release).find((job) => job.id === id) ?? []);
  return useStable(jobs, `${release.suite.id} ${ids}`);
}

/** For the brief without jobs. */
export function useRivalComparisons(shortlist: Shortlist): Comparison[] | 'pending' | 'failed' {
  const { selection } = useExplorer();
  const inputs = useMemo(
    (): Parameters<typeof comparePairs> => [selection, rivalsOf(shortlist).pairs],
    [selection, shortlist],
  );
  const atOnce = useMemo(() => (isSmall(inputs[0]) ? comparePairs(...inputs) : undefined), [inputs]);
  const { result, failure } = useAnalysis('comparePairs', atOnce ? undefined : inputs);
  return atOnce ?? result ?? (failure ? 'failed' : 'pending');
}

/** Volumes, tokens and prices come in after the ranking, so typing one never checks first place again. */
export function useDecision(jobs: readonly Job[]): Decision {
  const { release, view, selection } = useExplorer();
  const limits = useLimits();
  const prices = usePrices((state) => state.prices);
  useEffect(followPrices, []);

  const tied = useStable(view.tied, JSON.stringify([...view.tied]));
  const importance = useStable(view.importance, JSON.stringify([...view.importance]));
  const allowed = useMemo(() => selection.pool.filter((model) => isAllowed(model, limits)), [selection, limits]);
  const { plan, contests, atOnce, inputs } = useMemo(() => {
    const plan = planFor(release, selection, { jobs, importance, tied, allowed });
    const contests = contestsIn(plan);
    const atOnce = contests.every((contest) => isSmall(contest.selection)) ? firstPlacesIn(contests) : undefined;
    return { plan, contests, atOnce, inputs: atOnce ? undefined : ([contests] as [typeof contests]) };
  }, [release, selection, jobs, importance, tied, allowed]);
  const { result = atOnce, failure } = useAnalysis('firstPlacesIn', inputs);

  const { jobs: requests, tokens, margin, disagreement, current } = view;
  return useMemo(
    () =>
      decide(plan, (contest) => result?.[contests.indexOf(contest)] ?? (failure ? 'failed' : 'pending'), {
        ...{ requests, tokens, allowed },
        margin: margin / 100,
        disagreement: disagreement / 100,
        current: release.models.find(({ id }) => id === current),
        rateOf: (model) => rateOf(model.price, prices.get(model.id)),
      }),
    [plan, contests, result, failure, requests, tokens, allowed, margin, disagreement, current, release, prices],
  );
}
