// @vitest-environment jsdom
import { screen, waitFor, within } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { briefMarkdown } from '../../src/pages/decide/brief-markdown.ts';
import { pricesText, readPrices, usePrices } from '../../src/pages/decide/prices.ts';
import { readLink } from '../../src/view/link.ts';
import { leadSays, renderAt } from '../app/render.tsx';

const KEY = 'medhelm-explorer/prices';
const MINI = 'gpt-4o-mini-2024-07-18';
const NOTES = `#/decide?release=medhelm-v4&jobs=visit-notes:40000&tokens=visit-notes:1600:500&allowed=${MINI}&shutdown=allow`;
const card = (name) => screen.getByRole('article', { name });
const candidates = () => screen.getAllByRole('table', { name: /^Candidates/ })[0];
const brief = () => card('Model selection brief');
const click = (user, name) => user.click(screen.getByRole('button', { name }));
const follow = (user, name) => user.click(screen.getByRole('link', { name }));

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
  usePrices.setState({ prices: new Map(), trouble: undefined });
});

test('a contender that is significantly worse than the leader does not fill a third place', async () => {
  await renderAt('#/decide?jobs=coding');
  await leadSays('For billing codes, pilot Claude Opus 5 and Gemini 3.1 Pro Preview on your own cases');
  expect(candidates()).not.toHaveTextContent('Claude Fable 5');
});

test('from a job to start from to a card with candidates, costs, evidence and a next step', async () => {
  const user = await renderAt('#/decide');
  await leadSays('What do you need a model for?');
  expect(screen.queryByRole('complementary', { name: 'Filters' })).toBeNull();
  await follow(user, 'Ambient visit notes');
  await leadSays(
    'For ambient visit notes, pilot Claude Opus 5.5, Claude Fable 5.1 and GLM 5.3 Flash on your own cases',
  );
  expect(candidates()).toHaveTextContent(
    /Claude Opus 5\.5.*91\.4 95% CI 87\.6 to 95\.2.*Claude Fable 5\.1.*GLM 5\.3 Flash.*\$2\.2/,
  );
  expect(card('Ambient visit notes')).toHaveTextContent(/what Vals measured.*Next step.*6 October 2026, 2 months ago/);
  expect(brief()).toHaveTextContent(/29 December 2026.*Safety:.*Vendors allowed: Any vendor/);
});

test('other evidence can take over, and the model in use and the vendors follow', async () => {
  const user = await renderAt('#/decide?jobs=visit-notes&current=deepseek-r1&creator=deepseek,meta');
  await leadSays('against DeepSeek R1');
  await click(user, /^Use this instead: MedHELM/);
  expect(location.hash).toContain('basis=visit-notes:medhelm-paper');
  expect(candidates()).toHaveTextContent(/DeepSeek R1.*In use.*4\.\d\d/);
  expect(screen.getByRole('button', { name: /^Use this instead: Vals/ })).toBeVisible();
});

describe('a link without jobs', () => {
  test('keeps its figures, among what can be had unless it asks for the rest', async () => {
    const user = await renderAt('#/decide?release=medhelm-paper&shutdown=allow');
    await leadSays(/^On the full set of 37 benchmarks, .*pilot .* against DeepSeek R1$/);
    expect(candidates()).toHaveTextContent(/DeepSeek R1.*0\.662.*\$892/);
    await click(user, 'Show as a table');
    expect(screen.getByRole('row', { name: /^o3-mini/ })).toHaveTextContent(/Retired.*0\.660/);
  });

  test('keeps its budget', async () => {
    await renderAt('#/decide?release=medhelm-paper&budget=500');
    expect(candidates()).toHaveTextContent('Llama 3.3 70B');
    expect(candidates()).not.toHaveTextContent('DeepSeek R1');
    expect(brief()).toHaveTextContent('at most $500 a run');
  });
});

test('what a link names in vain is said, and the rest applies', async () => {
  await renderAt('#/decide?jobs=astrology,cpt-coding&current=nope&creator=acme,openai');
  await leadSays(/^For CPT and visit-level coding, we have no evidence to go on: pilot GPT/);
  expect(screen.getByRole('alert')).toHaveTextContent(/no job “astrology”.*no model “nope”.*no vendor “acme”/);
});

test('a release with nothing that may be used says so, and can show the rest', async () => {
  const user = await renderAt('#/decide?release=medhelm-v4&jobs=visit-notes&creator=anthropic');
  await leadSays(/we have no evidence to go on: pilot Claude/);
  await click(user, 'Include retired models');
  await leadSays('Claude 3.7 Sonnet (retired)');
});

test('replies to patients are not costed at a proxy’s 31 tokens', async () => {
  await renderAt('#/decide?release=medhelm-v4&jobs=portal-replies:1000');
  expect(card('Drafting replies to patient messages')).toHaveTextContent('2,000 tokens in and 500 out (an assumption)');
});

test('the way to Compare keeps the jobs’ weights, and leaves no filter behind', async () => {
  const user = await renderAt('#/decide?jobs=visit-notes,coding&importance=coding:3');
  await follow(user, 'Compare them on all the jobs');
  const { release, weights } = readLink(location.hash).view;
  expect([release, Object.fromEntries(weights)]).toEqual(['vals-2026-10', { medscribe: 0.25, medcode: 0.75 }]);
});

