import type { ReactNode } from 'react';
import { nameKey } from '../../import/names.ts';
import { counted } from '../../text/format.ts';
import { Option } from '../../ui/controls.tsx';
import { decide, setPickedInputs, useDraft } from './picked-files.ts';
import type { Contents } from './use-reading.ts';

export function InputList({ contents }: { contents: Contents | undefined }): ReactNode {
  const { inputs, mapping } = useDraft();
  return (
    <ul className="ruled-list import-list">
      {inputs.map((input) => {
        const paths = new Set(input.files.map(({ path }) => path));
        const tools = new Set(contents?.tables.flatMap(({ path, tool }) => (paths.has(path) && tool) || []));
        const kinds = [...tools, ...(input.files[0]?.folder === undefined ? [] : [counted(paths.size, 'file')])];
        const sheets = new Map(
          contents?.sheets.flatMap(({ path, title, isRead }) =>
            paths.has(path) ? [[title, mapping.sheets?.get(nameKey(title)) ?? isRead]] : [],
          ),
        );
        return (
          <li key={input.name}>
            <p>
              <strong>{input.name}</strong> <span className="soft">{kinds.join(' · ')}</span>
            </p>
            <button
              type="button"
              className="button quiet"
              aria-label={`Remove ${input.name}`}
              onClick={() => setPickedInputs(inputs.filter((other) => other !== input))}
            >
              Remove
            </button>
            {sheets.size > 0 && (
              <fieldset className="cluster import-sheets" aria-label={`Sheets of ${input.name} to read`}>
                {[...sheets].map(([title, isRead]) => (
                  <Option
                    key={title}
                    checked={isRead}
                    onChange={() => decide({ mapping: { sheets: new Map([[nameKey(title), !isRead]]) } })}
                  >
                    {title}
                  </Option>
                ))}
              </fieldset>
            )}
          </li>
        );
      })}
    </ul>
  );
}
