import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { atRest, heapOf, instrument, median, respondTo } from './measure.js';

const RUNS = 9;
const SITE = new URL('../../dist/site/', import.meta.url);

export async function newPage(browser) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(instrument);
  return page;
}

async function medians(run, runs = RUNS) {
  const results = [];
  for (let index = 0; index < runs; index++) results.push(await run(index));
  return Object.fromEntries(Object.keys(results[0]).map((key) => [key, median(results.map((result) => result[key]))]));
}

/** A first visit at 1.6 Mbit/s, 150 ms of latency and a quarter of the CPU. Sizes are gzipped, as any host would send. */
export function firstVisit(browser, url) {
  return medians(async () => {
    const page = await newPage(browser);
    const session = await page.context().newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 93_750,
    });
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.goto(url, { waitUntil: 'commit' });
    const { ms, files } = await page.evaluate(async () => {
      const ms = await window.firstTable;
      const arrived = performance.getEntriesByType('resource').filter(({ responseEnd }) => responseEnd <= ms);
      return { ms, files: ['index.html', ...arrived.map(({ name }) => new URL(name).pathname.slice(1))] };
    });
    await page.close();
    return {
      ms,
      kB: files.reduce((total, file) => total + gzipSync(readFileSync(new URL(file, SITE))).length, 0) / 1000,
    };
  });
}

/** Filter, weight and sort on the Leaderboard and the Benchmarks page. `group` names a category. */
export async function interactions(page, group) {
  const home = new URL(page.url()).hash.replace(/^#\/\w+/, '');
  const results = {};
  for (const name of ['leaderboard', 'benchmarks']) {
    const reset = () => page.evaluate((hash) => Object.assign(location, { hash }) && null, `#/${name}${home}`);
    const inputs = {
      filter: page.getByRole('complementary').getByLabel(group.name),
      weight: (hash) => `${hash}&weights=${group.id}:9`,
      sort: page.locator('main table th.figure button').nth(2),
    };
    for (const [kind, input] of Object.entries(inputs)) {
      results[`${name} ${kind}`] = await medians(async () => {
        await reset();
        return respondTo(page, input);
      });
    }
    await reset();
  }
  return { ...results, heap: await heapOf(page) };
}

/** Made-up scores: a row a benchmark, in five categories, and a column a model. */
function generatedTable(models, benchmarks) {
  let state = 1;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const skills = Array.from({ length: models }, random);
  const rows = Array.from({ length: benchmarks }, (_, row) => [
    `Task ${row}`,
    `Group ${row % 5}`,
    '0 to 1',
    ...skills.map((skill) => (0.4 * skill + 0.6 * random()).toFixed(4)),
  ]);
  return [['Benchmark', 'Category', 'Scale', ...skills.map((_, model) => `Model ${model}`)], ...rows].join('\n');
}

/** From choosing the file, through the preview, to the painted leaderboard. Leaves the last page open. */
export async function importing(browser, url, models, benchmarks) {
  const file = { name: 'generated.csv', mimeType: 'text/csv', buffer: Buffer.from(generatedTable(models, benchmarks)) };
  let page;
  const { ms } = await medians(async () => {
    await page?.close();
    page = await newPage(browser);
    await page.goto(`${url}#/import`);
    await atRest(page);
    await page.evaluate(() => {
      const started = new Promise((resolve) =>
        addEventListener('change', (event) => resolve(event.timeStamp), { capture: true, once: true }),
      );
      const confirm = () =>
        [...document.querySelectorAll('button:enabled')].find(({ textContent }) =>
          textContent.startsWith('Import and'),
        );
      untilPainted(confirm).then(() => confirm().click());
      window.response = Promise.all([started, window.firstTable]).then(([start, end]) => end - start);
    });
    await page.getByLabel('Result files').setInputFiles(file);
    return { ms: await page.evaluate(() => window.response) };
  }, 3);
  return { ms, page };
}

/** The longest that the main thread is busy while each page opens. */
export async function longestTask(page) {
  let longest = { ms: 0, name: 'none over 50 ms' };
  for (const link of await page.getByRole('navigation').getByRole('link').all()) {
    await page.evaluate(() => window.longTasks.splice(0));
    await link.click();
    await atRest(page);
    const ms = await page.evaluate(() => Math.max(0, ...window.longTasks));
    if (ms > longest.ms) longest = { ms, name: await link.innerText() };
  }
  return longest;
}

/** Until the Robustness page has ranked again without each benchmark and each model. One run. */
export async function leavingEachOut(page) {
  await page.getByRole('navigation').getByRole('link', { name: 'Robustness' }).click();
  const started = Date.now();
  await page.waitForFunction(
    () => document.querySelector('.upsets') && !document.body.textContent.includes('Ranking again'),
  );
  return Date.now() - started;
}
