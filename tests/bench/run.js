// Measures the production build in a real browser and prints each figure beside its target.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../../scripts/browser.js';
import { itemTable, scoreTable, sparseTable } from './generated.js';
import { heapOf } from './measure.js';
import { pilotSteps } from './pilot.js';
import {
  fewestBenchmarks,
  firstVisit,
  importing,
  interactions,
  leavingEachOut,
  longestTask,
  newPage,
  pairedComparison,
} from './scenarios.js';

function report(what, value, unit, target) {
  const verdict = target === undefined ? '' : `${value <= target ? 'meets' : 'MISSES'} ${target}`;
  console.log(
    `  ${what.padEnd(58)}${value.toFixed(unit === 'ms' || unit === '' ? 0 : 1).padStart(7)} ${unit.padEnd(4)}${verdict}`,
  );
}

function reportInteractions({ heap, 'leaderboard ranges': { ranges }, ...inputs }, targets) {
  for (const [name, { table }] of Object.entries(inputs)) report(name, table, 'ms', targets.input);
  report('rank ranges after a weight', ranges, 'ms', targets.ranges);
  report('heap', heap, 'MB', targets.heap);
}

async function reportLongestTask(page) {
  const { name, ms } = await longestTask(page);
  report(`longest task on any page (${name})`, ms, 'ms', 1000);
}

function reportGrowth(what, small, large) {
  console.log(`Growth for ten times the ${what} (n log n allows 12.1)`);
  for (const key of Object.keys(small)) report(key, large[key] / small[key], '×', 12.1);
}

async function bundled(release, group, targets) {
  const page = await newPage(browser);
  await page.goto(`${url}#/leaderboard?release=${release}`);
  reportInteractions(await interactions(page, group), targets);
  await page.close();
}

async function generated(models, targets) {
  console.log(`Generated, ${models} models × 500 benchmarks`);
  const { ms, page } = await importing(browser, url, scoreTable(models, 500));
  report('import', ms, 'ms', targets.import);
  const results = await interactions(page, { id: 'group-1', name: 'Group 1' });
  reportInteractions(results, targets);
  await reportLongestTask(page);
  const leaving = await leavingEachOut(page);
  report('leaving each out, in the worker', leaving, 'ms');
  await page.close();
  return {
    import: ms,
    'leaving each out': leaving,
    weight: results['leaderboard weight'].table,
    'rank ranges': results['leaderboard ranges'].ranges,
    heap: results.heap,
  };
}

async function manyCategories(count) {
  console.log(`Generated, 20 models × ${count} benchmarks, each in its own category`);
  const { page } = await importing(browser, url, scoreTable(20, count, count), 1);
  const leaving = await leavingEachOut(page);
  report('leaving each out, in the worker', leaving, 'ms');
  await reportLongestTask(page);
  await page.close();
  return { 'leaving each out': leaving };
}

async function itemScores(items, targets) {
  console.log(`Generated, 20 models × 50 benchmarks × ${items} items`);
  const { ms, page } = await importing(browser, url, itemTable(20, 50, items));
  report('import', ms, 'ms', targets.import);
  await reportLongestTask(page);
  const comparison = await pairedComparison(page);
  report('paired comparison', comparison, 'ms', targets.comparison);
  const heap = await heapOf(page);
  report('heap', heap, 'MB', targets.heap);
  await page.close();
  return { import: ms, 'paired comparison': comparison, heap };
}

async function atTheLimit(title, file) {
  console.log(`Generated, ${title}`);
  const { ms, page } = await importing(browser, url, file, 1);
  report('import', ms, 'ms');
  report('longest task in it', await page.evaluate(() => Math.max(0, ...window.longTasks)), 'ms', 1000);
  await reportLongestTask(page);
  await page.close();
}

const PARTS = {
  async visit() {
    console.log('First visit, throttled');
    const opening = await firstVisit(browser, url);
    report('first table', opening.ms, 'ms', 900);
    report('until it responds', opening.live, 'ms', 1600);
    report('gzipped before that', opening.kB, 'kB');
    report('a filtered link', (await firstVisit(browser, `${url}#/leaderboard?access=public`)).ms, 'ms', 1600);
  },
  async bundled() {
    console.log('MedHELM');
    await bundled('medhelm-paper', { id: 'administration', name: /^Clinical Decision Support/ }, { input: 50 });
    console.log('BRIDGE');
    await bundled(
      'bridge-zero-shot',
      { id: 'summarization', name: 'Text classification' },
      { input: 100, ranges: 500, heap: 60 },
    );
    report(
      'the fewest benchmarks, in the worker',
      await fewestBenchmarks(browser, url, 'bridge-2026-zero-shot'),
      'ms',
      2000,
    );
  },
  models: async () =>
    reportGrowth('models', await generated(100, {}), await generated(1000, { import: 3000, input: 250, heap: 300 })),
  categories: async () => reportGrowth('benchmarks', await manyCategories(500), await manyCategories(5000)),
  async sparse() {
    await atTheLimit('5,000 models × 5,000 benchmarks, with 55,000 scores', sparseTable(5000, 11));
  },
  async full() {
    await atTheLimit('5,000 models × 5,000 benchmarks, with 2,000,000 scores', sparseTable(5000, 400));
    await atTheLimit(
      '5,000 models × 5,000 benchmarks, with 500,000 scores and their errors',
      sparseTable(5000, 100, true),
    );
    await atTheLimit('5,000 models × 400 benchmarks', scoreTable(5000, 400));
    await atTheLimit('400 models × 5,000 benchmarks', scoreTable(400, 5000));
  },
  async pilot() {
    console.log('A pilot of 2,000 cases of 10 kB, one run');
    for (const [step, ms] of Object.entries(await pilotSteps(browser, url, 2000))) report(step, ms, 'ms');
  },
  items: async () =>
    reportGrowth(
      'items',
      await itemScores(100, {}),
      await itemScores(1000, { import: 10_000, comparison: 250, heap: 300 }),
    ),
};

const command = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const server = spawn(process.execPath, [command, 'serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
process.on('exit', () => server.kill());
const [url] = /http\S+/.exec(await once(server.stdout, 'data'));
const browser = await launchBrowser();

console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}. Medians.`);
const named = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) if (named.length === 0 || named.includes(name)) await part();

await browser.close();
process.exit();
