import { listed } from '../../text/format.ts';
import type { Offered } from '../files/input-file.ts';
import { quoted } from '../input-error.ts';
import type { Sheet } from '../sheets/sheet.ts';
import type { MappedTable } from './draft.ts';

/** Tables with the same headings, as the user sees and maps them. Its cells are shown, and never stored. */
export interface TablePreview extends Pick<MappedTable, 'roles' | 'from' | 'doubts'> {
  signature: string;
  files: string[];
  /** What `Mapping.sheets` calls them. */
  names: string[];
  headings: string[];
  rows: string[][];
  hasSheets: boolean;
  hasFolder: boolean;
}

const ROWS_SHOWN = 6;
const LONGEST_SHOWN = 80;

export function doubtText({ table, doubts }: MappedTable): string {
  const names = {
    file: 'the file’s name',
    folder: 'the folder’s name',
    sheet: 'the sheets’ names',
    heading: 'the headings of the scores',
    row: 'the rows',
  };
  const subjects = doubts.map(({ about }) =>
    typeof about === 'number' ? quoted(table.headings[about] ?? '') : names[about],
  );
  return `${table.sheet.file}: it is not clear what to make of ${listed(subjects, 6)}.`;
}

export function previewOf(
  { mapped, path }: Offered & { mapped: MappedTable },
  signature: string,
  sheets: readonly Sheet[],
): TablePreview {
  const { table, roles, from, doubts } = mapped;
  const { headings, sample, sheet } = table;
  const rows = sample
    .slice(0, ROWS_SHOWN)
    .map((cells) => headings.map((_, column) => table.text(cells[column]).slice(0, LONGEST_SHOWN)));
  return {
    signature,
    files: sheets.map(({ file }) => file),
    names: sheets.map(({ title, file }) => title ?? file),
    headings,
    rows,
    roles,
    from,
    doubts,
    hasSheets: sheet.title !== undefined,
    hasFolder: path.includes('/'),
  };
}
