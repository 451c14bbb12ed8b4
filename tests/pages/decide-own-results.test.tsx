// @vitest-environment jsdom
import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { lead, leadSays, renderAt, renderWithImport } from '../app/render.tsx';

const OURS =
  'Model,Benchmark,Score,N\nHeron,Triage,0.9,400\nOtter,Triage,0.7,400\nHeron,Letters,0.7,400\nOtter,Letters,0.89,400';
const TIED = 'jobs=triage,letters&tied=triage:triage,letters:letters';
const brief = () => screen.getByRole('article', { name: 'Model selection brief' });
const limits = () => screen.getByRole('region', { name: 'Before you rely on this' });

test('after an import, a benchmark with a job’s name is one click from deciding it', async () => {
  const user = await renderWithImport('#/decide?jobs=triage', OURS);
  await leadSays('Choose which of your benchmarks test this work');
  await user.click(screen.getByRole('button', { name: 'Use Triage for Triage by urgency' }));
  await leadSays(/^Choose Heron$/);
});

test('advice for all jobs says so where the jobs disagree, and names what the fallback loses', async () => {
  await renderWithImport(`#/decide?${TIED}`, OURS);
  await leadSays('If one model does both jobs, test Heron against Otter first');
  expect(limits()).toHaveTextContent('It is significantly behind Heron on “Triage by urgency”.');
});

test('the brief denies no local test, and has no table of unknown costs', async () => {
  await renderWithImport(`#/decide?${TIED}`, OURS);
  await leadSays('test Heron');
  expect(brief()).toHaveTextContent('Triage by urgency: Only the local cases test it.');
  expect(brief()).toHaveTextContent('No cost can be given without requests a month, tokens a request and prices.');
  expect(within(brief()).queryByRole('columnheader', { name: 'Requests' })).toBeNull();
  expect(screen.getAllByText('Unknown until you give its tokens and prices')).toHaveLength(2);
});

test('a gap in the published benchmarks is not laid at the local cases, in the brief or on Coverage', async () => {
  const user = await renderWithImport(`#/decide?release=medhelm-paper&${TIED}`, OURS);
  await leadSays('test Heron (yours)');
  expect(brief()).toHaveTextContent(
    'should be seen. That is said of the published benchmarks, not of the local cases.',
  );
  await user.click(screen.getByRole('link', { name: 'Coverage' }));
  await user.type(await screen.findByLabelText('Is your work tested?'), 'triage');
  expect(await screen.findByRole('region', { name: 'Your own cases' })).toHaveTextContent('You tied Triage');
  expect(screen.queryByText(/Not mapped to any job/)).toBeNull();
});

test('a job that only the filters leave untested offers to reset them', async () => {
  const user = await renderAt('#/decide?jobs=visit-notes&benchmarks=medec');
  await user.click(await screen.findByRole('button', { name: 'Reset the filters' }));
  await leadSays('Test DeepSeek R1');
});

test('another suite marks a model past its date, and says where no date is known', async () => {
  const pool = 'models=gemini-2.0-flash-001,gpt-4o-0806';
  await renderAt(`#/decide?release=bridge-zero-shot&jobs=visit-notes&${pool}`);
  await leadSays('gemini-2.0-flash-001 (past its shutdown date)');
  expect(limits()).toHaveTextContent('No shutdown date is known for gpt-4o-0806');
  // Its scores are under half of their scale, but of a metric that is not recorded.
  expect(limits()).toHaveTextContent('worse half of its scale');
  expect(lead().parentElement).not.toHaveTextContent('perhaps none should be used');
});
