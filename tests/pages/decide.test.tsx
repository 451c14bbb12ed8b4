// @vitest-environment jsdom
import { screen, within } from '@testing-library/react';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadRelease } from '../../src/catalog/catalog.ts';
import { briefMarkdown } from '../../src/pages/decide/brief-markdown.ts';
import { readPrices, usePrices } from '../../src/pages/decide/prices.ts';
import { column, lead, leadSays, renderAt, renderWithImport } from '../app/render.tsx';

const KEY = 'medhelm-explorer/prices';
const NOTES =
  '#/decide?release=medhelm-v4&jobs=visit-notes:40000&tokens=visit-notes:1600:500&allowed=gpt-4o-mini-2024-07-18';
const jobs = () => screen.getByRole('table', { name: 'Your jobs' });
const brief = () => screen.getByRole('article', { name: 'Model selection brief' });
const click = (user, name) => user.click(screen.getByRole('button', { name }));

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
  usePrices.setState({ prices: new Map(), trouble: undefined });
});

describe('a link without jobs', () => {
  test('keeps its figures, and shows every weight', async () => {
    await renderAt(
      '#/decide?release=medhelm-v4&hosting=open-weights&category=note-generation&weights=note-generation:0,aci_bench:5',
    );
    await leadSays('DeepSeek R1 ranks highest within your limits');
    expect(screen.getByRole('region', { name: 'Work and weights' })).toHaveTextContent(
      'ACI-Bench: weight 5, 100% of the result, 1 benchmarkClinical Note Generation: weight 0, left out',
    );
  });

  test('refuses a budget that is no amount, and never calls an unknown cost over it', async () => {
    const user = await renderAt('#/decide?release=medhelm-v4');
    await user.click(screen.getByText('Limit the cost of one run'));
    const budget = await screen.findByLabelText(/^Cost of one run at most/);
    await user.type(budget, 'lots');
    expect(screen.getByRole('alert')).toHaveTextContent('Not a number');
    await user.clear(budget);
    await user.paste('0.01');
    expect(lead()).toHaveTextContent('No ranked model is known to be within your limits');
    expect(within(screen.getByRole('table', { name: 'Table: Shortlist' })).getAllByText('Not known')).toHaveLength(4);
  });
});

test('with nothing asked it offers jobs to start from, above the shortlist', async () => {
  await renderAt('#/decide?release=medhelm-paper');
  expect(screen.getByRole('link', { name: 'Billing codes' })).toBeVisible();
  expect(column('Table: Shortlist', 'Win rate').slice(0, 2)).toEqual(['0.662', '0.660']);
});

test('a job to start from opens its advice', async () => {
  const user = await renderAt('#/decide');
  await user.click(screen.getByRole('link', { name: 'Billing codes' }));
  expect(await screen.findByRole('table', { name: 'Your jobs' })).toHaveTextContent('Billing codes');
});

test('on one benchmark the shortlist has no empty ranges and no weakest benchmark', async () => {
  await renderAt('#/decide?benchmarks=aci_bench');
  expect(column('Table: Shortlist', 'Score')[0]).toContain('4.673');
  expect(screen.queryByRole('columnheader', { name: /Comes first|Weakest/ })).toBeNull();
});

test('a good mean does not hide a job on which every model is poor', async () => {
  await renderAt('#/decide?jobs=visit-notes,coding');
  expect(brief()).toHaveTextContent('Even the top score is poor on “Billing codes”');
});

test('a headline says once that both models are past their date', async () => {
  await renderAt('#/decide?release=medhelm-v4&jobs=portal-replies&current=gpt-4o-2024-05-13');
  await leadSays('Test Gemini 2.5 Pro against GPT-4o first (both past their shutdown dates)');
});

test('a job that does not exist is named, and the rest apply', async () => {
  await renderAt('#/decide?jobs=astrology,triage');
  await leadSays('This work is not tested: run your own cases');
  expect(screen.getByText(/there is no job “astrology”/)).toBeVisible();
});

test('one click leaves out the models past their shutdown date', async () => {
  const user = await renderAt('#/decide?release=medhelm-v4&jobs=visit-notes');
  await leadSays('GPT-5 (past its shutdown date)');
  await click(user, 'Leave out models past their date');
  expect(screen.getByRole('button', { name: 'Allowed: 3 of 13 models' })).toBeVisible();
  expect(lead()).toHaveTextContent(/^(Test|Choose) DeepSeek R1(?!.*shutdown)/);
});

