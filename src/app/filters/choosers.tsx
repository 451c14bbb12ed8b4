import type { ReactNode } from 'react';
import { today } from '../../catalog/today.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { ViewButton } from '../../components/page/links.tsx';
import { toggled } from '../../domain/collections.ts';
import { type Criteria, WHOLE_POOL } from '../../domain/ranking/criteria.ts';
import { isInModelGroup, select, selectedBenchmarks, withModelToggled } from '../../domain/ranking/selection.ts';
import { isAvailable } from '../../domain/release/availability.ts';
import { modelGroupsOf } from '../../text/filters.ts';
import { formatDate } from '../../text/format.ts';
import { marked, titled } from '../../text/model-names.ts';
import { Option } from '../../ui/controls.tsx';
import { Marker } from '../../ui/Marker.tsx';
import { SearchableList } from '../../ui/Picker.tsx';

/** Single benchmarks, among those that the other filters let through. */
export function BenchmarkFilter(): ReactNode {
  const { release, criteria, selection } = useExplorer();
  const update = useUpdate();
  const { benchmarks, exclude } = criteria;
  const available = selectedBenchmarks(release, { ...criteria, benchmarks: undefined, exclude: [] }, selection.pool);
  const selected = new Set(selection.benchmarks);

  function toggle(id: string, isSelected: boolean): void {
    const without = (ids: readonly string[]): string[] => ids.filter((other) => other !== id);
    if (isSelected) update(benchmarks ? { benchmarks: without(benchmarks) } : { exclude: [...exclude, id] });
    else update({ benchmarks: benchmarks && [...without(benchmarks), id], exclude: without(exclude) });
  }

  return (
    <>
      <div className="shortcuts cluster tightest">
        <Shortcut
          label="All"
          isOn={!benchmarks && exclude.length === 0}
          change={{ benchmarks: undefined, exclude: [] }}
        />
        <Shortcut label="None" isOn={benchmarks?.length === 0} change={{ benchmarks: [], exclude: [] }} />
      </div>
      <SearchableList items={available} searchLabel="Find a benchmark">
        {(benchmark) => (
          <Option
            key={benchmark.id}
            checked={selected.has(benchmark)}
            onChange={() => toggle(benchmark.id, selected.has(benchmark))}
          >
            {titled(benchmark)}
          </Option>
        )}
      </SearchableList>
    </>
  );
}

/** Not offered where it would leave nothing out, or nothing in. */
export function AvailableFilter(): ReactNode {
  const { release, criteria } = useExplorer();
  const update = useUpdate();
  const available = criteria.available ?? today();
  const count = select(release, { ...criteria, available }).pool.length;
  if (!criteria.available && (!release.models.some(isAvailable) || release.models.every(isAvailable))) return null;
  return (
    <div className="filter-group">
      <Option
        checked={criteria.available !== undefined}
        count={count}
        onChange={() => update({ available: criteria.available ? undefined : available })}
      >
        {available === today() ? 'Available now' : `Available on ${formatDate(available)}`}
      </Option>
      <p className="note">Models that you can buy or host, and that are not about to be retired.</p>
    </div>
  );
}

export function PoolFilter(): ReactNode {
  const { release, criteria, selection } = useExplorer();
  const update = useUpdate();
  const pool = new Set(selection.pool);
  const groups = modelGroupsOf(release)
    .map((group) => ({ ...group, size: release.models.filter((model) => isInModelGroup(model, group.id)).length }))
    .filter(({ size }) => size < release.models.length);

  return (
    <>
      <div className="shortcuts cluster tightest">
        <Shortcut label="All" isOn={pool.size === release.models.length} change={WHOLE_POOL} />
        <Shortcut label="None" isOn={pool.size === 0} change={{ ...WHOLE_POOL, models: [] }} />
        {groups.map(({ id, name, size }) => (
          <Shortcut
            key={id}
            label={`${name} ${size}`}
            isOn={criteria.pool?.includes(id) ?? false}
            change={{ models: undefined, pool: toggled(criteria.pool, id) }}
          />
        ))}
      </div>
      <SearchableList items={release.models} searchLabel="Find a model">
        {(model) => (
          <Option
            key={model.id}
            checked={pool.has(model)}
            onChange={() => update(withModelToggled(release, criteria, model))}
          >
            <Marker series={model.row} /> {marked(model)}
          </Option>
        )}
      </SearchableList>
    </>
  );
}

function Shortcut({ label, isOn, change }: { label: string; isOn: boolean; change: Partial<Criteria> }): ReactNode {
  return (
    <ViewButton className="button" aria-pressed={isOn} change={change}>
      {label}
    </ViewButton>
  );
}
