import { inputError } from '../input-error.ts';
import { NotATable } from './sheet.ts';

const COPY =
  'Copy its table into a spreadsheet, with a row for each model and a column for each benchmark, and give that as CSV or xlsx.';
const EXPORT = 'Save its scores as CSV, with columns headed “Model”, “Benchmark” and “Score”.';
const UNPACK = 'Unpack it, and give the files or the folder.';

/** By how the file starts, read as Latin-1. */
const SIGNATURES: [start: RegExp, what: string, remedy: string][] = [
  [/^%PDF-/, 'a PDF', COPY],
  [/^\{\\rtf/, 'a rich text document', COPY],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp(heic|avif))/s, 'an image', COPY],
  [/^PAR1[^\w\s,;|]/, 'a Parquet file', EXPORT],
  [/^(ARROW1\0|FEA1\0|\xff{4}.{2}\0\0)/s, 'an Arrow file', EXPORT],
  [/^SQLite format 3/, 'an SQLite database', EXPORT],
  [/^\x89HDF/, 'an HDF5 file', EXPORT],
  [/^\x93NUMPY/, 'a NumPy array', EXPORT],
  [/^\x80[^\P{Cc}\t\n\r]/u, 'a Python pickle', EXPORT],
  [/^(BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\p{Cc}|\(\xb5\/\xfd|.{257}ustar)/su, 'an archive', UNPACK],
];

export function refuseForeignBytes(file: string, bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 300));
  // These may well hold scores, so they are faults even among the files of a folder.
  if (start.startsWith('\xd0\xcf\x11\xe0'))
    throw inputError(
      { file },
      'it is an old or password-protected workbook. Save it as xlsx with no password, or as CSV.',
    );
  if (start.startsWith('\x1f\x8b')) throw inputError({ file }, 'it is compressed with gzip. Unpack it first.');
  const [, what, remedy = ''] = SIGNATURES.find(([signature]) => signature.test(start)) ?? [];
  if (what) throw unreadable(file, what, remedy);
}

/** For a zip file with no workbook in it. */
export function foreignZip(file: string, members: readonly string[]): NotATable {
  const has = (pattern: RegExp): boolean => members.some((name) => pattern.test(name));
  if (has(/^(word|ppt)\//)) return unreadable(file, 'a Word or PowerPoint document', COPY);
  return has(/^(content\.xml|Index\/.*\.iwa|xl\/workbook\.bin)$/)
    ? new NotATable(file, 'it is an OpenDocument, Numbers or binary Excel file. Save it as xlsx or CSV.')
    : new NotATable(file, `it is a zip archive, not an xlsx workbook. ${UNPACK}`);
}

export function refuseForeignText(file: string, text: string): void {
  const start = text.slice(0, 4000).trimStart();
  if (/^(<\?xml[^>]*>\s*)?<svg\b/i.test(start)) throw unreadable(file, 'an image', COPY);
  if (/^<(!doctype html|html|head|body|table|div|meta)\b/i.test(start) || /\.html?$/i.test(file))
    throw unreadable(
      file,
      'an HTML page',
      'Open it in a browser, copy its table and paste that, or save the table as CSV.',
    );
  if (start.startsWith('<?xml')) throw unreadable(file, 'XML', EXPORT);

  if (/\.ya?ml$/i.test(file)) throw unreadable(file, 'YAML', EXPORT);
}

function unreadable(file: string, what: string, remedy: string): NotATable {
  return new NotATable(file, `it is ${what}, which cannot be read. ${remedy}`);
}
