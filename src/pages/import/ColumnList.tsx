import type { ReactNode } from 'react';
import type { Release } from '../../domain/release/release.ts';
import type { ColumnPlan } from '../../import/combine/columns.ts';
import { titleOf } from '../../import/combine/input-columns.ts';
import type { ColumnChoice } from '../../import/decisions.ts';
import { capitalized } from '../../text/format.ts';
import { Select } from '../../ui/controls.tsx';
import { EditList } from './EditList.tsx';
import { NameField } from './NameField.tsx';
import { Paged } from './Paged.tsx';
import { chooseForColumn } from './picked-files.ts';
import { ScalePicker } from './ScalePicker.tsx';

/** Values that no benchmark's id can take, as an id has no spaces. */
const OWN = 'own benchmark';
const SKIP = 'leave out';

export function ColumnList({ columns, release }: { columns: readonly ColumnPlan[]; release: Release }): ReactNode {
  const showsOrigin = columns.some(({ input }) => input.origin !== columns[0]?.input.origin);
  const groups = [...columns.flatMap(({ group }) => group ?? []), ...release.suite.categories.map(({ name }) => name)];
  return (
    <Paged items={columns} noun="benchmarks" textOf={({ input, target }) => `${titleOf(input)} ${target?.name ?? ''}`}>
      {(shown) => (
        <EditList
          className="columns"
          headings={['In your file', 'Ranked as', 'Scale in your file', 'Direction', 'Group']}
        >
          {shown.map((column) => (
            <ColumnRow key={column.input.key} {...{ column, release, showsOrigin, groups }} />
          ))}
        </EditList>
      )}
    </Paged>
  );
}

interface ColumnRowProps {
  column: ColumnPlan;
  release: Release;
  showsOrigin: boolean;
  groups: string[];
}

function ColumnRow({ column, release, showsOrigin, groups }: ColumnRowProps): ReactNode {
  const { input, target, omission, scale, by, doubt, group } = column;
  const choose = (choice: ColumnChoice): void => chooseForColumn(input.key, choice);
  const title = titleOf(input);
  const [name, detail] = input.isRated && input.metric ? [input.metric, input.label] : [input.label, input.metric];
  const [least, most] = [input.least, input.most].map((one) => Number(one.toPrecision(Math.abs(one) < 1000 ? 3 : 4)));
  const range = least === most ? `Score ${least}` : `${input.isRated ? 'Means' : 'Scores'} from ${least} to ${most}`;
  const tag = doubt ? 'Scale unclear' : by === 'assumption' && 'Scale assumed';
  const published = release.benchmarks.map((one) => ({ id: one.id, name: one.name, group: release.name }));
  return (
    <li>
      <p>
        {name} {!omission && tag && <span className="tag">{tag}</span>}
        <span className="note">{[range, detail, showsOrigin && input.origin].filter(Boolean).join(' · ')}</span>
      </p>
      <Select
        label={`Rank ${title} as`}
        labelPlace="hidden"
        options={[{ id: OWN, name: 'Your own benchmark' }, { id: SKIP, name: 'Left out' }, ...published]}
        value={omission ? SKIP : (target?.id ?? OWN)}
        onChange={(id) => choose({ use: id === OWN ? 'own' : id === SKIP ? 'skip' : { sameAs: id } })}
      />
      {omission ? (
        <p className="note edit-rest">{capitalized(omission)}</p>
      ) : (
        <>
          <ScalePicker
            label={`Scale of ${title}`}
            value={doubt ? undefined : scale}
            onChange={(to) => choose({ scale: to })}
          />
          <DirectionPicker column={column} />
          {target ? (
            <span className="soft">{release.suite.categories.find(({ id }) => id === target.category)?.shortName}</span>
          ) : (
            <NameField
              label={`Group of ${title}`}
              value={group}
              placeholder="No group"
              suggestions={groups}
              onChange={(to) => choose({ group: to })}
            />
          )}
        </>
      )}
    </li>
  );
}

function DirectionPicker({ column }: { column: ColumnPlan }): ReactNode {
  const { input, target, lowerIsBetter, isSafety, directionDoubt } = column;
  const options: Record<string, string> = {
    ...(directionDoubt && { '': 'Choose…' }),
    higher: input.isYesNo ? 'Yes is good' : 'Higher is better',
    lower: input.isYesNo ? 'Yes is bad' : 'Lower is better',
    'lower safety': `Safety: ${input.isYesNo ? 'yes' : 'higher'} is harm`,
    'higher safety': `Safety: ${input.isYesNo ? 'no' : 'lower'} is harm`,
  };
  function choose(value: string): void {
    const direction = { lowerIsBetter: value.startsWith('lower'), isSafety: value.endsWith('safety') };
    chooseForColumn(input.key, target ? { ...direction, use: 'own' } : direction);
  }
  const value = directionDoubt ? '' : `${lowerIsBetter ? 'lower' : 'higher'}${isSafety ? ' safety' : ''}`;
  return (
    <Select label={`Direction of ${titleOf(input)}`} labelPlace="hidden" {...{ options, value }} onChange={choose} />
  );
}
