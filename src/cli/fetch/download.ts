import { setTimeout as pause } from 'node:timers/promises';
import { type Dispatcher, fetch, type Response } from 'undici';
import { getOrCompute } from '../../domain/collections.ts';
import { InputError, inputError } from '../../import/input-error.ts';
import { LIMITS } from '../../import/limits.ts';
import { isWebAddress } from '../../import/names.ts';
import { counted } from '../../text/format.ts';
import type { Notify } from '../messages.ts';
import { agentFor, proxyVariable } from './proxy.ts';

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

export interface Download {
  /** Where the redirects ended. */
  url: URL;
  text: string;
}

export interface Downloader {
  get(url: URL): Promise<Download>;
  close(): Promise<void>;
}

/** The server answered, and will not give this address. */
export class Refusal extends InputError {}

/** The server answered, and may do better in a while. */
class Busy extends Error {
  /** How long it asked us to wait. */
  pauseMs: number;

  constructor({ status, headers }: Response) {
    const retryAfter = headers.get('retry-after') ?? '';
    const pauseMs = (/^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now()) || 0;
    super(
      `the server is busy or failing (${status})${pauseMs > 0 ? `, and asks for a pause of ${seconds(pauseMs)}` : ''}.`,
    );
    this.pauseMs = pauseMs;
  }
}

const REDIRECTS = [301, 302, 303, 307, 308];

export function downloader(bounds: Bounds, notify: Notify): Downloader {
  const agents = new Map<string, Dispatcher>();
  const dispatcherFor = (url: URL): Dispatcher =>
    getOrCompute(agents, url.protocol, (protocol) => agentFor(protocol, bounds.silenceMs));
  return {
    // Not undici's RetryAgent: in version 6 it can hang on resuming a cut file, and ignores a date in Retry-After.
    async get(url) {
      for (let attempt = 1; ; attempt++) {
        try {
          return await follow(url, dispatcherFor, bounds);
        } catch (error) {
          if (error instanceof InputError) throw error;
          const { cause, mayPass } = diagnosis(error, url, bounds);
          const pauseMs = Math.max(error instanceof Busy ? error.pauseMs : 0, bounds.firstPauseMs * 2 ** (attempt - 1));
          if (!mayPass || attempt >= bounds.attempts || pauseMs > bounds.longestPauseMs)
            throw inputError({ file: shown(url) }, cause);
          notify(`Trying again (${attempt + 1} of ${bounds.attempts}): ${cause}`);
          await pause(pauseMs);
        }
      }
    },
    close: async () => void (await Promise.all(Array.from(agents.values(), (agent) => agent.destroy()))),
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
async function follow(start: URL, dispatcherFor: (url: URL) => Dispatcher, bounds: Bounds): Promise<Download> {
  const signal = AbortSignal.timeout(bounds.wholeFileMs);
  const headers = { 'user-agent': 'medhelm-explorer' };
  let url = start;
  for (let redirects = 0; redirects <= bounds.redirects; redirects++) {
    const response = await fetch(url, { dispatcher: dispatcherFor(url), signal, headers, redirect: 'manual' });
    if (response.ok) return { url, text: await boundedText(response, url, bounds) };
    await response.body?.cancel();
    const location = response.headers.get('location');
    if (!location || !REDIRECTS.includes(response.status)) throw statusFault(response, url);
    url = onward(url, location);
  }
  throw inputError({ file: shown(start) }, `it redirects more than ${bounds.redirects} times.`);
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

function statusFault(response: Response, url: URL): Error {
  const { status } = response;
  if (status >= 500 || status === 408 || status === 429) return new Busy(response);
  const cause = [404, 410].includes(status) ? 'there is nothing at this address' : 'the server refused to give it';
  return new Refusal(`${shown(url)}: ${cause} (${status}).`);
}

function seconds(ms: number): string {
  return counted(Math.ceil(ms / 1000), 'second');
}

function diagnosis(error: unknown, url: URL, bounds: Bounds): { cause: string; mayPass: boolean } {
  if (error instanceof Busy) return { cause: error.message, mayPass: true };
  let root = error as NodeJS.ErrnoException;
  while (root.cause instanceof Error) root = root.cause;
  const code = String(root.code ?? root.message);
  const proxy = proxyVariable(url.protocol);
  const route = proxy.value ? ` ${proxy.name} names a proxy; NO_PROXY lists the hosts to reach without it.` : '';
  const lasting = (cause: string): ReturnType<typeof diagnosis> => ({ cause, mayPass: false });

  const proxyStatus = /^Proxy response \((\d+)\)/.exec(root.message)?.[1];
  if (proxyStatus) return lasting(`the proxy refused the connection (${proxyStatus}).${route}`);
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code))
    return lasting(`its certificate is not trusted (${code}). NODE_EXTRA_CA_CERTS can name your organization’s own.`);
  if (code === 'ENOTFOUND') return lasting(`the host’s name was not found.${route}`);
  if (code === 'ECONNREFUSED') return lasting(`the connection was refused.${route}`);
  if (root.name === 'TimeoutError')
    return { cause: `it took more than ${seconds(bounds.wholeFileMs)} to download.`, mayPass: true };
  if (/TIMEOUT|ETIMEDOUT/.test(code))
    return { cause: `there was no answer for ${seconds(bounds.silenceMs)}.${route}`, mayPass: true };
  if (/SOCKET|ECONNRESET|EPIPE|CONTENT_LENGTH/.test(code))
    return { cause: 'the connection was cut before the file was whole.', mayPass: true };
  return { cause: `it could not be downloaded (${code}).${route}`, mayPass: code === 'EAI_AGAIN' };
}
