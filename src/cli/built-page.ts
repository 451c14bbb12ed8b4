import { createHash } from 'node:crypto';

// What both the build and the command do to index.html.

export interface OpeningView {
  markup: string;
  /** The fragments that mean it. */
  fragments: string[];
}

/** The page with a view already drawn, in place of any that it had. `script` runs before anything is painted. */
export function withOpeningView(html: string, { markup, fragments }: OpeningView, script = ''): string {
  // The content security policy forbids style attributes in markup. Text in it has its quotation marks escaped.
  const styles: string[] = [];
  const classed = markup.replace(/ style="([^"]*)"/g, (_, style: string) => {
    if (!styles.includes(style)) styles.push(style);
    return ` data-style="${styles.indexOf(style)}"`;
  });
  const rules = styles.map((style, index) => `#root [data-style="${index}"]{${style}}`).join('');
  const head = `<!--opening--><script>${guard(fragments)}${script}</script><style>${rules}</style><!--/opening-->`;
  // Text typed into it would be lost when the app takes over.
  const view = `<div class="opening-view">${classed.replaceAll('type="search"', '$& readonly')}</div><!--opening-view-->`;
  return withoutOpeningView(html)
    .replace(/(<!--opening-->.*<!--\/opening-->)?<\/head>/s, () => `${head}</head>`)
    .replace('<div id="root">', (open) => open + view);
}

export function withoutOpeningView(html: string): string {
  return html.replace(/<div class="opening-view">.*<!--opening-view-->/s, '');
}

/** A link to another view must never show these figures. */
function guard(fragments: readonly string[]): string {
  const isOpening = `${scriptSafe(JSON.stringify(fragments))}.includes(location.hash)&&!location.search`;
  return (
    `{const check=()=>document.documentElement.classList.toggle('elsewhere',!(${isOpening}));` +
    `check();addEventListener('hashchange',check)}`
  );
}

/** Without a "<", no name can close the script or open a comment in it. */
export function scriptSafe(json: string): string {
  return json.replaceAll('<', '\\u003c');
}

/** Puts the content security policy in the page itself, so that it holds on any static host. */
export function withPolicy(html: string): string {
  const policy = [
    "default-src 'none'",
    ["script-src 'self'", ...inlineHashes(html, 'script')].join(' '),
    ["style-src 'self'", ...inlineHashes(html, 'style')].join(' '),
    "worker-src 'self'",
    "connect-src 'self'",
    "img-src 'self' data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  // A policy governs only what follows it, and the character set has to come first.
  const place = /(<meta charset[^>]*>)(\s*<meta http-equiv[^>]*>)?/i;
  if (!place.test(html)) throw new Error('index.html needs a <meta charset> for the policy to follow.');
  return html.replace(place, `$1\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`);
}

function inlineHashes(html: string, tag: 'script' | 'style'): string[] {
  // Browsers hash the text as parsed, with line endings normalized.
  return [...html.replaceAll('\r\n', '\n').matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))].map(
    ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
}
