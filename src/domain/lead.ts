import { groupName } from './categories.ts';
import type { Criteria } from './criteria.ts';
import { counted, formatCount, listed } from './format.ts';
import { type Model, type Release, shortName } from './release.ts';
import type { Selection } from './selection.ts';
import { leadersOf, type Standing } from './standings.ts';

export function namesOf(models: readonly Model[], most = 3): string {
  return listed(models.map(shortName), most);
}

/** "o3-mini leads on the 16 public benchmarks, ahead of DeepSeek R1". Undefined when no model has a rank. */
export function leadSentence(standings: readonly Standing[], scope: string, criteria: Criteria): string | undefined {
  const leaders = leadersOf(standings);
  if (leaders.length === 0) return undefined;
  const basis = `${criteria.rank === 'macro-average' ? 'by macro-average ' : ''}on ${scope}`;
  if (leaders.length > 1) return `${namesOf(leaders)} tie for first ${basis}`;
  const next = standings.filter(({ rank }) => rank === 2).map(({ model }) => model);
  return next.length > 0
    ? `${namesOf(leaders)} leads ${basis}, ahead of ${namesOf(next)}`
    : `${namesOf(leaders)} is the only model ranked ${basis}`;
}

/** The selection in a few words: "the 16 public benchmarks". */
export function scopeOf(release: Release, criteria: Criteria, { benchmarks, weights }: Selection): string {
  const [only] = benchmarks;
  if (only && benchmarks.length === 1) return `${only.name} alone`;
  const isWeighted = weights.some((weight) => weight !== weights[0]);
  const suffix = isWeighted ? ' as you weighted them' : '';
  if (benchmarks.length === release.benchmarks.length) {
    return `the full set of ${counted(benchmarks.length, 'benchmark')}${suffix}`;
  }
  const kinds = [
    criteria.missing === 'complete' && 'shared',
    criteria.access && listed(criteria.access),
    criteria.grader?.length === 1 && (criteria.grader[0] === 'jury' ? 'jury-graded' : 'automatically graded'),
  ].filter(Boolean);
  const group = criteria.category?.length === 1 ? groupName(release, criteria.category[0]) : undefined;
  const isFullyNamed =
    (group || !criteria.category) &&
    !criteria.benchmarks &&
    criteria.exclude.length + criteria.facets.size === 0 &&
    ![...criteria.weights.values()].includes(0);
  const words = ['the', formatCount(benchmarks.length), !isFullyNamed && 'selected', ...kinds, 'benchmarks'];
  return `${words.filter(Boolean).join(' ')}${group ? ` of ${group}` : ''}${suffix}`;
}
