import { useMemo } from 'react';
import { firstPlaceOf } from '../../domain/comparison/verdict.ts';
import type { Selection } from '../../domain/ranking/selection.ts';
import type { Method } from '../../domain/ranking/standings.ts';
import { itemScoreCount } from '../../domain/release/evidence.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import type { RankStability } from '../../domain/uncertainty/stability.ts';
import type { Usefulness } from '../../domain/uncertainty/usefulness.ts';
import type { FirstPlaceStatus } from '../../text/first-place.ts';
import { type Outcome, type Task, useInBackground } from '../../ui/background.ts';
import type { Analyses, AnalysisRequest } from './analyses.ts';
import { useExplorer } from './explorer.tsx';

const ANALYSIS: Task<AnalysisRequest, unknown> = {
  startWorker: () => new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' }),
  load: async () => (await import('./analyses.ts')).runAnalysis,
  idleWorkers: [],
};

/** Runs an analysis in a worker, or now if `atOnce` is given. `inputs` must be memoized; undefined runs nothing. */
export function useAnalysis<Name extends keyof Analyses>(
  name: Name,
  inputs: Parameters<Analyses[Name]> | undefined,
  atOnce?: (...inputs: Parameters<Analyses[Name]>) => ReturnType<Analyses[Name]>,
): Outcome<ReturnType<Analyses[Name]>> {
  const now = useMemo(() => inputs && atOnce && { result: atOnce(...inputs) }, [inputs, atOnce]);
  const request = useMemo(() => (now ? undefined : inputs && { name, inputs }), [now, name, inputs]);
  const later = useInBackground(ANALYSIS, request) as Outcome<ReturnType<Analyses[Name]>>;
  return now ?? later;
}

export function useStability(): Outcome<Map<string, RankStability>> {
  const { selection, criteria } = useExplorer();
  return useAnalysis(
    'rankStability',
    useMemo(() => [selection, criteria], [selection, criteria]),
  );
}

/** Of these benchmarks, which must be memoized, for the view's pool. */
export function useUsefulness(benchmarks: readonly Benchmark[] | undefined): Outcome<Map<string, Usefulness>> {
  const { selection } = useExplorer();
  return useAnalysis(
    'usefulnessOf',
    useMemo(() => benchmarks && [benchmarks, selection.benchmarks, selection.pool], [benchmarks, selection]),
  );
}

/** Up to this many scores and items, first place takes a few milliseconds, and the headline need not wait for it. */
const AT_ONCE = { scores: 700, items: 20_000 };

/** First place on a selection, which must be memoized: the view's own by default. */
export function useFirstPlace(chosen?: Selection): FirstPlaceStatus {
  const { selection: whole, criteria } = useExplorer();
  const selection = chosen ?? whole;
  const inputs = useMemo((): [Selection, Method] => [selection, criteria], [selection, criteria]);
  const { result, failure } = useAnalysis('firstPlaceOf', inputs, isSmall(selection) ? firstPlaceOf : undefined);
  return result ?? (failure ? 'failed' : 'pending');
}

export function isSmall({ benchmarks, pool }: Selection): boolean {
  return benchmarks.length * pool.length <= AT_ONCE.scores && itemScoreCount(benchmarks) <= AT_ONCE.items;
}
