import { marked, type Token, type Tokens } from 'marked';
import { inputError } from '../input-error.ts';
import { shownText, withoutMarks } from './markup.ts';
import { type Sheet, spannedRows } from './sheet.ts';

/** The line under a table's header. */
export const MARKDOWN_RULE = /^(?=.*\|)(?=.*-)[ \t>|:+-]+$/m;

export function markdownSheets(written: string, file: string): Sheet[] {
  const text = written.replace(/<!--[\s\S]*?(-->|$)/g, '');
  const sheets: Sheet[] = [];
  let title: string | undefined;
  function visit(token: Token): void {
    if (token.type === 'table') sheets.push({ file, title, rows: pipeRows(token as Tokens.Table, file) });
    else if (token.type === 'blockquote') token.tokens?.forEach(visit);
    else if (token.type === 'list') for (const item of token.items) item.tokens.forEach(visit);
    // A table may be fenced, indented, or straight under a tag.
    else if ((token.type === 'code' || token.type === 'html') && MARKDOWN_RULE.test(token.text))
      marked
        .lexer(token.text.replace(/^[ \t]*(<.*>$|`{3,}|~{3,})?/gm, ''))
        .filter(isTable)
        .forEach(visit);
    else title = lastTitle(token.raw) ?? title;
  }
  marked.lexer(text).forEach(visit);
  return [...sheets, ...htmlSheets(text, file)];
}

function isTable({ type }: Token): boolean {
  return type === 'table';
}

/** A heading, a summary line, or a line in bold. */
function lastTitle(text: string): string | undefined {
  const titles = text.matchAll(/^ *(?:#{1,6} (.+)|(\*\*[^*\n]+\*\*:?) *$|.{0,200}<summary>(.+)<\/summary>)/gm);
  const title = [...titles].at(-1)?.slice(1).find(Boolean);
  return title && withoutMarks([[shownText(title).replace(/[\s:#]+$/, '')]])[0]?.[0];
}

function pipeRows({ header, rows, raw }: Tokens.Table, file: string): string[][] {
  // The library drops a cell too many without a word, though the row's other cells may have slipped.
  const cellCount = (line: string): number => line.replace(/\\\||^\s*\||[\s|]+$/g, '').split('|').length;
  const long = raw.split('\n').findIndex((line) => cellCount(line) > header.length);
  if (long >= 0) throw inputError({ file, row: long }, 'this row of the table has more cells than the header.');
  return withoutMarks([header, ...rows].map((cells) => cells.map(({ text }) => shownText(text))));
}

/** Model cards write a table in HTML when it needs merged cells. */
function htmlSheets(text: string, file: string): Sheet[] {
  const [before = '', ...tables] = text.split(/<table\b/i);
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
            const shown = shownText(cell.slice(attributes.length + 1).replace(/\s+/g, ' '));
            return { text: shown, across: span('colspan'), down: span('rowspan') };
          }),
      );
    const title = lastTitle(tables[at - 1] ?? before);
    return { file, title, rows: withoutMarks(spannedRows(rows, false, file)), hasSpans: true };
  });
}
