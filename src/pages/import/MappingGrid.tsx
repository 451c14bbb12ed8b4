import { range } from 'd3-array';
import { type ReactNode, useState } from 'react';
import type { Source, SourceRole } from '../../import/mapping/mapping.ts';
import { SOURCE_NAMES, type TablePreview } from '../../import/mapping/preview.ts';
import { capitalized, counted, formatCount } from '../../text/format.ts';
import { Select } from '../../ui/controls.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { ROLE_OPTIONS, rolesFrom, setRole, setSource, sourceMeaning } from './roles.ts';
import './mapping-grid.css';

const COLUMNS_SHOWN = 40;

/** What each source may give. A heading in two parts gives two roles, written with a comma. */
const NAMED = ['ignore', 'model', 'benchmark', 'criterion', 'rater', 'condition', 'repeat', 'item'];
const PAIRS = [
  'model,criterion',
  'criterion,model',
  'model,rater',
  'rater,model',
  'rater,criterion',
  'criterion,rater',
];
const MEANINGS: Partial<Record<Source, string[]>> = { heading: [...NAMED, ...PAIRS], row: ['ignore', 'item'] };

/** The first rows of the user's own table, with each column's role above it. */
export function MappingGrid({ preview }: { preview: TablePreview }): ReactNode {
  const { headings, rows, doubts, files, sources } = preview;
  const [first, setFirst] = useState('0');
  // A menu shows a choice at once, though reading a large file by it takes a while.
  const [chosen, setChosen] = useState({ preview, roles: preview.roles });
  const roles = chosen.preview === preview ? chosen.roles : preview.roles;
  const columns = [...headings.keys()].splice(Number(first), COLUMNS_SHOWN);
  const classOf = (column: number): string => `role-${roles[column]}${doubts.has(column) ? ' doubted' : ''}`;
  const pages = range(0, headings.length, COLUMNS_SHOWN).map((start) => ({
    id: String(start),
    name: `${formatCount(start + 1)} to ${formatCount(Math.min(start + COLUMNS_SHOWN, headings.length))}`,
  }));
  const name = files.length > 1 ? `${files[0]}, and ${counted(files.length - 1, 'more table')} like it` : files[0];

  return (
    <div className="stack">
      <p className="note">{name}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className="mapping-grid" aria-label={`First rows of ${name}`} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <td key={column} className={classOf(column)}>
                  <Select
                    label={`Role of ${headings[column]}`}
                    labelPlace="hidden"
                    options={ROLE_OPTIONS}
                    value={roles[column] ?? 'ignore'}
                    onChange={(role) => {
                      setChosen({ preview, roles: roles.with(column, role) });
                      setRole(preview, column, role);
                    }}
                  />
                </td>
              ))}
            </tr>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col" className={classOf(column)} title={headings[column]}>
                  {doubts.has(column) && <Icon name="warning" />}
                  {doubts.has(column) && <span className="visually-hidden">To check: </span>}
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
      <div className="tiles mapping-sources">
        {sources.map((source) => (
          <SourcePicker key={source} {...{ preview, source }} />
        ))}
        {pages.length > 1 && <Select label="Columns shown" options={pages} value={first} onChange={setFirst} />}
      </div>
    </div>
  );
}

function SourcePicker({ preview, source }: { preview: TablePreview; source: Source }): ReactNode {
  const value = rolesFrom(preview, source).join();
  const rolesIn = (id: string): SourceRole[] => id.split(',') as SourceRole[];
  const ids = new Set([...(MEANINGS[source] ?? [...NAMED, 'subgroup', 'patient']), value]);
  return (
    <Select
      label={`${capitalized(SOURCE_NAMES[source])} ${source === 'heading' ? 'give' : 'gives'}${preview.doubts.has(source) ? ' (check this)' : ''}`}
      options={Array.from(ids, (id) => ({ id, name: sourceMeaning(source, rolesIn(id)) }))}
      value={value}
      onChange={(id) => setSource(preview, source, rolesIn(id))}
    />
  );
}
