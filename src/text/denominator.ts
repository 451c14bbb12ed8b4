import type { Criteria } from '../domain/ranking/criteria.ts';
import type { Selection } from '../domain/ranking/selection.ts';
import { type Release, sourceOf } from '../domain/release/release.ts';
import { groupName } from '../domain/release/taxonomy.ts';
import { counted, formatCount, listed } from './format.ts';

/** The selection in a few words: "the 16 public benchmarks". */
export function scopeOf(release: Release, criteria: Criteria, { benchmarks, weights }: Selection): string {
  const [only] = benchmarks;
  if (only && benchmarks.length === 1) return release.suite.ranking ? only.name : `${only.name} alone`;
  const isWeighted = weights.some((weight) => weight !== weights[0]);
  const suffix = isWeighted ? ' as you weighted them' : '';
  if (benchmarks.length === release.benchmarks.length) {
    return `the full set of ${counted(benchmarks.length, 'benchmark')}${suffix}`;
  }
  const { category, access, grader } = criteria;
  const group = category?.length === 1 ? groupName(release, category[0]) : undefined;
  // Typed over every criterion, so that none can narrow the selection and leave its description as it was.
  const adjectives: Record<keyof Criteria, string | false | undefined> = {
    category: category && !group && 'selected',
    facets: criteria.facets.size > 0 && 'selected',
    benchmarks: criteria.benchmarks && 'selected',
    exclude: criteria.exclude.length > 0 && 'selected',
    weights: [...criteria.weights.values()].includes(0) && 'selected',
    missing: criteria.missing === 'complete' && 'shared',
    access: access && listed(access),
    grader: grader?.length === 1 && (grader[0] === 'jury' ? 'jury-graded' : 'automatically graded'),
    ...{ models: false, pool: false, without: false, available: false, balance: false, rank: false, ties: false },
  };
  const words = ['the', formatCount(benchmarks.length), ...new Set(Object.values(adjectives)), 'benchmarks'];
  return `${words.filter(Boolean).join(' ')}${group ? ` of ${group}` : ''}${suffix}`;
}

/** What a figure rests on: "Nature Medicine 2026 · 16 of 37 benchmarks · 9 of 9 models". */
export function denominator(release: Release, selection: Selection): string {
  const name = release.source && release.imports ? `${release.name} with your results` : release.name;
  return `${name} · ${sizeOf(release, selection)}`;
}

export function sizeOf(release: Release, { benchmarks, pool }: Selection): string {
  return [
    `${formatCount(benchmarks.length)} of ${counted(release.benchmarks.length, 'benchmark')}`,
    `${formatCount(pool.length)} of ${counted(release.models.length, 'model')}`,
  ].join(' · ');
}

export function sourceLine(...releases: Release[]): string {
  const sources = releases.flatMap((release) => {
    const source = sourceOf(release, release.source);
    return [source?.credit ?? source?.title, release.imports && `your results (${listed(release.imports)})`];
  });
  return `Scores: ${[...new Set(sources)].filter(Boolean).join('; ')}. Figures recomputed by MedHELM Explorer.`;
}

/** Undefined for the whole release at equal weights, which a headline need not mention. */
export function narrowedScope(release: Release, criteria: Criteria, selection: Selection): string | undefined {
  const { benchmarks, weights } = selection;
  const isWhole = benchmarks.length === release.benchmarks.length && weights.every((weight) => weight === weights[0]);
  return isWhole && benchmarks.length > 1 ? undefined : scopeOf(release, criteria, selection);
}
