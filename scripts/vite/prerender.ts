import { createServer, type Plugin, type PluginOption } from 'vite';
import type { Opening } from '../../src/app/opening-view.tsx';
import { withOpeningView, withPolicy } from '../../src/cli/built-page.ts';
import { headStart } from './head-start.ts';

/**
 * Puts the opening view into the HTML, from the page's own components and with its styles inline, so that the first
 * table needs no other file. The app replaces it once it has loaded. The content security policy comes last, since it
 * names what is inline. The development server needs inline code and a socket, so it goes without.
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
        const sheets: string[] = [];
        const unlinked = html.replace(/\s*<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/g, (_, fileName: string) => {
          const sheet = bundle[fileName];
          if (sheet?.type !== 'asset') throw new Error(`The build has no style sheet ${fileName}.`);
          sheets.push(String(sheet.source));
          return '';
        });
        const styled = unlinked.replace('</head>', () => `<style>${sheets.join('')}</style></head>`);
        return withPolicy(withOpeningView(styled, opening, headStart(bundle, opening)));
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
