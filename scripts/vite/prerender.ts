import { createServer, type Plugin, type PluginOption } from 'vite';
import type { Opening } from '../../src/app/opening-view.tsx';
import { headStart } from './head-start.ts';

/**
 * Puts the opening view into the HTML, from the page's own components and with its styles inline, so that the first
 * table needs no other file. The app replaces it once it has loaded.
 */
export function prerender(plugins: () => PluginOption[]): Plugin {
  let root: string;
  return {
    name: 'prerender',
    apply: 'build',

    configResolved(config) {
      root = config.root;
    },

    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {} }) {
        const opening = await render(root, plugins());
        const { classed, rules } = withStylesAsRules(opening.markup);
        const sheets: string[] = [];
        const unlinked = html.replace(/\s*<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/g, (_, fileName: string) => {
          const sheet = bundle[fileName];
          if (sheet?.type !== 'asset') throw new Error(`The build has no style sheet ${fileName}.`);
          sheets.push(String(sheet.source));
          return '';
        });
        const head = `<script>${guard(opening.fragments)}${headStart(bundle, opening)}</script><style>${sheets.join('')}${rules}</style></head>`;
        // Text typed into it would be lost when the app takes over.
        const view = `<div class="opening-view">${classed.replaceAll('type="search"', '$& readonly')}</div><!--opening-view-->`;
        return unlinked.replace('</head>', () => head).replace('<div id="root">', (open) => open + view);
      },
    },
  };
}

async function render(root: string, plugins: PluginOption[]): Promise<Opening> {
  const server = await createServer({
    configFile: false,
    root,
    plugins,
    logLevel: 'error',
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  try {
    return await (await server.ssrLoadModule('/src/app/opening-view.tsx')).renderOpeningView();
  } finally {
    await server.close();
  }
}

/** Runs before anything is drawn, since a link to another view must never show these figures. */
function guard(fragments: readonly string[]): string {
  const isOpening = `${JSON.stringify(fragments)}.includes(location.hash)&&!location.search`;
  return (
    `{const check=()=>document.documentElement.classList.toggle('elsewhere',!(${isOpening}));` +
    `check();addEventListener('hashchange',check)}`
  );
}

/** The content security policy forbids style attributes in markup. */
function withStylesAsRules(markup: string): { classed: string; rules: string } {
  const styles: string[] = [];
  const classed = markup.replace(/ style="([^"]*)"/g, (_, style: string) => {
    if (!styles.includes(style)) styles.push(style);
    return ` data-style="${styles.indexOf(style)}"`;
  });
  return { classed, rules: styles.map((style, index) => `#root [data-style="${index}"]{${style}}`).join('') };
}
