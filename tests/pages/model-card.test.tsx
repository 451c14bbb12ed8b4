// @vitest-environment jsdom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { column, renderWithImport } from '../app/render.tsx';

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
