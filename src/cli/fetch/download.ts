import { setTimeout as pause } from 'node:timers/promises';
import { type Dispatcher, EnvHttpProxyAgent, fetch, Pool, type Response } from 'undici';
import { InputError, inputError } from '../../import/input-error.ts';
import { LIMITS } from '../../import/limits.ts';
import { isWebAddress } from '../../import/names.ts';
import { counted } from '../../text/format.ts';
import type { Notify } from '../messages.ts';

export const BOUNDS = {
  redirects: 5,
  attempts: 3,
  firstPauseMs: 500,
  longestPauseMs: 60_000,
  silenceMs: 15_000,
  wholeFileMs: 300_000,
  megabytes: LIMITS.megabytes,
};
export type Bounds = typeof BOUNDS;

/** `url` is where the redirects ended. */
export type Download = { url: URL; text: string };
export type Downloader = (url: URL) => Promise<Download>;

/** The server answered, and will not give this address. */
export class Refusal extends InputError {}

interface Failure {
  cause: string;
  /** How long to wait at least. Undefined where trying again would not help. */
  waitMs?: number;
}

const REDIRECTS = [301, 302, 303, 307, 308];

/** Not undici's RetryAgent: in version 6 it hangs on resuming a large file, and ignores a date in Retry-After. */
export function downloader(bounds: Bounds, notify: Notify): Downloader {
  const dispatcher = proxyAgent(bounds.silenceMs);
  return async (url) => {
    for (let attempt = 1; ; attempt++) {
      const outcome = await follow(url, dispatcher, bounds).catch((error: Error) => networkFailure(error, url, bounds));
      if ('text' in outcome) return outcome;
      const pauseMs = Math.max(outcome.waitMs ?? Infinity, bounds.firstPauseMs * 2 ** (attempt - 1));
      if (attempt >= bounds.attempts || pauseMs > bounds.longestPauseMs)
        throw inputError({ file: shown(url) }, outcome.cause);
      notify(`Trying again (${attempt + 1} of ${bounds.attempts}): ${outcome.cause}`);
      await pause(pauseMs);
    }
  };
}

/** An address without its query, which can hold a key. */
export function shown({ origin, pathname }: URL): string {
  return origin + pathname;
}

/** Where one address sends us next. A secure site is never left for an open connection. */
export function onward(from: URL, target: string): URL {
  const url = URL.canParse(target, from) ? new URL(target, from) : undefined;
  if (!url || !isWebAddress(url.href) || url.username || url.password)
    throw inputError({ file: shown(from) }, 'it points to something that is not a plain web address.');
  if (from.protocol === 'https:' && url.protocol !== 'https:')
    throw inputError({ file: shown(from) }, `it points to ${shown(url)}, which is not secure.`);
  return url;
}

/** Redirects are followed here, so that each is checked. */
async function follow(start: URL, dispatcher: Dispatcher, bounds: Bounds): Promise<Download | Failure> {
  const signal = AbortSignal.timeout(bounds.wholeFileMs);
  const headers = { 'user-agent': 'medhelm-explorer' };
  let url = start;
  for (let redirects = 0; redirects <= bounds.redirects; redirects++) {
    const response = await fetch(url, { dispatcher, signal, headers, redirect: 'manual' });
    if (response.ok) return { url, text: await boundedText(response, url, bounds) };
    await response.body?.cancel();
    const location = response.headers.get('location');
    if (!location || !REDIRECTS.includes(response.status)) return statusFailure(response, url);
    url = onward(url, location);
  }
  return { cause: `it redirects more than ${bounds.redirects} times.` };
}

/** Counts what arrives after decompression, since a declared length need not be true. */
async function boundedText({ body }: Response, url: URL, { megabytes }: Bounds): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > megabytes * 1e6)
      throw inputError({ file: shown(url) }, `it is over ${megabytes} MB, which is the limit.`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function statusFailure({ status, headers }: Response, url: URL): Failure {
  if (status < 500 && status !== 408 && status !== 429) {
    const cause = [404, 410].includes(status) ? 'there is nothing at this address' : 'the server refused to give it';
    throw new Refusal(`${shown(url)}: ${cause} (${status}).`);
  }
  const retryAfter = headers.get('retry-after') ?? '';
  const waitMs = (/^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now()) || 0;
  const request = waitMs > 0 ? `, and asks for a pause of ${seconds(waitMs)}` : '';
  return { cause: `the server is busy or failing (${status})${request}.`, waitMs };
}

function networkFailure(error: Error, url: URL, bounds: Bounds): Failure {
  if (error instanceof InputError) throw error;
  if (error.cause instanceof Error) return networkFailure(error.cause, url, bounds);
  const proxy = variable(url.protocol.replace(':', '_proxy')) ?? variable('http_proxy');
  const route = proxy ? ` ${proxy} names a proxy; NO_PROXY lists the hosts to reach without it.` : '';
  const code = String((error as NodeJS.ErrnoException).code ?? error.message);
  const causes: [sign: RegExp, cause: string, waitMs?: number][] = [
    [/Proxy response/, `the proxy refused the connection ${/\(\d+\)/.exec(error.message)?.[0]}.${route}`],
    [
      /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/,
      `its certificate is not trusted (${code}). NODE_EXTRA_CA_CERTS can name your organization’s own.`,
    ],
    [/ENOTFOUND/, `the host’s name was not found.${route}`],
    [/ECONNREFUSED/, `the connection was refused.${route}`],
    [/TIMEOUT|ETIMEDOUT/, `there was no answer for ${seconds(bounds.silenceMs)}.${route}`, 0],
    [/TimeoutError/, `it took more than ${seconds(bounds.wholeFileMs)} to download.`, 0],
    [/SOCKET|ECONNRESET|EPIPE|CONTENT_LENGTH/, 'the connection was cut before the file was whole.', 0],
    [/EAI_AGAIN/, `the host’s name could not be looked up.${route}`, 0],
  ];
  const [, cause = `it could not be downloaded (${code}).${route}`, waitMs] =
    causes.find(([sign]) => sign.test(`${code} ${error}`)) ?? [];
  return { cause, waitMs };
}

function seconds(ms: number): string {
  return counted(Math.ceil(ms / 1000), 'second');
}

/** The variables are read as curl reads them: a proxy needs no scheme, and an exempt host stands for its subdomains too. */
function proxyAgent(silenceMs: number): Dispatcher {
  const [httpProxy, httpsProxy] = ['http_proxy', 'https_proxy'].map(variable).map((name) => {
    const address = name && process.env[name]?.replace(/^(?!.*:\/\/)/, 'http://');
    if (address && !isWebAddress(address))
      throw new InputError(`${name} must be an address such as http://proxy:8080.`);
    return address;
  });
  const noProxy = process.env[variable('no_proxy') ?? '']?.replace(/(?<![^\s,])\w[^\s,]*/g, '$&,.$&');
  const timeouts = { headersTimeout: silenceMs, bodyTimeout: silenceMs };
  const clientFactory = (origin: URL, options: object): Pool => new Pool(origin, { ...options, ...timeouts });
  const options = { httpProxy, httpsProxy, noProxy, clientFactory, ...timeouts };
  // Node would print undici's warning that this agent is experimental.
  process.removeAllListeners('warning');
  return new EnvHttpProxyAgent(options);
}

/** The name of the variable that is set. Its value may hold a password, and is never shown. */
function variable(lowerCase: string): string | undefined {
  return [lowerCase, lowerCase.toUpperCase()].find((name) => process.env[name]);
}
