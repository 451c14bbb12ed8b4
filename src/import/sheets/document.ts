import { greatest, sum } from 'd3-array';
import { inputError } from '../input-error.ts';
import { nameKey } from '../names.ts';
import { LATEX_TABLE, latexSheets } from './latex.ts';
import { MARKDOWN_RULE, markdownSheets } from './markdown.ts';
import { isFractional, isNumeric } from './numbers.ts';
import { NotATable, type Sheet, TABLE_SHAPE } from './sheet.ts';

const CHARACTERS_SEARCHED = 200_000;
const MOST_MEGABYTES = 10;
const MOST_TABLES = 200;
const LONGEST_TITLE = 60;

/** Markdown and LaTeX: a table alone, or the tables of a README or a paper. Undefined for other text. */
export function documentSheets(text: string, file: string): Sheet[] | undefined {
  const start = text.slice(0, CHARACTERS_SEARCHED);
  if (/\.(jsonl?|html?)$/i.test(file) || /^\s*(\{\s*"|\[\s*[{"[])/.test(start)) return undefined;
  // A cell of a CSV file may quote an answer that has a table in it.
  const has = (pattern: RegExp): boolean => {
    const at = start.search(pattern);
    return at >= 0 && start.slice(0, at).split('"').length % 2 === 1;
  };
  const isMarkdown = /\.(md|markdown)$/i.test(file) || has(MARKDOWN_RULE);
  if (!isMarkdown && !/\.tex$/i.test(file) && !has(LATEX_TABLE)) return undefined;
  if (text.length > MOST_MEGABYTES * 1e6)
    throw inputError({ file }, `it is over ${MOST_MEGABYTES} MB, the limit for Markdown and LaTeX. Save it as CSV.`);

  let sheets = isMarkdown ? markdownSheets(text, file) : [];
  if (sheets.length === 0 && (LATEX_TABLE.test(text) || (!isMarkdown && text.includes('&'))))
    sheets = latexSheets(text, file);
  // Cells between bars that are not quite Markdown are still a delimited file.
  if (sheets.length === 0 && start.includes('|')) return undefined;
  if (sheets.length === 0) throw new NotATable(file, `it has no table of scores. ${TABLE_SHAPE}`);
  if (sheets.length > MOST_TABLES)
    throw inputError({ file }, `it has more than ${MOST_TABLES} tables, which is the limit.`);
  const typeset = sheets.map((sheet) => ({ ...sheet, isTypeset: true }));
  return sheets.length > 1
    ? withOmissions(numbered(typeset))
    : typeset.map((sheet) => ({ ...sheet, title: undefined }));
}

/** A title that is missing, long or shared cannot tell a table from the others, so its number does. */
function numbered(sheets: readonly Sheet[]): Sheet[] {
  return sheets.map((sheet, at) => {
    const { title } = sheet;
    const isTelling =
      title && title.length <= LONGEST_TITLE && sheets.filter((one) => one.title === title).length === 1;
    return { ...sheet, file: `${sheet.file}, table ${at + 1}`, title: isTelling ? title : `table ${at + 1}` };
  });
}

/** A document also has tables of data sets, downloads and settings. Its main table is the one with the most scores. */
function withOmissions(sheets: readonly Sheet[]): Sheet[] {
  const weightOf = ({ rows }: Sheet): number =>
    sum(rows.flat(), (cell) => (isFractional(cell) ? 10 : +isNumeric(cell)));
  const hasFractions = ({ rows }: Sheet): boolean => rows.flat().some(isFractional);
  // The corner cell, such as “Model”, names nothing.
  const namesIn = ({ rows }: Sheet): string[] =>
    rows
      .flat()
      .slice(1)
      .flatMap((cell) => (isNumeric(cell) || !/\p{L}/u.test(String(cell)) ? [] : nameKey(String(cell))));

  const main = greatest(sheets, weightOf) as Sheet;
  const names = new Set(namesIn(main));
  return sheets.map((sheet) => {
    if (weightOf(sheet) === 0) return { ...sheet, omission: 'no scores' };
    if (hasFractions(main) && !hasFractions(sheet))
      return { ...sheet, omission: 'whole numbers only, unlike the main table of scores' };
    const isRelated = sheet === main || namesIn(sheet).some((name) => names.has(name));
    return isRelated ? sheet : { ...sheet, omission: 'not about the models of the main table' };
  });
}
