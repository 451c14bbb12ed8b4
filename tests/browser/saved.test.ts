import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../src/cli/serve.ts';
import { readStored } from '../../src/saved/record.ts';
import { summaryOf } from '../../src/saved/summary.ts';
import { command, folderWith } from '../cli/command.ts';
import { describeInBrowser, SITE } from './harness.ts';
import { button, fragmentOf, heading, leaderboard, link } from './reading.ts';

const stored = (name) => readFileSync(new URL(`../compatibility/stored/${name}`, import.meta.url), 'utf8');
const V1_LINK = '#/leaderboard?release=medhelm-paper&imports=import-0qj0egl00th8kx&missing=complete';
const joining = (score) => `Model,MedQA,HeadQA\nWard model,${score},0.7`;
const alone = (score) => `Model,Triage,Letters\nHeron,${score},0.6\nOtter,0.5,0.5\nVole,0.4,0.4`;

const ranked = (page, name) => leaderboard(page).getByRole('rowheader', { name }).waitFor();
const alerted = (page, text) => page.getByRole('alert').getByText(text).waitFor();
const toResults = (page) => page.getByRole('navigation').locator('[href^="#/import"]').first().click();
const go = (page, fragment) => page.evaluate((hash) => location.assign(hash), fragment);
const field = (page, name, label) => page.getByRole('dialog').getByRole('group', { name }).getByLabel(label);
const picker = (page) => page.getByRole('combobox', { name: 'Version' });

