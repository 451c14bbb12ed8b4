import { isBundled, offersPage } from '../catalog/catalog.ts';
import { idsOf } from '../domain/collections.ts';
import type { Restriction } from '../domain/ranking/criteria.ts';
import type { Release } from '../domain/release/release.ts';
import { groupsOf } from '../domain/release/taxonomy.ts';
import { modelGroupsOf } from '../text/filters.ts';
import { listed } from '../text/format.ts';
import { ignored, type ParsedLink } from './link.ts';
import { evidenceOn, type View } from './view.ts';

/** The view without the ids that this release does not have, and a notice for each. */
export function fitToRelease(view: View, release: Release): ParsedLink {
  const notices: string[] = [];
  const groups = groupsOf(release);
  const benchmarks = idsOf(release.benchmarks);
  const models = idsOf(release.models);

  /** A list of nothing but unknown ids is dropped whole, rather than left to select nothing. */
  function known(parameter: string, given: Restriction, noun: string, ids: readonly string[]): Restriction {
    if (!given?.length) return given;
    const existing = new Set(ids);
    // A full stop at the end of a link is taken for the sentence's, but can be the end of an id.
    const list = given.map((id) => (!existing.has(id) && existing.has(`${id}.`) ? `${id}.` : id));
    const unknown = list.filter((id) => !existing.has(id)).map((id) => `“${id}”`);
    if (unknown.length === 0) return list;
    notices.push(ignored(parameter, `${release.name} has no ${noun} ${listed(unknown, 5, 'or')}`));
    return unknown.length === list.length ? undefined : list.filter((id) => existing.has(id));
  }
  const knownOne = (parameter: string, id: string | undefined, noun: string, ids: string[]): string | undefined =>
    id === undefined ? undefined : known(parameter, [id], noun, ids)?.[0];

  function recorded<Key extends 'access' | 'grader'>(key: Key): View[Key] | undefined {
    if (!view[key] || release.benchmarks.some((benchmark) => benchmark[key])) return view[key];
    notices.push(ignored(key, `${release.name} does not record it`));
    return undefined;
  }

  function isKnownRelease(id: string): boolean {
    if (!isBundled(id)) notices.push(ignored('evidence', `there is no release “${id}”`));
    return isBundled(id);
  }

  // A pilot needs no results, so Compare can lead to it on any site.
  const hasPage = offersPage(view.page) || view.page === 'pilot';
  if (!hasPage) notices.push(`This site has no page “${view.page}”, so this is the leaderboard.`);

  const facets = new Map<string, readonly string[]>();
  for (const [id, values] of view.facets) {
    const facet = release.suite.facets.find((candidate) => candidate.id === id);
    const kept = facet && known(id, values, facet.name.toLowerCase(), idsOf(facet.values));
    if (!facet) notices.push(ignored(id, `${release.name} has no such filter`));
    if (kept) facets.set(id, kept);
  }

  const weighted = new Set(
    known('weights', [...view.weights.keys()], 'benchmark or category', [...benchmarks, ...idsOf(groups)]),
  );
  // A tied benchmark is reported as the user's own cases, which a published one is not.
  const own = idsOf(release.benchmarks.filter(({ importedFrom }) => importedFrom !== undefined));
  const tied = new Set(known('tied', [...view.tied.keys()], 'benchmark of yours', own));
  // A link that names no release asks for all the evidence; one that names its release keeps showing that one.
  const evidence = view.evidence?.filter(isKnownRelease) ?? (view.release ? undefined : evidenceOn(view.page));
  // Compare is given one job's benchmarks as a list, which must not hide the next job's on the way back.
  const isLeftOver = view.benchmarks && evidence && evidenceOn(view.page) && view.jobs.size > 0;
  // The model in use may be in no release. Only Compare needs it in this one.
  if (view.page === 'compare' && view.compare.length === 0)
    knownOne('current', view.current, 'model', [...models, ...release.models.flatMap((one) => one.registered ?? [])]);
  return {
    view: {
      ...view,
      page: hasPage ? view.page : 'leaderboard',
      release: release.id,
      evidence: hasPage ? evidence : undefined,
      rank: release.suite.ranking ? 'macro-average' : view.rank,
      category: known('category', view.category, 'category', idsOf(groups)),
      access: recorded('access'),
      grader: recorded('grader'),
      facets,
      benchmarks: isLeftOver ? undefined : known('benchmarks', view.benchmarks, 'benchmark', benchmarks),
      exclude: known('exclude', view.exclude, 'benchmark', benchmarks) ?? [],
      models: known('models', view.models, 'model', models),
      pool: known('pool', view.pool, 'group of models', idsOf(modelGroupsOf(release))),
      without: known('without', view.without, 'model', models) ?? [],
      weights: new Map(isLeftOver ? [] : [...view.weights].filter(([id]) => weighted.has(id))),
      // A model to pilot may be in no release.
      compare: view.page === 'pilot' ? view.compare : (known('compare', view.compare, 'model', models) ?? []),
      // A card that is elsewhere is looked up when it opens.
      card: view.card?.includes(':')
        ? view.card
        : knownOne('card', view.card, 'benchmark or model', [...benchmarks, ...models]),
      focus: knownOne('focus', view.focus, 'category', idsOf(groups)),
      // The jobs and the register load with Decide, which checks the jobs, makers and models itself.
      tied: new Map([...view.tied].filter(([id]) => tied.has(id))),
    },
    notices,
  };
}
