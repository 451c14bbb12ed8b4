import type { ReactNode } from 'react';
import type { Layout, ReadChoices } from '../../import/observations.ts';
import type { FileContents } from '../../import/read.ts';
import { counted } from '../../text/format.ts';
import type { Input } from './picked-files.ts';

export const LAYOUT_NAMES: Record<Layout, string> = {
  rows: 'Models in rows',
  columns: 'Models in columns',
  long: 'One row a score',
};

interface InputListProps {
  inputs: readonly Input[];
  reading: FileContents | undefined;
  onAnswer: (path: string, choices: ReadChoices) => void;
  onRemove: (input: Input) => void;
}

export function InputList({ inputs, reading, onAnswer, onRemove }: InputListProps): ReactNode {
  return (
    <ul className="ruled-list import-list">
      {inputs.map((input) => {
        const paths = new Set(input.files.map(({ path }) => path));
        const tables = reading?.tables.filter(({ path }) => paths.has(path)) ?? [];
        const [file] = input.files;
        const isFolder = file?.folder !== undefined;
        // A layout that was chosen stays on offer when the file then fails, so that it can be taken back.
        const layout = isFolder ? undefined : (tables.find((table) => table.layout)?.layout ?? file?.choices?.layout);
        const hasItems =
          !isFolder && tables.some(({ series }) => series.some(({ evidence }) => evidence?.[0]?.itemScores));
        const kinds = [
          ...new Set(tables.flatMap(({ tool }) => tool ?? [])),
          ...(isFolder ? [counted(paths.size, 'file')] : []),
        ];
        return (
          <li key={input.name}>
            <p>
              <strong>{input.name}</strong> <span className="soft">{kinds.join(' · ')}</span>
            </p>
            <div className="cluster">
              {file && layout && (
                <select
                  aria-label={`Layout of ${input.name}`}
                  value={hasItems ? '' : layout}
                  onChange={(event) => onAnswer(file.path, { layout: (event.target.value as Layout) || undefined })}
                >
                  {(hasItems || file.choices?.layout) && (
                    <option value="">{hasItems ? 'One row an item' : 'As detected'}</option>
                  )}
                  {Object.entries(LAYOUT_NAMES).map(([value, name]) => (
                    <option key={value} value={value}>
                      {name}
                    </option>
                  ))}
                </select>
              )}
              <button
                type="button"
                className="button quiet"
                aria-label={`Remove ${input.name}`}
                onClick={() => onRemove(input)}
              >
                Remove
              </button>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
