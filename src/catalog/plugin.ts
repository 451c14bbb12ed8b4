import { sep } from 'node:path';
import type { Plugin } from 'vite';
import { compileData } from './compile.ts';
import { modulesOf, releaseModule } from './modules.ts';
import { readDirectory } from './read-directory.ts';

/** By convention, other plugins leave a module with this prefix alone. */
const VIRTUAL = '\0';

/** Serves the data directory as modules, so that checking happens at build time and the page ships no schema. */
export function catalogPlugin(directory: string, linkParameters: readonly string[]): Plugin {
  let cached: { defaultRelease: string; modules: Map<string, string> } | undefined;

  function compiled(): NonNullable<typeof cached> {
    if (!cached) {
      const data = compileData(readDirectory(directory), linkParameters);
      cached = { defaultRelease: data.defaultRelease, modules: modulesOf(data) };
    }
    return cached;
  }

  return {
    name: 'catalog',

    resolveId: {
      filter: { id: /^virtual:/ },
      handler: (name) => (compiled().modules.has(name) ? VIRTUAL + name : undefined),
    },

    load: (id) => (id.startsWith(`${VIRTUAL}virtual:`) ? compiled().modules.get(id.slice(VIRTUAL.length)) : undefined),

    // Most visits open the default release: fetch it beside the entry rather than after it.
    transformIndexHtml(_html, { bundle = {} }) {
      return Object.values(bundle)
        .filter((file) => file.type === 'chunk')
        .filter((chunk) => chunk.facadeModuleId === VIRTUAL + releaseModule(compiled().defaultRelease))
        .map(({ fileName }) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, href: `./${fileName}` },
          injectTo: 'head',
        }));
    },

    configureServer(server) {
      server.watcher.on('all', (_event, file) => {
        if (!file.startsWith(directory + sep)) return;
        cached = undefined;
        for (const environment of Object.values(server.environments)) environment.moduleGraph.invalidateAll();
        server.ws.send({ type: 'full-reload' });
      });
    },
  };
}
