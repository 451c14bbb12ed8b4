import { useMemo } from 'react';
import { firstPlaceOf } from '../../domain/comparison/verdict.ts';
import type { Selection } from '../../domain/ranking/selection.ts';
import { itemScoreCount } from '../../domain/release/evidence.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import type { RankStability } from '../../domain/uncertainty/stability.ts';
import type { Usefulness } from '../../domain/uncertainty/usefulness.ts';
import type { FirstPlaceStatus } from '../../text/first-place.ts';
import { type Outcome, type Task, useInBackground } from '../../ui/background.ts';
import { useUnchanged } from '../../ui/hooks.ts';
import type { Analyses, AnalysisRequest } from './analyses.ts';
import { useExplorer } from './explorer.tsx';

const ANALYSIS: Task<AnalysisRequest, unknown> = {
  startWorker: () => new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' }),
  load: async () => (await import('./analyses.ts')).runAnalysis,
  idleWorkers: [],
};

/** Runs an analysis in a worker, or now if `atOnce` is given. Each input must be memoized; no inputs run nothing. */
export function useAnalysis<Name extends keyof Analyses>(
  name: Name,
  given: Parameters<Analyses[Name]> | undefined,
  atOnce?: (...inputs: Parameters<Analyses[Name]>) => ReturnType<Analyses[Name]>,
): Outcome<ReturnType<Analyses[Name]>> {
  const inputs = useUnchanged(given);
  const now = useMemo(() => inputs && atOnce && { result: atOnce(...inputs) }, [inputs, atOnce]);
  const request = useMemo(() => (now ? undefined : inputs && { name, inputs }), [now, name, inputs]);
  const later = useInBackground(ANALYSIS, request) as Outcome<ReturnType<Analyses[Name]>>;
  return now ?? later;
}

export function useStability(): Outcome<Map<string, RankStability>> {
  const { selection, criteria } = useExplorer();
  return useAnalysis('rankStability', [selection, criteria]);
}

/** Of these benchmarks, which must be memoized, for the view's pool. */
export function useUsefulness(benchmarks: readonly Benchmark[] | undefined): Outcome<Map<string, Usefulness>> {
  const { selection } = useExplorer();
  return useAnalysis('usefulnessOf', benchmarks && [benchmarks, selection.benchmarks, selection.pool]);
}

/** Up to this many scores and items, first place takes a few milliseconds, and the headline need not wait for it. */
const AT_ONCE = { scores: 700, items: 20_000 };

/** First place on a selection, which must be memoized: the view's own by default. */
export function useFirstPlace(chosen?: Selection): FirstPlaceStatus {
  const { selection: whole, criteria } = useExplorer();
  const selection = chosen ?? whole;

  const atOnce = isSmall(selection) ? firstPlaceOf : undefined;
  const { result, failure } = useAnalysis('firstPlaceOf', [selection, criteria], atOnce);
  return result ?? (failure ? 'failed' : 'pending');
}

export function isSmall({ benchmarks, pool }: Selection): boolean {
  return benchmarks.length * pool.length <= AT_ONCE.scores && itemScoreCount(benchmarks) <= AT_ONCE.items;
}
