// @vitest-environment jsdom
import { screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { findImport } from '../../src/saved/library.ts';
import { lead, leadSays, renderAt, renderWithImport } from '../app/render.tsx';

const file = (text) => new File([text], 'ours.csv');

async function toImportPage(rendering) {
  const user = await rendering;
  await user.click(screen.getAllByRole('link', { name: 'Your results' })[0]);
  await screen.findByLabelText('Result files');
  return user;
}

test('a file is previewed, and joins the leaderboard only once it is confirmed', async () => {
  const user = await toImportPage(renderAt('#/leaderboard'));
  await user.upload(screen.getByLabelText('Result files'), file('Model,MedQA,HeadQA\nWard model,0.99,0.98'));
  await leadSays('Ward model would rank 1st of 10');
  expect(location.hash).not.toContain('imports=');
  await user.click(screen.getByRole('button', { name: /^Import and compare/ }));
  expect(await screen.findByRole('rowheader', { name: /Ward model.*Yours/ })).toBeVisible();
  expect(location.hash).toMatch(/^#\/leaderboard\?release=medhelm-paper&imports=import-/);
});

test('a cell that is no score is named by its file, row and column', async () => {
  const user = await toImportPage(renderAt('#/leaderboard'));
  await user.upload(screen.getByLabelText('Result files'), file('Model,MedQA\nWard model,high'));
  expect(await screen.findByRole('alert')).toHaveTextContent('ours.csv, row 2, column 2');
  await user.click(screen.getByRole('button', { name: 'Cancel' }));
  expect(lead()).toHaveTextContent('See where your own results land');
});

test('a saved import is removed only after a second step', async () => {
  const user = await toImportPage(renderWithImport('#/leaderboard', 'Model,Triage\nNorth,0.9\nSouth,0.4'));
  await user.click(await screen.findByRole('button', { name: 'Remove: Ours' }));
  expect(screen.getByRole('link', { name: 'Open: Ours' })).toBeInTheDocument();
  await user.click(screen.getByRole('button', { name: /^Yes, remove/ }));
  await waitFor(() => expect(screen.queryByRole('link', { name: 'Open: Ours' })).toBeNull());
});

async function ready(name) {
  const button = await screen.findByRole('button', { name });
  await waitFor(() => expect(button).toBeEnabled());
  return button;
}

function openImport() {
  return findImport(/import-\w+/.exec(location.hash)[0]);
}

async function previewOf(text, says) {
  const user = await toImportPage(renderAt('#/leaderboard'));
  await user.upload(screen.getByLabelText('Result files'), file(text));
  await leadSays(says);
  return user;
}

test('a published model’s short name is asked about, and one click makes it that model', async () => {
  const user = await previewOf('Model,Triage\nGPT-4o,0.8\nHeron,0.7', '2 models on 1 benchmark');
  const question = screen.getByRole('combobox', { name: 'Is “GPT-4o” the published GPT-4o (2024-05-13)?' });
  expect(question).toHaveDisplayValue('Another version');
  await user.selectOptions(question, 'The same');
  await user.click(screen.getByRole('button', { name: /^Import and rank/ }));
  await screen.findByRole('rowheader', { name: /Heron/ });
  expect((await openImport()).models.map(({ sameAs }) => sameAs)).toEqual(['gpt-4o-2024-05-13', undefined]);
});

test('a group, a maker, open weights and the meaning of a bare ± reach the saved results', async () => {
  const user = await previewOf('Model,Triage\nNorth,0.81 ± 0.02\nSouth,0.72 ± 0.03', 'Ready to import');
  await user.selectOptions(screen.getByLabelText('Meaning of ±'), 'A standard error');

  await user.type(await screen.findByLabelText('Group of Triage'), 'Safety');
  await user.click(screen.getByText(/^2 models/));
  await user.type(await screen.findByLabelText('Maker of North'), 'Ward');
  await user.selectOptions(screen.getByLabelText('Weights of North'), 'Open weights');
  await user.click(await ready('Import and rank'));
  await waitFor(() => expect(location.hash).toContain('release=import-'));
  expect(await openImport()).toMatchObject({
    models: [{ creator: 'Ward', openWeights: true }, { name: 'South' }],
    benchmarks: [{ category: 'Safety', evidence: [{ standardError: 0.02 }, { standardError: 0.03 }] }],
  });
});

test('of two runs, one is kept by its name and date', async () => {
  const log = (name, created, value) => {
    const results = { scores: [{ name: 'match', metrics: { accuracy: { value } } }] };
    return new File(
      [JSON.stringify({ status: 'success', eval: { task: 'triage', model: 'North', created }, results })],
      name,
    );
  };
  const user = await toImportPage(renderAt('#/leaderboard'));
  await user.upload(screen.getByLabelText('Result files'), [
    log('corrected.json', '2026-03-02T10:00:00Z', 0.75),
    log('first.json', '2026-01-15T10:00:00Z', 0.5),
  ]);
  await leadSays('1 question to answer first');
  await user.click(screen.getByRole('button', { name: 'Keep corrected.json · 2 March 2026 · scored 0.75' }));
  expect(screen.getByLabelText('The run that counts')).toHaveDisplayValue(/^Keep corrected.json/);
  await user.click(await ready('Import and rank'));
  await waitFor(() => expect(location.hash).toContain('release=import-'));
  expect((await openImport()).benchmarks[0].scores[0]).toBe(0.75);
});

test('someone who came from a job keeps it, and their tests of published models join the release', async () => {
  const user = await toImportPage(renderAt('#/leaderboard?release=medhelm-paper&jobs=visit-notes:40000'));
  await user.upload(screen.getByLabelText('Result files'), file('Case,DeepSeek R1,GPT-4o (2024-05-13)\n1,1,0\n2,1,1'));
  await user.click(await ready('Save and return to Decide'));
  await waitFor(() => expect(location.hash).toMatch(/release=medhelm-paper&imports=import-.*jobs=visit-notes:40000/));
});

const RATINGS = 'Visit,Model,Ward,Useful\n1,North,Yorick,5\n2,North,Plumeb,4\n1,South,Yorick,2\n2,South,Plumeb,3';

test('the user’s grid shows each role, and a mapping is remembered without any of its text', async () => {
  onTestFinished(() => localStorage.clear());
  const user = await previewOf(RATINGS, '1 question to answer first');
  expect(screen.getByRole('region', { name: 'First rows of ours.csv' })).toHaveTextContent('Yorick');
  expect(screen.getByLabelText('Role of Visit')).toHaveDisplayValue('Case');
  await user.selectOptions(screen.getByLabelText('Role of Ward'), 'Patient');
  await waitFor(() => expect(screen.queryByText(/“Ward”/)).toBeNull());
  await user.click(screen.getByRole('button', { name: 'Yes, read it this way' }));
  await user.selectOptions(await screen.findByLabelText('Direction of Useful'), 'Lower is better');
  await user.click(await ready('Import and rank'));
  await waitFor(() => expect(location.hash).toContain('release=import-'));
  expect((await openImport()).benchmarks[0].evidence[0].itemScores.list.patients).toHaveLength(2);
  expect(JSON.stringify({ ...localStorage })).not.toMatch(/Visit|Ward|Useful|Yorick|North/i);

  await toImportPage(user);
  await user.upload(screen.getByLabelText('Result files'), file(RATINGS.replace(',5', ',4')));
  await leadSays('Ready to import 2 models');
  expect(screen.getByLabelText('Role of Ward')).toHaveDisplayValue('Patient');
  expect(screen.getByLabelText('Direction of Useful')).toHaveDisplayValue('Lower is better');
  await user.click(screen.getByRole('button', { name: 'Forget that' }));
  await leadSays('1 question to answer first');
  await user.click(screen.getByRole('button', { name: 'Cancel' }));
});

test('a column that was left out can be ranked', async () => {
  const user = await previewOf('Model,Triage,Likes\nNorth,0.81,300\nSouth,0.72,9000', '2 models on 1 benchmark');
  await user.selectOptions(screen.getByLabelText('Role of Likes'), 'Score');
  await leadSays('2 models on 2 benchmarks');
  await user.click(screen.getByRole('button', { name: 'Cancel' }));
});

test('a second file of the same name is pooled with the first, and can replace it', async () => {
  const sheet = (rater) => `Model,Item,Rater,Score\nNorth,1,${rater},5\nSouth,${rater === 'A' ? 1 : 2},${rater},2`;
  const user = await previewOf(sheet('A'), 'Ready to import');
  await user.upload(screen.getByLabelText('Result files'), file(sheet('B')));
  expect(await screen.findByText(/rest on 3 individual scores/)).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'Keep only the new one' }));
  expect(await screen.findByText(/rest on 2 individual scores/)).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'Cancel' }));
});

