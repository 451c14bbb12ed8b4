import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request, Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants, gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { type Serving, serve } from '../../src/cli/serve.ts';

const host = '127.0.0.1';
const root = mkdtempSync(join(tmpdir(), 'serve-'));
const directory = join(root, 'site');
const SCRIPT = '/assets/index-Ab3_x-9Z.js';
const script = 'console.log("a line that compresses well");\n'.repeat(200);
let site: Serving;

beforeAll(async () => {
  mkdirSync(join(directory, 'assets'), { recursive: true });
  writeFileSync(join(directory, 'index.html'), '<h1>Home</h1>');
  writeFileSync(join(directory, SCRIPT), script);
  writeFileSync(join(directory, 'a picture.png'), 'picture');
  writeFileSync(join(root, 'outside.txt'), 'secret');
  site = await serve({ directory, host, port: 0 });
});

afterAll(async () => {
  await site.close();
  rmSync(root, { recursive: true });
});

/** Unlike fetch, sends the path as it is written and leaves the body encoded. */
function ask(path, options = {}) {
  return new Promise((resolve, reject) => {
    request(site.url, { path, ...options }, async (response) => {
      resolve({
        status: response.statusCode,
        headers: response.headers,
        body: Buffer.concat(await response.toArray()),
      });
    })
      .on('error', reject)
      .end();
  });
}

test('the root is the page, which is checked again on every visit', async () => {
  const { status, headers, body } = await ask('/?from=email');
  expect([status, String(body)]).toEqual([200, '<h1>Home</h1>']);
  expect(headers).toMatchObject({
    'content-type': 'text/html;charset=utf-8',
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
  });
  expect((await ask('/', { headers: { 'if-none-match': headers.etag } })).status).toBe(304);
  expect((await ask(SCRIPT, { headers: { 'if-none-match': headers.etag } })).status).toBe(200);
});

test('a file with a hash in its name is cached for good', async () => {
  expect((await ask(SCRIPT)).headers).toMatchObject({
    'content-type': 'text/javascript',
    'cache-control': 'public, max-age=31536000, immutable',
  });
});

test.each([
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['gzip', 'gzip', gunzipSync],
  ['identity', undefined, (body) => body],
])('a client that accepts "%s" gets %s', async (accepted, encoding, decode) => {
  const { headers, body } = await ask(SCRIPT, { headers: { 'accept-encoding': accepted } });
  expect(headers['content-encoding']).toBe(encoding);
  expect(headers.vary).toBe('Accept-Encoding');
  expect(String(decode(body))).toBe(script);
});

test('a script that the build compressed is sent as it is', async () => {
  const path = '/assets/entry-12345678.js';
  const packed = brotliCompressSync(script, { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } });
  writeFileSync(join(directory, path), script);
  writeFileSync(join(directory, `${path}.br`), packed);
  const { headers, body } = await ask(path, { headers: { 'accept-encoding': 'gzip, br' } });
  expect(headers).toMatchObject({ 'content-encoding': 'br', 'content-type': 'text/javascript' });
  expect(body).toEqual(packed);
  expect(String((await ask(path)).body)).toBe(script);
});

test('an image is found by its encoded name and is not compressed again', async () => {
  const { headers, body } = await ask('/a%20picture.png', { headers: { 'accept-encoding': 'br' } });
  expect([headers['content-type'], String(body)]).toEqual(['image/png', 'picture']);
});

test('HEAD gives the length without the body', async () => {
  const { headers, body } = await ask(SCRIPT, { method: 'HEAD' });
  expect([Number(headers['content-length']), body.length]).toEqual([script.length, 0]);
});

test.each([
  '/../outside.txt',
  '/%2e%2e/outside.txt',
  '/assets/..%2f..%2foutside.txt',
  '/..%5coutside.txt',
  '/100%',
  '/assets/',
  '/index.html%00',
])('%s is not given out', async (path) => {
  expect((await ask(path)).status).toBe(404);
});

test('a range that runs backwards, or a broken link, does not stop the server', async () => {
  expect((await ask(SCRIPT, { headers: { range: 'bytes=9-2' } })).status).toBe(200);
  expect((await ask('/compare%3Fsearch=100%')).status).toBe(302);
});

test('a port that is taken is explained', async () => {
  const port = Number(new URL(site.url).port);
  await expect(serve({ directory, host, port })).rejects.toThrow(`Port ${port} is already in use`);
});

test('with no port given, a second server moves on to a free one', async () => {
  const ports = [];
  for (let count = 0; count < 2; count++) {
    const { url, close } = await serve({ directory, host, port: undefined });
    onTestFinished(close);
    ports.push(Number(new URL(url).port));
  }
  expect(ports[0]).toBeGreaterThanOrEqual(4173);
  expect(ports[1]).toBeGreaterThan(ports[0]);
});

test('a host that is not this machine is explained', async () => {
  const listen = vi.spyOn(Server.prototype, 'listen').mockImplementation(function () {
    queueMicrotask(() => this.emit('error', Object.assign(new Error(), { code: 'ENOTFOUND' })));
    return this;
  });
  onTestFinished(() => listen.mockRestore());
  await expect(serve({ directory, host: 'elsewhere', port: 0 })).rejects.toThrow('Cannot serve on “elsewhere”');
});

test('an empty host, an impossible port and a missing site are explained', async () => {
  await expect(serve({ directory, host: '', port: 0 })).rejects.toThrow('The host is empty');
  await expect(serve({ directory, host, port: 70_000 })).rejects.toThrow('70000 is not a port');
  await expect(serve({ directory: join(root, 'absent'), host, port: 0 })).rejects.toThrow('no built site');
});

test.each([
  '/compare?release=medhelm-v4&search=a%26b',
  '//compare?release=medhelm-v4&search=a%26b',
  '/index.html/compare?release=medhelm-v4&search=a%26b',
  '/%2523/compare?release=medhelm-v4&search=a%26b',
  '/%23/compare?release=medhelm-v4&search=a%26b',
  '/%23%2Fcompare%3Frelease%3Dmedhelm-v4%26search%3Da%2526b',
])('the link %s, which lost its #, is led to its view', async (path) => {
  expect(await ask(path)).toMatchObject({
    status: 302,
    headers: { location: '/#/compare?release=medhelm-v4&search=a%26b' },
  });
});

test('results served to this machine are not given under another site’s name', async () => {
  const own = await serve({ directory, host, port: 0, isPrivate: true });
  onTestFinished(() => own.close());
  const { port } = new URL(own.url);
  const statusAs = async (name) => (await ask('/', { port, headers: { host: `${name}:${port}` } })).status;
  const names = ['localhost', '127.0.0.1', '[::1]', 'other.test', 'localhost.other.test'];
  expect(await Promise.all(names.map(statusAs))).toEqual([200, 200, 200, 403, 403]);
});

test('a page with results in it is sent compressed, in place of the folder’s', async () => {
  const own = await serve({ directory, host, port: 0, page: script });
  onTestFinished(() => own.close());
  for (const path of ['/', '/index.html?from=email']) {
    const { body } = await ask(path, { port: new URL(own.url).port, headers: { 'accept-encoding': 'gzip' } });
    expect(String(gunzipSync(body))).toBe(script);
  }
});
