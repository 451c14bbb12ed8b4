// @vitest-environment jsdom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { column, renderAt, renderWithImport } from '../app/render.tsx';

const scores = (header) => column(/^Scores by benchmark/, header);

test('numbers sort as numbers, with gaps last in both directions', async () => {
  const user = await renderAt('#/benchmarks?category=note-generation');
  await user.click(screen.getByRole('button', { name: 'Items' }));
  expect(scores('Items')).toEqual(['1,000', '1,000', '487', '128', '120', '–']);
  await user.click(screen.getByRole('button', { name: 'Items' }));
  expect(scores('Items')).toEqual(['120', '128', '487', '1,000', '1,000', '–']);
});

test('the best score is marked, raw or normalized', async () => {
  const user = await renderAt('#/benchmarks?search=aci-bench');
  expect([...scores('DeepSeek R1'), ...scores('o3-mini Retired')]).toEqual(['4.673 (best)', '4.578']);
  await user.click(screen.getByLabelText('Normalized'));
  expect(scores('DeepSeek R1')).toEqual(['0.918 (best)']);
});

test('an unticked benchmark leaves the selection but keeps its row', async () => {
  const user = await renderAt('#/benchmarks?category=risk-prediction,diagnosis');
  await user.click(screen.getByLabelText('Include EHRSHOT'));
  expect(screen.getByText(/2 of 37 benchmarks/)).toBeVisible();
  expect(screen.getByLabelText('Include EHRSHOT')).not.toBeChecked();
  expect(screen.getByLabelText('Known problem with EHRSHOT')).toBeVisible();
});

test('a search that finds nothing says so, as text', async () => {
  const user = await renderAt('#/benchmarks?search=%3Cimg+src%3Dx%3E');
  expect(screen.getByText('No benchmark matches “<img src=x>”.')).toBeVisible();
  await user.click(screen.getByText('Clear the search'));
  expect(scores('Items')).toHaveLength(37);
});

test.each([
  [
    'release=medhelm-v4',
    /^25 of 37 benchmarks put the models in much the same order as the others do; 3 tend to reverse it$/,
  ],
  [
    'release=medhelm-paper',
    /^25 of 37 benchmarks put the models in much the same order as the others do; EHRSHOT tends to reverse it$/,
  ],
  ['models=gpt-4o-2024-05-13,o3-mini-2025-01-31', /^There are too few scores/],
])('the usefulness view of “%s” has a headline of its own', async (parameters, headline) => {
  await renderAt(`#/benchmarks?columns=usefulness&${parameters}`);
  expect(await screen.findByRole('heading', { level: 1, name: headline })).toBeVisible();
});

test('a benchmark that barely separates the models shows it', async () => {
  await renderAt('#/benchmarks?columns=usefulness&release=medhelm-v4&search=NoteExtract');
  expect(await screen.findByText('12 of 13 models score 4.90 to 4.96')).toBeVisible();
});

test('a scale of 0 to 1 is printed like any other', async () => {
  await renderWithImport(
    '#/benchmarks',
    'Model,Benchmark,Score,Scale\nNorth,Letters,4,1 to 5\nNorth,Triage,0.9,0 to 1',
  );
  expect(column(/./, 'Scale')).toEqual(['1–5', '0–1']);
});
