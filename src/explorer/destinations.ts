import { DEFAULT_RELEASE, loadMainReleases, loadRelease, releasesBeside } from '../catalog/catalog.ts';
import type { Release } from '../domain/release/release.ts';
import { type Destination, likeliestDestination } from '../import/combine/destination.ts';
import { type Vocabulary, vocabularyOf } from '../import/mapping/vocabulary.ts';
import type { ResultTable } from '../import/observations.ts';

function loadSuite(id: string): Promise<Release[]> {
  return Promise.all([...new Set([id, ...releasesBeside(id).map((one) => one.id)])].map(loadRelease));
}

/** The default suite's releases, the default first, and one of each other suite. */
async function loadLikelyReleases(): Promise<Release[]> {
  return [...new Set([...(await loadSuite(DEFAULT_RELEASE)), ...(await loadMainReleases())])];
}

export async function loadVocabulary(): Promise<Vocabulary> {
  return vocabularyOf(await loadLikelyReleases());
}

/** Finds the suite first, so that other suites' earlier releases need not load. On a tie, `preferred` come first. */
export async function findDestination(
  tables: readonly ResultTable[],
  preferred: readonly Release[] = [],
  isForJobs = false,
): Promise<Destination> {
  const likely = [...new Set([...preferred, ...(await loadLikelyReleases())])];
  const found = likeliestDestination(tables, likely, isForJobs);
  const beside = await Promise.all(releasesBeside(found.release.id).map(({ id }) => loadRelease(id)));
  const others = beside.filter((one) => !likely.includes(one));
  return others.length > 0 ? likeliestDestination(tables, [...likely, ...others], isForJobs) : found;
}
