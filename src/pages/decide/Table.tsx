import type { ReactNode } from 'react';

/** A few rows of words and figures, on a card or in the brief. Where it is narrow, each row becomes a list. */
export function Table({ label, columns, rows }: { label?: string; columns: string[]; rows: ReactNode[][] }): ReactNode {
  return (
    <div className="decide-table">
      <table aria-label={label}>
        <thead>
          <tr>
            {[...columns.entries()].map(([place, column]) => (
              <th key={place} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([row, [name, ...cells]]) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {[...cells.entries()].map(([place, cell]) => (
                <td key={place} data-label={columns[place + 1]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
