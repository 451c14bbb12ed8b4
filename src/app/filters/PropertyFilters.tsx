import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { Term } from '../../components/names/Term.tsx';
import { toggled, withEntry } from '../../domain/collections.ts';
import type { Criteria, Restriction } from '../../domain/ranking/criteria.ts';
import { selectedBenchmarks } from '../../domain/ranking/selection.ts';
import { ACCESS_LEVELS, type Benchmark, GRADERS } from '../../domain/release/release.ts';
import { ACCESS_NAMES, GRADER_NAMES } from '../../text/choices.ts';
import { Option } from '../../ui/controls.tsx';
import { Disclosure } from '../../ui/surfaces.tsx';

/** Access, grader and whatever else the suite declares. A property that splits nothing is not offered. */
export function PropertyFilters(): ReactNode {
  const { release, criteria } = useExplorer();
  const levels = ACCESS_LEVELS.filter((id) => release.benchmarks.some(({ access }) => access === id));
  const graders = GRADERS.filter((id) => release.benchmarks.some(({ grader }) => grader === id));
  return (
    <>
      {levels.length > 1 && (
        <div className="filter-group">
          <PropertyOptions
            legend={<Term of="access">Access</Term>}
            values={levels.map((id) => ({ id, name: ACCESS_NAMES[id] }))}
            chosen={criteria.access}
            has={(benchmark, id) => benchmark.access === id}
            change={(access) => ({ access })}
          />
        </div>
      )}
      {graders.length > 1 && (
        <Disclosure className="filter-group" summary="Grader" isOpenAtFirst={criteria.grader !== undefined}>
          <PropertyOptions
            legend={<Term of="grader">Who marks the answers</Term>}
            values={graders.map((id) => ({ id, name: GRADER_NAMES[id] }))}
            chosen={criteria.grader}
            has={(benchmark, id) => benchmark.grader === id}
            change={(grader) => ({ grader })}
          />
        </Disclosure>
      )}
      {release.suite.facets.map((facet) => (
        <Disclosure key={facet.id} className="filter-group" summary={facet.name}>
          <PropertyOptions
            legend={<span className="visually-hidden">{facet.name}</span>}
            values={facet.values}
            chosen={criteria.facets.get(facet.id)}
            has={(benchmark, id) => benchmark.facets?.[facet.id]?.includes(id) ?? false}
            change={(values) => ({ facets: withEntry(criteria.facets, facet.id, values) })}
          />
        </Disclosure>
      ))}
    </>
  );
}

interface PropertyOptionsProps<Id extends string> {
  legend: ReactNode;
  values: { id: Id; name: string }[];
  chosen: Restriction<Id>;
  has: (benchmark: Benchmark, id: Id) => boolean;
  change: (chosen: Restriction<Id>) => Partial<Criteria>;
}

function PropertyOptions<Id extends string>(props: PropertyOptionsProps<Id>): ReactNode {
  const { legend, values, chosen, has, change } = props;
  const { release, criteria, selection } = useExplorer();
  const update = useUpdate();
  // A count says what that option gives under all the other filters.
  const available = selectedBenchmarks(release, { ...criteria, ...change(undefined) }, selection.pool);
  return (
    <fieldset>
      <legend>{legend}</legend>
      {values.map(({ id, name }) => (
        <Option
          key={id}
          checked={chosen?.includes(id) ?? false}
          count={available.filter((benchmark) => has(benchmark, id)).length}
          onChange={() => update(change(toggled(chosen, id)))}
        >
          {name}
        </Option>
      ))}
    </fieldset>
  );
}
