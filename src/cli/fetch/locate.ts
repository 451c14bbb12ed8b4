import type { Site } from '../../hosted/helm-site.ts';
import { parseJson } from '../../import/files/json.ts';
import { InputError, inputError, quoted } from '../../import/input-error.ts';
import { isWebAddress } from '../../import/names.ts';
import { formatCount } from '../../text/format.ts';
import type { Notify } from '../messages.ts';
import { type Download, type Downloader, onward, Refusal, shown } from './download.ts';

/** An address as copied from a browser, which may leave out the scheme, and the group that it shows. */
export function readAddress(address: string): { page: URL; group?: string } {
  const typed = address.trim();
  const scheme = /^(localhost|127\.0\.0\.1|\[::1\])([:/]|$)/.test(typed) ? 'http' : 'https';
  const whole = /^(?:[\w-]+(?:\.[\w-]+)+|localhost|\[::1\])(:\d+)?([/?#]|$)/.test(typed)
    ? `${scheme}://${typed}`
    : typed;
  if (!isWebAddress(whole))
    throw new InputError(`${quoted(typed)} is not a web address. Give the leaderboard’s, as your browser shows it.`);
  const url = new URL(whole);
  if (url.username || url.password)
    throw new InputError('The address holds a name or a password, which fetch does not send.');
  const group =
    /^#\/(?:leaderboard|groups)\/([\w.-]+)/.exec(url.hash)?.[1] ?? url.searchParams.get('group') ?? undefined;
  // A last part such as "v6.0.0" is a folder too.
  const path = url.pathname.replace(/\/config\.js$/, '/').replace(/(?<!\/|\.html?)$/, '/');
  return { page: new URL(url.origin + path), group };
}

/** Finds the summaries as the leaderboard's own page does, through its `config.js`. */
export async function locate(typed: string, get: Downloader, notify: Notify): Promise<Site> {
  const { page: address, group } = readAddress(typed);
  notify(`Reading ${shown(address)}`);
  // A copy of the site may lack its page, and still have all that is needed.
  const opened = (url: URL): Promise<Download> =>
    get(url).catch((error: unknown) => (error instanceof Refusal ? { url, text: '' } : Promise.reject(error)));
  let page = await opened(address);
  const forward = /<meta\s[^<>]{0,200}?content=["']?\d+; *url=["']?([^"'>\s]+)/i.exec(page.text)?.[1];
  if (forward) page = await opened(onward(page.url, forward));

  const script = /<script\s[^<>]{0,200}?src=["']((?:[^"'<>]{0,500}\/)?config\.js)["'?]/i.exec(page.text)?.[1];
  const config = await get(onward(page.url, script ?? 'config.js')).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw new InputError(`${error.message} A HELM leaderboard has this file beside its page: check the address.`);
  });
  const settings = assignments(config.text);
  const [base, release, suite] = ['BENCHMARK_OUTPUT_BASE_URL', 'RELEASE', 'SUITE'].map((name) => settings.get(name));
  const edition = release || suite;
  if (!base || !edition) {
    const cause = isHtml(config.text)
      ? 'it is a web page, not a leaderboard’s settings'
      : 'it does not say where the results are';
    throw inputError({ file: shown(config.url) }, `${cause}. Check that the address is a HELM leaderboard’s.`);
  }
  const place = `${release ? 'releases' : 'runs'}/${encodeURIComponent(edition)}/`;
  const folder = onward(page.url, `${base.replace(/\/*$/, '')}/${place}`);
  notify(`Its results are in ${shown(folder)}`);

  async function json(path: string): Promise<unknown> {
    const { url, text } = await get(new URL(path, folder));
    const file = shown(url);
    if (isHtml(text))
      throw inputError({ file }, 'it is a web page, not JSON. The site may want a sign-in, or may have moved.');
    notify(`  ${path} (${formatCount(Math.ceil(Buffer.byteLength(text) / 1000))} kB)`);
    return parseJson(text, file);
  }
  return { address: shown(page.url), fetchedOn: new Date().toISOString().slice(0, 10), edition, group, json };
}

function isHtml(text: string): boolean {
  return text.trimStart().startsWith('<');
}

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\x60[^\x60$\\]*\x60`;
const STRING_OR_COMMENT = new RegExp(String.raw`(${STRING})|//.*|/\*[^]*?(?:\*/|$)`, 'g');
const ASSIGNMENT = new RegExp(String.raw`\bwindow\.(\w+)\s*=(?!=)\s*(?:(${STRING})(?!\s*[+.]))?`, 'g');
const LONGEST_SCRIPT = 20_000;

/** The plain strings that a script assigns to `window`, read without running it. The last assignment counts. */
export function assignments(script: string): Map<string, string | undefined> {
  const code = script.slice(0, LONGEST_SCRIPT).replace(STRING_OR_COMMENT, (_, string = ' ') => string);
  return new Map(
    Array.from(code.matchAll(ASSIGNMENT), ([, name = '', string]) => [
      name,
      string?.slice(1, -1).replace(/\\(.)/g, '$1'),
    ]),
  );
}
