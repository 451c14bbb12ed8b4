import { listed } from '../../text/format.ts';
import { quoted } from '../input-error.ts';
import type { Issue, Option } from '../issues.ts';
import { nameKey } from '../names.ts';
import type { MappedTable } from './draft.ts';
import { type Source, signatureOf, type TableMapping } from './mapping.ts';

/** Tables with the same headings, as the user sees and maps them. Its cells are shown, and never stored. */
export interface TablePreview extends Pick<MappedTable, 'roles' | 'from' | 'doubts' | 'given'> {
  signature: string;
  files: string[];
  headings: string[];
  rows: string[][];
  /** Those that could give a role here. */
  sources: Source[];
}

const ROWS_SHOWN = 6;
const LONGEST_SHOWN = 80;

export const SOURCE_NAMES: Record<Source, string> = {
  heading: 'the headings of the scores',
  file: 'the file’s name',
  folder: 'the folder’s name',
  sheet: 'the sheet’s name',
  row: 'the order of the rows',
};

/** For tables with the same headings, and the question about their roles if any is in doubt. */
export function previewOf(alike: readonly MappedTable[], hasOthers: boolean): [TablePreview, Issue?] {
  const { table, path, roles, from, doubts, given } =
    alike.find((one) => one.doubts.size > 0) ?? (alike[0] as MappedTable);
  const { headings, sample, sheet } = table;
  const sheets = alike.map((one) => one.table.sheet);
  const isOffered = {
    heading: true,
    file: true,
    folder: path.includes('/'),
    sheet: sheet.title,
    row: !roles.includes('item'),
  };
  const preview = {
    ...{ headings, roles, from, doubts, given },
    signature: signatureOf(headings),
    files: sheets.map(({ file }) => file),
    rows: sample
      .slice(0, ROWS_SHOWN)
      .map((cells) => headings.map((_, column) => table.text(cells[column]).slice(0, LONGEST_SHOWN))),
    sources: (Object.keys(isOffered) as Source[]).filter((source) => isOffered[source]),
  };
  if (doubts.size === 0) return [preview];

  const { signature } = preview;
  const options: Option[] = [
    { label: 'Yes, read it this way', mapping: { tables: [{ ...shownMapping(preview), signature }] } },
  ];
  const unread = new Map(sheets.map(({ title, file }) => [nameKey(title ?? file), false]));
  if (hasOthers) options.push({ label: 'Leave this table out', mapping: { sheets: unread } });
  const names = Array.from(doubts.keys(), (about) => doubtedName(preview, about));
  const text = `${sheet.file}: it is not clear what to make of ${listed(names, 6)}.`;
  return [preview, { kind: 'roles', source: signature, text, options }];
}

export function doubtedName({ headings }: TablePreview, about: number | Source): string {
  return typeof about === 'number' ? quoted(headings[about] ?? '') : SOURCE_NAMES[about];
}

export function shownMapping({ headings, roles, from }: TablePreview): TableMapping {
  return { columns: new Map(headings.map((heading, column) => [heading, roles[column] ?? 'ignore'])), from };
}
