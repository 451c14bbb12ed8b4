import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/** Dependencies are bundled, so their licences have to travel with each build. */
export const LICENCE_NOTICES = { fileName: 'third-party-licences.md' };

/**
 * Adds what Vite's own notices miss: packages that only a worker uses, licences that stand in a README, and a
 * dependency whose source a package has copied into a folder of the same name.
 */
export function remainingLicences(): Plugin {
  const modules = new Set<string>();
  const collect = (bundle: Rolldown.OutputBundle): void => {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') for (const id of file.moduleIds) modules.add(id.replaceAll('\\', '/'));
    }
  };
  return {
    name: 'remaining-licences',
    apply: 'build',
    config: () => ({
      worker: { plugins: () => [{ name: 'worker-licences', generateBundle: (_, bundle) => collect(bundle) }] },
    }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const notices = bundle[LICENCE_NOTICES.fileName];
        if (notices?.type !== 'asset') return;
        collect(bundle);
        const folders = [...new Set([...modules].flatMap(packagesIn))].sort();
        // Vite gives a package with no licence file a heading and no text.
        const given = String(notices.source).replace(/^## \S+ - .*\n+(?=## \S+ - |$(?![\s\S]))/gm, '');
        const missing = folders.filter((folder) => !given.includes(`\n## ${manifestOf(folder).name} - `));
        notices.source = [given, ...missing.map(noticeOf)].join('\n');
      },
    },
  };
}

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  dependencies?: Record<string, string>;
}

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** The folders of the packages whose code a module holds. */
function packagesIn(id: string): string[] {
  const [, installed, name, path] = /^([^\0]*\/node_modules)\/((?:@[^/]+\/)?[^/]+)(\/.*)/.exec(id) ?? [];
  if (!installed || !name || !path) return [];
  const folder = join(installed, name);
  const copied = Object.keys(manifestOf(folder).dependencies ?? {}).filter((other) => path.includes(`/${other}/`));
  const placeOf = (other: string): string =>
    [join(folder, 'node_modules', other)].find((nested) => existsSync(nested)) ?? join(installed, other);
  return [folder, ...copied.map(placeOf)];
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = manifestOf(folder);
  const read = (pattern: RegExp): string | undefined => {
    const file = readdirSync(folder).find((entry) => pattern.test(entry));
    return file && readFileSync(join(folder, file), 'utf8');
  };
  const text = read(/^(licen[cs]e|copying)/i) ?? read(/^readme/i)?.match(/^Copyright .*/ms)?.[0];
  // Some packages name their licence and its holder, and ship no text. Other notices in the file give MIT's terms.
  const holder = typeof author === 'string' ? author : author?.name;
  if (!text && license === 'MIT')
    return `## ${name} - ${version} (MIT)\n\n${holder ? `Copyright ${holder}. ` : ''}Under the MIT licence, whose terms stand in full in this file.\n`;
  if (!text) throw new Error(`${name} is bundled, but has no licence text to ship with it.`);
  return `## ${name} - ${version} (${license})\n\n${text.trim()}\n`;
}
