import { readdirSync, readFileSync, statSync } from 'node:fs';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { command, folderWith } from '../cli/command.ts';
import { filesOf, inspectLog, REAL } from '../import/tools/tool-files.ts';
import { describeInBrowser, SITE } from './harness.ts';
import { button, goTo, leaderboard } from './reading.ts';

const [TEXT, ITEM, PATIENT] = ['PLANTEDTEXT', 'planteditem', 'plantedpatient'];

/** Every kind of file that holds answers, with a marker in its prompts, answers and reasons. */
function plantedFolder() {
  const log = (model, grades) =>
    inspectLog(model, grades, {
      sample: (at) => ({
        id: `${ITEM}-${at}`,
        input: `${TEXT} question ${at}`,
        target: `${TEXT} reference`,
        output: { completion: `<img src=x> ${TEXT} answer of ${model}` },
        scores: { judge: { value: grades[at], explanation: `${TEXT} reason` } },
        metadata: { patient: `${PATIENT}-${at}` },
      }),
    });
  const rows = ['heron', 'otter'].flatMap((model, row) =>
    [0, 1, 2].map(
      (at) =>
        `made-up/${model},Notes,${ITEM}-${at},${PATIENT}-${at},${Number(at >= row)},${TEXT} prompt,${TEXT} answer`,
    ),
  );
  const real = Object.entries(filesOf(REAL, /^(lm-eval\/|helm\/label_note.*(heron|otter))/));
  return folderWith({
    ...Object.fromEntries(
      real.map(([path, data]) => [path, String(data).replaceAll('Made-up case', TEXT).replaceAll('patient-', PATIENT)]),
    ),
    'heron.json': JSON.stringify(log('made-up/heron', 'CCCI')),
    'otter.json': JSON.stringify(log('made-up/otter', 'CICI')),
    'items.csv': ['Model,Benchmark,Item,Patient,Score,Prompt,Answer', ...rows].join('\n'),
  });
}

/** All that this origin has stored, with binary data read as text. */
function stored(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const all = [{ ...localStorage }, { ...sessionStorage }, document.cookie, history.state];
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        all.push(await result(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    return JSON.stringify(all, (_, value) => {
      if (value instanceof Blob) throw new Error('A file was stored.');
      return ArrayBuffer.isView(value) ? new TextDecoder().decode(value) : value;
    });
  });
}

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

async function compared(site, folder) {
  const page = await site.open('#/import');
  await page.getByLabel('Result folder').setInputFiles(folder());
  await button(page, /^Import and (compare|rank)/).click();
  await leaderboard(page).waitFor();
  await goTo(page, 'Compare');
  return page;
}

describeInBrowser('the answers', (site) => {
  test('are read on request from each kind of file, and reach no storage, link or export', async () => {
    const page = await compared(site, plantedFolder());
    const dialog = page.getByRole('dialog');
    const links = [];
    for (const benchmark of ['quiz', 'Notes', 'tablet_count', 'label_note']) {
      await button(page, `See the answers on ${benchmark}`).click();
      await button(page, 'Show the text').waitFor();
      expect(await page.content()).not.toContain(TEXT);
      await button(page, 'Show the text').click();
      await dialog.getByRole('searchbox', { name: 'Search the text' }).fill(TEXT);
      await dialog.getByText(TEXT).first().waitFor();
      expect(await dialog.locator('img').count()).toBe(0);
      links.push(page.url());
      await dialog.getByRole('button', { name: 'Close' }).click();
    }

    const exports = [];
    for (const menu of await button(page, /^Export: /).all()) {
      for (const format of ['CSV', 'JSON']) {
        await menu.click();
        exports.push(await downloaded(page, button(page, format)));
      }
    }
    await goTo(page, /^(Import|Your results)$/);
    exports.push(await downloaded(page, button(page, 'Save to a file')));
    const storage = await stored(page);
    expect([exports.length > 2, storage.includes('made-up/heron')]).toEqual([true, true]);
    for (const kept of [storage, ...exports]) expect(kept).not.toMatch(new RegExp(TEXT, 'i'));
    expect(links.join()).not.toMatch(/planted/i);
  });

  test('ask for the files again after a reload, in a dialog that is accessible and fits a phone', async () => {
    const folder = plantedFolder();
    const page = await compared(site, folder);
    await page.reload();
    await button(page, 'See the answers on quiz').click();
    await page.getByText('give the files that you imported').waitFor();
    await page.getByLabel('Files of answers').setInputFiles(folder('heron.json'));
    await page.getByText('The answers of made-up/otter are not in those files').waitFor();
    await page.getByLabel('Folder of answers').setInputFiles(folder());
    await page.getByText(`${TEXT} answer of made-up/otter`).first().waitFor();
    await page.setViewportSize({ width: 360, height: 740 });
    expect(await page.getByRole('dialog').evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run('dialog'));
    expect(violations.map(({ id }) => id)).toEqual([]);
  });

  test('and the ids of items and patients are not in a built site', async () => {
    const out = folderWith();
    expect((await command(['site', plantedFolder()(), '--out', out('site')], SITE)).code).toBe(0);
    const paths = readdirSync(out('site'), { recursive: true }).map((path) => out(`site/${path}`));
    const files = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path, 'utf8'));
    expect([/made-up\/heron/, /planted/i].map((pattern) => files.some((file) => pattern.test(file)))).toEqual([
      true,
      false,
    ]);
  });
});
