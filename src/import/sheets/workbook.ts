import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { sum } from 'd3-array';
import readSheets from 'read-excel-file/universal';
import { type Feed, largeFile } from '../files/large-file.ts';
import { zipMembers } from '../files/zip.ts';
import { inputError } from '../input-error.ts';
import { checkExtent, checkSize } from '../limits.ts';
import { tidy } from '../names.ts';
import { foreignZip } from './foreign.ts';
import { type Cell, type Sheet, UNCALCULATED } from './sheet.ts';

const WORKBOOK = 'xl/workbook.xml';

export async function workbookSheets(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>]);
  const members = await zipMembers(await largeFile({ path: file, open: async () => blob }));
  const index = members.get(WORKBOOK);
  if (!index) throw foreignZip(file, [...members.keys()]);
  checkSize(
    file,
    sum(members.values(), ({ size }) => size),
    'unpacks to at least',
  );
  const workbook = await textOf(index.feed);
  const isCalculated = !/fullCalcOnLoad="(1|true)"/.test(workbook);

  // Handed the parts uncompressed, the library starts no worker of its own, which the page's policy would forbid.
  const parts = new ZipWriter(new BlobWriter(), { level: 0, dataDescriptor: false });
  const unreadable = (): never => {
    throw inputError({ file }, 'it is not an xlsx workbook that can be read. Save it again as xlsx or CSV.');
  };
  let cells = 0;
  for (const [name, { feed }] of members) {
    if (!/\.(xml|rels)$/.test(name)) continue;
    let xml = await textOf(feed);
    if (name.includes('worksheets/')) {
      xml = withFaultsAsText(withoutEmptyCells(xml), isCalculated);
      // The library fills in every cell up to the furthest, so one stray cell could take all memory.
      const [height, width] = extentOf(xml);
      cells += height * width;
      checkExtent(file, height, cells);
    }
    await parts.add(name, new TextReader(xml)).catch(unreadable);
  }

  const sheets = await readSheets(await parts.close()).catch(unreadable);
  const areHidden = (workbook.match(/<(\w+:)?sheet [^<>]*>/g) ?? []).map((tag) => /state="(very)?hidden"/i.test(tag));
  return sheets.map(({ sheet, data }, at) => ({
    file: sheets.length > 1 ? `${file}, sheet ${tidy(sheet)}` : file,
    title: sheets.length > 1 ? tidy(sheet) : undefined,
    rows: data.map((row) => row.map(cellOf)),
    omission: areHidden[at] ? 'a hidden sheet' : undefined,
  }));
}

async function textOf(feed: Feed): Promise<string> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  await feed((piece) => void pieces.push(piece.slice()));
  return new Blob(pieces).text();
}

function extentOf(xml: string): [height: number, width: number] {
  let [height, width] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(/ r="([A-Z]*)(\d+)"/g)) {
    const column = [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0);
    [height, width] = [Math.max(height, Number(row)), Math.max(width, column)];
  }
  return [height, width];
}

/** Formatting alone makes a cell or a row exist, however far from the table. */
function withoutEmptyCells(xml: string): string {
  return xml
    .replace(/<(?:\w+:)?c (?=[^<>]*\br=")[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g, '')
    .replace(/<(?:\w+:)?row (?=[^<>]*\br=")[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '');
}

const FORMULA = /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*<\/f>(?:<v ?\/>|<v>(0?)<\/v>)?<\/c>/g;

/**
 * The library takes an error, or a formula with no value, for an empty cell. A program that writes formulas without
 * calculating them may also give each the value 0, and ask for the workbook to be calculated on opening.
 */
function withFaultsAsText(xml: string, isCalculated: boolean): string {
  return xml
    .replaceAll(' t="e"', ' t="str"')
    .replace(FORMULA, (cell, place: string, zero?: string) =>
      zero && isCalculated ? cell : `<c ${place} t="str"><v>${UNCALCULATED}</v></c>`,
    );
}

/** A date stays text, so that a score which Excel turned into one is reported rather than read as a large number. */
function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? 'a date';
  return typeof value === 'number' ? value : String(value ?? '');
}