async function pick(page, content, name = 'ours.csv') {
  if (!fragmentOf(page).startsWith('#/import')) await toResults(page);
  await page.getByLabel('Result files').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

async function confirm(page) {
  await button(page, /^Import and (compare|rank|open)/).click();
  await page.waitForURL((url) => !url.hash.startsWith('#/import'));
  return fragmentOf(page);
}

async function importFile(page, content, name?) {
  await pick(page, content, name);
  return confirm(page);
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

const VERSION_1 = ['medhelm-explorer', 'imports'];
const CURRENT = ['medhelm-explorer-2', 'saved'];

/** Puts entries in a database as an earlier release would have. Gives all that it then holds. */
function inDatabase(page, [name, storeName], entries = []) {
  return page.evaluate(
    async ([name, storeName, records]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
      const store = (await done(opening)).transaction(storeName, 'readwrite').objectStore(storeName);
      for (const [key, record] of records) store.put(record, key);
      return done(store.getAll());
    },
    [name, storeName, entries],
  );
}

/** A version 2 record of one model's scores on cases that are named by record number. */
function version2(name, cases, scoreOf) {
  const scores = cases.map(scoreOf);
  const mrns = cases.map((at) => String(4410013 + 37 * at));
  const record = {
    ...{ format: 'medhelm-explorer/import', version: 2, name, models: [{ name }] },
    basis: { release: 'medhelm-paper', suite: 'medhelm', joins: true },
    itemLists: [{ ids: mrns, patients: mrns }],
    benchmarks: [
      {
        ...{ name: 'Triage', scale: { min: 0, max: 1 }, scores: [scores.reduce((a, b) => a + b) / scores.length] },
        evidence: [{ row: 0, items: scores.length, itemScores: { list: 0, scores } }],
      },
    ],
  };
  const saved = readStored(record, name);
  return {
    id: saved.id,
    entries: [
      [`record:${saved.id}`, record],
      [`summary:${saved.id}`, { ...summaryOf(saved), version: 2 }],
    ],
  };
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

describeInBrowser('saved results', (site) => {
  test('a version 1 record is moved once, and keeps its link through edits', async () => {
    const page = await site.open('#/method');
    await inDatabase(page, VERSION_1, [['import-0qj0egl00th8kx', JSON.parse(stored('import-v1.json'))]]);
    await go(page, `${V1_LINK}&models=ward-model,deepseek-r1`);
    await page.reload();
    await ranked(page, 'Ward model');
    expect(await inDatabase(page, VERSION_1)).toEqual([]);

    await toResults(page);
    await button(page, 'Edit: Ward pilot').click();
    await field(page, 'Ward model', 'Name').fill('Heron');
    await field(page, 'Ward model', 'Maker').fill('St Elsewhere');
    await field(page, 'Ward model', 'Open weights').selectOption('Yes');
    await field(page, 'Wait', 'Group').fill('Front door');
    await page.evaluate(axe.source);
    expect((await page.evaluate('axe.run({ preload: false })')).violations.map(({ id }) => id)).toEqual([]);
    await button(page, 'Done').click();
    await link(page, 'Open: Ward pilot').click();
    await page.getByRole('checkbox', { name: /Front door/ }).waitFor();

    await go(page, `${V1_LINK}&card=ward-model`);
    await page.reload();
    await page.getByRole('dialog', { name: /Heron/ }).getByText('St Elsewhere').waitFor();
  });

  test('version 2 records lose their record numbers, and still pair on the cases that they share', async () => {
    const cases = Array.from({ length: 40 }, (_, at) => at);
    const imports = [version2('May', cases.slice(0, 30), (at) => at % 2), version2('June', cases.slice(5), () => 1)];
    const page = await site.open('#/method');
    await inDatabase(
      page,
      CURRENT,
      imports.flatMap(({ entries }) => entries),
    );
    await go(page, `#/leaderboard?release=medhelm-paper&imports=${imports.map(({ id }) => id)}&benchmarks=triage`);
    await page.reload();
    await ranked(page, 'June');

    const held = await inDatabase(page, CURRENT);
    expect(held.map(({ version }) => version)).toEqual([3, 3, 3, 3]);
    expect(JSON.stringify(held)).not.toMatch(/"44\d{5}"/);
    const [first, second] = held.flatMap(({ itemLists = [] }) => itemLists);
    expect(first.ids.filter((id) => second.ids.includes(id))).toHaveLength(25);
  });

  test.each(['case-is-mrn.csv', 'item-equals-mrn.csv'])(
    'the record numbers of %s reach neither storage nor a saved file',
    async (name) => {
      const page = await site.open('#/import');
      await importFile(page, readFileSync(`tests/fixtures/cases/privacy/${name}`, 'utf8'), name);
      await toResults(page);
      const texts = [await downloaded(page, 'Save to a file'), JSON.stringify(await inDatabase(page, CURRENT))];
      for (const text of texts) expect([text.includes('itemLists'), /\b44\d{5}\b/.test(text)]).toEqual([true, false]);
      await button(page, /^Rename/).click();
      await page.getByLabel('New name').fill('Audit');
      await button(page, 'Save name').click();
      await button(page, 'Change how it was read: Audit').click();
      await button(page, /^Import and/).waitFor();
      expect(await page.getByRole('textbox', { name: 'Name', exact: true }).inputValue()).toBe('Audit');
    },
  );

  test('two tabs keep each other’s edits, and neither brings back what the other removed', async () => {
    const page = await site.open('#/import');
    const opened = await importFile(page, alone(0.9));
    await toResults(page);
    const other = await secondTab(page);

    await button(page, 'Edit: ours').click();
    await field(page, 'Heron', 'Name').fill('Grey heron');
    await button(other, 'Edit: ours').click();
    await field(other, 'Otter', 'Name').fill('Sea otter');
    await button(other, 'Done').click();
    await button(other, 'Rename: ours').click();
    await other.getByLabel('New name').fill('Spring');
    await button(other, 'Save name').click();
    await page.getByRole('dialog', { name: 'Edit Spring' }).waitFor();
    await button(page, 'Done').click();
    const record = async () => (await inDatabase(other, CURRENT)).find(({ models }) => models);
    await expect
      .poll(record)
      .toMatchObject({ name: 'Spring', models: [{ label: 'Grey heron' }, { label: 'Sea otter' }, {}] });

    await button(page, 'Edit: Spring').click();
    await field(page, 'Vole', 'Name').fill('Water vole');
    await button(other, 'Remove: Spring').click();
    await button(other, 'Yes, remove').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await go(page, opened);
    await alerted(page, 'that you removed from this browser');
    expect(await inDatabase(page, CURRENT)).toEqual([{ cause: 'removed' }]);
  });

  test('a new direction ranks anew under a new id, and a scale that the scores do not fit is refused', async () => {
    const page = await site.open('#/import');
    const first = await importFile(page, 'Model,Triage\nHeron,0.9\nOtter,0.5');
    await toResults(page);
    await button(page, 'Edit: ours').click();
    await page.getByLabel('Scale of Triage').selectOption('1 to 5');
    await alerted(page, '0.9 is outside the scale');
    await field(page, 'Triage', 'Best score').selectOption('Lowest');
    await button(page, 'Done').click();
    await expect
      .poll(() => link(page, 'Open: ours').evaluateAll((links) => links.map(({ hash }) => hash).join()))
      .not.toContain(first);
    await go(page, first);
    await link(page, /Show this view with the new/).click();
    await ranked(page, 'Otter');
    expect(await leaderboard(page).getByRole('rowheader').first().innerText()).toContain('Otter');
  });

  test.each([true, false])(
    'the browser is asked to keep its storage, and a refusal is told: granted %s',
    async (isGranted) => {
      const page = await site.open('#/import');
      await page.evaluate((answer) => {
        navigator.storage.persist = async () => {
          window.wasAsked = true;
          return answer;
        };
      }, isGranted);
      await importFile(page, alone(0.9));
      await toResults(page);
      await link(page, 'Open: ours').waitFor();
      expect(await page.evaluate('window.wasAsked')).toBe(true);
      expect(await page.getByText('has not agreed to keep').count()).toBe(isGranted ? 0 : 1);
    },
  );

  test('a corrected run is kept beside the first or replaces it, and the same scores keep their name', async () => {
    const page = await site.open('#/import');
    const first = await importFile(page, joining(0.5), 'runs.csv');
    await pick(page, joining(0.5), 'other.csv');
    await page.getByText('These scores are already saved as “runs”').waitFor();
    expect(await confirm(page)).toBe(first);

    await pick(page, joining(0.6), 'runs.csv');
    await page.getByText('saved beside them as “runs (2)”').waitFor();
    await confirm(page);
    await page.getByRole('checkbox', { name: /^runs · \d+ \w+ \d{4}$/ }).check();
    await ranked(page, 'Ward model (runs)');
    await ranked(page, 'Ward model (runs (2))');

    await pick(page, joining(0.99), 'runs.csv');
    await page.getByLabel('Replace them').check();
    const third = await confirm(page);
    await go(page, first);
    await alerted(page, 'that you have since replaced');
    await link(page, /Show this view with the new/).click();
    await ranked(page, 'Ward model');
    expect(fragmentOf(page)).toBe(third);

    await toResults(page);
    expect(await link(page, /^Open:/).count()).toBe(2);
    expect(await link(page, /^Open: runs$/).getAttribute('href')).toBe(third);
    await button(page, /^Remove: runs$/).click();
    await button(page, 'Yes, remove').click();
    await go(page, third);
    await alerted(page, 'that you removed from this browser');
  });

  test('ticking an import lets its models into a pool that the link lists', async () => {
    const page = await site.open('#/import');
    await importFile(page, joining(0.99));
    await go(page, '#/leaderboard?release=medhelm-paper&models=deepseek-r1,gpt-4o-mini-2024-07-18&missing=complete');
    await page.getByRole('checkbox', { name: /^ours/ }).check();
    await ranked(page, 'Ward model');
    expect(await leaderboard(page).getByRole('rowheader').count()).toBe(3);
  });

  test('two quarters are compared, and one file takes that view to a colleague', async () => {
    const page = await site.open('#/import');
    await importFile(page, alone(0.3), 'Spring.csv');
    await go(page, (await importFile(page, alone(0.9), 'Summer.csv')).replace('leaderboard', 'releases'));
    await button(page, /^Compare with Spring/).click();
    await heading(page, 'Heron’s win rate rises from 0.500 to 1.000 in Summer');
    await page.getByRole('row', { name: /Triage 0.300 0.900 \+0.600/ }).waitFor();
    await button(page, 'Save view').click();
    await page.getByRole('region', { name: 'Names in the file' }).getByText('Heron · Otter · Vole').waitFor();
    const file = await downloaded(page, 'Download the file');

    const colleague = await site.open('#/import');
    expect(await importFile(colleague, file, 'view.json')).toBe(fragmentOf(page));
    await heading(colleague, 'Heron’s win rate rises from 0.500 to 1.000 in Summer');
  });

  test('two quarters that join one release are compared on it', async () => {
    const page = await site.open('#/import');
    await importFile(page, joining(0.1), 'Spring.csv');
    await go(page, (await importFile(page, joining(0.99), 'Summer.csv')).replace('leaderboard', 'releases'));
    await button(page, /^Compare with Spring/).click();
    await heading(page, /Ward model’s win rate rises .* in Summer/);
  });

  test.each([
    ['joined', joining(0.99), '&benchmarks=med_qa&compare=deepseek-r1,ward-model'],
    ['their own release', alone(0.9), '&models=heron,vole&compare=vole,heron'],
  ])('a colleague who imports the results of a link lands on that link: %s', async (_, table, filters) => {
    const sender = await site.open('#/import');
    const sent = (await importFile(sender, table)).replace('leaderboard', 'compare') + filters;
    const colleague = await site.open(sent);
    await alerted(colleague, 'this browser does not have');
    await colleague.getByRole('navigation').getByRole('link', { name: 'Benchmarks' }).click();
    await toResults(colleague);
    await colleague.reload();
    const landed = await importFile(colleague, table);
    expect(landed.split(/[?&]/).sort()).toEqual(sent.split(/[?&]/).sort());
  });

  test('a fetched release is a published one of its suite, which results can join', async () => {
    const page = await site.open('#/import');
    const fetched = await importFile(page, stored('release-v1.json'), 'current.json');
    await ranked(page, 'Heron');
    expect(await leaderboard(page).getByText('Yours').count()).toBe(0);
    await importFile(page, 'Model,Tablet Count\nWard model,0.875');
    await page.reload();
    await ranked(page, /Ward model.*Yours/);
    await ranked(page, 'Heron');

    await go(page, fetched.replace('leaderboard', 'releases'));
    await heading(page, /DeepSeek R1’s win rate .* in MedHELM v0.0.1-made-up/);
    await go(page, '#/leaderboard');
    await picker(page).locator('option', { hasText: 'v0.0.1-made-up' }).waitFor({ state: 'attached' });
    expect(await button(page, 'Save view').count()).toBe(0);
  });

  test('stepping through every release, and ticking while one loads, keeps the filters', async () => {
    const page = await site.open('#/leaderboard?release=medhelm-paper&access=public');
    let arrive = () => {};
    const held = new Promise((resolve) => {
      arrive = resolve;
    });
    await page.route(/medhelm-v4-/, (route) => held.then(() => route.continue()));
    await picker(page).selectOption({ index: 2 });
    await page.getByRole('checkbox', { name: /^Gated/ }).check();
    await page.getByRole('checkbox', { name: /^Private/ }).check();
    arrive();
    await page
      .getByRole('status')
      .getByText(/v4.0.0 · 37 of 37/)
      .waitFor();
    const wanted = '#/leaderboard?release=medhelm-v4&access=public,gated,private';
    expect(fragmentOf(page)).toBe(wanted);

    for (const index of [1, 0, 1, 2]) await picker(page).selectOption({ index });
    expect(fragmentOf(page)).toBe(wanted);
  });

  test('a record of a later version is named as the cause, and left alone', async () => {
    const record = { ...JSON.parse(stored('import-v1.json')), version: 99 };
    const page = await site.open('#/method');
    await inDatabase(page, CURRENT, [['record:import-0qj0egl00th8kx', record]]);
    await go(page, V1_LINK);
    await alerted(page, 'a later version of MedHELM Explorer stored');
    await importFile(page, stored('import-v1.json'), 'ours.json');
    await ranked(page, 'Ward model');
    expect(await inDatabase(page, CURRENT)).toEqual([record]);
  });

  test('a version 1 record that there is no room to move still opens, and stays where it is', async () => {
    const record = JSON.parse(stored('import-v1.json'));
    const page = await site.open('#/method');
    await inDatabase(page, VERSION_1, [['import-0qj0egl00th8kx', record]]);
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await go(page, V1_LINK);
    await page.reload();
    await ranked(page, 'Ward model');
    expect(await inDatabase(page, VERSION_1)).toEqual([record]);
  });

  test('slow storage is named as the cause, and the results appear when it answers', async () => {
    const page = await site.open('#/import');
    await importFile(page, joining(0.99));
    await page.addInitScript(() => {
      // A transaction that keeps asking holds up every other on its store.
      indexedDB.open('medhelm-explorer-2').onsuccess = ({ target }) => {
        const store = target.result.transaction('saved', 'readwrite').objectStore('saved');
        const ask = () => window.isFree || store.count().addEventListener('success', ask);
        ask();
      };
    });
    await page.reload();
    await alerted(page, 'slow to answer');
    await page.evaluate('window.isFree = true');
    await ranked(page, 'Ward model');
  });

  test('results that storage refused are asked about before a reload, until they are in a file', async () => {
    const page = await site.open('#/import');
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await importFile(page, joining(0.99));
    await alerted(page, 'storage is full');
    const asked = page.waitForEvent('dialog');
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await asked).dismiss();
    await link(page, 'Go to your results').click();
    await downloaded(page, 'Save to a file');
    expect(await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(true);
  });

  test('a rebuilt site tells an old link so, and offers its current results', async () => {
    const path = folderWith({ 'a.csv': joining(0.5), 'b.csv': joining(0.99) });
    const view = ['--view', 'release=medhelm-paper&missing=complete'];
    const old = JSON.parse((await command(['rank', path('a.csv'), ...view, '--format', 'json'])).out).link;
    for (const file of ['a.csv', 'b.csv']) await command(['site', path(file), ...view, '--out', path('out')], SITE);
    const server = await serve({ directory: path('out'), host: '127.0.0.1', port: 0 });
    onTestFinished(() => server.close());

    const page = await site.open(server.url + old);
    await alerted(page, 'that this site held before it was rebuilt');
    await link(page, 'Show this view with its current results').click();
    await ranked(page, 'Ward model');
    expect(await button(page, 'Save view').count()).toBe(0);
  });
});
