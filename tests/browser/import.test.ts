import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../src/cli/serve.ts';
import { PAGES } from '../../src/view/view.ts';
import { command, folderWith } from '../cli/command.ts';
import { helmTable, workbook } from '../import/importing.ts';
import { describeInBrowser, SITE } from './harness.ts';
import { button, heading, leaderboard, settled } from './reading.ts';

const OURS = 'Model,MedQA,HeadQA\nWard model,0.99,0.98';

const ranked = (page, name) => leaderboard(page).getByRole('rowheader', { name }).waitFor();
const toImportPage = (page) =>
  page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name: 'Your results' }).click();

const details = (page, text) => page.locator('summary', { hasText: text }).click();

function pick(page, content, name = 'ours.csv') {
  return page.getByLabel('Result files').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

async function importFile(page, content, name?) {
  await pick(page, content, name);
  await button(page, /^Import and (compare|rank)/).click();
  await page.waitForURL(/#\/leaderboard/);
  await page.locator('.import-draft').waitFor({ state: 'detached' });
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

describeInBrowser('importing', (site) => {
  test('a table too large to plan at once is planned in a worker, and again after a change', async () => {
    const rows = Array.from(
      { length: 1200 },
      (_, at) => `Model ${at}x,${(((at * 7) % 1200) / 1300).toFixed(4)},0.${(at * 13) % 97}1`,
    );
    const page = await site.open('#/import');
    const workers = [];
    page.on('worker', (worker) => workers.push(worker.url()));
    await pick(page, ['Model,Triage,Dosing', ...rows].join('\n'));
    await page.getByRole('heading', { name: 'Ready to import 1,200 models on 2 benchmarks' }).waitFor();
    expect(workers.join()).toContain('proposal.worker');
    await page.getByLabel('Where they go').selectOption('medhelm-paper');
    await button(page, /^Import and/)
      .first()
      .click();
    await page.waitForURL(/release=medhelm-paper&imports=import-/);
    await page.getByText('1,209 of 1,209 models').first().waitFor();
  });

  test('two large imports are compared in a worker', async () => {
    const table = (shift) =>
      [
        ['Model', ...Array.from({ length: 210 }, (_, at) => `Task ${at}`)],
        ...Array.from({ length: 200 }, (_, row) => [
          `Ward ${row}x`,
          ...Array.from({ length: 210 }, (_, at) =>
            (((row * 211 + at + 5) ** 3 % 887) / 1000 + (row === 0 ? shift : 0)).toFixed(3),
          ),
        ]),
      ].join('\n');
    const page = await site.open('#/import');
    await importFile(page, table(0), 'spring.csv');
    const spring = /import-\w+/.exec(page.url())[0];
    await toImportPage(page);
    await importFile(page, table(0.1), 'autumn.csv');
    await page.goto(`${page.url().replace('#/leaderboard', '#/releases')}&against=${spring}`);
    await heading(page, 'Ward 0x’s win rate rises');
    await page.getByText('210 of the 42,000 changed.').waitFor();
  });

  test('a HELM folder lands on the shared benchmarks, and survives a reload', async () => {
    const table = helmTable(
      'accuracy',
      [
        ['MedQA', 'EM'],
        ['ACI-Bench', 'Jury Score'],
      ],
      [['Ward model', 0.99, 1]],
    );
    const folder = folderWith({ 'groups/all.json': JSON.stringify([table]), 'run/scenario_state.json': 'not JSON' });
    const page = await site.open('#/import');
    await page.getByLabel('Result folder').setInputFiles(folder());
    await heading(page, 'on the 2 shared benchmarks');
    await page.getByText('Without them, Ward model would rank 1st of 10').waitFor();
    await page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name: 'Leaderboard' }).click();
    await leaderboard(page).waitFor();
    await page.goBack();
    await page.getByLabel('Scores that no judge gave').selectOption('Treat as missing');
    await heading(page, 'Ward model would rank 1st of 10');
    await button(page, /^Import and compare/).click();
    await ranked(page, /Ward model.*Yours/);
    expect(page.url()).toMatch(/\?release=medhelm-paper&imports=import-\w+&missing=complete$/);
    await page.reload();
    await ranked(page, 'Ward model');
    await page.goto(page.url().replace('medhelm-paper', 'medhelm-v4'));
    await page.getByText('Ward model ranks 1st of 14').waitFor();
  });

  test('jury scores of exactly 1 that are kept stay flagged on the leaderboard', async () => {
    const page = await site.open('#/import');
    await importFile(page, 'Model,ACI-Bench\nWard model,1');
    await page.getByRole('rowheader', { name: 'Ward model' }).locator('.problem-flag').click();
    await page.locator(':popover-open').getByText('when no judge answered').waitFor();
    await page.getByText('Ward model: The jury may not have answered').waitFor();
  });

  test('a folder can be dropped', async () => {
    const folder = folderWith({
      'v1/groups/all.json': JSON.stringify([helmTable('accuracy', [['MedQA', 'EM']], [['Ward model', 0.99]])]),
    });
    const page = await site.open('#/import');
    await button(page, 'Choose files').waitFor();
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder()], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 700, y: 300, data });
    await heading(page, 'Ward model would rank 1st');
  });

  test('pasted cells are asked about before anything is imported', async () => {
    const page = await site.open('#/import');
    await button(page, 'Paste cells').click();
    await page.getByRole('textbox', { name: /^Cells/ }).fill('\tNorth\tSouth\nTriage\t7\t8\nTriage\t9\t6');
    await button(page, 'Preview these cells').click();
    await page.getByLabel('Role of column 1').selectOption('Benchmark');
    await page.getByText('has two scores').waitFor();
    expect(await button(page, 'Import and rank').isDisabled()).toBe(true);
    await button(page, 'Keep Pasted cells, row 3').click();

    await page.getByLabel('Scale of Triage').selectOption('Other…');
    await page.getByLabel('from lowest to highest').fill('0 to 10');
    await button(page, /^Set$/).click();
    await page.getByLabel('Direction of Triage').selectOption('Lower is better');
    await button(page, 'Import and rank').click();
    await ranked(page, 'South');
    expect(await page.getByRole('row', { name: /South/ }).first().innerText()).toMatch(/1\.000[\s\S]*0\.400/);
  });

  test('a dropped workbook is read, however large its sheet', async () => {
    const rows = Array.from({ length: 4000 }, (_, at) => [`Ward model number ${at}`, 0.5, 0.25, 0.125, at / 4000]);
    const bytes = [...workbook({ Scores: [['Model', 'A', 'B', 'C', 'D'], ...rows] })];
    const page = await site.open('#/import');
    await button(page, 'Choose files').waitFor();
    await page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(content)], 'ours.xlsx'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, bytes);
    await heading(page, 'Ready to import 4,000 models on 4 benchmarks');
    await details(page, '4,000 models');
    await page
      .getByLabel(/^Name for/)
      .first()
      .waitFor({ state: 'attached' });
    expect(await page.getByLabel(/^Name for/).count()).toBeLessThan(50);
  });

  test('a bad file is named, leaves earlier results alone, and can be replaced', async () => {
    const page = await site.open('#/import');
    await importFile(page, OURS);
    await toImportPage(page);
    await pick(page, 'Model,MedQA\nOther,high', 'next.csv');
    await page.getByRole('alert').getByText('next.csv, row 2, column 2').waitFor();
    await pick(page, 'Model,MedQA\nOther,0.5', 'next.csv');
    await heading(page, 'Other would rank');
    await button(page, 'Cancel').click();
    await page.getByRole('link', { name: 'Open: ours' }).waitFor();
    expect(await page.getByRole('link', { name: /^Open:/ }).count()).toBe(1);
  });

  test('reading can be cancelled', async () => {
    const page = await site.open('#/import');
    await page.evaluate(() => {
      Worker.prototype.postMessage = () => document.body.setAttribute('data-worker', 'busy');
      Worker.prototype.terminate = () => document.body.setAttribute('data-worker', 'stopped');
    });
    await pick(page, OURS);
    await page.locator('[data-worker=busy]').getByRole('progressbar').waitFor();
    await button(page, 'Cancel').click();
    await page.locator('[data-worker=stopped]').getByText('Drop result files').waitFor();
  });

  test('the template, once filled in, imports with no question', async () => {
    const page = await site.open('#/import');
    const template = await downloaded(page, 'Template for scores');
    await pick(
      page,
      template.replace(/^(MedQA,.*)$/m, (row) => `${row}0.99`),
    );
    await heading(page, 'Your model would rank 1st of 10 by win rate on the 1 shared benchmark');
  });

  test('two tabs lose nothing, and see each other’s changes', async () => {
    const first = await site.open('#/import');
    const second = await first.context().newPage();
    await second.goto(first.url());
    await Promise.all([importFile(first, OURS, 'one.csv'), importFile(second, OURS.replace('0.99', '0.1'), 'two.csv')]);
    await Promise.all([first, second].map(toImportPage));
    await button(first, 'Rename: two').click();
    await first.getByLabel('New name').fill('Spring');
    await first.keyboard.press('Enter');
    await button(second, 'Rename: Spring').waitFor();
    await button(second, 'Remove: one').click();
    await button(second, 'Yes, remove').click();
    await button(first, 'Remove: one').waitFor({ state: 'detached' });
    await first.reload();
    await button(first, 'Rename: Spring').waitFor();
    expect(await button(first, /^Rename/).count()).toBe(1);
  });

  test('a link says what a colleague lacks, and works once they open the saved file', async () => {
    const sender = await site.open('#/import');
    await importFile(sender, OURS);
    const link = sender.url();
    await toImportPage(sender);
    const file = await downloaded(sender, 'Save to a file');

    const colleague = await site.open(link);
    await colleague.getByRole('alert').getByText('this browser does not have').waitFor();
    await toImportPage(colleague);
    await importFile(colleague, file, 'ours.import.json');
    await ranked(colleague, 'Ward model');
    expect(colleague.url()).toBe(link);
  });

  test.each(['Rank them on their own', 'Add to Nature Medicine 2026'])(
    'hostile names are only text on every page: %s',
    async (label) => {
      const markup = '<img src=x onerror=alert(1)>';
      const page = await site.open('#/import');
      await pick(
        page,
        `Model,MedQA,${markup},__proto__\n${markup},0.99,0.9,0.9\n=1+1,0.2,0.3,0.4\n__proto__,0.3,0.2,0.1\nconstructor,0.1,0.1,0.2`,
      );
      await page.getByLabel('Name', { exact: true }).fill(markup);
      await page.getByLabel('Where they go').selectOption({ label });
      await button(page, /^Import and (compare|rank)/).click();
      for (const name of [markup, '=1+1', '__proto__', 'constructor']) await ranked(page, name);
      const link = page.url();
      for (const name of PAGES) {
        await page.goto(link.replace('leaderboard', name));
        await page.reload();
        await settled(page);
        expect(await page.locator('img[src=x], [onerror]').count(), name).toBe(0);
      }
    },
  );

  test.each([
    [
      'blocked',
      'does not let the page store',
      () =>
        Object.defineProperty(window, 'indexedDB', {
          get: () => {
            throw new DOMException('', 'SecurityError');
          },
        }),
    ],
    [
      'full',
      'storage is full',
      () => {
        IDBObjectStore.prototype.put = () => {
          throw new DOMException('', 'QuotaExceededError');
        };
      },
    ],
  ])('%s storage is reported, and the results still work', async (_, message, sabotage) => {
    const page = await site.open('#/import');
    await page.addInitScript(sabotage);
    await page.reload();
    await importFile(page, OURS);
    await ranked(page, 'Ward model');
    await page.getByRole('alert').getByText(message).waitFor();
    await toImportPage(page);
    expect(await downloaded(page, 'Save to a file')).toContain('Ward model');
  });

  test('a site has its results built in, for any visitor and from disk', async () => {
    const path = folderWith({ 'ours.csv': OURS.replace('Ward model', 'Ward </script> model') });
    const view = 'release=medhelm-paper&missing=complete';
    expect((await command(['site', path('ours.csv'), '--view', view, '--out', path('out')], SITE)).code).toBe(0);
    const server = await serve({ directory: path('out'), host: '127.0.0.1', port: 0 });
    onTestFinished(() => server.close());

    const page = await site.open(server.url);
    await ranked(page, 'Ward </script> model');
    await ranked(await site.open(page.url()), 'Ward </script> model');
    await toImportPage(page);
    await page.getByText('Built into this site', { exact: true }).waitFor();

    const fromDisk = await site.open(pathToFileURL(path('out/index.html')).href);
    await ranked(fromDisk, 'Ward </script> model');
    await toImportPage(fromDisk);
    await importFile(fromDisk, 'Model,MedQA\nSecond model,0.5');
    await ranked(fromDisk, 'Second model');
    await ranked(fromDisk, 'Ward </script> model');
  });

  test.each([
    ['light', 1440],
    ['dark', 360],
  ])('each step is accessible, %s at %i px', async (colorScheme, width) => {
    const page = await site.open('#/import', { colorScheme, viewport: { width, height: 900 } });
    async function check() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(
        'axe.run({ preload: false, rules: { "target-size": { enabled: true } } })',
      );
      expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    }
    await importFile(page, OURS, `${'long'.repeat(30)}.csv`);
    await toImportPage(page);
    await button(page, 'Paste cells').click();
    await button(page, /^Rename/).click();
    await check();
    const others = Array.from({ length: 20 }, (_, at) => `\n${'long'.repeat(30)}${at},1,0.5,5,1`).join('');
    await pick(page, `Model,ACI-Bench,MedAlign,${'wide'.repeat(30)},Mean\nA,1,0.5,50.5,1\nA,2,0.5,50.5,1${others}`);
    await heading(page, '2 questions');
    await details(page, 'models ·');
    await check();
    await pick(page, ',North\nEast,0.1', 'unclear.csv');
    await pick(page, 'nonsense', 'bad.csv');
    await heading(page, 'could not be read');
    await check();
  });
});
