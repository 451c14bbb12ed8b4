import { max, sum } from 'd3-array';
import { type Layout, type PrintedCell, type PrintedTable, printedTable } from './printed.ts';
import { oneLine, type Provenance, remarksOf, type Sheet } from './sheet.ts';

const COMMANDS = new Map([
  ['\\', '\\textbackslash{}'],
  ['~', '\\textasciitilde{}'],
  ['^', '\\textasciicircum{}'],
  ['<', '\\textless{}'],
  ['>', '\\textgreater{}'],
  ['|', '\\textbar{}'],
  ['`', '\\textasciigrave{}'],
  // Bare at the start of a row, these would be read as arguments of the line break before it.
  ['[', '{[}'],
  [']', '{]}'],
  ['*', '{*}'],
  ['−', '$-$'],
  ['–', '--'],
  ['’', "'"],
  ['“', '``'],
  ['”', "''"],
  ['×', '$\\times$'],
  ['·', '\\textperiodcentered{}'],
  ['≥', '$\\geq$'],
  ['≤', '$\\leq$'],
  ...[...'#$%&_{}'].map((character): [string, string] => [character, `\\${character}`]),
]);

/** pdfLaTeX stops at a letter that it lacks, and the other engines drop it silently. This prints its code instead. */
const GLYPH = [
  '  % A letter that the font lacks prints as its Unicode number. LuaLaTeX with a font that has it prints the letter.',
  String.raw`  \DeclareRobustCommand{\glyph}[2]{\ifdefined\Umathcode\iffontchar\font"#1 #2\else{[U+#1]}\fi`,
  String.raw`    \else\ifcsname u8:\detokenize{#2}\endcsname#2\else{[U+#1]}\fi\fi}`,
];

/** What one page holds, in characters across and lines down, before the type would be too small. */
const PAGE = { width: 96, lines: 38 };
/** In characters. Longer text wraps. */
const WIDEST = { text: 40, figure: 16, heading: 11 };
const LONGEST_WORD = new RegExp(`\\S{1,${WIDEST.text}}`, 'gu');

/** One float, or several where a page would not hold the table. Each repeats the headings and the names. */
export function writeLatex(sheet: Sheet, provenance: Provenance, layout?: Layout): string {
  const { denominator, source, link } = provenance;
  const table = printedTable(sheet, provenance, layout);
  const parts = splitToPages(table);
  const notes = [table.key, ...remarksOf(provenance), source].filter(Boolean).join(' ');
  const floats = parts.map((part, index) => {
    const title = parts.length > 1 ? `${sheet.title}, part ${index + 1} of ${parts.length}` : sheet.title;
    const content = [
      '  \\centering',
      `  \\caption{${escaped(`${title}. ${denominator}.`)}}`,
      '  \\smallskip\\small',
      '  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
      ...tabular(table, part),
      '  }',
      `  \\par\\smallskip{\\footnotesize\\raggedright ${escaped(notes)}\\par}`,
    ];
    const definitions = content.some((line) => line.includes('\\glyph{')) ? GLYPH : [];
    // LaTeX can hold only so many floats back.
    const flush = index < parts.length - 1 && index % 8 === 7 ? ['\\clearpage'] : [];
    return ['\\begin{table}[htbp]', ...definitions, ...content, '\\end{table}', ...flush];
  });
  return [
    '% Needs \\usepackage{booktabs,graphicx} and, for pdfLaTeX, \\usepackage[T1]{fontenc}',
    `% ${oneLine(link)}`,
    ...floats.flat(),
    '',
  ].join('\n');
}

interface Part {
  /** The headings, then a run of rows. */
  rows: PrintedCell[][];
  columns: { index: number; width: number }[];
  /** Intervals go under their figures where the table would else be too wide. */
  isStacked: boolean;
}

