import { useMemo } from 'react';
import { DEFAULT_RELEASE, isBundled, releasesBeside } from '../../catalog/catalog.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { loadDestinations } from '../../components/context/saved.ts';
import { idsOf } from '../../domain/collections.ts';
import type { Release } from '../../domain/release/release.ts';
import { findDestination, loadVocabulary } from '../../explorer/destinations.ts';
import type { Destination } from '../../import/combine/destination.ts';
import type { Mapping } from '../../import/decisions.ts';
import { InputError } from '../../import/input-error.ts';
import type { Progress, Reading } from '../../import/read.ts';
import { likeWithLike } from '../../import/tools/like-with-like.ts';
import { readSavedFiles, type SavedFile } from '../../saved/saved-file.ts';
import { type Task, useInBackground } from '../../ui/background.ts';
import { useLoaded } from '../../ui/hooks.ts';
import type { Input } from './picked-files.ts';
import type { ReadRequest } from './read-blobs.ts';
import { useLatest } from './use-proposal.ts';

export interface Contents extends Reading, SavedFile {
  /** Where the results most likely belong. */
  destination: Destination;
  /** The fetched releases that they could join. */
  fetchedReleases: Release[];
}

interface ReadingState {
  /** While the same files are read by a new mapping, the earlier contents stay. */
  contents?: Contents;
  isCurrent?: boolean;
  progress?: Progress;
  failure?: string;
}

const READING: Task<ReadRequest, Reading, Progress> = {
  startWorker: () => new Worker(new URL('./reading.worker.ts', import.meta.url), { type: 'module' }),
  load: async () => (await import('./read-blobs.ts')).readBlobs,
  idleWorkers: [],
  reportsProgress: true,
};

const NOT_LOADED =
  'The published releases, which names are matched against, did not load. Check the connection and reload.';

/** Reads the inputs whenever they or the mapping change. Unmounting cancels. */
export function useReading(inputs: readonly Input[], mapping: Mapping): ReadingState {
  const { view, release } = useExplorer();
  const { result: vocabulary, failure: noVocabulary } = useLoaded('vocabulary', loadVocabulary);
  const request = useMemo(
    () => vocabulary && { files: inputs.flatMap(({ files }) => files), mapping, vocabulary },
    [inputs, mapping, vocabulary],
  );
  const { result: reading, progress, failure } = useInBackground(READING, request);
  const loaded = useLoaded(
    reading,
    async () => reading && { inputs, contents: await contentsOf(reading, release.id, view.jobs.size > 0) },
  );
  const latest = useLatest(loaded.result);

  if (failure) return { failure: failure.error instanceof Error ? failure.error.message : String(failure.error) };
  const unloaded = noVocabulary ?? loaded.failure;
  if (unloaded) return { failure: unloaded.error instanceof InputError ? unloaded.error.message : NOT_LOADED };
  return {
    contents: latest?.inputs === inputs ? latest.contents : undefined,
    progress,
    isCurrent: loaded.result !== undefined,
  };
}

async function contentsOf(reading: Reading, open: string, isForJobs: boolean): Promise<Contents> {
  const saved = readSavedFiles(reading.ownFiles);
  const offered = await loadDestinations(saved.fetched);
  // A fetched release that came with the files is preferred, and then the open one, unless it is of another suite.
  const isOfOtherSuite = isBundled(open) && !idsOf(releasesBeside(DEFAULT_RELEASE)).includes(open);
  const preferred = [...idsOf(saved.fetched), ...(isOfOtherSuite ? [] : [open])].flatMap(
    (id) => offered.find((one) => one.id === id) ?? [],
  );
  const destination = await findDestination(likeWithLike(reading.tables).tables, preferred, isForJobs);
  return { ...reading, ...saved, destination, fetchedReleases: offered.filter(({ id }) => !isBundled(id)) };
}
