// @vitest-environment jsdom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { leadSays, renderAt } from '../app/render.tsx';

test('a small pool is said to show little, and a subset opens as a view with its agreement', async () => {
  const user = await renderAt('#/subset?release=medhelm-paper');
  await leadSays('With only 9 models, it is hard to say which benchmarks you could skip');
  expect(screen.getAllByRole('link', { name: 'Run these' })[1].hash).toMatch(/^#\/rerun.*benchmarks=\w+,\w+$/);
  const row = screen.getByRole('link', { name: '3 benchmarks' }).closest('tr');
  const inSample = row.cells[4].textContent;
  await user.click(screen.getByRole('link', { name: '3 benchmarks' }));
  expect(await screen.findByText(/^This selection puts/)).toHaveTextContent(
    `${inSample} of pairs of models in the same order as all 37`,
  );
});

test('a suite of one benchmark has no subset', async () => {
  await renderAt('#/subset?release=physician-bench');
  await leadSays('There is too little here to choose a subset from');
});
