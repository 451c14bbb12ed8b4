import { topOf } from '../domain/ranking/entrants.ts';
import { type Benchmark, type Model, normalized, type Release, scoreOf } from '../domain/release/release.ts';
import { scoreInterval } from '../domain/uncertainty/interval.ts';
import { facetValues } from '../text/choices.ts';
import { decimalsOf } from '../text/format.ts';
import type { Annotation, Sheet, SheetCell } from './sheet.ts';

const DESCRIPTION = [
  { label: 'Benchmark' },
  { label: 'Category' },
  { label: 'Access' },
  { label: 'Metric' },
  { label: 'Items', decimals: 0 },
  { label: 'Scale' },
  { label: 'Direction' },
];

/** Each row states its own scale and direction, so that the table imports again to the same standings. */
export function scoreSheet(
  release: Release,
  benchmarks: Benchmark[],
  models: Model[],
  display: 'raw' | 'normalized',
): Sheet {
  const categories = new Map(release.suite.categories.map(({ id, name }) => [id, name]));
  const decimals = display === 'raw' ? Math.max(2, ...benchmarks.map(decimalsOf)) : 3;

  // The table on screen shows the suite's first facet, such as language.
  const facets = release.suite.facets.slice(0, 1);
  const description = [...DESCRIPTION, ...facets.map(({ name }) => ({ label: name }))];

  function row(benchmark: Benchmark): SheetCell[] {
    // With no scale there is no normalized score, and leaving the raw ones out would change win rates.
    const isRaw = display === 'raw' || !benchmark.scale;
    const scale = isRaw ? benchmark.scale : { min: 0, max: 1 };
    return [
      benchmark.name,
      categories.get(benchmark.category),
      benchmark.access,
      isRaw ? benchmark.metric : `${benchmark.metric ?? 'Score'} (normalized)`,
      benchmark.items,
      // "1-5" would turn into a date in a spreadsheet.
      scale ? `${scale.min} to ${scale.max}` : 'unbounded',
      isRaw && benchmark.lowerIsBetter ? 'lower is better' : 'higher is better',
      ...facets.map((facet) => facetValues(benchmark, facet)),
      ...models.map((model) => (isRaw ? scoreOf(benchmark, model) : normalized(benchmark, scoreOf(benchmark, model)))),
    ];
  }

  const bests = benchmarks.map((benchmark) => (models.length > 1 ? topOf(benchmark, models).best : undefined));

  function annotationAt(row: number, column: number): Annotation | undefined {
    const [benchmark, model] = [benchmarks[row], models[column - description.length]];
    if (!benchmark || !model) return undefined;
    const interval = scoreInterval(benchmark, model);
    const shown = (end: number): number => (display === 'raw' ? end : (normalized(benchmark, end) ?? end));
    const ends = interval && [shown(interval.low), shown(interval.high)];
    return {
      isBest: bests[row] !== undefined && scoreOf(benchmark, model) === bests[row],
      interval: ends && { low: Math.min(...ends), high: Math.max(...ends) },
    };
  }

  return {
    title: display === 'raw' ? 'Scores by benchmark' : 'Normalized scores by benchmark',
    columns: [...description, ...models.map(({ name }) => ({ label: name, decimals }))],
    rows: benchmarks.map(row),
    annotationAt,
    intervalNote:
      'Brackets are 95% confidence intervals. They are wider than need be where only the number of cases is known.',
  };
}
