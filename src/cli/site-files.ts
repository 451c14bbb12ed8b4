import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

export interface SiteFile {
  body: Buffer;
  type: string;
  etag: string;
  /** Whether its name carries a hash of its content, so that it never changes. */
  isImmutable: boolean;
}

const TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.csv': 'text/csv; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.ico': 'image/x-icon',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.md': 'text/plain; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
};

const HASHED_NAME = /\/assets\/[^/]+-[\w-]{8}\.\w+$/;

/**
 * Every regular file of a site, by its URL path; dotfiles and symbolic links are left out.
 * Requests are answered from this map alone, so no request's path ever reaches the file system.
 */
export async function readSite(directory: string): Promise<Map<string, SiteFile>> {
  const files = new Map<string, SiteFile>();

  async function visit(folder: string): Promise<void> {
    for (const entry of await readdir(join(directory, folder), { withFileTypes: true })) {
      if (entry.name.startsWith('.')) continue;
      const path = `${folder}/${entry.name}`;
      if (entry.isDirectory()) await visit(path);
      else if (entry.isFile()) files.set(path, siteFile(path, await readFile(join(directory, path))));
    }
  }

  await visit('');
  return files;
}

export function siteFile(path: string, body: Buffer): SiteFile {
  return {
    body,
    type: TYPES[extname(path)] ?? 'application/octet-stream',
    // Weak, because every encoding of the file shares it.
    etag: `W/"${createHash('sha256').update(body).digest('base64url').slice(0, 22)}"`,
    isImmutable: HASHED_NAME.test(path),
  };
}

/** A page with a hospital's results in it can be far too large to pack at the top level. */
const MOST_PACKED_BYTES = 1e6;

/** The page, and each file that it names. */
export function firstDownload(files: ReadonlyMap<string, SiteFile>): Buffer[] {
  const page = String(files.get('/index.html')?.body ?? '');
  return [...files]
    .filter(([path, { isImmutable }]) => path === '/index.html' || (isImmutable && page.includes(path.slice(1))))
    .map(([, { body }]) => body)
    .filter(({ length }) => length <= MOST_PACKED_BYTES)
    .sort((a, b) => b.length - a.length);
}
