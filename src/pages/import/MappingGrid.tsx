import { range } from 'd3-array';
import { type ReactNode, useState } from 'react';
import { type Mapping, type Role, SOURCES, type Source } from '../../import/mapping/mapping.ts';
import type { TablePreview } from '../../import/mapping/preview.ts';
import { formatCount } from '../../text/format.ts';
import { Select } from '../../ui/controls.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { filesText, ROLE_NAMES, rolesFrom, SOURCE_NAMES, setRole, setSource, sourceMeaning } from './roles.ts';
import './mapping-grid.css';

const COLUMNS_SHOWN = 40;

const ROLE_OPTIONS = Object.entries(ROLE_NAMES).flatMap(([group, names]) =>
  Object.entries(names).map(([id, name]) => ({ id: id as Role, name, group })),
);

const NAMED: Role[][] = [['ignore'], ['model'], ['benchmark'], ['criterion'], ['rater'], ['condition'], ['repeat']];
const MEANINGS: Record<Source, Role[][]> = {
  heading: [
    ...NAMED,
    ['item'],
    ['model', 'criterion'],
    ['criterion', 'model'],
    ['model', 'rater'],
    ['rater', 'model'],
    ['rater', 'criterion'],
    ['criterion', 'rater'],
  ],
  file: [...NAMED, ['subgroup'], ['patient'], ['item']],
  folder: [...NAMED, ['subgroup'], ['patient'], ['item']],
  sheet: [...NAMED, ['subgroup'], ['patient'], ['item']],
  row: [['ignore'], ['item']],
};

/** The first rows of the user's own table, with each column's role above it. */
export function MappingGrid({ preview, mapping }: { preview: TablePreview; mapping: Mapping }): ReactNode {
  const { headings, rows, roles, doubts, hasSheets, hasFolder } = preview;
  const [first, setFirst] = useState(0);
  // A menu shows a choice at once, though reading a large file by it takes a while.
  const [chosen, setChosen] = useState({ preview, roles });
  const shownRoles = chosen.preview === preview ? chosen.roles : roles;
  const columns = [...headings.keys()].slice(first, first + COLUMNS_SHOWN);
  const isDoubted = (about: number | Source): boolean => doubts.some((doubt) => doubt.about === about);
  const classOf = (column: number): string =>
    [
      shownRoles[column] === 'score' ? 'score' : shownRoles[column] === 'ignore' ? 'ignored' : '',
      isDoubted(column) ? 'doubted' : '',
    ].join(' ');
  const isOffered = { heading: true, file: true, folder: hasFolder, sheet: hasSheets, row: !roles.includes('item') };
  const ranges = range(0, headings.length, COLUMNS_SHOWN).map((start) => ({
    id: String(start),
    name: `${formatCount(start + 1)} to ${formatCount(Math.min(start + COLUMNS_SHOWN, headings.length))}`,
  }));
  const names = filesText(preview);

  return (
    <div className="mapping-table stack">
      <p className="note">{names}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className="mapping-grid" aria-label={`First rows of ${names}`} tabIndex={0}>
        <table>
          <thead>
            <tr className="mapping-roles">
              {columns.map((column) => (
                <td key={column} className={classOf(column)}>
                  <Select
                    label={`Role of ${headings[column]}`}
                    labelPlace="hidden"
                    options={ROLE_OPTIONS}
                    value={shownRoles[column] ?? 'ignore'}
                    onChange={(role) => {
                      setChosen({ preview, roles: shownRoles.with(column, role) });
                      setRole(preview, mapping, column, role);
                    }}
                  />
                </td>
              ))}
            </tr>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col" className={classOf(column)} title={headings[column]}>
                  {isDoubted(column) && <Icon name="warning" />}
                  {isDoubted(column) && <span className="visually-hidden">To check: </span>}
                  {headings[column]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: rows never move, and two may read alike
              <tr key={row}>
                {columns.map((column) => (
                  <td key={column} className={classOf(column)}>
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <div className="mapping-sources">
        {(['heading', ...SOURCES.filter((source) => source !== 'heading')] as const).map((source) => {
          const current = rolesFrom(preview, source);
          const value = current.join() || 'ignore';
          const options = new Set([...MEANINGS[source].map(String), value]);
          return (
            isOffered[source] && (
              <label key={source} className={isDoubted(source) ? 'field doubted' : 'field'}>
                <span>
                  {isDoubted(source) && <Icon name="warning" />}
                  {SOURCE_NAMES[source]} {source === 'heading' ? 'give' : 'gives'}
                </span>
                <select
                  value={value}
                  onChange={({ target }) => setSource(preview, mapping, source, target.value.split(',') as Role[])}
                >
                  {[...options].map((option) => (
                    <option key={option} value={option}>
                      {sourceMeaning(source, option.split(',') as Role[])}
                    </option>
                  ))}
                </select>
              </label>
            )
          );
        })}
        {headings.length > COLUMNS_SHOWN && (
          <Select
            label="Columns shown"
            options={ranges}
            value={String(first)}
            onChange={(start) => setFirst(Number(start))}
          />
        )}
      </div>
    </div>
  );
}
