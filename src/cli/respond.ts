import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { unescape as decode } from 'node:querystring';
import compression from '@polka/compression';
import sirv from 'sirv';
import { PAGES } from '../view/view.ts';

export const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/i;
const HASHED_NAME = /\/assets\/[^/]+-[\w-]{8}\.\w+$/;

export interface Hosting {
  directory: string;
  /** Sent in place of the folder's own page. */
  page?: string;
  /** Answers only to this machine's own names, so that a web site cannot read it by pointing its name here. */
  isPrivate?: boolean;
}

export function responder({ directory, page, isPrivate }: Hosting): RequestListener {
  const compress = compression({ brotli: true, level: 6 });
  // With `dev`, sirv looks at the disk for each request, so a rebuild of the folder does not stop the server.
  const sendFile = sirv(directory, {
    dev: true,
    brotli: true,
    etag: true,
    onNoMatch: notFound,
    setHeaders(response, path) {
      if (HASHED_NAME.test(path)) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    },
  });

  return (request, response) => {
    const name = (request.headers.host ?? '').replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
    if (isPrivate && !LOOPBACK.test(name))
      return refuse(
        response,
        403,
        'These results are served to localhost only. To share them, use --host, or the site command.',
      );
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    response.setHeader('Vary', 'Accept-Encoding');
    // The page never asks for a range, and sirv throws on one that runs backwards.
    delete request.headers.range;
    compress(request, response, () => {
      if (page === undefined || !/^\/+(index(\.html)?)?(\?|$)/.test(request.url ?? '')) sendFile(request, response);
      else
        response.writeHead(200, { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': 'no-cache' }).end(page);
    });
  };
}

/** Mail and chat programs drop or encode a link's #, and sometimes encode all that follows it. */
function notFound({ url = '' }: IncomingMessage, response: ServerResponse): void {
  const [, name, query = ''] =
    /^\/(?:index\.html)?(?:%(?:25)?23)?(?:\/|%2F)?([a-z]+)\/?((?:\?|%3F).*)?$/i.exec(url) ?? [];
  if (!PAGES.some((page) => page === name)) refuse(response, 404, 'Not found');
  else {
    const { hash } = new URL(`#/${name}${query.startsWith('%') ? decode(query) : query}`, 'http://localhost');
    response.writeHead(302, { Location: `/${hash}` }).end();
  }
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}
