import { Lexer, type Token } from 'marked';
import { isNumeric } from './numbers.ts';
import type { Cell } from './sheet.ts';

const LONGEST_MARKUP = 1000;

/** A cell's Markdown or HTML as the text that it shows. A raised footnote becomes "[^…]", for `withoutMarks`. */
export function shownText(cell: string): string {
  if (!/[*_`[<&\\~$]/.test(cell) || cell.length > LONGEST_MARKUP) return cell.trim();
  const prepared = cell
    .replace(/<(sup|sub|small)\b[^<>]*>([^<>]*)<\/\1>/gi, (_, tag: string, text: string) =>
      lifted(text, tag.toLowerCase() === 'sup'),
    )
    .replace(/\$([^$]*\\[^$]*|[^$]*[\^_][^$]*)\$/g, (_, formula: string) => latexText(formula));
  return entitiesDecoded(textOf(Lexer.lexInline(prepared)))
    .replace(/\s+/g, ' ')
    .trim();
}

function textOf(tokens: readonly Token[]): string {
  return tokens
    .map((token) => {
      if (token.type === 'image') return '';
      if (token.type === 'html') return /^<\/?(br|p|div)\b/i.test(token.raw) ? ' ' : '';
      // "~" means "about" more often than it strikes out, and a struck score is no score.
      if (token.type === 'del') return token.raw.startsWith('~~') ? '' : token.raw;
      return 'tokens' in token && token.tokens ? textOf(token.tokens) : 'text' in token ? token.text : ' ';
    })
    .join('');
}

const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  ensp: ' ',
  emsp: ' ',
  thinsp: ' ',
  plusmn: '±',
  uarr: '↑',
  darr: '↓',
  dagger: '†',
  ndash: '–',
  mdash: '—',
  minus: '−',
};

function entitiesDecoded(text: string): string {
  return text.replace(/&(?:#(\d{1,6})|#x([\da-f]{1,5})|(\w+));/gi, (all, decimal?: string, hex?: string, name = '') => {
    if (decimal ?? hex) return String.fromCodePoint(Number(decimal ?? `0x${hex}`));
    return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] as string) : all;
  });
}

/** Papers set a margin or a change in small type after a score, and a footnote above it. */
function lifted(text: string, isRaised: boolean): string {
  const inner = text.trim();
  if (/^([±([↑↓]|\+\/?-)/.test(inner)) return ` ${inner}`;
  if (/^([-+]\d|\d*\.\d)/.test(inner)) return ` (${inner})`;
  return isRaised ? `[^${inner}]` : inner;
}

const SYMBOLS: Record<string, string> = {
  pm: '±',
  textpm: '±',
  uparrow: '↑',
  downarrow: '↓',
  textuparrow: '↑',
  textdownarrow: '↓',
  dagger: '†',
  dag: '†',
  textdagger: '†',
  ddagger: '‡',
  ddag: '‡',
  ast: '*',
  star: '*',
  times: '×',
  sim: '~',
  textendash: '–',
  textemdash: '—',
  checkmark: '✓',
  cmark: '✓',
  xmark: '✗',
  Delta: 'Δ',
  alpha: 'α',
  beta: 'β',
  kappa: 'κ',
  rho: 'ρ',
  tau: 'τ',
  mu: 'μ',
  percent: '%',
};
const ACCENTS: Record<string, string> = { "'": '\u0301', '`': '\u0300', '^': '\u0302', '"': '\u0308', '~': '\u0303' };

/** Braces with at most two more levels inside them. */
export const GROUP = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`;
const OPTION = String.raw`(?:\[[^\]]*\])`;
/** Commands whose first argument is not shown. */
const HIDDEN = new RegExp(
  String.raw`\\(?:(?:resizebox|rule|setlength|fontsize)\*?${OPTION}?${GROUP}|(?:cite[a-z]*|[a-z]*ref|label|footnote|tablefootnote|tnote|[a-z]*color|colorbox|[hv]space|[hv]?phantom|includegraphics|rotatebox|scalebox|raisebox|parbox)\*?${OPTION}{0,2})\s*${GROUP}|\\(?:footnotemark|makecell|shortstack|thead)${OPTION}?`,
  'g',
);
const STYLE =
  /^(text\w+|math\w+|[a-z]{2}(series|shape|family)|bf|it|em|tt|sc|sf|rm|bm|emph|boldsymbol|boldmath|u[a-z]*line|tiny|small|(script|footnote|normal)size|large|centering|q?quad|xspace|newline|hfill|scriptstyle)$/;

/** LaTeX as the text that it shows. A command of the author's own stands for its name, unless it only wraps something. */
export function latexText(source: string): string {
  if (source.length > LONGEST_MARKUP) return source;
  // Escaped signs wait in their full-width forms while the markup goes.
  const kept = source
    .replace(HIDDEN, '')
    .replace(/\\([_${}])/g, (_, sign: string) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
  return kept
    .replace(/\\(['`^"~])\{?([a-z])\}?/gi, (_, accent: string, letter: string) => letter + ACCENTS[accent])
    .replace(/\\textsuperscript/g, '^')
    .replace(/\\textsubscript/g, '_')
    .replace(/\\(?:std|sd|se|err|stdv)\{/g, '±{')
    .replace(/\\\\|\\[,;: ]|~/g, ' ')
    .replace(/\\([a-zA-Z]+)(\s*\{(?!\}))?/g, (_, name: string, brace = '') =>
      Object.hasOwn(SYMBOLS, name) ? SYMBOLS[name] + brace : STYLE.test(name) || brace ? brace : name,
    )
    .replace(/\\[()!]|\$|\\(?=[%&#])/g, '')
    .replace(new RegExp(String.raw`([_^])(${GROUP}|[*†‡\d]|(?<=\^)\w)`, 'g'), (_, mark: string, text: string) =>
      lifted(text.replace(/[{}]/g, ''), mark === '^'),
    )
    .replace(/[{}]/g, '')
    .replace(/(?<=\d ?)--(?= ?\d)/g, '–')
    .replace(/[＿＄｛｝]/g, (sign) => sign.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim();
}

/** Footnotes, citations and emoji. Arrows stay, since they give a direction, and so do ticks and crosses. */
const MARKS =
  /\[\^[^\]]{0,20}\]|(?<=\S) ?\[\d{1,3}(?:, ?\d{1,3})*\](?=$| )|[*†‡§¶¹²³⁰⁴-⁹]+(?=$| )|^[*†‡]+|(?<=^| ):[a-z\d_]+:(?=$| )|(?![⬆⬇↔-↙®©™])\p{Extended_Pictographic}[\ufe0f\u200d]*/gu;

/** Takes marks off names and scores, except where they are all that tells two names apart. */
export function withoutMarks(rows: readonly (readonly string[])[]): string[][] {
  const bare = (cell: string): string => {
    // A number keeps its brackets, which may hold an interval.
    const unfooted = cell.replace(/\[\^[^\]]{0,20}\]/g, '');
    return isNumeric(unfooted) ? unfooted : cell.replace(MARKS, '').replace(/\s+/g, ' ').trim() || cell;
  };
  const bared = rows.map((cells) => cells.map(bare));
  const forms = new Map<string, string | null>();
  rows.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      const name = bared[row]?.[column] as string;
      if (!isNumeric(name)) forms.set(name, (forms.has(name) ? forms.get(name) : cell) === cell ? cell : null);
    });
  });
  return bared.map((cells, row) =>
    cells.map((name, column) =>
      forms.get(name) === null ? (rows[row]?.[column] ?? '').replace(/\[\^([^\]]*)\]/g, '$1') : name,
    ),
  );
}

/** A link or bold type, as leaderboards leave them in the files that they offer. Other signs in a name are its own. */
const STRAY_MARKUP =
  /<a\s[^<>]*href[^<>]*>|<span\s[^<>]*style[^<>]*>|<(b|strong|u)>[^<>\n]{1,200}<\/\1>|\]\(https?:|\*\*\w[^*\n]{0,200}\*\*/i;

function isMarked(cell: Cell): cell is string {
  return typeof cell === 'string' && STRAY_MARKUP.test(cell);
}

export function unmarked(cell: Cell): Cell {
  return isMarked(cell) ? shownText(cell).replace(MARKS, '').trim() : cell;
}
