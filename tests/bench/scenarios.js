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
    const { ms, live, files } = await page.evaluate(async () => {
      const [ms, live] = await Promise.all([window.firstTable, window.liveTable]);
      const arrived = performance.getEntriesByType('resource').filter(({ responseEnd }) => responseEnd <= live);
      return { ms, live, files: ['index.html', ...arrived.map(({ name }) => new URL(name).pathname.slice(1))] };
    });
    await page.close();
    return {
      ms,
      live,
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
      ...(name === 'leaderboard' && { ranges: (hash) => `${hash}&weights=${group.id}:9&sort=range` }),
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

/** From choosing the file, through the preview, to the painted leaderboard. Leaves the last page open. */
export async function importing(browser, url, file, runs = 3) {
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
      window.response = Promise.all([started, window.liveTable]).then(([start, end]) => end - start);
    });
    await page.getByLabel('Result files').setInputFiles(file);
    return { ms: await page.evaluate(() => window.response) };
  }, runs);
  return { ms, page };
}

const PAGES = [
  ...['benchmarks', 'compare', 'coverage', 'decide', 'import', 'robustness', 'releases', 'method'].map((name) => [
    name,
  ]),
  ['benchmarks', '&columns=usefulness'],
  ['leaderboard'],
];

/** Another page of the release that is open. */
function open(page, name, extra = '') {
  const release = new URLSearchParams(new URL(page.url()).hash.split('?')[1]).get('release');
  return page.evaluate((hash) => Object.assign(location, { hash }) && null, `#/${name}?release=${release}${extra}`);
}

/** From naming another pair of models in the link to their painted verdict. */
export async function pairedComparison(page) {
  await open(page, 'compare');
  await atRest(page);
  await page
    .getByText(/Paired on/)
    .first()
    .waitFor({ state: 'attached' });
  await page.evaluate(() => Object.assign(window, { watched: 'h1' }) && null);
  const { table } = await medians((run) =>
    respondTo(page, (hash) => `${hash.split('&compare')[0]}&compare=model-${2 * run},model-${2 * run + 1}`),
  );
  return table;
}

/** The longest that the main thread is busy while each page opens. */
export async function longestTask(page) {
  let longest = { ms: 0, name: 'none over 50 ms' };
  for (const [name, extra = ''] of PAGES) {
    await page.evaluate(() => window.longTasks.splice(0));
    await open(page, name, extra);
    await atRest(page);
    const ms = await page.evaluate(() => Math.max(0, ...window.longTasks));
    if (ms > longest.ms) longest = { ms, name: name + extra };
  }
  return longest;
}

/** Until the Robustness page has ranked again without each benchmark and each model. One run. */
export async function leavingEachOut(page) {
  await open(page, 'robustness');
  const started = Date.now();
  await page.waitForFunction(
    () => document.querySelector('.upsets') && !document.body.textContent.includes('Ranking again'),
  );
  return Date.now() - started;
}

/** From following the link to the painted table of subsets. */
export async function fewestBenchmarks(browser, url, release) {
  const { ms } = await medians(async () => {
    const page = await newPage(browser);
    await page.goto(`${url}#/leaderboard?release=${release}`);
    await atRest(page);
    const ms = await page.evaluate(async () => {
      const start = performance.now();
      location.hash = location.hash.replace('leaderboard', 'subset');
      return (await untilPainted(() => document.querySelector('table[aria-label*="Each subset"]'))) - start;
    });
    await page.close();
    return { ms };
  }, 3);
  return ms;
}
