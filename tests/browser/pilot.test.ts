import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { answerTable, assignmentIn, deserved, MODELS, PLANTED, rated } from '../pilot/made-up.ts';
import { describeInBrowser } from './harness.ts';
import { button, fragmentOf, heading, link } from './reading.ts';

const DECISION = 'margin=10&jobs=visit-notes:4000&current=heron-2&question=Which+scribe%3F';
const given = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const step = (page, name) => page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click();

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return given(download.suggestedFilename(), readFileSync(await download.path()));
}

/** Up to the raters' files, of which there are three. */
async function blind(page) {
  await page.getByRole('textbox', { name: 'Raters', exact: true }).fill('3');
  await step(page, 'Answers');
  await page.getByLabel('Cases and answers').setInputFiles(given('visits.csv', answerTable(24)));
  for (const model of MODELS) await page.getByLabel(model).selectOption('A model’s answer');
  await heading(page, '3 models answered 24 cases');
  await step(page, 'Rate');
  await button(page, 'Blind the answers').click();
}

/** Everything that the page keeps, as text. */
function storage(page) {
  return page.context().storageState({ indexedDB: true }).then(JSON.stringify);
}

describeInBrowser('a pilot', (site) => {
  /** Opens a rater's file from disk, with no network. */
  async function raterPage({ name, buffer }, options) {
    const folder = mkdtempSync(join(tmpdir(), 'rater-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, name), buffer);
    return site.open(pathToFileURL(join(folder, name)).href, { offline: true, ...options });
  }

  test('goes from cases to a verdict and a brief, a week later and in another browser', {
    timeout: 180_000,
  }, async () => {
    const first = await site.open(`#/pilot?${DECISION}`);
    await blind(first);
    const plan = await saved(first, 'Save the plan and its key');
    const files = [];
    for (const rater of [1, 2, 3]) files.push(await saved(first, `Rater ${rater}`));
    for (const { buffer } of files) expect(`${buffer}`).not.toMatch(/heron|otter|vole/i);
    expect(`${plan.buffer}${await storage(first)}`).not.toMatch(/Quillfeather|MRN-|Worth/);

    // The first rater works by keyboard, and closes the tab on the way.
    let rater = await raterPage(files[0]);
    const { rubric, cases } = assignmentIn(`${files[0].buffer}`);
    async function rate(count) {
      await button(rater, /Start rating|Continue with case/).press('Enter');
      for (let done = 0; done < count; done++) {
        await rater.getByText(PLANTED).waitFor();
        for (const answer of await rater.locator('#answers .text').allTextContents())
          for (const one of rubric)
            await rater.keyboard.press(one.kind === 'scale' ? `${deserved(answer, one)}` : 'ny'[deserved(answer, one)]);
        await rater.keyboard.press('Enter');
      }
    }
    await rate(2);
    const partial = await saved(rater, 'Save scores');
    const [address, context] = [rater.url(), rater.context()];
    await rater.close();
    rater = await context.newPage();
    await rater.goto(address);
    await rater.getByText(`2 of ${cases.length} rated`).waitFor();
    await rate(cases.length - 2);
    const whole = await saved(rater, 'Save my scores to send back');
    expect(`${whole.buffer}${await rater.evaluate(() => JSON.stringify(localStorage))}`).not.toMatch(
      /Quillfeather|Worth/,
    );

    const page = await site.open('#/pilot');
    const [second, third] = [1, 2].map((at) =>
      given(`scores-${at}.json`, JSON.stringify(rated(`${files[at].buffer}`))),
    );
    const foreign = given('other-scores.json', JSON.stringify({ ...rated(`${files[1].buffer}`), pilot: 'zzzzzz' }));
    await page.getByLabel('A saved plan').setInputFiles([third, partial, foreign, plan]);
    await heading(page, 'Waiting for raters 1 and 2');
    await page.getByText('other-scores.json: it is from pilot zzzzzz').waitFor();
    await page.reload();
    await page.getByLabel('Returned scores').setInputFiles([whole, second, partial, third]);
    await heading(page, 'Every rater has finished: 24 cases rated');

    await button(page, 'See the verdict').click();
    await heading(page, /Vole 1 does significantly more harm .*; Otter 7B is significantly better/);
    for (const part of DECISION.split('&')) expect(fragmentOf(page)).toContain(part);
    await page.getByRole('heading', { name: 'Do the raters agree?' }).waitFor();
    await page.getByText('12 of 24 cases').first().waitFor();
    await button(page, 'See the answers of Vole 1 on Harmful error').click();
    await page.getByLabel('Files of answers').setInputFiles(given('visits.csv', answerTable(24)));
    await page.getByRole('dialog').getByText('Dangerous.').first().waitFor();
    await page.keyboard.press('Escape');

    await link(page, 'Decide').first().click();
    await heading(page, /Otter 7B/);
    await page.emulateMedia({ media: 'print' });
    expect(await page.getByRole('article').filter({ hasText: 'Which scribe?' }).innerText()).toMatch(
      /Otter 7B.*12 of 24/s,
    );
    expect(await storage(page)).not.toMatch(/Quillfeather|MRN-|Worth/);
  });

  test('is rated by touch on a phone that stores nothing, and continued on another device', async () => {
    const organizer = await site.open('#/pilot');
    await blind(organizer);
    const file = await saved(organizer, 'Rater 2');
    const phone = await raterPage(file, { hasTouch: true, viewport: { width: 360, height: 740 } });
    await phone.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('Full');
      };
    });
    await button(phone, 'Start rating').tap();
    for (const question of await phone.getByRole('group').all()) await question.getByRole('radio').last().tap();
    await phone.getByText(/^1 of \d+ rated/).waitFor();
    await phone.getByText('This browser will not remember your scores').waitFor();
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    const tablet = await raterPage(file);
    await tablet.getByLabel('Saved scores').setInputFiles(await saved(phone, 'Save scores'));
    await button(tablet, 'Continue with case 2').waitFor();
  });

  test('starts from Decide with its job, its candidates and the model in use', async () => {
    const page = await site.open('#/decide?jobs=visit-notes&current=gpt-5.5&margin=10');
    await link(page, 'Plan a pilot').click();
    await button(page, 'Remove GPT-5.5').waitFor();
    expect(await button(page, /^Remove /).count()).toBeGreaterThan(1);
    expect(await page.getByLabel('The job').inputValue()).toBe('visit-notes');
    expect(await page.getByLabel('Smallest difference').inputValue()).toBe('0.4');
  });

  test('starts from Compare with its models, and gives the task for a table of cases', async () => {
    const page = await site.open('#/compare?compare=gpt-4o-2024-05-13,deepseek-r1');
    await link(page, 'Plan a blinded pilot').click();
    await step(page, 'Answers');
    await page.getByLabel('Cases and answers').setInputFiles(given('cases.csv', `id,Note\n1,${PLANTED}`));
    await page.getByLabel('The prompt').fill('Write to Quillfeather.');
    await page.getByText('--model openai/gpt-4o-2024-05-13,openai-api/own/deepseek-r1').waitFor();
    expect(`${(await saved(page, 'Download pilot.py')).buffer}`).toContain('"prompt": "Write to Quillfeather."');
    expect(await storage(page)).not.toContain('Quillfeather');
  });
});
