import { stringify } from 'devalue';
// biome-ignore lint/style/noRestrictedImports: only the page's own components can draw its opening view
import { renderPublication } from '../app/opening-view.tsx';
import { RELEASES } from '../catalog/catalog.ts';
import { type About, PUBLICATION_ELEMENT, type Publication, SCORES_FILE } from '../catalog/publication.ts';
import { writeCsv } from '../export/csv.ts';
import { scoreSheet } from '../export/score-sheet.ts';
import { counted } from '../text/format.ts';
import { withOpeningView, withPolicy } from './built-page.ts';
import { dataBlock, PAGE } from './site-page.ts';

/** The chunk of a bundled release, or the script that holds them all for a page opened from disk. */
const BUNDLED = new RegExp(`^assets/((${RELEASES.map(({ id }) => id).join('|')})-[\\w-]{8}|from-file-releases)\\.js$`);

/** The built files as the publisher's own site, with their release and none of ours. */
export async function publisherSite(
  built: ReadonlyMap<string, Buffer>,
  publication: Publication,
): Promise<Map<string, Buffer>> {
  const { about, release } = publication;
  const size = `${counted(release.models.length, 'model')} on ${counted(release.benchmarks.length, 'benchmark')}.`;
  const opening = await renderPublication(publication);
  const longTable = opening.releases[0]?.isLong && [...built.keys()].find((name) => /VirtualTable-.*js$/.test(name));
  const page = withOpeningView(String(built.get(PAGE)), opening)
    .replace('</title>', longTable ? `$&<link rel="modulepreload" href="${longTable}" />` : '$&')
    .replace(/<meta name="description".*?<\/title>/s, () => headOf({ description: size, ...about }))
    .replace('<p class="boot">Loading MedHELM Explorer', () => `<p class="boot">Loading ${escaped(about.title)}`)
    .replace("'assets/from-file-releases.js',", '')
    .replace('</body>', (end) => dataBlock(PUBLICATION_ELEMENT, stringify(publication)) + end);
  return new Map([
    ...[...built].filter(([name]) => !BUNDLED.test(name)),
    [PAGE, Buffer.from(withPolicy(page))],
    [SCORES_FILE, Buffer.from(writeCsv(scoreSheet(release, release.benchmarks, release.models, 'raw')))],
  ]);
}

/** What a browser's tab, a search engine and a link preview show. */
function headOf({ title, description, authors, licence, citation }: About): string {
  const tags = [
    ['name="description"', description],
    ['name="author"', authors],
    ['name="dcterms.license"', licence],
    ['name="dcterms.bibliographicCitation"', citation],
    ['name="generator"', 'MedHELM Explorer'],
    ['name="twitter:card"', 'summary'],
    ['property="og:type"', 'website'],
    ['property="og:title"', title],
    ['property="og:description"', description],
  ].flatMap(([key, content]) => (content ? `<meta ${key} content="${escaped(content)}" />` : []));
  return [...tags, `<title>${escaped(title)}</title>`].join('\n    ');
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
