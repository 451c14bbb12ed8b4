import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { PAGES } from '../view/view.ts';
import type { SiteFile } from './site-files.ts';

export async function respond(
  files: ReadonlyMap<string, SiteFile>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Referrer-Policy', 'no-referrer');
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    return refuse(response, 405, 'Method not allowed');
  }
  const path = pathOf(request.url ?? '/');
  if (path === undefined) return refuse(response, 400, 'Bad request');
  const file = files.get(path.endsWith('/') ? `${path}index.html` : path);
  if (!file) {
    const fragment = lostFragment(request.url ?? '');
    return fragment
      ? void response.writeHead(302, { Location: `/${fragment}` }).end()
      : refuse(response, 404, 'Not found');
  }

  response.setHeader('Cache-Control', file.isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache');
  response.setHeader('ETag', file.etag);
  response.setHeader('Vary', 'Accept-Encoding');
  if (request.headers['if-none-match']?.includes(file.etag)) return void response.writeHead(304).end();

  const isText = file.type.includes('charset');
  const encoding = isText ? chooseEncoding(request.headers['accept-encoding']) : undefined;
  const body = encoding ? await compressed(file.body, encoding) : file.body;
  if (encoding) response.setHeader('Content-Encoding', encoding);
  // Node leaves the body out of its answer to HEAD.
  response.writeHead(200, { 'Content-Type': file.type, 'Content-Length': body.length }).end(body);
}

function pathOf(target: string): string | undefined {
  try {
    return decodeURIComponent(target.split('?')[0] ?? '');
  } catch {
    return undefined;
  }
}

/** Mail and chat programs drop or encode a link's #, and sometimes encode all that follows it. */
function lostFragment(target: string): string | undefined {
  const [, name, query = ''] =
    /^\/(?:index\.html)?(?:%(?:25)?23)?(?:\/|%2F)?([a-z]+)\/?((?:\?|%3F).*)?$/i.exec(target) ?? [];
  if (!PAGES.some((page) => page === name)) return undefined;
  return new URL(`#/${name}${query.startsWith('%') ? decodeURIComponent(query) : query}`, 'http://localhost').hash;
}

export function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}

/** Brotli's top level saves a tenth more, but takes a second on a large chunk, which no visitor should wait for. */
const BROTLI = { quick: 9, best: 11 };

function brotli(body: Buffer, quality: number): Promise<Buffer> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_SIZE_HINT]: body.length };
  return promisify(brotliCompress)(body, { params });
}

const COMPRESSORS = {
  br: (body: Buffer): Promise<Buffer> => brotli(body, BROTLI.quick),
  gzip: (body: Buffer): Promise<Buffer> => promisify(gzip)(body, { level: constants.Z_BEST_COMPRESSION }),
};

type Encoding = keyof typeof COMPRESSORS;

const cache: Record<Encoding, WeakMap<Buffer, Promise<Buffer>>> = { br: new WeakMap(), gzip: new WeakMap() };

/** The smallest encoding that an Accept-Encoding header allows. */
function chooseEncoding(header = ''): Encoding | undefined {
  const accepted = header
    .toLowerCase()
    .split(',')
    .filter((item) => !/;\s*q=0(\.0*)?\s*$/.test(item))
    .map((item) => item.split(';')[0]?.trim());
  return (Object.keys(COMPRESSORS) as Encoding[]).find((encoding) => accepted.includes(encoding));
}

/** Packs these as tightly as can be, one at a time. Until a file is done it is sent at the quick level. */
export async function packTightly(bodies: readonly Buffer[]): Promise<void> {
  for (const body of bodies) cache.br.set(body, Promise.resolve(await brotli(body, BROTLI.best)));
}

function compressed(body: Buffer, encoding: Encoding): Promise<Buffer> {
  const result = cache[encoding].get(body) ?? COMPRESSORS[encoding](body);
  cache[encoding].set(body, result);
  return result;
}
