import type { Offered } from '../files/choose.ts';
import type { ReadChoices, Vocabulary } from '../observations.ts';
import type { FileContents, Progress } from '../read.ts';

export interface BlobFile extends Offered {
  blob: Blob;
  choices?: ReadChoices;
}

export interface ReadRequest {
  files: readonly BlobFile[];
  vocabulary: Vocabulary;
}

export type ReadMessage = { progress: Progress } | { reading: FileContents } | { failure: string };

/** Reads in a worker, which the signal stops at once. After that, nothing more is reported. */
export function readInBackground(
  request: ReadRequest,
  onReport: (report: ReadMessage) => void,
  signal: AbortSignal,
): void {
  const report = (one: ReadMessage): void => void (signal.aborted || onReport(one));
  // A page opened from disk may not start a worker.
  const readHere = (): void =>
    void import('./request.ts').then(
      ({ runRequest }) => runRequest(request, report, signal),
      () => report({ failure: 'The part of the page that reads files did not load.' }),
    );

  let worker: Worker;
  try {
    worker = new Worker(new URL('./read.worker.ts', import.meta.url), { type: 'module' });
  } catch {
    readHere();
    return;
  }
  signal.addEventListener('abort', () => worker.terminate());
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    readHere();
  };
  worker.onmessage = ({ data }: MessageEvent<ReadMessage>) => {
    if (!('progress' in data)) worker.terminate();
    report(data);
  };
  worker.postMessage(request);
}
