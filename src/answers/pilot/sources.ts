import { maxIndex, sum } from 'd3-array';
import type { InputFile } from '../../import/files/input-file.ts';
import { recordOf } from '../../import/files/json.ts';
import { largeFile } from '../../import/files/large-file.ts';
import { openFile } from '../../import/files/open-file.ts';
import { hashOf } from '../../import/hash.ts';
import { inputError } from '../../import/input-error.ts';
import { loose } from '../../import/names.ts';
import { readSheets } from '../../import/sheets/read-sheets.ts';
import { isBlank, type Row, type Sheet } from '../../import/sheets/sheet.ts';
import { openLog } from '../../import/tools/inspect-log.ts';
import { textOf } from '../answer.ts';
import { logSamples } from '../inspect.ts';

/** Each column's role is one of these letters. */
export const ROLES = { ignore: 'x', id: 'i', text: 't', patient: 'p', subgroup: 's', model: 'm', answer: 'a' } as const;
export type Role = keyof typeof ROLES;

/** Cases, answers or both, from a sheet or an Inspect log. Its cells may be a patient's, and stay in memory. */
export interface Source {
  path: string;
  /** The file, with its sheet where it has several. */
  name: string;
  headings: string[];
  rows: string[][];
  /** The number that a spreadsheet gives its first row of cases. */
  firstRow: number;
  sheet?: Pick<Sheet, 'title' | 'delimiter'>;
  /** A log's columns are known, and it holds one model's answers. */
  log?: { model: string; created: string };
}

const LOG_COLUMNS: Role[] = ['id', 'text', 'patient', 'subgroup', 'answer'];
/** Stands in a log's answer for hidden reasoning, which is no answer and would mark the model. */
const THINKING = /^\(Reasoning\)/;
const ROWS_SAMPLED = 20;

export async function readSources(input: InputFile): Promise<Source[]> {
  const file = await largeFile(input);
  const { path } = file;
  const log = await openLog(file);
  if (!log) return (await readSheets(await openFile(file))).flatMap((sheet) => tableOf(sheet, path));

  if (!log.header) throw inputError({ file: path }, 'this run did not finish. Run it again.');
  const { model, created } = recordOf(recordOf(log.header).eval);
  const samples = (await logSamples(log)).filter(({ epoch }) => epoch === 1);
  const rows = samples.map(({ id, prompt, answer, metadata: { case: own, patient, subgroup } }) =>
    [own ?? id, prompt, patient, subgroup, answer?.replace(THINKING, '')].map((cell) => textOf(cell)?.trim() ?? ''),
  );
  const about = { model: String(model), created: String(created) };
  return [{ path, name: path, headings: LOG_COLUMNS, rows, firstRow: 1, log: about }];
}

function tableOf({ file, title, delimiter, rows: first, stream, omission }: Sheet, path: string): Source | [] {
  const all: Row[] = stream ? [] : [...first];
  stream?.((cells) => all.push(cells));
  const filled = all.slice(0, ROWS_SAMPLED).map((cells) => sum(cells, (cell) => Number(!isBlank(cell))));
  // A title above the headings has one cell.
  const top = filled.findIndex((count) => count >= Math.max(1, Math.min(2, Math.max(...filled))));
  if (top < 0 || omission) return [];
  // One column of cases, cut wherever they have a comma or a semicolon, would otherwise pass for a titled table.
  if (top > 0 && filled[top - 1] === 1 && all.slice(top).some((cells) => cells.length === 1 && cells[0] !== ''))
    throw inputError({ file }, 'its rows have different numbers of cells. Save the table again as xlsx.');
  const [headings = [], ...rows] = all.slice(top).map((cells) => cells.map((cell) => String(cell).trim()));
  const long = rows.findIndex((cells) => cells.slice(headings.length).some(Boolean));
  if (long >= 0)
    throw inputError({ file, row: top + long + 2 }, 'it has more cells than headings. Save the table again as xlsx.');
  return { path, name: file, headings, rows, firstRow: top + 2, sheet: { title, delimiter } };
}

/** Too short to tell what the headings are, which in a table that lacks them would be a case. */
export function signatureOf({ headings }: Source): string {
  return `${hashOf(headings).slice(-3)}${headings.length}`;
}

export function rolesOf(source: Source, chosen: Record<string, string>): Role[] {
  if (source.log) return LOG_COLUMNS;
  const letters = chosen[signatureOf(source)] ?? '';
  const names = Object.keys(ROLES) as Role[];
  return source.headings.map((_, column) => names.find((role) => ROLES[role] === letters[column]) ?? 'ignore');
}

/** A column headed with a role or a model has that role. Failing one headed as the text, the longest is that. */
export function suggestedRoles({ headings, rows }: Source, isModel: (name: string) => boolean): Role[] {
  const roles = headings.map((heading): Role => {
    const word = loose(heading).replace(/^case(?=.)/, '');
    if (isModel(heading)) return 'answer';
    return ['patientid', 'mrn'].includes(word) ? 'patient' : Object.hasOwn(ROLES, word) ? (word as Role) : 'ignore';
  });
  const length = (role: Role, column: number): number =>
    role === 'ignore' ? sum(rows.slice(0, ROWS_SAMPLED), (cells) => cells[column]?.length) : 0;
  const lengths = roles.map(length);
  const longest = maxIndex(lengths);
  return roles.includes('text') || !lengths[longest] ? roles : roles.with(longest, 'text');
}
