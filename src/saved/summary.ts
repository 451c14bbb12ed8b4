import { nameKey } from '../import/names.ts';
import { joinedRelease } from '../import/results.ts';
import { isFetched, type Saved } from './saved-file.ts';

/** Enough to list, open and pair saved results without reading their scores. */
export interface Summary {
  id: string;
  name: string;
  /** When it was imported or fetched. Version 1 did not record it. */
  date?: string;
  /** The published release that it joins, and that one's suite. Absent for a release of its own. */
  joins?: { release: string; suite: string };
  view?: string;
  modelCount: number;
  benchmarkCount: number;
  /** How many of its benchmarks are published ones. */
  recognizedCount: number;
  /** The first of its benchmarks by name, to tell which results can be compared with it. */
  columns: string[];
}

const MOST_COLUMNS = 100;

export function summaryOf(saved: Saved): Summary {
  const { id, name, models, benchmarks } = saved;
  const common = { id, name, modelCount: models.length, benchmarkCount: benchmarks.length };
  if (isFetched(saved)) return { ...common, date: saved.fetchedOn, recognizedCount: 0, columns: [] };
  return {
    ...common,
    date: saved.date,
    joins: joinedRelease(saved) ? saved.basis : undefined,
    view: saved.view,
    recognizedCount: saved.benchmarks.filter(({ sameAs }) => sameAs).length,
    columns: benchmarks
      .map((benchmark) => nameKey(benchmark.name))
      .sort()
      .slice(0, MOST_COLUMNS),
  };
}

/** Oldest first. Results with no date come from before there were dates. */
export function byDate(a: Summary, b: Summary): number {
  return (a.date ?? '').localeCompare(b.date ?? '') || a.name.localeCompare(b.name) || a.id.localeCompare(b.id);
}
