import { getOrCompute } from '../../domain/collections.ts';
import { inputError } from '../input-error.ts';
import { GROUP, latexText, withoutMarks } from './markup.ts';
import { type Cell, isBlank, type Sheet, type SpanningCell, spannedRows } from './sheet.ts';

const ENVIRONMENT = '(?:tabular[*xy]?|longtable|tblr|NiceTabular)';
export const LATEX_TABLE = new RegExp(String.raw`\\begin\{${ENVIRONMENT}\}|^[ \t]*\\(?:toprule|hline)\b`, 'm');

const RULE = new RegExp(
  String.raw`\\(?:(?:top|mid|bottom)rule|hline|hdashline|addlinespace|end(?:first)?head|end(?:last)?foot|centering)\b(?:\[[^\]]{0,200}\])?|\\(?:cmidrule|cline|cdashline|hhline|noalign|Xhline|specialrule|caption|label|arrayrulecolor|rowcolor)(?:\[[^\]]{0,200}\])?(?:\([^)]{0,20}\))?(?:\{[^{}]*pt\})*(?:${GROUP})?`,
  'g',
);
const ARGUMENTS = new RegExp(String.raw`^(?:\[[^\]]{0,200}\]|${GROUP})*\s*(?:\{[^&\n]*[lcrpXS][^&\n]*\}(?=\s*\n))?`);

/** Each table of a document, or the bare rows of one. */
export function latexSheets(source: string, file: string): Sheet[] {
  // The sign in `\%` is escaped, but that in `\\%` starts a comment.
  const text = source.replace(/(\\.)|%.*/g, '$1');
  const bodies: { body: string; start: number }[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, 1: end, index } of text.matchAll(
    new RegExp(String.raw`\\(?:begin|(end))\{${ENVIRONMENT}\}`, 'g'),
  )) {
    if (!end && depth++ === 0) start = index + mark.length;
    if (end && depth > 0 && --depth === 0) bodies.push({ body: text.slice(start, index), start });
  }
  if (depth > 0) throw inputError({ file }, 'a LaTeX table begins and does not end. The file may have been cut short.');
  if (bodies.length === 0) return [{ file, rows: rowsOf(text, file), hasSpans: true }];
  const sheets = bodies.map(({ body, start: at }) => ({
    file,
    title: captionAround(text, at),
    rows: rowsOf(body.slice(ARGUMENTS.exec(body.slice(0, 1000))?.[0].length), file),
    hasSpans: true,
  }));
  return withPartsJoined(sheets);
}

const PART = /^(.*), part (\d+) of (\d+)$/;

/** Our export cuts a large table into floats, down and then across, and each repeats the headings and the names. */
function withPartsJoined(sheets: readonly Sheet[]): Sheet[] {
  const joined: Sheet[] = [];
  for (let at = 0; at < sheets.length; ) {
    const first = sheets[at] as Sheet;
    const [, title, , total = 1] = PART.exec(first.title ?? '') ?? [];
    const parts = sheets.slice(at, at + Number(total));
    const areAll =
      parts.length === Number(total) &&
      parts.every((part, index) => part.title === `${title}, part ${index + 1} of ${total}`);
    const rows = areAll && joinedRows(parts);
    joined.push(rows ? { ...first, title, rows } : first);
    at += rows ? parts.length : 1;
  }
  return joined;
}

/** Undefined unless the parts have the same names in the same order. */
function joinedRows(parts: readonly Sheet[]): Sheet['rows'] | undefined {
  const bands = new Map<string, (readonly Cell[])[]>();
  for (const part of parts) {
    const [head = [], ...body] = part.rows.filter((cells) => !cells.every(isBlank));
    getOrCompute(bands, head.join('\n'), () => [head]).push(...body);
  }
  const [left = [], ...others] = bands.values();
  const linesUp = (band: typeof left): boolean => {
    const names = left[0]?.indexOf(band[0]?.[0] ?? '') ?? -1;
    return band.length === left.length && band.every(([name], row) => name === left[row]?.[names]);
  };
  if (!others.every(linesUp)) return undefined;
  return left.map((cells, row) => [...cells, ...others.flatMap((band) => band[row]?.slice(1) ?? [])]);
}

const CAPTION_REACH = 20_000;

function captionAround(text: string, at: number): string | undefined {
  const before = text
    .slice(Math.max(0, at - CAPTION_REACH), at)
    .split(/\\(?:begin|end)\{table\*?\}/)
    .at(-1);
  const [after] = text.slice(at, at + CAPTION_REACH).split(/\\(?:begin|end)\{table\*?\}/, 1);
  const caption = new RegExp(String.raw`\\caption(?:\[[^\]]{0,200}\])?(${GROUP})`).exec(`${before}${after}`)?.[1];
  return caption && latexText(caption).split(/\.(?: |$)/, 1)[0];
}

function rowsOf(body: string, file: string): string[][] {
  // A table inside a cell only breaks its line.
  const text = body
    .replace(/\\begin\{tabular\}(?:\[\w\])?\{(?:@\{\}|[^{}])*\}/g, '{')
    .replaceAll('\\end{tabular}', '}')
    .replace(RULE, '');
  const rows: SpanningCell[][] = [[]];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of `${text}\\\\`.matchAll(
    /\\\\\*?(?:\[-?[\d.]+ ?[a-z]{2}\])?|\\tabularnewline|\\.|[{}&]/gs,
  )) {
    depth = Math.max(0, depth + Number(mark === '{') - Number(mark === '}'));
    const endsRow = mark.startsWith('\\\\') || mark === '\\tabularnewline';
    if (depth > 0 || !(endsRow || mark === '&')) continue;
    rows.at(-1)?.push(cellOf(text.slice(start, index)));
    start = index + mark.length;
    if (endsRow) rows.push([]);
  }
  if (depth > 0)
    throw inputError({ file, row: rows.length }, 'a brace opens in this row of the table and does not close.');
  return withoutMarks(spannedRows(rows, true, file));
}

const ACROSS = new RegExp(String.raw`\\multicolumn\s*\{?(\d{1,3})\}?\s*${GROUP}`);
const DOWN = new RegExp(
  String.raw`\\multirow(?:\[\w\])?\s*\{(-?\d+)[\d.]*\}(?:\[\d+\])?\s*(?:\*|${GROUP})(?:\[[^\]]{0,200}\])?`,
);

function cellOf(source: string): SpanningCell {
  return {
    text: latexText(source.trim().replace(ACROSS, '').replace(DOWN, '')),
    across: Number(ACROSS.exec(source)?.[1] ?? 1),
    down: Number(DOWN.exec(source)?.[1] ?? 1),
  };
}
