import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, lstat, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import writeWhole from 'write-file-atomic';
import { InputError } from '../import/input-error.ts';
import { publishedNames } from '../saved/published-names.ts';
import type { Saved } from '../saved/saved-file.ts';
import { type Flags, usageError } from './arguments.ts';
import type { Notify } from './messages.ts';
import { builtInOf, idsBuiltInto, PAGE, withBuiltIn } from './site-page.ts';

/** Lists what this command wrote, which is all that it may later replace or remove. */
const MANIFEST = '.medhelm-explorer-files';

const CAUSES: Record<string, string> = {
  ENOTDIR: 'a file is in the way',
  EEXIST: 'a file is in the way',
  ENOSPC: 'the disk is full',
};

/** Returns the path of the page that it wrote. */
export async function site(paths: readonly string[], flags: Flags, built: string, notify: Notify): Promise<string> {
  const { out } = flags;
  if (!out) throw usageError('site needs --out DIR, the folder to write to.');
  let files = await builtFiles(built);
  let results: Saved[];
  if (flags.about === undefined) {
    const builtIn = await builtInOf(paths, flags, notify);
    const former = idsBuiltInto(await readFile(join(out, PAGE), 'utf8').catch(() => ''));
    files.set(PAGE, Buffer.from(withBuiltIn(String(files.get(PAGE)), builtIn, former)));
    results = builtIn.results;
  } else {
    const own = await (await import('./publication.ts')).publicationOf(paths, flags, notify);
    files = await (await import('./publisher-site.ts')).publisherSite(files, own.publication);
    results = own.results;
  }

  try {
    await replaceSite(out, files);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const cause = CAUSES[code] ?? `the system refused (${code})`;
    throw new InputError(`The site could not be written to ${out}: ${cause}.`);
  }
  if (results.length > 0)
    notify(
      'Anyone who can open this site can read your scores and these names. Before you publish it, check that none is a patient’s.',
    );
  for (const { kind, names } of publishedNames(results)) notify(`  ${kind}: ${names.join(' · ')}`);
  return join(out, PAGE);
}

async function builtFiles(directory: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const name of await readdir(directory, { recursive: true }).catch(() => [])) {
    const path = join(directory, name);
    if ((await stat(path)).isFile()) files.set(name.replaceAll(sep, '/'), await readFile(path));
  }
  if (!files.has(PAGE)) throw new InputError(`There is no built site to copy in ${directory}.`);
  return files;
}

async function replaceSite(out: string, files: ReadonlyMap<string, Buffer>): Promise<void> {
  const manifest = join(out, MANIFEST);
  const listed = (await readFile(manifest, 'utf8').catch(() => '')).split(/\r?\n/);
  const ours = new Set(listed.filter((name) => resolve(out, name).startsWith(resolve(out) + sep)));
  for (const name of files.keys()) {
    if (!ours.has(name) && (await lstat(join(out, name)).catch(() => undefined)))
      throw new InputError(
        `${join(out, name)} is not from an earlier site, and would be overwritten. Choose another --out.`,
      );
  }

  // Listed before they are written, so that a run which is cut short can be repeated.
  await mkdir(out, { recursive: true });
  await writeWhole(manifest, [...new Set([...ours, ...files.keys()])].join('\n'));
  // Until the page is replaced, last of all, the earlier one still has every file that it needs.
  for (const [name, content] of files) {
    await mkdir(dirname(join(out, name)), { recursive: true });
    if (name !== PAGE) await writeWhole(join(out, name), content);
  }
  await writePage(out, files.get(PAGE) as Buffer);
  for (const name of ours) if (!files.has(name)) await rm(join(out, name), { force: true });
  await writeWhole(manifest, [...files.keys()].join('\n'));
}

const REMOVE_WHEN_ORPHANED = "process.stdin.resume().on('close', () => fs.rmSync(process.argv[1], { force: true }))";

/**
 * The page's draft holds the results, and a killed process cannot remove it. So a second process waits to, and the
 * manifest lists it for the next build in case the whole machine stops.
 */
async function writePage(out: string, page: Buffer): Promise<void> {
  let sweeper: ChildProcess | undefined;
  async function tmpfileCreated(draft: string): Promise<void> {
    const args = ['--eval', REMOVE_WHEN_ORPHANED, resolve(draft)];
    sweeper = spawn(process.execPath, args, { detached: true, windowsHide: true, stdio: ['pipe', 'ignore', 'ignore'] });
    await once(sweeper, 'spawn');
    await appendFile(join(out, MANIFEST), `\n${basename(draft)}`);
  }
  await writeWhole(join(out, PAGE), page, { tmpfileCreated }).finally(() => sweeper?.kill());
}