test('a harm is suggested as a safety criterion', async () => {
  onTestFinished(() => localStorage.clear());
  const user = await previewOf('Model,Item,Correct,Harm\nNorth,1,yes,no\nSouth,1,no,yes', '1 question to answer first');
  await user.click(screen.getByRole('button', { name: 'Safety criterion: it counts harm' }));
  await user.click(await ready('Import and rank'));
  await waitFor(() => expect(location.hash).toContain('release=import-'));
  expect((await openImport()).benchmarks[1]).toMatchObject({ isSafety: true, lowerIsBetter: true });
});

test('a saved mapping is dropped with its file', async () => {
  const user = await toImportPage(renderAt('#/leaderboard'));
  const columns = { Visit: 'item', Model: 'model', Ward: 'ignore', Useful: 'score' };
  const mapping = JSON.stringify({ format: 'medhelm-explorer/mapping', version: 1, tables: [{ columns }] });
  await user.upload(screen.getByLabelText('Result files'), [file(RATINGS), new File([mapping], 'mapping.json')]);
  await leadSays('Ready to import 2 models on 1 benchmark');
  await user.click(screen.getByRole('button', { name: 'Cancel' }));
});

test('a table that holds no results can be left out from its question', async () => {
  const user = await toImportPage(renderAt('#/leaderboard'));
  const rubric = new File(['Meaning,Points\nPoor,1\nGood,2'], 'rubric.csv');
  await user.upload(screen.getByLabelText('Result files'), [file('Model,Triage\nNorth,0.8\nSouth,0.7'), rubric]);
  await user.click(await screen.findByRole('button', { name: 'Leave this table out' }));
  await leadSays('Ready to import 2 models on 1 benchmark');
  await user.click(screen.getByRole('button', { name: 'Cancel' }));
});
