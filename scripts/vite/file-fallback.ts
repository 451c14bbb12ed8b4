import { build, type Plugin, type PluginOption, type Rolldown } from 'vite';

const SCRIPT = 'assets/from-file.js';
/** Apart from the rest, so that a publisher's site can go without. */
const RELEASES = 'assets/from-file-releases.js';
const STYLES = 'assets/from-file.css';

/** Waits for the module to fail, so that a browser which does allow it never starts the page twice. */
const LOADER =
  `if(location.protocol==='file:')document.querySelector('script[type=module]').addEventListener('error',()=>` +
  `document.head.append(` +
  `Object.assign(document.createElement('link'),{rel:'stylesheet',href:'${STYLES}'}),` +
  `...['${RELEASES}','${SCRIPT}'].map(src=>Object.assign(document.createElement('script'),{src,async:false}))))`;

/**
 * Browsers refuse modules on a page that is opened from disk. This builds the page a second time,
 * as classic scripts and one stylesheet, which only such a page asks for.
 */
export function fileFallback(plugins: () => PluginOption[]): Plugin {
  let root: string;
  return {
    name: 'file-fallback',
    apply: 'build',

    configResolved(config) {
      root = config.root;
    },

    transformIndexHtml: () => [{ tag: 'script', children: LOADER, injectTo: 'body' }],

    async generateBundle() {
      const releases = ['var bundledReleases={};'];
      function takeRelease(code: string, id: string): string | undefined {
        if (!id.includes('virtual:release/')) return undefined;
        const place = `bundledReleases[${JSON.stringify(id.split('/').at(-1))}]`;
        releases.push(code.replace('export default ', `${place}=`));
        return `export default globalThis.${place.replace('[', '?.[')}`;
      }
      const { output } = (await build({
        configFile: false,
        root,
        base: './',
        logLevel: 'error',
        plugins: [plugins(), { name: 'releases-apart', transform: takeRelease }],
        worker: { format: 'es' },
        define: { 'import.meta.url': 'document.baseURI' },
        build: {
          write: false,
          cssCodeSplit: false,
          modulePreload: false,
          assetsInlineLimit: Number.POSITIVE_INFINITY,
          rolldownOptions: { output: { format: 'iife' } },
        },
      })) as Rolldown.RolldownOutput;
      const styles = output.filter((file) => file.type === 'asset').find(({ fileName }) => fileName.endsWith('.css'));
      this.emitFile({ type: 'asset', fileName: SCRIPT, source: output[0].code });
      this.emitFile({ type: 'asset', fileName: RELEASES, source: releases.join('\n') });
      this.emitFile({ type: 'asset', fileName: STYLES, source: styles?.source ?? '' });
    },
  };
}
