import { toggled, withEntry } from '../domain/collections.ts';
import { type Criteria, DEFAULT_CRITERIA, type Restriction } from '../domain/ranking/criteria.ts';
import { OPEN_WEIGHTS } from '../domain/ranking/selection.ts';
import { creatorsOf, type Release, shortName, slug } from '../domain/release/release.ts';
import { groupName } from '../domain/release/taxonomy.ts';
import { ACCESS_NAMES, GRADER_NAMES, MISSING_NAMES, TIE_NAMES } from './choices.ts';
import { counted, formatDate } from './format.ts';
import { namesOf } from './model-names.ts';

/** One departure from the published method, and the change that undoes it. */
export interface ActiveFilter {
  label: string;
  removal: Partial<Criteria>;
}

/** Longer lists are counted instead of named. */
const MOST_NAMED = 3;

export function activeFilters(criteria: Criteria, release: Release): ActiveFilter[] {
  const nameOf = (id: string): string =>
    groupName(release, id) ?? release.benchmarks.find((benchmark) => benchmark.id === id)?.name ?? id;
  const modelGroupName = (id: string): string => modelGroupsOf(release).find((group) => group.id === id)?.name ?? id;
  const setting = (key: keyof Criteria) => (list: Restriction) => ({ [key]: list });
  const unlessDefault = <Key extends keyof Criteria>(key: Key, label: string): ActiveFilter[] =>
    criteria[key] === DEFAULT_CRITERIA[key] ? [] : [{ label, removal: { [key]: DEFAULT_CRITERIA[key] } }];
  const { category, access, grader, facets, benchmarks, exclude, without, weights } = criteria;

  // Typed over every criterion, so that none can apply unseen.
  const chips: Record<keyof Criteria, ActiveFilter[]> = {
    category: perValue(category, 'category', nameOf, setting('category')),
    access: perValue(access, 'access level', (id) => ACCESS_NAMES[id], setting('access')),
    grader: perValue(grader, 'grader', (id) => `${GRADER_NAMES[id]} grader`, setting('grader')),
    facets: release.suite.facets.flatMap(({ id, name, values }) =>
      perValue(
        facets.get(id),
        name.toLowerCase(),
        (chosen) => values.find((value) => value.id === chosen)?.name ?? chosen,
        (list) => ({ facets: withEntry(facets, id, list) }),
      ),
    ),
    benchmarks:
      benchmarks && benchmarks.length > MOST_NAMED
        ? [{ label: `Only ${counted(benchmarks.length, 'chosen benchmark')}`, removal: { benchmarks: undefined } }]
        : perValue(benchmarks, 'benchmarks', nameOf, setting('benchmarks')),
    exclude:
      exclude.length > MOST_NAMED
        ? [{ label: `Without ${counted(exclude.length, 'benchmark')}`, removal: { exclude: [] } }]
        : exclude.map((id) => ({ label: `Without ${nameOf(id)}`, removal: { exclude: toggled(exclude, id) ?? [] } })),
    models: unlessDefault('models', poolLabel(criteria, release)),
    pool: perValue(criteria.pool, 'models', modelGroupName, setting('pool')),
    without:
      without.length > MOST_NAMED
        ? [{ label: `Without ${counted(without.length, 'model')}`, removal: { without: [] } }]
        : without.map((id) => ({
            label: `Without ${namesOf(release.models.filter((model) => model.id === id))}`,
            removal: { without: toggled(without, id) ?? [] },
          })),
    available: unlessDefault('available', availableLabel(criteria, release)),
    weights:
      weights.size > MOST_NAMED
        ? [{ label: counted(weights.size, 'weight'), removal: { weights: new Map() } }]
        : [...weights].map(([id, weight]) => ({
            label: `${nameOf(id)} × ${weight}`,
            removal: { weights: withEntry(weights, id, undefined) },
          })),
    balance: unlessDefault('balance', `Each ${criteria.balance} weighs the same`),
    rank: release.suite.ranking ? [] : unlessDefault('rank', 'Ranked by macro-average'),
    ties: unlessDefault('ties', `A tie is ${TIE_NAMES[criteria.ties].toLowerCase()}`),
    missing: unlessDefault('missing', MISSING_NAMES[criteria.missing]),
  };
  return Object.values(chips).flat();
}

function perValue<Id extends string>(
  list: Restriction<Id>,
  noun: string,
  nameOf: (id: Id) => string,
  change: (list: Restriction<Id>) => Partial<Criteria>,
): ActiveFilter[] {
  if (list?.length === 0) return [{ label: `No ${noun}`, removal: change(undefined) }];
  return (list ?? []).map((id) => ({ label: nameOf(id), removal: change(toggled(list, id)) }));
}

function availableLabel({ available = '' }: Criteria, { models }: Release): string {
  return available === models[0]?.availability?.on ? 'Available now' : `Available on ${formatDate(available)}`;
}

function poolLabel({ models }: Criteria, release: Release): string {
  const pool = new Set(models);
  const [absent, ...more] = release.models.filter(({ id }) => !pool.has(id));
  if (absent && more.length === 0) return `Without ${shortName(absent)}`;
  const chosen = release.models.filter(({ id }) => pool.has(id));
  return chosen.length > 0 && chosen.length <= MOST_NAMED
    ? `Only ${namesOf(chosen)}`
    : `Only ${counted(pool.size, 'chosen model')}`;
}

/** An export travels without the page's chips, so its denominator names the filters. */
export function withFiltersNamed(denominator: string, criteria: Criteria, release: Release): string {
  return [denominator, ...activeFilters(criteria, release).map(({ label }) => label)].join(' · ');
}

/** The groups that a pool can be chosen by. */
export function modelGroupsOf({ models }: Release): { id: string; name: string }[] {
  const open = models.some(({ openWeights }) => openWeights) ? [{ id: OPEN_WEIGHTS, name: 'Open weights' }] : [];
  return [...open, ...creatorsOf(models).map((name) => ({ id: slug(name), name }))];
}
