// @vitest-environment jsdom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { column, renderAt, renderWithImport } from '../app/render.tsx';

test.each([
  ['north', 'Strongest benchmarks', 'Weakest benchmarks'],
  ['south', 'Weakest benchmarks', 'Strongest benchmarks'],
])('%s, in the same place on every benchmark, has only its %s', async (model, shown, absent) => {
  await renderWithImport(`#/suites?card=${model}`, 'Model,Triage,Coding\nNorth,0.9,0.8\nSouth,0.4,0.6');
  expect(await screen.findByRole('region', { name: shown })).toBeVisible();
  expect(screen.queryByRole('region', { name: absent })).toBeNull();
});

test('a rank is out of the models that have one', async () => {
  await renderWithImport('#/suites?release=medhelm-paper&card=south', 'Model,Triage\nNorth,0.9\nSouth,0.4');
  await screen.findByRole('table', { name: /Rank by category/ });
  expect(column(/Rank by category/, 'Rank').at(-1)).toBe('2nd of 2');
});

test('a model’s card is its record in every suite, whichever is open', async () => {
  const user = await renderAt('#/leaderboard');
  await user.click(screen.getByRole('link', { name: 'Find a model' }));
  await user.type(await screen.findByLabelText('A model or its maker'), 'gpt 5.5');
  await user.click(screen.getByRole('button', { name: 'GPT-5.5' }));
  await screen.findByRole('table', { name: /Where it stands/ });
  expect(column(/Where it stands/, 'Rank')).toEqual([
    '9th of 41',
    '2nd of 23',
    '2nd of 10',
    '2nd of 13',
    '25th of 105',
    '18th of 107',
  ]);
  expect(screen.getByRole('dialog')).toHaveTextContent(
    /On sale.*\$5 in and \$30 out.*no results here on MedHELM, BRIDGE or MedS-Bench/,
  );
});

test.each([
  ['models:mistral-large-2512', 'None of the suites here has tested it'],
  ['meds-bench:gpt-4', 'its version is not known'],
  ['models:nobody', 'not here'],
  ['nowhere:gpt-4', 'not here'],
])('the card %s says “%s”', async (card, words) => {
  await renderAt(`#/suites?card=${card}`);
  expect(await screen.findByText(new RegExp(words))).toBeVisible();
});
