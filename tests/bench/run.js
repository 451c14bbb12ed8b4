// Measures the production build in a real browser and prints each figure beside its target.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../../scripts/browser.js';
import { firstVisit, importing, interactions, leavingEachOut, longestTask, newPage } from './scenarios.js';

function report(what, value, unit, target) {
  const verdict = target === undefined ? '' : `${value <= target ? 'meets' : 'MISSES'} ${target}`;
  console.log(`  ${what.padEnd(44)}${value.toFixed(unit === 'ms' ? 0 : 1).padStart(7)} ${unit.padEnd(4)}${verdict}`);
}

function reportInteractions({ heap, ...inputs }, targets) {
  for (const [name, { table }] of Object.entries(inputs)) report(name, table, 'ms', targets.input);
  report('rank ranges after a weight', inputs['leaderboard weight'].ranges, 'ms', targets.ranges);
  report('heap', heap, 'MB', targets.heap);
}

async function bundled(release, group, targets) {
  const page = await newPage(browser);
  await page.goto(`${url}#/leaderboard?release=${release}`);
  reportInteractions(await interactions(page, group), targets);
  await page.close();
}

async function generated(models, targets) {
  console.log(`Generated, ${models} models × 500 benchmarks`);
  const { ms, page } = await importing(browser, url, models, 500);
  report('import', ms, 'ms', targets.import);
  const results = await interactions(page, { id: 'group-1', name: 'Group 1' });
  reportInteractions(results, targets);
  const longest = await longestTask(page);
  report(`longest task on any page (${longest.name})`, longest.ms, 'ms');
  const leaving = await leavingEachOut(page);
  report('leaving each out, in the worker', leaving, 'ms');
  await page.close();
  return {
    import: ms,
    'leaving each out': leaving,
    weight: results['leaderboard weight'].table,
    'rank ranges': results['leaderboard weight'].ranges,
    heap: results.heap,
  };
}

const command = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const server = spawn(process.execPath, [command, 'serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
process.on('exit', () => server.kill());
const [url] = /http\S+/.exec(await once(server.stdout, 'data'));
const browser = await launchBrowser();

console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}. Medians.\nMedHELM`);
const visit = await firstVisit(browser, url);
report('first table, throttled', visit.ms, 'ms', 1600);
report('gzipped before it', visit.kB, 'kB', 150);
await bundled('medhelm-paper', { id: 'administration', name: /^Clinical Decision Support/ }, { input: 50 });

console.log('BRIDGE');
await bundled(
  'bridge-zero-shot',
  { id: 'summarization', name: 'Text classification' },
  { input: 100, ranges: 500, heap: 60 },
);

const small = await generated(100, {});
const large = await generated(1000, { import: 3000, input: 250, heap: 300 });
console.log('Growth for ten times the scores (n log n allows 12.1)');
for (const key of Object.keys(small)) report(key, large[key] / small[key], '×', 12.1);

await browser.close();
process.exit();
