import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { BALANCE_NAMES, MEASURE_NAMES, MISSING_NAMES, TIE_NAMES } from '../../text/choices.ts';
import { Select } from '../../ui/controls.tsx';
import { Disclosure } from '../../ui/surfaces.tsx';
import { CategoryFilter } from './CategoryFilter.tsx';
import { AvailableFilter, BenchmarkFilter, PoolFilter } from './choosers.tsx';
import { PropertyFilters } from './PropertyFilters.tsx';
import { ReleasePicker } from './ReleasePicker.tsx';
import './filters.css';

/** In a sheet, `onLeave` closes it: on Back, or when one of its links leads to another page. */
export function FilterPanel({ onLeave }: { onLeave?: () => void }): ReactNode {
  const { release, selection } = useExplorer();
  const leave = useEffectEvent(() => onLeave?.());
  useEffect(() => {
    addEventListener('popstate', leave);
    return () => removeEventListener('popstate', leave);
  }, []);
  const summary = (name: string, chosen: number, all: number): ReactNode => (
    <>
      {name}{' '}
      <span className="note">
        {chosen} of {all}
      </span>
    </>
  );
  return (
    <div>
      <ReleasePicker onLeave={onLeave} />
      <AvailableFilter />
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
      {!release.suite.ranking && (
        <Disclosure className="filter-group" summary="Ranking method">
          <MethodFilter />
        </Disclosure>
      )}
    </div>
  );
}

const CHOICES = [
  { key: 'rank', label: 'Rank by', names: MEASURE_NAMES },
  { key: 'ties', label: 'A tie counts as', names: TIE_NAMES },
  { key: 'balance', label: 'Equal weight for each', names: BALANCE_NAMES },
  { key: 'missing', label: 'Where scores are missing', names: MISSING_NAMES },
] as const;

function MethodFilter(): ReactNode {
  const { criteria } = useExplorer();
  const update = useUpdate();
  return CHOICES.map(({ key, label, names }) => (
    <Select<string>
      key={key}
      label={label}
      options={names}
      value={criteria[key]}
      onChange={(value) => update({ [key]: value })}
    />
  ));
}
