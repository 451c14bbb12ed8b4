import type { ReactNode } from 'react';
import { useExplorer } from '../../parts/explorer.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { CategoryFilter } from './CategoryFilter.tsx';
import { BenchmarkFilter, PoolFilter } from './choosers.tsx';
import { MethodFilter } from './MethodFilter.tsx';
import { PropertyFilters } from './PropertyFilters.tsx';
import { ReleasePicker } from './ReleasePicker.tsx';
import './filters.css';

/** `onLeave` is called when one of its links leads to another page. */
export function FilterPanel({ onLeave }: { onLeave?: () => void }): ReactNode {
  const { release, selection } = useExplorer();
  const summary = (name: string, chosen: number, all: number): ReactNode => (
    <>
      {name}{' '}
      <span className="count">
        {chosen} of {all}
      </span>
    </>
  );
  return (
    <div className="filter-panel">
      <ReleasePicker onLeave={onLeave} />
      <CategoryFilter />
      <PropertyFilters />
      <Disclosure
        className="filter-group"
        summary={summary('Benchmarks', selection.benchmarks.length, release.benchmarks.length)}
      >
        <BenchmarkFilter />
      </Disclosure>
      <Disclosure className="filter-group" summary={summary('Models', selection.pool.length, release.models.length)}>
        <PoolFilter />
      </Disclosure>
      <Disclosure className="filter-group" summary="Ranking method">
        <MethodFilter />
      </Disclosure>
    </div>
  );
}
