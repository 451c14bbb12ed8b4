import type { AreaCoverage } from './coverage.ts';
import type { Benchmark } from './release.ts';

export interface WorkMatch {
  coverage: AreaCoverage;
  tasks: string[];
  benchmarks: Benchmark[];
}

const FILLER = new Set(['a', 'an', 'and', 'for', 'in', 'of', 'on', 'or', 'the', 'to', 'with']);

/** The areas whose name, tasks or benchmarks speak of the work, those with the most to show first. */
export function searchWork(areas: readonly AreaCoverage[], query: string): WorkMatch[] {
  const terms = stemsOf(query).filter((term) => !FILLER.has(term));
  if (terms.length === 0) return [];
  const termsIn = (text: string): number => {
    const stems = stemsOf(text);
    return terms.filter((term) => stems.some((stem) => stem.startsWith(term))).length;
  };

  const matches = areas.map((coverage) => {
    const all = [...coverage.selected, ...coverage.filteredOut];
    const texts = [coverage.area.name, ...coverage.area.tasks, ...all.map(descriptionOf)];
    return {
      coverage,
      tasks: coverage.area.tasks.filter(termsIn),
      benchmarks: all.filter((benchmark) => termsIn(descriptionOf(benchmark))),
      closest: Math.max(...texts.map(termsIn)),
    };
  });
  const evidence = ({ tasks, benchmarks }: WorkMatch): number => tasks.length + 2 * benchmarks.length;
  return matches
    .filter(({ closest }) => closest > 0)
    .sort((a, b) => b.closest - a.closest || evidence(b) - evidence(a));
}

function descriptionOf({ name, aliases = [], about }: Benchmark): string {
  return [name, ...aliases, about?.summary, about?.input, about?.output].join(' ');
}

/** Crude on purpose: it only has to bring "summaries" to "summary" and "routing" to "route". */
function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word.replace(/(?<=.{4})(ies|ing|es|ed|e|s|y)$/, ''));
}
