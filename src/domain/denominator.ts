import { counted, formatCount, listed } from './format.ts';
import { type Release, sourceOf } from './release.ts';
import type { Selection } from './selection.ts';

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
  const sources = releases.flatMap((release) => [
    sourceOf(release, release.source)?.title,
    release.imports && `your results (${listed(release.imports)})`,
  ]);
  return `Scores: ${[...new Set(sources)].filter(Boolean).join('; ')}. Figures recomputed by MedHELM Explorer.`;
}
