import type { Criteria } from './criteria.ts';
import { couldBeDecisive } from './decisive-opponents.ts';
import type { Release } from './release.ts';
import { select } from './selection.ts';
import { leadersOf, rankModels } from './standings.ts';

/** Leaving out the benchmark or model `without` makes `leaders` first. All are ids. */
export interface Upset {
  without: string;
  leaders: string[];
}

export function withoutBenchmark(criteria: Criteria, id: string): Pick<Criteria, 'exclude'> {
  return { exclude: [...criteria.exclude, id] };
}

export function withoutModel(release: Release, criteria: Criteria, id: string): Pick<Criteria, 'models'> {
  return { models: (criteria.models ?? release.models.map((model) => model.id)).filter((other) => other !== id) };
}

/** The selected benchmarks whose absence changes who is first. */
export function benchmarkUpsets(release: Release, criteria: Criteria): Upset[] {
  const ids = select(release, criteria).benchmarks.map(({ id }) => id);
  return upsets(release, criteria, ids, (id) => withoutBenchmark(criteria, id));
}

/** The models, other than the leaders themselves, whose absence changes who is first. */
export function modelUpsets(release: Release, criteria: Criteria): Upset[] {
  const leaders = leaderIds(release, criteria);
  const selection = select(release, criteria);
  // Under `complete`, a model's absence can bring benchmarks back, so every one has to be tried.
  const isWorthTrying = criteria.missing === 'complete' ? () => true : couldBeDecisive(selection, criteria);
  const others = selection.pool
    .filter((model) => !leaders.includes(model.id) && isWorthTrying(model))
    .map(({ id }) => id);
  return upsets(release, criteria, others, (id) => withoutModel(release, criteria, id));
}

function upsets(
  release: Release,
  criteria: Criteria,
  ids: string[],
  leaveOut: (id: string) => Partial<Criteria>,
): Upset[] {
  const current = leaderIds(release, criteria).join();
  return ids
    .map((id) => ({ without: id, leaders: leaderIds(release, { ...criteria, ...leaveOut(id) }) }))
    .filter(({ leaders }) => leaders.length > 0 && leaders.join() !== current);
}

function leaderIds(release: Release, criteria: Criteria): string[] {
  return leadersOf(rankModels(select(release, criteria), criteria)).map(({ id }) => id);
}
