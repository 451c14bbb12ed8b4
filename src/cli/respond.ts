import type { IncomingMessage, ServerResponse } from 'node:http';
import { chooseEncoding, compressed } from './compression.ts';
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
  if (!file) return refuse(response, 404, 'Not found');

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

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}
