import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { command, folderWith } from '../cli/command.ts';
import { describeInBrowser, SITE } from './harness.ts';
import { heading, leaderboard } from './reading.ts';

describeInBrowser('the opening view', (site) => {
  /** A page whose scripts are held back until `release` is called. */
  async function openWithoutScripts(fragment) {
    const page = await site.open('third-party-licences.md');
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.route('**/*.js', (route) => held.then(() => route.continue()));
    await page.goto(site.url() + fragment, { waitUntil: 'commit' });
    await page.locator('.boot').waitFor({ state: 'attached' });
    return { page, release, asked };
  }

  test('is in the HTML, and does not move when the app takes over', async () => {
    const { page, release } = await openWithoutScripts('');
    await heading(page, 'DeepSeek R1 is narrowly first');
    const before = await leaderboard(page).boundingBox();
    release();
    await page.locator('.opening-view').waitFor({ state: 'detached' });
    expect(await leaderboard(page).boundingBox()).toEqual(before);
  });

  test.each([
    ['', ['index', 'medhelm-paper'], []],
    ['#/compare?release=medhelm-v4', ['ComparePage', 'medhelm-v4'], ['medhelm-paper', 'DecidePage']],
    ['#/leaderboard?release=bridge-zero-shot', ['bridge-zero-shot', 'VirtualTable'], ['medhelm-paper']],
    ['#/constructor?release=__proto__', ['medhelm-paper'], ['ComparePage']],
  ])('“%s” asks for what it needs before any script has arrived', async (fragment, wanted, unwanted) => {
    const { page, release, asked } = await openWithoutScripts(fragment);
    const named = (names) => names.filter((name) => asked.some((url) => url.includes(`/assets/${name}-`)));
    await expect.poll(() => named(wanted), { timeout: 20_000 }).toEqual(wanted);
    expect(named(unwanted)).toEqual([]);
    release();
    await page.locator('.boot').waitFor({ state: 'detached' });
  });

  test.each(['#/leaderboard?access=public', '#/leaderboard?release=medhelm-v4', '#/decide', '?release=medhelm-v4'])(
    'is never shown for %s',
    async (fragment) => {
      const { page, release } = await openWithoutScripts(fragment);
      expect(await page.locator('body').innerText()).toMatch(/^Loading MedHELM Explorer[^0]*$/);
      release();
    },
  );
});

test('a site with results of its own is written without the opening view', async () => {
  const path = folderWith({ 'ours.csv': 'Model,Triage\nHeron,0.6\nOtter,0.5' });
  await command(['site', path('ours.csv'), '--out', path('site')], SITE);
  expect(readFileSync(join(SITE, 'index.html'), 'utf8')).toContain('0.662');
  expect(readFileSync(path('site/index.html'), 'utf8')).not.toContain('0.662');
});
