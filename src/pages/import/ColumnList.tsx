import { type ReactNode, useId } from 'react';
import type { Release } from '../../domain/release/release.ts';
import type { ColumnChoice } from '../../import/combine/choices.ts';
import type { ColumnPlan } from '../../import/combine/columns.ts';
import { titleOf } from '../../import/combine/input-columns.ts';
import { capitalized, counted } from '../../text/format.ts';
import { NameField, Suggestions } from './NameField.tsx';
import { Paged } from './Paged.tsx';
import { chooseForColumn } from './picked-files.ts';
import { ScalePicker } from './ScalePicker.tsx';

/** Values that no benchmark's id can take, as an id has no spaces. */
const OWN = 'own benchmark';
const SKIP = 'leave out';

export function ColumnList({ columns, release }: { columns: readonly ColumnPlan[]; release: Release }): ReactNode {
  const scored = columns.filter(({ input }) => input.count > 0);
  const showsOrigin = scored.some(({ input }) => input.origin !== scored[0]?.input.origin);
  const groupList = useId();
  const groups = [...columns.flatMap(({ group }) => group ?? []), ...release.suite.categories.map(({ name }) => name)];
  return (
    <>
      <Suggestions id={groupList} names={groups} />
      <Paged items={scored} noun="benchmarks" textOf={({ input, target }) => `${titleOf(input)} ${target?.name ?? ''}`}>
        {(shown) => (
          <div className="mapping columns">
            <div className="mapping-head" aria-hidden="true">
              <span>In your file</span>
              <span>Ranked as</span>
              <span>Scale in your file</span>
              <span>Direction</span>
              <span>Group</span>
            </div>
            <ul className="plain-list">
              {shown.map((column) => (
                <ColumnRow key={column.input.key} {...{ column, release, showsOrigin, groupList }} />
              ))}
            </ul>
          </div>
        )}
      </Paged>
    </>
  );
}

interface ColumnRowProps {
  column: ColumnPlan;
  release: Release;
  showsOrigin: boolean;
  groupList: string;
}

function ColumnRow({ column, release, showsOrigin, groupList }: ColumnRowProps): ReactNode {
  const { input, target, omission, scale, by, doubt, lowerIsBetter, directionDoubt, isSafety, group } = column;
  const onChoose = (change: ColumnChoice): void => chooseForColumn(input.key, change);
  const title = titleOf(input);
  const [least, most] = [input.least, input.most].map((score) =>
    Number(score.toPrecision(Math.abs(score) < 1000 ? 3 : 4)),
  );
  const facts = [
    least === most ? `Score ${least}` : `${input.isRated ? 'Means' : 'Scores'} from ${least} to ${most}`,
    input.isRated && input.metric ? input.label : input.metric,
    showsOrigin && input.origin,
  ];
  const use = (value: string): ColumnChoice['use'] =>
    value === OWN ? 'own' : value === SKIP ? 'skip' : { sameAs: value };
  return (
    <li>
      <p>
        {(input.isRated && input.metric) || input.label}{' '}
        {!omission && (doubt || by === 'assumption') && (
          <span className="tag">{doubt ? 'Scale unclear' : 'Scale assumed'}</span>
        )}
        <span className="note">{facts.filter(Boolean).join(' · ')}</span>
      </p>
      <select
        aria-label={`Rank ${title} as`}
        value={omission ? SKIP : (target?.id ?? OWN)}
        onChange={(event) => onChoose({ use: use(event.target.value) })}
      >
        <option value={OWN}>Your own benchmark</option>
        <option value={SKIP}>Left out</option>
        <optgroup label={`${release.name}, ${counted(release.benchmarks.length, 'benchmark')}`}>
          {release.benchmarks.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </optgroup>
      </select>
      {!omission && (
        <>
          <ScalePicker
            label={`Scale of ${title}`}
            value={doubt ? undefined : scale}
            onChange={(chosen) => onChoose({ scale: chosen })}
          />
          <select
            aria-label={`Direction of ${title}`}
            value={directionDoubt ? '' : `${lowerIsBetter ? 'lower' : 'higher'}${isSafety ? ' safety' : ''}`}
            onChange={({ target: { value } }) =>
              onChoose({
                ...(target && { use: 'own' }),
                lowerIsBetter: value.startsWith('lower'),
                isSafety: value.endsWith('safety'),
              })
            }
          >
            {directionDoubt && (
              <option value="" disabled>
                Choose…
              </option>
            )}
            <option value="higher">{input.isYesNo ? 'Yes is good' : 'Higher is better'}</option>
            <option value="lower">{input.isYesNo ? 'Yes is bad' : 'Lower is better'}</option>
            <option value="lower safety">Safety: {input.isYesNo ? 'yes' : 'higher'} is harm</option>
            <option value="higher safety">Safety: {input.isYesNo ? 'no' : 'lower'} is harm</option>
          </select>
          {target ? (
            <span className="soft">{release.suite.categories.find(({ id }) => id === target.category)?.shortName}</span>
          ) : (
            <NameField
              label={`Group of ${title}`}
              value={group}
              placeholder="No group"
              list={groupList}
              onChange={(name) => onChoose({ group: name })}
            />
          )}
        </>
      )}
      {omission && <p className="note mapping-rest">{capitalized(omission)}</p>}
    </li>
  );
}
