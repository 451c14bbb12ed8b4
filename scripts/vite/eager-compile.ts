import type { Plugin } from 'vite';

/**
 * Asks the browser to compile the entry in the background while it downloads, rather than function by
 * function as the page draws. The hint counts only as the file's first line, so it goes in last.
 */
export function eagerCompile(): Plugin {
  return {
    name: 'eager-compile',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
