import { checkExtent } from '../limits.ts';
import { shownText, withoutMarks } from './markup.ts';
import { type Grid, spannedRows } from './sheet.ts';

/** The line under a table's header. */
export const MARKDOWN_RULE = /^(?=.*\|)(?=.*-)[ \t>|:+-]+$/m;
export const MOST_TABLES = 200;

/** It stops soon after `MOST_TABLES`, for the caller to refuse. */
export function markdownGrids(text: string, file: string): Grid[] {
  return [...pipeGrids(text, file), ...htmlGrids(text, file)];
}

/** A heading, a summary line, or a line in bold. */
function titleIn(line: string): string | undefined {
  const [, ...forms] =
    /^\s*(?:#{1,6} (.+)|(\*\*[^*]+\*\*:?)\s*$|.*<summary>(.+)<\/summary>)/.exec(line.slice(0, 300)) ?? [];
  const title = forms.find(Boolean);
  return title && withoutMarks([[shownText(title).replace(/[\s:#]+$/, '')]])[0]?.[0];
}

/** Rows are split here, not by the library, which would drop a cell too many without a word. They keep the numbers of their lines. */
function pipeGrids(text: string, file: string): Grid[] {
  const lines = text.replace(/<!--[\s\S]*?(-->|$)/g, (comment) => comment.replace(/[^\n]+/g, '')).split('\n');
  const grids: Grid[] = [];
  let title: string | undefined;
  for (let at = 0; at < lines.length && grids.length <= MOST_TABLES; at++) {
    const line = lines[at] as string;
    if (!line.includes('|') || MARKDOWN_RULE.test(line) || !MARKDOWN_RULE.test(lines[at + 1] ?? '')) {
      title = titleIn(line) ?? title;
      continue;
    }
    let end = at + 2;
    while (lines[end]?.includes('|') || /^\s*\+[-+]+\s*$/.test(lines[end] ?? '')) end++;
    const rows = lines.slice(at, end).map((row) => (/^[ \t>|:+-]+$/.test(row) ? [] : cellsOf(row)));
    checkExtent(
      file,
      end,
      rows.reduce((cells, { length }) => cells + length, 0),
    );
    grids.push({ file, title, rows: [...Array<string[]>(at).fill([]), ...withoutMarks(rows)] });
    at = end - 1;
  }
  return grids;
}

function cellsOf(line: string): string[] {
  const inner = line
    .trim()
    .replace(/^(> ?)*\|?/, '')
    .replace(/(?<!\\)\|$/, '');
  return inner.split(/(?<!\\)\|/).map(shownText);
}

/** Model cards write a table in HTML when it needs merged cells. */
function htmlGrids(text: string, file: string): Grid[] {
  const [before = '', ...tables] = text.replace(/<!--[\s\S]*?(-->|$)/g, '').split(/<table\b/i, MOST_TABLES + 2);
  return tables.map((source, at) => {
    const [body = ''] = source.split(/<\/table>/i, 1);
    const rows = body
      .split(/<tr\b/i)
      .slice(1)
      .map((row) =>
        row
          .split(/<t[dh]\b/i)
          .slice(1)
          .map((cell) => {
            const [attributes = ''] = cell.split('>', 1);
            const span = (name: string): number =>
              Number(new RegExp(`${name}=["']?(\\d+)`, 'i').exec(attributes)?.[1] ?? 1);
            return {
              text: shownText(cell.slice(attributes.length + 1).replace(/\s+/g, ' ')),
              across: span('colspan'),
              down: span('rowspan'),
            };
          }),
      );
    const title = (tables[at - 1] ?? before).split('\n').map(titleIn).findLast(Boolean);
    return { file, title, rows: withoutMarks(spannedRows(rows, false, file)), hasSpans: true };
  });
}
