// @vitest-environment jsdom
import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { column, leadSays, renderAt } from '../app/render.tsx';

test('a narrow lead is called unsettled, and an upset links to the ranking that shows it', async () => {
  const user = await renderAt('#/robustness');
  await leadSays('First place is not settled: any of 5 models could be the best');
  await screen.findByText(/DeepSeek R1 comes first in 35% of random sets/);
  await screen.findByRole('link', { name: 'Without MedCalc-Bench' });
  expect(screen.getByRole('main')).toHaveTextContent('Leaving out any one of these 20 puts o3-miniRetired first');
  await user.click(await screen.findByRole('link', { name: 'Without GPT-4o mini' }));
  await leadSays('o3-mini is narrowly first');
  expect(screen.getByText(/8 of 9 models/)).toBeVisible();
});

test('each other choice opens as a view', async () => {
  const user = await renderAt('#/robustness');
  await user.click(await screen.findByRole('link', { name: 'Equal weight for each: Category' }));
  await leadSays('Claude 3.5 Sonnet is narrowly first');
  expect(location.hash).toContain('balance=category');
});

test('the judges are studied only while a jury benchmark is selected', async () => {
  const user = await renderAt('#/robustness');
  expect(await screen.findByText(/GPT-4o puts Claude 3.7 Sonnet first/)).toBeVisible();
  await user.click(screen.getByText('More on the jury'));
  await screen.findByRole('table', { name: /How lenient each judge is/ });
  expect(column(/How lenient each judge is/, 'Ranks itself')).toEqual(['2nd', '5th', '8th']);
  await user.click(screen.getByText('Grader', { selector: 'summary' }));
  await user.click(await screen.findByLabelText('Automatic 24'));
  await waitFor(() => expect(screen.queryByRole('table', { name: /How lenient each judge is/ })).toBeNull());
});

test('on one benchmark it claims no test of the choice of benchmarks', async () => {
  await renderAt('#/robustness?benchmarks=aci_bench');
  expect(
    await screen.findByText(/^The contenders are DeepSeek R1, .* There are too few independent tests/),
  ).toBeVisible();
  expect(screen.queryByText(/another choice of benchmarks/)).toBeNull();
});
