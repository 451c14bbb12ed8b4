import { LINK_ELEMENT, RESULTS_ELEMENT } from './built-in.ts';
import type { Import } from './results.ts';
import { storedText } from './stored.ts';

/** The page with results and an opening link as data blocks, which a browser never runs. */
export function withBuiltIn(html: string, imports: readonly Import[], link: string): string {
  const blocks = [
    dataBlock(LINK_ELEMENT, JSON.stringify(link)),
    imports.length > 0 ? dataBlock(RESULTS_ELEMENT, `[${imports.map(storedText).join(',')}]`) : '',
  ];
  const end = html.lastIndexOf('</body>');
  if (end < 0) throw new Error('The built page has no body to hold the results.');
  return html.slice(0, end) + blocks.join('') + html.slice(end);
}

/** Without a "<", no name can close the block or open a comment in it. */
function dataBlock(id: string, json: string): string {
  return `<script type="application/json" id="${id}">${json.replaceAll('<', '\\u003c')}</script>\n`;
}