test('after Compare on one job, the next is still tested', async () => {
  const user = await renderAt('#/decide?jobs=visit-notes,coding&creator=google');
  await user.click(within(card('Ambient visit notes')).getByRole('link', { name: 'Compare them' }));
  await waitFor(() => expect(document.title).toMatch(/^Compare · Vals/));
  await follow(user, 'Decide');
  expect(await screen.findByRole('article', { name: 'Billing codes' })).toHaveTextContent(/Tested directly.*MedCode/);
  expect(screen.getByRole('button', { name: 'Allowed: Google' })).toBeVisible();
});

test('switching suite keeps the vendor limits and the model in use', async () => {
  const user = await renderAt('#/leaderboard?release=medhelm-paper&creator=xai&current=gpt-4o-2024-05-13&margin=2');
  await user.selectOptions(screen.getByLabelText('Suite', { selector: 'select' }), 'meds-bench');
  await waitFor(() => expect(document.title).toContain('MedS-Bench'));
  await follow(user, 'Decide');
  expect(await screen.findByRole('button', { name: 'Allowed: xAI' })).toBeVisible();
  expect(screen.getByRole('button', { name: 'In use: GPT-4o' })).toBeVisible();
  expect(location.hash).toContain('margin=2');
});

test('a weight within a job is said, and a filter is not mistaken for a want of tests', async () => {
  const user = await renderAt(
    '#/decide?release=medhelm-paper&jobs=discharge-summaries,coding&weights=dischargeme:3&grader=jury',
  );
  expect(card('Discharge summaries')).toHaveTextContent('DischargeMe 75% and MIMIC-BHC 25%');
  expect(card('Billing codes')).toHaveTextContent('Your filters leave out the tests of this work');
  await click(user, 'Reset the filters');
  expect(card('Billing codes')).toHaveTextContent('Tested directly');
});

describe('the user’s prices', () => {
  async function typePrice() {
    const user = await renderAt(NOTES);
    expect(candidates()).toHaveTextContent('$21.60');
    await click(user, /^Prices and assumptions/);
    await user.click(screen.getByLabelText('Price in: GPT-4o mini'));
    await user.paste('0.10');
    expect(candidates()).toHaveTextContent('$18.40');
    return user;
  }

  test('are stored, and the link says only that there are some', async () => {
    const steps = history.length;
    await typePrice();
    expect([...readPrices(localStorage.getItem(KEY))]).toEqual([[MINI, { input: 0.1 }]]);
    expect(readLink(location.hash).view).toEqual({ ...readLink(NOTES).view, priced: [MINI] });
    expect(history.length).toBe(steps);
  });

  test('are missed aloud by a colleague who opens the link', async () => {
    await renderAt(`${NOTES}&priced=${MINI}`);
    expect(screen.getByText(/Whoever made this link had their own prices for GPT-4o mini/)).toBeVisible();
  });

  test('that are refused give way to the list price, which is not called theirs', async () => {
    const user = await typePrice();
    await user.type(screen.getByLabelText('Price out: GPT-4o mini'), '0,5');
    await user.tab();
    expect(screen.getByRole('alert')).toHaveTextContent('so the list price is used');
    expect(brief()).toHaveTextContent(/\$0\.10 in \(your price\) and \$0\.60 out \([^)]*list price/);
  });

  test('follow a model from one suite’s id for it to another’s', async () => {
    localStorage.setItem(KEY, pricesText(new Map([['claude-opus-5_claude-code', { input: 1, output: 2 }]])));
    await renderAt('#/decide?jobs=mental-health:1000&current=claude-opus-5');
    expect(candidates()).toHaveTextContent(/Claude Opus 5 In use.*?\$\d/);
    expect(brief()).toHaveTextContent('Claude Opus 5 $1.00 in and $2.00 out (your price)');
  });

  test('still apply when storage is blocked, which is said', async () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('Blocked');
    });
    await typePrice();
    expect(screen.getByText(/will not store your prices/)).toBeVisible();
  });

  test('never overwrite those of a later version', async () => {
    const later = JSON.stringify({ format: KEY, version: 2 });
    localStorage.setItem(KEY, later);
    await typePrice();
    expect(localStorage.getItem(KEY)).toBe(later);
    expect(screen.getByText(/left untouched/)).toBeVisible();
  });

  test.each([
    ['model,price', 'not-prices'],
    ['{"format":"medhelm-explorer/prices","vers', 'damaged'],
    ['{"format":"medhelm-explorer/prices","version":1,"prices":[{"model":"a","input":-1}]}', 'damaged'],
    ['{"format":"medhelm-explorer/prices","version":1,"prices":[{"model":"a","inptu":1}]}', 'damaged'],
  ])('are not read from %s', (text, fault) => {
    expect(readPrices(text)).toBe(fault);
  });
});

test('users’ text stays text in the Markdown brief', () => {
  const hostile = '- <img src=x> [a](b) | *c*\n# d';
  const blocks = [
    { kind: 'text', text: hostile },
    { kind: 'headline', text: hostile },
    { kind: 'table', columns: [hostile], rows: [[hostile]] },
  ];
  const sections = [{ heading: 'Evidence', blocks }];
  const markdown = briefMarkdown({ question: hostile, date: '', sections, credit: hostile });
  expect(markdown).not.toMatch(/<img|[^\\]\[a|^# d|^- &lt;|^- - |\) \| /m);
  expect(markdown.split('&lt;img')).toHaveLength(7);
});
