import { useEffect, useMemo, useState } from 'react';
import { loadAllReleases } from '../../catalog/catalog.ts';
import { loadDestinations } from '../../components/context/saved.ts';
import type { Release } from '../../domain/release/release.ts';
import type { Margin } from '../../import/observations.ts';
import { type BlobFile, type ReadMessage, readInBackground } from '../../import/read/background.ts';
import { vocabularyOf } from '../../import/read/table/layout.ts';
import type { FileContents, Progress } from '../../import/read.ts';
import type { Input } from './picked-files.ts';

interface ReadingState {
  progress?: Progress;
  reading?: FileContents;
  failure?: string;
  /** The releases that results can join: the bundled ones, the default first, and then the fetched ones. */
  releases: Release[];
}

const NOT_LOADED =
  'The published releases, which names are matched against, did not load. Check the connection and reload.';

/** Reads the inputs whenever they change. Unmounting cancels. */
export function useReading(inputs: readonly Input[], margin: Margin | undefined): ReadingState {
  const files = useMemo(
    () => inputs.flatMap((input) => input.files.map((file) => ({ ...file, choices: { ...file.choices, margin } }))),
    [inputs, margin],
  );
  const [state, setState] = useState<ReadingState & { files?: BlobFile[] }>({ releases: [] });

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const show = (next: Partial<ReadingState>): void =>
      void (signal.aborted || setState({ releases: [], ...next, files }));
    const fail = (): void => show({ failure: NOT_LOADED });
    function onReport(report: ReadMessage): void {
      if ('reading' in report)
        loadDestinations(report.reading.fetched).then((releases) => show({ ...report, releases }), fail);
      else show(report);
    }
    loadAllReleases().then((bundled) => {
      if (!signal.aborted) readInBackground({ files, vocabulary: vocabularyOf(bundled) }, onReport, signal);
    }, fail);
    return () => controller.abort();
  }, [files]);

  return state.files === files ? state : { releases: [] };
}
