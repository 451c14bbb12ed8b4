import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { button, exported, heading } from './reading.ts';

const SIX =
  'visit-notes:40000,portal-replies:120000,coding:9000,discharge-summaries:3000,diagnosis:5000,chart-abstraction:3000';

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return download.path();
}

async function bringIn(page, file) {
  await page.getByRole('link', { name: 'Bring in your results' }).first().click();
  await page.getByLabel('Result files').setInputFiles(file);
}

/** The brief's text, once it is known to fit two pages. */
async function printed(page) {
  await page.waitForFunction(() => document.querySelector('.brief') && !/Checking/.test(document.body.textContent));
  await page.emulateMedia({ media: 'print' });
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(2);
  const text = await page.locator('body').innerText();
  expect(text).toMatch(/29 December 2026.*Recommendation.*Safety:.*Vendors allowed:.*Review by/is);
  expect(text).not.toMatch(/Print brief|Ignored|127\.0\.0\.1/);
  return text;
}

describeInBrowser('the Decide page', (site) => {
  test('from a job, two vendors and negotiated prices to the brief, and on to a colleague', async () => {
    const page = await site.open('#/decide');
    await button(page, 'Pick a job').click();
    await page.getByLabel('Find a job').fill('scribe');
    await button(page, 'Ambient visit notes').click();
    await page.getByLabel('Requests a month: Ambient').and(page.locator(':focus')).pressSequentially('40,000');
    await button(page, 'Allowed: any vendor').click();
    for (const vendor of ['OpenAI', 'Anthropic']) await page.getByRole('button', { name: vendor, exact: true }).click();
    await page.keyboard.press('Escape');
    await button(page, 'Prices and assumptions').click();
    await page.getByLabel('Tokens in: Ambient').fill('1600');
    await page.getByLabel('Tokens out: Ambient').fill('500');
    await page.getByLabel('Price in: Claude Opus 5.5').pressSequentially('0.15');
    await page.getByLabel('Price out: Claude Opus 5.5').pressSequentially('.6');
    const prices = await downloaded(page, 'Save your prices');
    await button(page, 'Done').click();
    await page.getByLabel('Your question').fill('Which <b>scribe</b>?');
    await page.reload();
    await heading(page, /^For ambient visit notes, .*Claude Opus 5\.5/);

    const markdown = readFileSync(await downloaded(page, 'Markdown'), 'utf8');
    for (const part of ['Which &lt;b&gt;scribe', '\\$21.60', '(your price)', 'Anthropic and OpenAI', '- Review by:'])
      expect(markdown).toContain(part);
    expect(markdown).not.toContain('127.0.0.1');

    const colleague = await site.open(page.url());
    const warning = colleague.getByText(/had their own prices for Claude Opus 5\.5/);
    await warning.waitFor();
    await button(colleague, 'Prices and assumptions').click();
    await colleague.getByLabel('File of prices').setInputFiles(prices);
    await colleague.locator('.job-card').getByText('$21.60').waitFor();
    expect(await warning.count()).toBe(0);
  });

  test('a pilot with a harm comes back to the same decision, with all of its criteria', async () => {
    const kept = 'current=gpt-5.5&creator=openai&question=Which+one';
    const page = await site.open(`#/decide?margin=3&jobs=visit-notes:40000&${kept}`);
    await bringIn(page, 'tests/fixtures/cases/pilots/harm.csv');
    await button(page, 'Safety criterion').click();
    await button(page, 'Save and return to Decide').click();
    await button(page, 'Use Ambient visit notes (4 criteria)').click();
    await page.getByText('Tested on your own cases.').first().waitFor();
    expect(page.url()).toContain(kept);
    expect(page.url()).toContain('margin=3&jobs=visit-notes:40000');
    expect(await page.locator('h1').innerText()).not.toContain('Heron');
    expect(await printed(page)).toMatch(
      /Safety: Heron .* 17 of 120 cases.*Local results.*Harmful error.*Accuracy.*Completeness.*Tone/s,
    );
  });

  test('the next step is a pilot of the card’s own candidates', async () => {
    const page = await site.open('#/decide?jobs=coding,letters&creator=anthropic');
    const card = page.getByRole('article', { name: 'Letters and forms' });
    await card.waitFor();
    const names = await card.locator('tbody .name-button').allInnerTexts();
    await card.getByRole('link', { name: 'Plan a pilot' }).click();
    await page.waitForURL(/#\/pilot.*jobs=letters,coding&creator=anthropic/);
    await page.waitForFunction(() => !document.querySelector('.decide') && document.querySelector('h1'));
    const shown = await page
      .locator('main')
      .evaluate((main) => main.textContent + [...main.querySelectorAll('input')].map((input) => input.value));
    expect(names).toHaveLength(3);
    for (const name of names) expect(shown).toContain(name);
  });

  test('a chart exports with the card’s advice and limits, and its own suite’s source', async () => {
    const page = await site.open('#/decide?jobs=discharge-summaries');
    const svg = String(await exported(page, 'The highest scores', 'SVG image')).replace(/<[^>]*>/g, ' ');
    expect(svg.replace(/\s+/g, ' ')).toMatch(/cannot rank today’s commercial models/);
    for (const text of ['UltraMedical', 'BRIDGE', 'Writing a whole']) expect(svg).toContain(text);
  });

  test('the brief for a fetched release says when it was fetched', async () => {
    const page = await site.open('#/decide?jobs=calculations:500');
    await bringIn(page, 'tests/compatibility/stored/release-v1.json');
    await button(page, /^(Import and rank|Save and return to Decide)/).click();
    expect(await printed(page)).toContain('fetched on 25 December 2026');
  });

  test.each([
    [
      'jobs=visit-notes:40000&creator=google&current=gpt-4o-2024-05-13',
      /Vendors allowed: Google.*Cost a month \(log scale\)/s,
    ],
    ['jobs=coding:9000,visit-notes:3000&hosting=open-weights', /open weights only.*\(log scale\).*\(log scale\)/s],
    ['jobs=letters:5000', /we have no evidence to go on.*an assumption/s],
    ['jobs=visit-notes:40000,coding:9000,triage:100,calculations:100', /Job by job.*\(log scale\)/s],
    [`jobs=${SIX}&current=gpt-4o-2024-05-13&question=${'Which+one%3F+'.repeat(18)}`, /Job by job/],
    [`jobs=${SIX}&creator=google`, /Job by job.*on 1 January 2027/s],
    [`release=medhelm-v4&jobs=${SIX}&shutdown=allow`, /One model for all/],
    ['release=medhelm-v4&category=visit-notes,messaging&weights=visit-notes:3&budget=200', /at most \$200 a run/],
  ])('the brief for %s fits two pages of A4 and of Letter', async (parameters, words) => {
    expect(await printed(await site.open(`#/decide?${parameters}`))).toMatch(words);
  });

  test('on a phone nothing scrolls sideways, and the brief breaks no sum across lines', async () => {
    const page = await site.open('#/decide?jobs=visit-notes:40000,coding:9000', {
      viewport: { width: 360, height: 740 },
    });
    await page.getByText('Read it here').click();
    const cell = page.locator('details .brief td').filter({ hasText: /^\$46,166$/ });
    expect((await cell.boundingBox()).height).toBeLessThan(30);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });
});