test('advice to test against a model that is really behind says why that one', async () => {
  await renderAt('#/decide?jobs=visit-notes,discharge-summaries');
  await leadSays('test DeepSeek R1 against GPT-4o mini first');
  expect(lead().parentElement).toHaveTextContent(
    'Those are past their shutdown dates; GPT-4o mini is the next that is not.',
  );
});

test('a weight within a job is said, and a filter is not mistaken for a want of tests', async () => {
  const user = await renderAt('#/decide?jobs=discharge-summaries&weights=dischargeme:3');
  expect(screen.getByRole('region', { name: 'Before you rely on this' })).toHaveTextContent(
    'DischargeMe 75% and MIMIC-BHC 25%',
  );
  await user.click(screen.getByText('Grader'));
  await user.click(await screen.findByLabelText(/^Automatic/));
  await leadSays('Your filters leave no test of this work');
});

test('the brief names every model that it leaves out', async () => {
  await renderAt(NOTES);
  await leadSays('Test GPT-4o mini on your own cases first');
  const leftOut = within(brief()).getByText(/^Not allowed/);
  expect(leftOut.textContent.split(/, | and /).filter((name) => /\d/.test(name))).toHaveLength(12);
});

test('the user’s benchmark can be tied to a job, and then decides it', async () => {
  const user = await renderWithImport(
    '#/decide?release=medhelm-v4&jobs=visit-notes',
    'model,benchmark,score,min,max,items\nGPT-4o mini,Our notes,0.9,0,1,400\nDeepSeek R1,Our notes,0.6,0,1,400',
  );
  await click(user, /^Use your benchmark/);
  await click(user, 'Our notes');
  expect(jobs()).toHaveTextContent(/Your own cases.*GPT-4o mini.*90\.0 of 100.*GPT-5.*Published results/);
  expect(brief()).toHaveTextContent(/Our notes .*GPT-4o mini \(yours\) 0\.900.*The advice rests on these/);
  expect(within(brief()).getByText(/^Considered/)).toHaveTextContent(
    'Considered: DeepSeek R1 and GPT-4o mini (yours).',
  );
});

test('the way to Compare drops the filters that would hide a tied benchmark', async () => {
  const user = await renderWithImport(
    '#/decide?release=medhelm-v4&jobs=visit-notes&access=public&tied=our-notes:visit-notes',
    'model,benchmark,score,min,max,items\nGPT-4o mini,Our notes,0.9,0,1,400\nDeepSeek R1,Our notes,0.6,0,1,400',
  );
  await user.click(screen.getByRole('link', { name: /^Compare the two/ }));
  await leadSays(/is better than .* on Our notes/);
});

describe('the user’s prices', () => {
  async function typePrice() {
    const user = await renderAt(NOTES);
    expect(jobs()).toHaveTextContent('$21.60 a month, $0.00054 a request');
    await click(user, /^Prices and tokens/);
    await user.click(screen.getByLabelText(/^Price in: GPT-4o mini/));
    await user.paste('0.10');
    expect(jobs()).toHaveTextContent('$18.40 a month');
    return user;
  }

  test('are stored, and stay out of the link', async () => {
    await typePrice();
    expect([...readPrices(localStorage.getItem(KEY))]).toEqual([['gpt-4o-mini-2024-07-18', { input: 0.1 }]]);
    expect(location.hash).toBe(NOTES);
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
    { kind: 'list', items: [hostile] },
    { kind: 'table', columns: [hostile], rows: [[hostile]] },
  ];
  const markdown = briefMarkdown(
    { question: hostile, sections: [{ heading: 'Evidence', blocks }], credit: hostile },
    '#/decide',
  );
  expect(markdown).not.toMatch(/<img|[^\\]\[a|^# d|^- &lt;|^- - |\) \| /m);
  expect(markdown.split('&lt;img')).toHaveLength(7);
});

test('a suite’s own presets are offered, and bring their caveats', async () => {
  const { presets } = (await loadRelease('meds-bench')).suite;
  const [first] = (await loadRelease('meds-bench')).suite.categories;
  presets.push({ name: 'Our exams', work: { [first.id]: 2 }, caveat: 'Exams are not clinics.' });
  onTestFinished(() => void presets.pop());
  const user = await renderAt('#/decide?release=meds-bench');
  await user.click(screen.getByRole('button', { name: 'Our exams' }));
  expect(await screen.findByRole('region', { name: 'Work and weights' })).toHaveTextContent(first.name);
  expect(screen.getByRole('region', { name: 'Before you rely on this' })).toHaveTextContent('Exams are not clinics.');
});
