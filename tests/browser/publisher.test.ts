import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { PAGES } from '../../src/view/view.ts';
import { describeInBrowser } from './harness.ts';

const TITLE = 'WardBench (made-up example)';
let folder: string;

function buildExample(out) {
  folder = out;
  const files = ['examples/publisher/scores.csv', '--about', 'examples/publisher/about.json'];
  execFileSync(process.execPath, ['dist/cli/main.js', 'site', ...files, '--out', out], { stdio: 'pipe' });
}

const ranking = (page) => page.getByRole('table', { name: /^Leaderboard/ });
const started = (page) => page.locator('#root > .shell h1').waitFor();

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

describeInBrowser(
  'The example of a publisher’s site',
  ({ open, url }) => {
    test('shows the same ranking before any script runs, and from a file', async () => {
      const [bare, live] = [await open('', { javaScriptEnabled: false }), await open()];
      const fromFile = await open(pathToFileURL(join(folder, 'index.html')).href);
      await Promise.all([started(live), started(fromFile)]);
      const shown = await ranking(live).textContent();
      expect(shown).toContain('Heron Large');
      expect([await ranking(bare).textContent(), await ranking(fromFile).textContent()]).toEqual([shown, shown]);
      expect([await bare.title(), await live.title()]).toEqual([TITLE, `Leaderboard · ${TITLE}`]);
    });

    test('every address opens their data', async () => {
      const others = ['leaderboard?release=medhelm-paper', 'benchmarks?card=heron-large', 'compare?card=models:search'];
      const page = await open();
      for (const link of [...PAGES.filter((name) => name !== 'pilot'), ...others]) {
        await page.goto(`${url()}#/${link}`);
        await page.reload();
        await started(page);
        await page.waitForLoadState('networkidle');
        const text = await page.locator('body').innerText();
        expect(text, link).toContain(TITLE);
        expect(text, link).not.toMatch(/MedHELM(?! Explorer)|Nature Medicine|BRIDGE|GPT|[Yy]our results|Could not/);
        const links = await page.locator('a[href^="#/"]').evaluateAll((all) => all.map((one) => one.hash));
        expect(links.join(' '), link).not.toMatch(/#\/(decide|releases|rerun|suites)/);
      }
    }, 180_000);

    test('a visitor downloads the scores, and places a model among them', async () => {
      const page = await open();
      await started(page);
      const scores = await downloaded(page, page.getByRole('link', { name: /^Download the scores/ }));
      expect(scores).toContain('Dose check,Medication,public,,200,0 to 1,higher is better,0.805');

      await page.getByRole('link', { name: 'Add your model' }).click();
      const names = scores.match(/^[^,]+(?=,(Notes|Medication),)/gm);
      const buffer = Buffer.from(['Benchmark,Osprey', ...names.map((name) => `${name},0.95`)].join('\n'));
      await page.getByLabel('Result files').setInputFiles({ name: 'ours.csv', mimeType: 'text/csv', buffer });
      await page.getByRole('button', { name: /^Import and/ }).click();
      await page.getByText(`${TITLE} with your results · 6 of 6 benchmarks · 7 of 7 models`).first().waitFor();
      await page.reload();
      await started(page);
      expect(await ranking(page).getByRole('rowheader').first().textContent()).toMatch(/Osprey.*Yours/);
      expect(await ranking(page).getByText('Yours').count()).toBe(1);
    });
  },
  buildExample,
);
