import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { newPage } from './scenarios.js';

const text = (seed, bytes) => `"${`Case ${seed}, who has a cough and no fever.\n`.repeat(bytes / 30).slice(0, bytes)}"`;

/** Each step of a pilot, in ms: cases of 10 kB, three answers of 2 kB to each, and four raters who rate them all. */
export async function pilotSteps(browser, url, cases) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  const rows = Array.from({ length: cases }, (_, at) => [
    at,
    text(at, 10_000),
    ...[1, 2, 3].map((model) => text(at * model, 2000)),
  ]);
  writeFileSync(join(folder, 'cases.csv'), ['id,text,Heron,Otter,Vole', ...rows].join('\n'));
  const times = {};
  async function time(name, page, action, shown) {
    const start = performance.now();
    await action();
    if (shown) await page.getByText(shown).first().waitFor();
    times[name] = performance.now() - start;
  }
  const page = await newPage(browser);
  const press = (name, on = page) => on.getByRole('button', { name }).click();
  await page.goto(`${url}#/pilot?compare=Heron,Otter,Vole`);
  await page.getByLabel('Each rater’s time').fill(`${1.35 * cases}`);
  await press('Next: Answers');
  await time(
    'read the table',
    page,
    () => page.getByLabel('Cases and answers').setInputFiles(join(folder, 'cases.csv')),
    '3 models answered',
  );
  await press('4 Rate');
  await time('blind', page, () => press('Blind the answers'), 'Keep the key');
  const files = [1, 2, 3, 4].map((rater) => join(folder, `${rater}.html`));
  for (const [at, file] of files.entries())
    await time('write a rater’s file', page, async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), press(`Rater ${at + 1}`)]);
      await download.saveAs(file);
    });

  const rater = await newPage(browser);
  await time('open it', rater, () => rater.goto(pathToFileURL(files[0]).href), 'Start rating');
  await press('Start rating', rater);
  await time('rate a case: 9 keys, and on to the next', rater, () => rater.keyboard.type('34n34n34n\n'), 'Case 2 of');
  await rater.close();

  const returned = files.map((file) => {
    const assignment = JSON.parse(/id="assignment">(.*?)<\/script>/s.exec(readFileSync(file, 'utf8'))[1]);
    const scores = assignment.cases.map(({ answers }, at) => answers.map((_, place) => [1 + ((at * place) % 5), 3, 0]));
    return {
      name: assignment.scoresFile,
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify({ ...assignment.stamp, saved: '', scores })),
    };
  });
  await press('Next: Collect');
  await time(
    'collect',
    page,
    () => page.getByLabel('Returned scores').setInputFiles(returned),
    'Every rater has finished',
  );
  await time('the verdict', page, () => press('See the verdict'), 'Do the raters agree?');
  await page.close();
  rmSync(folder, { recursive: true });
  return times;
}
