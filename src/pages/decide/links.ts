import { idsOf } from '../../domain/collections.ts';
import type { Advice } from '../../domain/decision/advice.ts';
import type { Contest } from '../../domain/decision/contest.ts';
import type { DecidedJob } from '../../domain/decision/decision.ts';
import { identityOf } from '../../domain/decision/limits.ts';
import { type Criteria, DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { modelsOf } from '../../domain/ranking/standings.ts';
import { linkTo } from '../../view/link.ts';
import { MOST_COMPARED, onPage, switchedRelease, type View } from '../../view/view.ts';

/** The criteria under which another page selects a contest's benchmarks, with their weights. */
function criteriaOf({ selection: { benchmarks, weights }, method }: Contest): Criteria {
  const isEven = new Set(weights).size < 2;
  return {
    ...DEFAULT_CRITERIA,
    rank: method.rank,
    benchmarks: idsOf(benchmarks),
    weights: new Map(isEven ? [] : benchmarks.map(({ id }, index) => [id, weights[index] ?? 0])),
  };
}

/** The candidates on Compare, with the model in use as the baseline. Undefined unless two have scores. */
export function compareLink(view: View, { contest, current, model, candidates }: Advice): string | undefined {
  const scored = modelsOf(contest?.standings ?? []);
  const models = new Set([current ?? [], model ?? [], candidates, modelsOf(contest?.barred ?? [])].flat());
  const compare = idsOf([...models].filter((one) => scored.includes(one))).slice(0, MOST_COMPARED);
  if (!contest || compare.length < 2) return undefined;
  const there = contest.release.id === view.release ? view : switchedRelease(view, contest.release.id, false);
  // With no job, the view's own filters are the contest.
  return linkTo(there, { ...(view.jobs.size > 0 && criteriaOf(contest)), ...onPage('compare'), compare });
}

/** The pilot is for the first of the jobs, and must keep the rest. */
export function pilotLink(view: View, { id, job, advice }: DecidedJob): string {
  const jobs = job ? new Map([[id, undefined], ...view.jobs]) : view.jobs;
  const compare = advice.candidates.map((model) => (model.importedFrom === undefined ? identityOf(model) : model.id));
  return linkTo(view, { ...onPage('pilot'), jobs, compare: [...new Set(compare)] });
}
