import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { Term } from '../../components/names/Term.tsx';
import { toggled, withEntry } from '../../domain/collections.ts';
import type { Criteria, Restriction } from '../../domain/ranking/criteria.ts';
import { selectedBenchmarks } from '../../domain/ranking/selection.ts';
import { ACCESS_LEVELS, GRADERS } from '../../domain/release/release.ts';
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
            change={(grader) => ({ grader })}
          />
        </Disclosure>
      )}
      {release.suite.facets.map(({ id, name, values }) => (
        <Disclosure key={id} className="filter-group" summary={name} isOpenAtFirst={criteria.facets.has(id)}>
          <PropertyOptions
            legend={<span className="visually-hidden">{name}</span>}
            values={values}
            chosen={criteria.facets.get(id)}
            change={(chosen) => ({ facets: withEntry(criteria.facets, id, chosen) })}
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
  change: (chosen: Restriction<Id>) => Partial<Criteria>;
}

/** A count says what that option gives under all the other filters. */
function PropertyOptions<Id extends string>({ legend, values, chosen, change }: PropertyOptionsProps<Id>): ReactNode {
  const { release, criteria, selection } = useExplorer();
  const update = useUpdate();
  return (
    <fieldset>
      <legend>{legend}</legend>
      {values.map(({ id, name }) => (
        <Option
          key={id}
          checked={chosen?.includes(id) ?? false}
          count={selectedBenchmarks(release, { ...criteria, ...change([id]) }, selection.pool).length}
          onChange={() => update(change(toggled(chosen, id)))}
        >
          {name}
        </Option>
      ))}
    </fieldset>
  );
}
