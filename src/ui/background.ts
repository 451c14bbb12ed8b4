import { useEffect, useState } from 'react';
import { afterPaint } from './hooks.ts';

/** Neither field is set while the work runs. */
export interface Outcome<Result> {
  result?: Result;
  failure?: { error: unknown };
}

/** A pure function, and a worker that answers each message with it. */
export interface Task<Request, Result> {
  startWorker(): Worker;
  /** For a page opened from a file, which is not allowed a worker. */
  load(): Promise<(request: Request) => Result>;
  idleWorkers: Worker[];
}

const PENDING = {};

/**
 * Runs a task off the main thread, once the frame that asked for it is painted. `request` must be
 * memoized; undefined runs nothing. A result for an earlier request is never returned.
 */
export function useInBackground<Request, Result>(
  task: Task<Request, Result>,
  request: Request | undefined,
): Outcome<Result> {
  const [finished, setFinished] = useState<{ request: Request; outcome: Outcome<Result> }>();
  useEffect(() => {
    if (!request) return;
    const stale = new AbortController();
    const finish = (outcome: Outcome<Result>): void => {
      if (!stale.signal.aborted) setFinished({ request, outcome });
    };
    const cancelStart = afterPaint(() =>
      run(task, request, stale.signal).then(
        (result) => finish({ result }),
        (error: unknown) => finish({ failure: { error } }),
      ),
    );
    return () => {
      cancelStart();
      stale.abort();
    };
  }, [task, request]);
  return request && finished?.request === request ? finished.outcome : PENDING;
}

async function run<Request, Result>(
  task: Task<Request, Result>,
  request: Request,
  stale: AbortSignal,
): Promise<Result | undefined> {
  try {
    return await runInWorker(task, request, stale);
  } catch {
    const compute = await task.load();
    return stale.aborted ? undefined : compute(request);
  }
}

function runInWorker<Request, Result>(
  { idleWorkers, startWorker }: Task<Request, Result>,
  request: Request,
  stale: AbortSignal,
): Promise<Result> {
  const worker = idleWorkers.pop() ?? startWorker();
  const stop = (): void => worker.terminate();
  stale.addEventListener('abort', stop);
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      stop();
      reject(event);
    };
    worker.onmessage = ({ data }) => {
      stale.removeEventListener('abort', stop);
      idleWorkers.push(worker);
      resolve(data);
    };
    worker.postMessage(request);
  });
}
