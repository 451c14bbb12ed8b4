import type { OpenFile } from '../files/open-file.ts';
import { isZip } from '../files/zip.ts';
import { delimitedSheet } from './delimited.ts';
import { documentSheets } from './document.ts';
import { refuseForeignText } from './foreign.ts';
import { recordSheet } from './records.ts';
import type { Sheet } from './sheet.ts';
import { workbookSheets } from './workbook.ts';

/** The cells of a file that no evaluation tool wrote. */
export async function readSheets({ path, bytes, text, json }: OpenFile): Promise<Sheet[]> {
  if (isZip(bytes)) return workbookSheets(bytes, path);
  const tables = documentSheets(text(), path);
  if (tables) return tables;
  if (json() !== undefined) return [recordSheet(json(), path)];
  refuseForeignText(path, text());
  return [delimitedSheet(text(), path)];
}
