import { useEffect, useState } from 'react';
import { afterPaint } from './hooks.ts';

/** Neither `result` nor `failure` is set while the work runs. */
export interface Outcome<Result, Progress = never> {
  result?: Result;
  failure?: { error: unknown };
  progress?: Progress;
}

type Work<Request, Result, Progress> = (
  request: Request,
  onProgress?: (progress: Progress) => void,
) => Result | Promise<Result>;

/** A function, and a worker that exposes it. */
export interface Task<Request, Result, Progress = never> {
  startWorker(): Worker;
  /** For a page opened from a file, which is not allowed a worker. */
  load(): Promise<Work<Request, Result, Progress>>;
  idleWorkers: Worker[];
  reportsProgress?: boolean;
}

const PENDING = {};
/** Comlink closes a worker's channel once its proxy is collected, so an idle worker's is kept. */
const remotes = new WeakMap<Worker, (...given: unknown[]) => Promise<unknown>>();

/**
 * Runs a task off the main thread, once the frame that asked for it is painted. `request` must be
 * memoized; undefined runs nothing. A result for an earlier request is never returned.
 */
export function useInBackground<Request, Result, Progress = never>(
  task: Task<Request, Result, Progress>,
  request: Request | undefined,
): Outcome<Result, Progress> {
  const [latest, setLatest] = useState<{ request: Request; outcome: Outcome<Result, Progress> }>();

  useEffect(() => {
    if (!request) return;
    const stale = new AbortController();
    const show = (outcome: Outcome<Result, Progress>): void => {
      if (!stale.signal.aborted) setLatest({ request, outcome });
    };
    // Progress travels by another channel than the result, and may come after it.
    let isDone = false;
    const finish = (outcome: Outcome<Result, Progress>): void => {
      isDone = true;
      show(outcome);
    };
    const cancelStart = afterPaint(() =>
      run(task, request, stale.signal, (progress) => void (isDone || show({ progress }))).then(
        (result) => finish({ result }),
        (error: unknown) => finish({ failure: { error } }),
      ),
    );
    return () => {
      cancelStart();
      stale.abort();
    };
  }, [task, request]);

  return request && latest?.request === request ? latest.outcome : PENDING;
}

async function run<Request, Result, Progress>(
  task: Task<Request, Result, Progress>,
  request: Request,
  stale: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Result> {
  try {
    return await runInWorker(task, request, stale, onProgress);
  } catch {
    const work = await task.load();
    stale.throwIfAborted();
    return work(request, (progress) => {
      stale.throwIfAborted();
      onProgress(progress);
    });
  }
}

async function runInWorker<Request, Result, Progress>(
  { idleWorkers, startWorker, reportsProgress }: Task<Request, Result, Progress>,
  request: Request,
  stale: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Result> {
  // Not in the first download: the first table needs no worker.
  const { proxy, wrap } = await import('comlink');
  stale.throwIfAborted();
  const worker = idleWorkers.pop() ?? startWorker();
  const work = remotes.get(worker) ?? wrap<(...given: unknown[]) => unknown>(worker);
  remotes.set(worker, work);
  const stop = (): void => worker.terminate();
  stale.addEventListener('abort', stop);
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
  });
  const result = await Promise.race([work(request, reportsProgress ? proxy(onProgress) : undefined), failure]).catch(
    (error) => {
      stop();
      throw error;
    },
  );
  stale.removeEventListener('abort', stop);
  // A worker that has read files would hold on to much memory.
  if (reportsProgress) stop();
  else idleWorkers.push(worker);
  return result as Result;
}
