import { DEFAULT_RELEASE, isBundled, loadMainReleases, loadRelease, PUBLICATION } from '../catalog/catalog.ts';
import type { Restriction } from '../domain/ranking/criteria.ts';
import { entrantsOf } from '../domain/ranking/entrants.ts';
import type { Release } from '../domain/release/release.ts';
import type { HostedFile } from '../hosted/hosted-file.ts';
import type { Import } from '../import/results.ts';
import { isFetchedId, isImportId, isSavedId } from '../saved/built-in.ts';
import type { Saved } from '../saved/saved-file.ts';
import { ignored } from '../view/link.ts';

/** Where the user's results are kept: the browser's library, or the files given to the command. */
export interface Shelf {
  find(id: string): Saved | undefined | Promise<Saved | undefined>;
  /** The imports that join a release when the link names none. */
  defaultsFor(release: string): string[];
}

export interface OpenRelease {
  release: Release;
  /** The imports that a link to it must name. */
  imports: Restriction;
  /** Other ids by which a link may name the user's models and benchmarks. */
  formerIds: ReadonlyMap<string, string>;
  /** The ids of the user's results that the link names and the shelf lacks. The page and the command each say how to get them. */
  missing: string[];
  /** What else the link asks for in vain. */
  notices: string[];
}

/** The release that a link names, with the user's results joined. One that cannot be had gives way to the default. */
export async function openRelease(id: string, imports: Restriction, shelf: Shelf | undefined): Promise<OpenRelease> {
  // Asked for together, so that slow storage is waited for once.
  const lookUp = (ids: readonly string[]): Promise<(Saved | undefined)[]> =>
    Promise.all(ids.map((one) => (isImportId(one) ? shelf?.find(one) : undefined)));
  const [named, given] = await Promise.all([releaseNamed(id, shelf), imports && lookUp(imports)]);
  const basis = named ?? (await loadRelease(DEFAULT_RELEASE));
  const missing = !named && isSavedId(id) ? [id] : [];
  const notices = named || isSavedId(id) ? [] : [unknownRelease(id, basis)];

  const wanted = imports ?? shelf?.defaultsFor(basis.id) ?? [];
  const found = (given ?? (await lookUp(wanted))) as (Import | undefined)[];
  const joining = new Map<string, Import>();
  wanted.forEach((importId, index) => {
    const saved = found[index];
    if (!saved) missing.push(importId);
    else if (saved.basis && saved.basis.suite !== basis.suite.id)
      notices.push(`“${saved.name}” is left out: it belongs to another suite, and suites are never merged.`);
    else joining.set(saved.id, saved);
  });
  const joined =
    joining.size > 0 ? await joinedTo(basis, [...joining.values()]) : { release: basis, formerIds: new Map() };
  await indexScores(joined.release);
  const ids = [...new Set(wanted.map((importId, index) => found[index]?.id ?? importId))];
  return { ...joined, imports: imports || ids.length > 0 ? ids : undefined, missing, notices };
}

function unknownRelease(id: string, shown: Release): string {
  if (PUBLICATION) return 'This link was made for other results than this site now holds, so its figures may differ.';
  return ignored('release', `there is no release “${id}”, so this is ${shown.name}`);
}

async function joinedTo(basis: Release, imports: Import[]): Promise<Pick<OpenRelease, 'release' | 'formerIds'>> {
  const { release, formerIds } = (await import('../import/join/join.ts')).withImports(basis, imports);
  return { release: await registered(release), formerIds };
}

async function registered(release: Release): Promise<Release> {
  return (await import('../catalog/register.ts')).withRegisterFacts(release);
}

/** About a twentieth of a second of sorting. */
const SCORES_AT_A_TIME = 200_000;

/** The first ranking sorts every benchmark's scores. Done here, with pauses, that never holds up input for long. */
async function indexScores({ benchmarks, models }: Release): Promise<void> {
  let sincePause = 0;
  for (const benchmark of benchmarks) {
    sincePause += entrantsOf(benchmark, models).scores.length;
    if (sincePause < SCORES_AT_A_TIME) continue;
    sincePause = 0;
    await new Promise((resume) => setTimeout(resume));
  }
}

/** A bundled release, a fetched one, or an import standing alone. */
export async function releaseNamed(id: string, shelf: Shelf | undefined): Promise<Release | undefined> {
  if (isBundled(id)) return loadRelease(id);
  const saved = isSavedId(id) ? await shelf?.find(id) : undefined;
  if (!saved) return undefined;
  return isFetchedId(id) ? fetchedRelease(saved as HostedFile) : ownRelease(saved as Import, shelf);
}

export async function fetchedRelease(file: HostedFile): Promise<Release> {
  const [{ hostedRelease }, bundled] = await Promise.all([import('../hosted/hosted-release.ts'), loadMainReleases()]);
  return registered(hostedRelease(file, bundled));
}

async function ownRelease(saved: Import, shelf: Shelf | undefined): Promise<Release> {
  // An import holds all that ranking needs, so it still opens without its basis.
  const basisId = saved.basis?.release;
  const basis = basisId && !isImportId(basisId) ? await releaseNamed(basisId, shelf).catch(() => undefined) : undefined;
  return registered((await import('../import/join/own-release.ts')).standaloneRelease(saved, basis));
}
