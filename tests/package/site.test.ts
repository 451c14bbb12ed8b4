import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { DEFAULT_RELEASE, RELEASES } from '../../src/catalog/catalog.ts';
import { describeInBrowser, SITE } from '../browser/harness.ts';

const read = (path) => readFileSync(join(SITE, path), 'utf8');

test('the policy comes before any code, and allows no other origin and nothing unsafe', () => {
  const html = read('index.html');
  const { 1: policy, index } = /http-equiv="Content-Security-Policy" content="([^"]+)"/.exec(html);
  expect(index).toBeLessThan(html.search(/<(script|link|style)/));
  expect(policy).toContain("default-src 'none'");
  const sources = policy.split('; ').flatMap((directive) => directive.split(' ').slice(1));
  expect(new Set(sources.filter((source) => !source.startsWith("'sha256-")))).toEqual(
    new Set(["'none'", "'self'", 'data:', 'blob:']),
  );
});

test('the page names the default release’s file, to fetch it beside the entry, and the schema of the data is not shipped', () => {
  expect(read('index.html')).toMatch(new RegExp(`<script>[^<]+assets/${DEFAULT_RELEASE}-[^<]+modulepreload`));
  expect(
    readdirSync(join(SITE, 'assets')).filter((name) => read(`assets/${name}`).includes('The data is invalid')),
  ).toEqual([]);
});

describeInBrowser('the built site', ({ open }) => {
  const ranking = (page) => page.getByRole('table', { name: /^Leaderboard/ });

  test('over HTTP loads one release and none of the fallback for files', async () => {
    const page = await open();
    await ranking(page).waitFor();
    const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const releases = RELEASES.filter(({ id }) => loaded.some((name) => name.includes(`/${id}-`)));
    expect(releases.map(({ id }) => id)).toEqual([DEFAULT_RELEASE]);
    expect(loaded.filter((name) => name.includes('from-file'))).toEqual([]);
  });

  test('opened from a file follows a link, with its styles', async () => {
    const fragment = '#/leaderboard?release=bridge-zero-shot';
    const [served, opened] = [await open(fragment), await open(pathToFileURL(join(SITE, 'index.html')) + fragment)];
    expect(await ranking(opened).getByRole('rowheader').first().textContent()).toContain('gpt-4o-0806');
    const font = (page) => ranking(page).evaluate((table) => getComputedStyle(table).fontFamily);
    await expect.poll(() => font(opened)).toBe(await font(served));
  });
});
