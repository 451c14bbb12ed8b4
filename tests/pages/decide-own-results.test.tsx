// @vitest-environment jsdom
import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { leadSays, renderFetched, renderWithImport } from '../app/render.tsx';

const OURS =
  'Model,Benchmark,Score,N\nHeron,Triage,0.9,400\nOtter,Triage,0.7,400\nHeron,Letters,0.7,400\nOtter,Letters,0.89,400';
const TIED = 'jobs=triage,letters&tied=triage:triage,letters:letters';
const JOINED =
  'model,benchmark,score,min,max,items\nLlama 3.3 70B,Our notes,0.9,0,1,400\nDeepSeek R1,Our notes,0.6,0,1,400';
const card = (name) => screen.getByRole('article', { name });
const brief = () => card('Model selection brief');

test('a benchmark with a job’s name is one click from deciding it, whatever the vendors allowed', async () => {
  const user = await renderWithImport('#/decide?jobs=triage&creator=openai', OURS);
  await user.click(screen.getByRole('button', { name: 'Use Triage' }));
  await leadSays(/^For triage by urgency, choose Heron$/);
  expect(brief()).toHaveTextContent('We do not know the maker or licence of Heron and Otter');
});

test('one model for all says what it gives up, and the brief has the local results as tables', async () => {
  await renderWithImport(`#/decide?${TIED}`, OURS);
  await leadSays('There is a model to use for each job');
  expect(screen.getByRole('table', { name: 'One model for all' })).toHaveTextContent(
    /Letters and forms 0\.190 lower, a significant difference/,
  );
  expect(within(brief()).getByRole('row', { name: /^Letters, 0 to 1/ })).toHaveTextContent(
    '0.89 (400 cases)0.70 (400 cases)',
  );
  expect(brief()).toHaveTextContent('No price is known for these models');
});

test('a gap in the published benchmarks is not laid at the local cases, in the brief or on Coverage', async () => {
  const user = await renderWithImport(`#/decide?release=medhelm-paper&${TIED}`, OURS);
  expect(brief()).not.toHaveTextContent('should be seen');
  await user.click(screen.getByRole('link', { name: 'Coverage' }));
  await user.type(await screen.findByLabelText('What is the job?'), 'triage');
  expect(await screen.findByRole('region', { name: 'Test it on your own cases' })).toHaveTextContent(
    'Your own results on this job are Triage',
  );
});

test('tied results decide beside a published release, and Compare drops the filters that would hide them', async () => {
  const user = await renderWithImport(
    '#/decide?release=medhelm-v4&jobs=visit-notes&access=public&tied=our-notes:visit-notes',
    JOINED,
  );
  await leadSays('choose Llama 3.3 70B (yours)');
  expect(card('Ambient visit notes')).toHaveTextContent(/Tested on your own cases.*Other evidence.*MedHELM/);
  await user.click(screen.getByRole('link', { name: 'Compare them' }));
  await leadSays(/is (significantly )?(better|worse) than .* on Our notes/);
});

test('on a fetched release, a leader that we cannot vouch for is named but not advised', async () => {
  await renderFetched('decide');
  await leadSays(/pilot .* against DeepSeek R1$/);
  expect(brief()).toHaveTextContent(/fetched on 25 December 2026.*by Heron\. If you can get it, name it/);
});
