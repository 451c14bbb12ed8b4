import { DEFAULT_RELEASE } from '../catalog/catalog.ts';
import { idsOf } from '../domain/collections.ts';
import { FORMER_ELEMENT, LINK_ELEMENT, RESULTS_ELEMENT } from '../saved/built-in.ts';
import { isImport, publishedText, type Saved } from '../saved/saved-file.ts';
import { writeLink } from '../view/link.ts';
import { DEFAULT_VIEW } from '../view/view.ts';
import type { Flags } from './arguments.ts';
import { scriptSafe, withoutOpeningView } from './built-page.ts';
import type { Notify } from './messages.ts';
import { openView } from './open-view.ts';

export const PAGE = 'index.html';

/** What `site` and `serve` add to the page. */
export interface BuiltIn {
  link: string;
  results: Saved[];
}

export async function builtInOf(paths: readonly string[], flags: Flags, notify: Notify): Promise<BuiltIn> {
  const { view, results } = await openView(paths, flags, notify, 'page');
  // A link that names no imports would be given all that join its release.
  const wouldJoin = results.filter(isImport).some(({ basis }) => basis?.joins && basis.release === view.release);
  return { link: writeLink({ ...view, imports: view.imports ?? (wouldJoin ? [] : undefined) }), results };
}

/** The page with data blocks, which a browser never runs. `former` are the ids that earlier builds held. */
export function withBuiltIn(html: string, { link, results }: BuiltIn, former: readonly string[] = []): string {
  const ids = [...new Set([...former, ...idsOf(results)])];
  const blocks = [
    dataBlock(LINK_ELEMENT, JSON.stringify(link)),
    results.length > 0 ? dataBlock(RESULTS_ELEMENT, publishedText(results)) : '',
    ids.length > 0 ? dataBlock(FORMER_ELEMENT, JSON.stringify(ids)) : '',
  ];
  // The page comes with the default view drawn, and a site must never flash the published figures in place of its own.
  const isDefault = results.length === 0 && link === writeLink({ ...DEFAULT_VIEW, release: DEFAULT_RELEASE });
  const page = isDefault ? html : withoutOpeningView(html);
  const end = page.lastIndexOf('</body>');
  if (end < 0) throw new Error('The built page has no body to hold the results.');
  return page.slice(0, end) + blocks.join('') + page.slice(end);
}

/** The ids of all results that a site's page holds or once held. */
export function idsBuiltInto(html: string): string[] {
  const block = new RegExp(`id="${FORMER_ELEMENT}">([^<]*)`).exec(html)?.[1];
  return block?.match(/[\w-]+/g) ?? [];
}

export function dataBlock(id: string, json: string): string {
  return `<script type="application/json" id="${id}">${scriptSafe(json)}</script>\n`;
}
