import { getOrCompute } from '../domain/collections.ts';
import { harmCount, safetyCriteria } from '../domain/comparison/harm.ts';
import { ageOf } from '../domain/release/age.ts';
import { type Benchmark, type Model, type Release, sourceOf } from '../domain/release/release.ts';
import { counted, formatDate, listed } from './format.ts';
import { harmClause } from './harms.ts';
import { marked } from './model-names.ts';

/** Plain text throughout, so that the page and the Markdown say the same, and each escapes it in its own way. */
export type Block =
  | { kind: 'headline' | 'text' | 'note'; label?: string; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'table'; columns: string[]; rows: string[][] };

export interface BriefSection {
  heading: string;
  blocks: Block[];
}

export interface Brief {
  question: string;
  sections: BriefSection[];
  credit: string;
}

export interface Setting {
  release: Release;
  question: string;
  pool: readonly Model[];
  /** The user's limits, and the filters that apply, in words. */
  limits: string;
  filters: string[];
}

export const BRIEF_TITLE = 'Model selection brief';
export const SIGN_OFF = ['Owner', 'Date', 'Review by'];
export const NOT_OUTCOMES =
  'Benchmark scores are not patient outcomes, and say nothing of privacy, contracts or speed.';
export const NO_LOCAL_RESULTS = 'None. Nothing here was measured on this hospital’s cases.';

/** Enough for the largest published release. Past it, the names would be a document of their own. */
const MOST_NAMED = 120;
/** Those left out are all named. Those considered are counted past this. */
const MOST_CONSIDERED = 20;
const MOST_TESTS = 8;

export const text = (words: string, label?: string): Block => ({ kind: 'text', text: words, label });
export const note = (words: string): Block => ({ kind: 'note', text: words });

export function briefOf({ release, question, filters }: Setting, usual: string, sections: BriefSection[]): Brief {
  const source = sourceOf(release, release.source);
  const date = release.date ?? release.fetched?.on;
  const credit = [
    `Results: ${release.name}${date ? `, ${formatDate(date)}` : ''}.`,
    source && `Source: ${[source.title, !release.fetched && source.url].filter(Boolean).join(', ')}.`,
    release.imports && `Own results: ${listed(release.imports)}.`,
    filters.length > 0 && `Filters: ${listed(filters, 20)}.`,
    'Computed by MedHELM Explorer, which is independent of the benchmarks’ authors.',
  ];
  return { question: question.trim() || usual, sections, credit: credit.filter(Boolean).join(' ') };
}

/** Each safety criterion as counts of cases. Nothing where there is none. */
export function harmSections(benchmarks: readonly Benchmark[], models: readonly Model[]): BriefSection[] {
  const items = safetyCriteria(benchmarks).flatMap((criterion) => {
    const [first, ...others] = models.filter((model) => harmCount(criterion, model));
    return first ? `${harmClause(criterion, first, others)}.` : [];
  });
  return items.length > 0 ? [{ heading: 'Harm', blocks: [{ kind: 'list', items }] }] : [];
}

/** Every model of the release: considered, or left out and why. */
export function modelsSection(
  setting: Setting,
  considered: readonly Model[],
  leftOut: [string, Model[]][],
): BriefSection {
  const { release, pool, limits } = setting;
  const inPool = new Set(pool);
  const groups: [string, readonly Model[]][] = [
    [limits ? `Considered (${limits})` : 'Considered', considered],
    ...leftOut,
    ['Filtered out', release.models.filter((model) => !inPool.has(model))],
  ];
  const lines = groups
    .filter(([, models]) => models.length > 0)
    .map(
      ([label, models]) =>
        `${label}: ${models === considered && models.length > MOST_CONSIDERED ? counted(models.length, 'model') : listed(models.map(marked), MOST_NAMED)}.`,
    );
  const { newer } = ageOf(release);
  const later = newer
    ? ` ${newer.leader} is reported first in the later ${newer.ranking.name}, of ${formatDate(newer.ranking.date.slice(0, 7))}.`
    : '';
  return {
    heading: 'Models considered and left out',
    blocks: [...lines, `No other model is in these results.${later}`].map(note),
  };
}

function unitOf({ metric = 'Score', scale, lowerIsBetter }: Benchmark): string {
  return `${metric}, ${scale ? `${scale.min} to ${scale.max}` : 'no fixed scale'}${lowerIsBetter ? ', lower is better' : ''}`;
}

/** "A and B (Jury score, 1 to 5); C (F1, 0 to 1)" */
export function withScales(benchmarks: readonly Benchmark[]): string {
  const names = new Map<string, string[]>();
  for (const benchmark of benchmarks) getOrCompute(names, unitOf(benchmark), () => []).push(benchmark.name);
  const groups = [...names].map(([unit, group]) => `${listed(group, MOST_TESTS)} (${unit})`);
  return groups.slice(0, MOST_TESTS).join('; ') + (groups.length > MOST_TESTS ? '; and others' : '');
}
