import axe from 'axe-core';
import { expect, test } from 'vitest';
import { PAGES } from '../../src/view/view.ts';
import { describeInBrowser } from './harness.ts';
import { button, PHONE, settled } from './reading.ts';

async function show(page, fragment) {
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        location.hash = hash;
        requestAnimationFrame(() => setTimeout(resolve));
      }),
    fragment,
  );
  await settled(page);
}

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }),
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${page.url()} ${id}: ${html}`));
}

/** The buttons in sight that name a retired model and do not say so. */
function unmarked(region) {
  return region
    .locator('.name-button', { hasText: /^(o3-mini|Claude 3.5 Sonnet)$/ })
    .evaluateAll((names) =>
      names
        .filter(({ parentElement }) => !parentElement.textContent.includes('Retired'))
        .map(({ outerHTML }) => outerHTML),
    );
}

const AWKWARD_VIEWS = [
  'release=medhelm-v4&spread=show',
  'release=meds-bench',
  'release=bridge-few-shot&language=spanish',
  'release=vals-2026-10',
  'release=patient-agent-bench',
  'release=healthbench-psych',
  'access=',
  'models=',
  'models=deepseek-r1',
  'models=deepseek-r1&rank=macro-average',
  'benchmarks=shc_sequoia_med&models=deepseek-r1,o3-mini-2025-01-31',
  'release=meds-bench&models=gpt-3.5,qwen-1.5',
  'release=meds-bench&missing=complete',
];

describeInBrowser('every page', (site) => {
  test.each(['light', 'dark'])(
    'passes axe in the %s theme, and sets its own title',
    { timeout: 240_000 },
    async (colorScheme) => {
      const page = await site.open('', { colorScheme });
      const titles = new Set();
      for (const name of PAGES) {
        await show(page, `#/${name}?exclude=clear`);
        titles.add(await page.title());
        expect(await page.locator('main').innerText(), name).not.toMatch(/Could not (load|show)/);
        expect(await violations(page)).toEqual([]);
      }
      expect(titles.size).toBe(PAGES.length);
      for (const fragment of [
        '#/coverage?search=referral&focus=messaging&access=public&x',
        '#/benchmarks?release=bridge-zero-shot',
        '#/coverage?search=scribe',
        '#/leaderboard?release=chi-bench&card=models:search',
      ]) {
        await show(page, fragment);
        expect(await violations(page)).toEqual([]);
      }
    },
  );

  test.each(['light', 'dark'])(
    'passes axe with each dialog and menu open in the %s theme',
    { timeout: 120_000 },
    async (colorScheme) => {
      const page = await site.open('', { colorScheme, ...PHONE });
      await button(page, 'known problems').click();
      expect(await violations(page)).toEqual([]);
      await page.keyboard.press('Escape');
      await button(page, 'Export: Leaderboard').click();
      expect(await violations(page)).toEqual([]);
      await page.keyboard.press('Escape');
      await button(page, 'Filters').click();
      await page.getByRole('dialog').locator('summary').first().waitFor();
      for (const summary of await page.getByRole('dialog').locator('summary').all()) await summary.click();
      expect(await violations(page)).toEqual([]);
      await page.keyboard.press('Escape');
      for (const card of ['ehrshot', 'deepseek-r1']) {
        await show(page, `#/leaderboard?card=${card}`);
        await page.getByRole('dialog').getByRole('table').first().waitFor();
        expect(await violations(page)).toEqual([]);
      }
    },
  );

  test.each(AWKWARD_VIEWS)('shows no NaN, no error and no sideways scroll at 360 px with %s', async (parameters) => {
    const page = await site.open('', PHONE);
    for (const name of PAGES) {
      await show(page, `#/${name}?${parameters}`);
      expect(await page.locator('body').innerHTML(), name).not.toMatch(
        /NaN|undefined|Infinity|\[object|Could not (load|show)|Ignored in/,
      );
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(360);
    }
  });

  test.each([
    'release=medhelm-paper',
    'release=medhelm-v4&jobs=visit-notes',
    'benchmarks=medcalc_bench&compare=deepseek-r1,o3-mini-2025-01-31,claude-3-5-sonnet-20241022',
  ])('marks a retired model wherever it names one, with %s', async (parameters) => {
    const page = await site.open();
    for (const name of PAGES) {
      await show(page, `#/${name}?${parameters}`);
      expect.soft(await unmarked(page.locator('main')), name).toEqual([]);
    }
    for (const card of ['aci_bench', 'deepseek-r1']) {
      await show(page, `#/leaderboard?${parameters}&card=${card}`);
      await page.getByRole('dialog').getByRole('heading').nth(1).waitFor();
      expect.soft(await unmarked(page.getByRole('dialog')), card).toEqual([]);
    }
  });

  test('with text at 200% on a phone, nothing scrolls sideways', async () => {
    const page = await site.open('', PHONE);
    await page.evaluate(() => Object.assign(document.documentElement.style, { fontSize: '200%' }) && null);
    for (const name of [...PAGES, 'coverage?search=scribe', 'decide?jobs=visit-notes']) {
      await show(page, `#/${name}`);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(360);
    }
  });

  test('fits at 200% zoom, and nothing moves by itself', async () => {
    const page = await site.open('', {
      viewport: { width: 640, height: 400 },
      deviceScaleFactor: 2,
      reducedMotion: 'reduce',
    });
    for (const name of PAGES) {
      await show(page, `#/${name}`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(640);
      expect(
        await page.evaluate(
          () => document.getAnimations().filter(({ timeline }) => timeline === document.timeline).length,
        ),
      ).toBe(0);
    }
  });
});
