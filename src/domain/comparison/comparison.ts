import { modelsOf, type Standing } from '../ranking/standings.ts';
import { averaged } from '../release/evidence.ts';
import { advantage, type Benchmark, type Model, type Release, scoreOf } from '../release/release.ts';

export interface Tally {
  wins: number;
  ties: number;
  losses: number;
}

/** Over the benchmarks on which both have a score. Weights and safety criteria play no part. */
export function headToHead(benchmarks: readonly Benchmark[], model: Model, opponent: Model): Tally {
  const tally = { wins: 0, ties: 0, losses: 0 };
  for (const benchmark of averaged(benchmarks)) {
    const gain = gainOn(benchmark, opponent, model);
    if (gain !== undefined) tally[gain > 0 ? 'wins' : gain < 0 ? 'losses' : 'ties']++;
  }
  return tally;
}

function gainOn(benchmark: Benchmark, baseline: Model, model: Model): number | undefined {
  const [before, after] = [scoreOf(benchmark, baseline), scoreOf(benchmark, model)];
  return before === undefined || after === undefined ? undefined : advantage(benchmark, after, before);
}

/**
 * The baseline first: with none chosen, the model in use.
 * Until there are two, the leader and then the user's own best model, or else the next, fill in.
 * A pair that shares no benchmark is passed over, since the user's models may have only benchmarks of their own.
 */
export function comparedModels(
  release: Release,
  standings: readonly Standing[],
  { compare, current }: { compare: readonly string[]; current: string | undefined },
): Model[] {
  const ids = compare.length === 0 && current ? [current] : compare;
  const named = (id: string): Model | undefined =>
    release.models.find((model) => model.id === id) ?? modelsOf(standings).find((model) => model.registered === id);
  const chosen = [...new Set(ids.flatMap((id) => named(id) ?? []))];
  if (chosen.length > 1) return chosen;
  const ranked = modelsOf(standings);
  const own = ranked.filter(({ importedFrom }) => importedFrom !== undefined);
  const pairWith = (baseline: Model | undefined, others: readonly Model[]): Model[] | undefined => {
    const isComparable = (other: Model): boolean =>
      other !== baseline && release.benchmarks.some((one) => baseline && gainOn(one, baseline, other) !== undefined);
    const other = others.find(isComparable);
    return baseline && other && [baseline, other];
  };
  const fillers = [...ranked.slice(0, 1), ...own, ...ranked];
  const pair = chosen[0]
    ? pairWith(chosen[0], fillers)
    : (pairWith(ranked[0], own) ?? pairWith(own[0], own) ?? pairWith(ranked[0], ranked));
  return pair ?? [...new Set([...chosen, ...fillers])].slice(0, 2);
}
