import { InputError, inputError } from '../input-error.ts';
import { hasRole, isMetric } from '../mapping/headings.ts';
import { nameKey } from '../names.ts';
import { Ambiguity, type Content, type Layout, type ResultTable } from '../observations.ts';
import { namesBenchmark } from '../read/table/layout.ts';
import { readGrid, type TableFile } from '../read/table/read-grid.ts';
import { skippedTable, toldApartByTitle } from '../read/table/several.ts';
import { NotATable, TABLE_SHAPE } from './foreign.ts';
import { LATEX_TABLE, latexGrids } from './latex.ts';
import { MARKDOWN_RULE, MOST_TABLES, markdownGrids } from './markdown.ts';
import { isNumeric } from './numbers.ts';
import { type Cell, type Grid, textOf } from './sheet.ts';

const CHARACTERS_SEARCHED = 200_000;
const MOST_MEGABYTES = 10;
const LONGEST_TITLE = 60;
const UNRELATED = 'not about the models of the main table';

/** Markdown and LaTeX: a table alone, or the tables of a README or a paper. */
export function readDocument(file: TableFile): Content | undefined {
  const { path } = file;
  if (/\.(jsonl?|html?)$/i.test(path)) return undefined;
  const text = file.text();
  const start = text.slice(0, CHARACTERS_SEARCHED);
  if (/^\s*(\{\s*"|\[\s*[{"[])/.test(start)) return undefined;
  // A cell of a CSV file may quote an answer that has a table in it.
  const has = (pattern: RegExp): boolean => {
    const at = start.search(pattern);
    return at >= 0 && start.slice(0, at).split('"').length % 2 === 1;
  };
  const isMarkdown = /\.(md|markdown)$/i.test(path)
    ? MARKDOWN_RULE.test(text) || !start.includes('|')
    : has(MARKDOWN_RULE);
  if (!isMarkdown && !/\.tex$/i.test(path) && !has(LATEX_TABLE)) return undefined;
  if (text.length > MOST_MEGABYTES * 1e6)
    throw inputError(
      { file: path },
      `it is over ${MOST_MEGABYTES} MB, the limit for Markdown and LaTeX. Save its table as CSV.`,
    );

  const latex = LATEX_TABLE.test(text) || (!isMarkdown && text.includes('&'));
  const grids = isMarkdown ? markdownGrids(text, path) : [];
  if (grids.length === 0 && latex) grids.push(...latexGrids(text, path).slice(0, MOST_TABLES + 1));
  if (grids.length > MOST_TABLES)
    throw inputError({ file: path }, `it has more than ${MOST_TABLES} tables, which is the limit.`);
  return readDocumentTables(
    (grids.length > 1 ? numbered(grids) : grids).map((grid) => ({ ...grid, isTypeset: true })),
    file,
  );
}

/** A title that is missing, long or shared cannot tell a table from the others, so its number does. */
function numbered(grids: readonly Grid[]): Grid[] {
  return grids.map((grid, at) => {
    const { title } = grid;
    const isTelling =
      title && title.length <= LONGEST_TITLE && grids.filter((other) => other.title === title).length === 1;
    return { ...grid, file: `${grid.file}, table ${at + 1}`, title: isTelling ? title : `table ${at + 1}` };
  });
}

/** A document also has tables of data sets, downloads and settings. Only those that share names with its main table of scores are read. */
function readDocumentTables(grids: readonly Grid[], file: TableFile): ResultTable[] {
  const likeness = new Map(grids.map((grid) => [grid, scoreLikeness(grid, file)]));
  const [main] = grids.toSorted((a, b) => (likeness.get(b) as number) - (likeness.get(a) as number));
  if (!main || (grids.length > 1 && !likeness.get(main)))
    throw new NotATable(file.path, `it has no table of scores. ${TABLE_SHAPE}`);
  const first = readGrid(main, file);
  const models = new Set(first.models.filter((name) => !isMetric(name)).map(nameKey));
  const labels = new Set(first.series.map(({ label }) => nameKey(label)));

  return toldApartByTitle(
    grids.map((grid) => {
      if (grid === main) return { table: first, title: grid.title };
      if (!likeness.get(grid)) return skippedTable(grid, 'no scores');
      const isModel = (cell: Cell): boolean => models.has(nameKey(textOf(grid, cell)));
      const rowsNamed = grid.rows.filter((cells) => cells.some(isModel));
      const layout: Layout | undefined =
        rowsNamed.length === 0 ? undefined : rowsNamed.some((cells) => cells.some(isNumeric)) ? 'rows' : 'columns';
      try {
        const table = readWithHint(grid, file, layout ?? first.layout);
        const sharesBenchmarks =
          table.series.some(({ label }) => labels.has(nameKey(label))) && table.layout === first.layout;
        // Whole numbers about the models are likelier sizes and token counts, unless the main table has them too.
        const looksScored = hasFractions(grid) || (layout && (sharesBenchmarks || !hasFractions(main)));
        if (layout && !looksScored) return skippedTable(grid, 'whole numbers only, unlike the main table of scores');
        const isRelated = looksScored && (layout || sharesBenchmarks);
        return isRelated ? { table, title: grid.title } : skippedTable(grid, UNRELATED);
      } catch (error) {
        const isOfFile = error instanceof InputError || error instanceof Ambiguity;
        if (!isOfFile || (layout && hasFractions(grid))) throw error;
        return skippedTable(grid, layout ? 'no scores' : UNRELATED);
      }
    }),
  );
}

function readWithHint(grid: Grid, file: TableFile, layout: Layout | undefined): ResultTable {
  try {
    return readGrid(grid, file);
  } catch (error) {
    if (!(error instanceof Ambiguity && error.kind === 'layout')) throw error;
    return readGrid(grid, { ...file, choices: { ...file.choices, layout } });
  }
}

function hasFractions({ rows }: Grid): boolean {
  return rows.some((cells) => cells.some(isFraction));
}

function isFraction(cell: Cell): boolean {
  return isNumeric(cell) && /^[^,]*\.\d|%|^\d*,(\d\d?|\d{4,})\b/.test(String(cell));
}

/** Scores are mostly fractions, and stand under a heading for models or beside a published benchmark. */
function scoreLikeness({ rows }: Grid, { vocabulary }: TableFile): number {
  const cells = rows.flat();
  const weight = cells.reduce<number>((total, cell) => total + (isFraction(cell) ? 10 : Number(isNumeric(cell))), 0);
  const names = cells
    .filter((cell) => !isNumeric(cell))
    .slice(0, 200)
    .map(String);
  return names.some((name) => hasRole(name, 'model', 'method') || namesBenchmark(name, vocabulary))
    ? 4 * weight
    : weight;
}
