import { strFromU8, strToU8, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { sum } from '../../domain/statistics.ts';
import { largeFile } from '../files/large-file.ts';
import { isZip, zipMembers } from '../files/zip.ts';
import { InputError, inputError } from '../input-error.ts';
import { checkExtent, checkSize } from '../limits.ts';
import { hasRole } from '../mapping/headings.ts';
import { tidy } from '../names.ts';
import type { Content } from '../observations.ts';
import { verdictIn } from '../read/table/item-scores.ts';
import { readGrid, type TableFile } from '../read/table/read-grid.ts';
import { skippedTable, toldApartByTitle } from '../read/table/several.ts';
import { foreignZip } from './foreign.ts';
import { isNumeric } from './numbers.ts';
import type { Cell, Grid } from './sheet.ts';

const HEADER_ROWS = 10;

/** A sheet of notes beside the scores is no fault. */
export async function readWorkbook(file: TableFile): Promise<Content | undefined> {
  const { path, bytes } = file;
  if (!isZip(bytes)) return undefined;
  const grids = await workbookGrids(bytes, path);
  const isVerdict = (cell: Cell): boolean => verdictIn(cell) !== undefined;
  const sheets = grids.map((grid) => {
    const hasItems = grid.rows.slice(0, HEADER_ROWS).some((row) => row.some((cell) => hasRole(String(cell), 'item')));
    const isTable =
      grid.rows.some((row) => row.some(isNumeric) || (hasItems && row.some(isVerdict))) &&
      grid.rows.some((row) => row.length > 1);
    return isTable || grids.length === 1
      ? { table: readGrid(grid, file), title: grid.title }
      : skippedTable(grid, 'no scores');
  });
  return toldApartByTitle(sheets, file.choices.ignoresConditions);
}

async function workbookGrids(bytes: Uint8Array, file: string): Promise<Grid[]> {
  try {
    // Handed the parts uncompressed, the library starts no worker of its own, which the page's policy would forbid.
    const sheets = await readSheets(zipSync(await checkedParts(bytes, file), { level: 0 }).buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({
      file: sheets.length > 1 ? `${file}, sheet ${sheet}` : file,
      title: sheets.length > 1 ? tidy(sheet) : undefined,
      rows: data.map((row) => row.map(cellOf)),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw inputError({ file }, 'it is not an xlsx workbook that can be read. Unzip it, or save it as xlsx or CSV.');
  }
}

async function checkedParts(bytes: Uint8Array, file: string): Promise<Record<string, Uint8Array>> {
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>]);
  const members = await zipMembers(await largeFile({ path: file, open: async () => blob }), () => true);
  if (!members.has('xl/workbook.xml')) throw foreignZip(file, [...members.keys()]);
  checkSize(file, sum([...members.values()].map(({ size }) => size)), 'unpacks to at least');

  const parts: Record<string, Uint8Array> = {};
  // The library fills in every cell up to the furthest, so one stray cell could take all memory.
  let cells = 0;
  for (const [name, { size, feed }] of members) {
    if (!/\.(xml|rels)$/.test(name)) continue;
    const part = new Uint8Array(size);
    let filled = 0;
    await feed((piece) => {
      part.set(piece, filled);
      filled += piece.length;
    });
    parts[name] = part;
    if (!name.includes('worksheets/')) continue;
    const xml = withoutEmptyCells(strFromU8(part));
    parts[name] = strToU8(withFaultsAsText(xml));
    let [height, width] = [0, 0];
    for (const [, letters = '', row] of xml.matchAll(/ r="([A-Z]*)(\d+)"/g)) {
      height = Math.max(height, Number(row));
      width = Math.max(
        width,
        [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    cells += height * width;
    checkExtent(file, height, cells);
  }
  return parts;
}

/** Formatting alone makes a cell or a row exist, however far from the table. */
function withoutEmptyCells(xml: string): string {
  return xml
    .replace(/<(?:\w+:)?c (?=[^<>]*\br=")[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g, '')
    .replace(/<(?:\w+:)?row (?=[^<>]*\br=")[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '');
}

/** The library takes an error, or a formula that was never calculated, for an empty cell: a silently missing score. */
function withFaultsAsText(xml: string): string {
  return xml
    .replaceAll(' t="e"', ' t="str"')
    .replace(
      /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>a formula with no saved value</v></c>',
    );
}

/** A date stays text, so that a score which Excel turned into one is reported rather than read as a large number. */
function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? 'a date';
  return typeof value === 'number' ? value : String(value ?? '');
}