function splitToPages(table: PrintedTable): Part[] {
  const [head = [], ...body] = table.rows;
  const roomFor = ({ width }: { width: number }): number => width + 2;
  const isStacked = sum(columnsOf(table, false), roomFor) > PAGE.width;
  const columns = columnsOf(table, isStacked);
  const names = columns.filter(({ index }) => index === table.nameColumn);
  return evenRuns(columns, roomFor, PAGE.width, sum(names, roomFor)).flatMap((band) => {
    const shown = band.some(({ index }) => index === table.nameColumn) ? band : [...names, ...band];
    const linesOf = (row: PrintedCell[]): number =>
      max(shown, ({ index, width }) =>
        isStacked && row[index]?.interval ? 2 : wrapped(row[index]?.text ?? '', width).length,
      ) ?? 1;
    const runs = evenRuns(body, linesOf, PAGE.lines - linesOf(head), 0);
    return runs.map((run) => ({ rows: [head, ...run], columns: shown, isStacked }));
  });
}

function columnsOf({ rows: [head = [], ...body], holdsFigures }: PrintedTable, isStacked: boolean): Part['columns'] {
  return head.map((heading, index) => {
    const widths = body.map((row) => {
      const { text = '', interval = '' } = row[index] ?? {};
      const length = Math.min(text.length, holdsFigures[index] ? WIDEST.figure : WIDEST.text);
      // Intervals are in smaller type.
      return isStacked ? Math.max(length, 0.75 * interval.length) : length + interval.length;
    });
    const words = heading.text.split(' ').map(({ length }) => Math.min(length, WIDEST.text));
    return { index, width: max([...widths, ...words, Math.min(heading.text.length, WIDEST.heading)]) ?? 0 };
  });
}

/** Consecutive items, in as few runs as fit the room, of about one size. Each after the first loses `repeated` of it. */
function evenRuns<Item>(items: Item[], sizeOf: (item: Item) => number, room: number, repeated: number): Item[][] {
  const sized = items.map((item) => ({ item, size: sizeOf(item) }));
  function within(limit: number): Item[][] {
    const runs: Item[][] = [[]];
    let used = 0;
    for (const { item, size } of sized) {
      if (used + size > limit && runs.at(-1)?.length) {
        runs.push([]);
        used = repeated;
      }
      runs.at(-1)?.push(item);
      used += size;
    }
    return runs;
  }
  const fewest = within(room).length;
  let limit = room;
  while (fewest > 1 && limit > 1 && within(limit - 1).length === fewest) limit--;
  return within(limit);
}

function tabular({ holdsFigures }: PrintedTable, { rows, columns, isStacked }: Part): string[] {
  const [head, ...body] = rows.map((line, row) => {
    const cells = columns.map(({ index, width }) => {
      const { text = '', isBest, interval } = line[index] ?? {};
      const lines = wrapped(text, width).map((part) => (isBest ? `\\textbf{${escaped(part)}}` : escaped(part)));
      const range = interval && `{\\scriptsize(${escaped(interval)})}`;
      if (range && !isStacked) return `${lines.join(' ')} ${range}`;
      if (range) lines.push(range);
      if (lines.length < 2) return lines.join('');
      const shape = `[${row === 0 ? 'b' : 't'}]{@{}${holdsFigures[index] ? 'r' : 'l'}@{}}`;
      return `\\begin{tabular}${shape}${lines.join(' \\\\ ')}\\end{tabular}`;
    });
    return `    ${cells.join(' & ')} \\\\`;
  });
  return [
    `  \\begin{tabular}{${columns.map(({ index }) => (holdsFigures[index] ? 'r' : 'l')).join('')}}`,
    '    \\toprule',
    head ?? '',
    '    \\midrule',
    ...body,
    '    \\bottomrule',
    '  \\end{tabular}%',
  ];
}

/** Lines that break between words, and within one only where no column could hold it. */
function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(LONGEST_WORD) ?? []) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

function escaped(text: string): string {
  const characters = [
    ...oneLine(text)
      .normalize()
      .replace(/\p{Cf}|\p{Cs}/gu, ''),
  ];
  return characters
    .map((character, index) => {
      const code = character.codePointAt(0) ?? 0;
      // Two hyphens would join into a dash.
      if (character === '-' && characters[index + 1] === '-') return '-\\kern0pt{}';
      const plain =
        code < 128 ? character : `\\glyph{${code.toString(16).toUpperCase().padStart(4, '0')}}{${character}}`;
      return COMMANDS.get(character) ?? plain;
    })
    .join('');
}
