import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeWhole from 'write-file-atomic';
import { loadMainReleases } from '../../catalog/catalog.ts';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { checkAgainstPublished } from '../../domain/ranking/published.ts';
import type { Release } from '../../domain/release/release.ts';
import { figuresFor } from '../../explorer/explorer.ts';
import { readHelmSite } from '../../hosted/helm-site.ts';
import { itemCounts } from '../../hosted/hosted-benchmark.ts';
import { hostedText } from '../../hosted/hosted-file.ts';
import { hostedRelease } from '../../hosted/hosted-release.ts';
import { InputError } from '../../import/input-error.ts';
import { counted, formatFigure, listed } from '../../text/format.ts';
import { usageError } from '../arguments.ts';
import type { Notify } from '../messages.ts';
import { BOUNDS, type Bounds, downloader } from './download.ts';
import { locate } from './locate.ts';

/** Writes a hosted HELM leaderboard to one release file, and returns its path. Nothing is written unless all is read. */
export async function fetchRelease(
  addresses: readonly string[],
  out: string | undefined,
  notify: Notify,
  bounds: Bounds = BOUNDS,
): Promise<string> {
  const [address] = addresses;
  if (!address || addresses.length > 1) throw usageError('fetch needs one URL, the address of a HELM leaderboard.');
  if (!out) throw usageError('fetch needs --out FILE, the file to write.');
  await checkDestination(out);

  const { file, leftOut } = await readHelmSite(await locate(address, downloader(bounds, notify), notify));
  const release = hostedRelease(file, await loadMainReleases());
  await writeWhole(out, hostedText(file)).catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(`${out} could not be written: the system refused (${code}).`);
  });

  notify(`${file.name}: ${counted(file.models.length, 'model')} on ${counted(file.benchmarks.length, 'benchmark')}.`);
  if (leftOut.length > 0) notify(`Left out ${listed(leftOut)}: the site does not say whether higher is better.`);
  const mixed = file.benchmarks.filter((one) => itemCounts(one).length > 1).map(({ name }) => name);
  if (mixed.length > 0) notify(`Models were run on different numbers of cases on ${listed(mixed)}.`);
  notify(agreement(release));
  notify(`To open it: medhelm-explorer serve ${/^[\w./\\:-]+$/.test(out) ? out : `"${out}"`}`);
  return out;
}

/** Writing replaces whatever has the name, so that must be a plain file or nothing. */
async function checkDestination(out: string): Promise<void> {
  const [existing, folder] = await Promise.all([out, dirname(out)].map((path) => stat(path).catch(() => undefined)));
  if (out === '-' || (existing && !existing.isFile()))
    throw new InputError(`--out must name a file, and ${out} is not one.`);
  if (!folder?.isDirectory()) throw new InputError(`${out} cannot be written: there is no folder ${dirname(out)}.`);
}

function agreement(release: Release): string {
  const { standings } = figuresFor(release, DEFAULT_CRITERIA);
  const { compared, differences } = checkAgainstPublished(release.published, standings);
  if (compared === 0) return 'The site gives no overall figure to check ours against.';
  if (differences.length === 0)
    return `Recomputed, and matches the site on ${compared} of ${counted(compared, 'overall figure')}.`;
  const gap = formatFigure(Math.max(...differences.map((one) => one.gap)), 4);
  const names = listed([...new Set(differences.map(({ model }) => model.name))]);
  return `Our figures differ from the site’s by up to ${gap}, for ${names}. ${differences[0]?.note ?? ''}`.trim();
}
