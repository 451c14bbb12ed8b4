// @vitest-environment jsdom
import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { column, lead, leadSays, renderAt, renderFetched } from '../app/render.tsx';

const ofDeepSeek = (header) =>
  column(/How each win rate moves/, header)[column(/How each win rate moves/, 'Model').indexOf('DeepSeek R1')];

test('a fall in a newer release is put down to new opponents', async () => {
  const user = await renderAt('#/releases');
  await leadSays('falls from 0.662 to 0.565 in Leaderboard v4.0.0, with no score changed');
  expect(
    screen.getByText(
      /It goes from 1st of 9 to 5th of 13\. The change in win rate comes only from a different set of models to beat/,
    ),
  ).toBeVisible();
  await user.click(screen.getByText('Show as a table'));
  await screen.findByRole('table', { name: /How each win rate moves/ });
  expect(ofDeepSeek('Due to opponents')).toBe('−0.097');
  expect(screen.queryByRole('columnheader', { name: /Due to (scores|benchmarks)/ })).toBeNull();
});

test('the model that is chosen is the one explained, and is kept in the link', async () => {
  const user = await renderAt('#/releases');
  await user.selectOptions(await screen.findByLabelText(/^Model to explain/), 'GPT-4o mini');
  await leadSays('GPT-4o mini’s win rate');
  expect(location.hash).toMatch(/^#\/releases\?release=medhelm-paper&explain=gpt-4o-mini[^&]*$/);
});

test('it says how to get the current results', async () => {
  await renderAt('#/releases');
  const section = await screen.findByRole('region', { name: 'Download newer results' });
  expect(section).toHaveTextContent('medhelm-explorer fetch ADDRESS --out release.json');
  expect(screen.getByRole('link', { name: 'run the benchmarks yourself' }).hash).toMatch(/^#\/rerun\?/);
});

test('another release can be chosen, and is kept in the link', async () => {
  const user = await renderAt('#/releases');
  await user.selectOptions(await screen.findByLabelText(/^Compare with/), 'medhelm-preprint');
  expect(await screen.findByText('Added: MedQA and MedMCQA.')).toBeVisible();
  expect(location.hash).toContain('against=medhelm-preprint');
});

test('rankings without scores are shown as reported, whatever the filters', async () => {
  await renderAt('#/releases?access=public');
  const reported = await screen.findByRole('region', { name: 'Leaderboard v6.0.0, as reported' });
  expect(reported).toHaveTextContent('cannot be recomputed');
  expect(column(/v6.0.0, as reported/, 'Reported win rate').slice(0, 2)).toEqual(['0.721', '0.71']);
});

test('a suite with one release says so, and points to the others', async () => {
  const user = await renderAt('#/releases?release=meds-bench');
  expect(lead()).toHaveTextContent('MedS-Bench 2025 has no other release to compare with');
  await user.click(screen.getByRole('link', { name: 'See every suite' }));
  await leadSays('suites can be explored here');
});

test('changed scores have the decimals of their scale', async () => {
  await renderAt('#/releases?release=bridge-zero-shot&benchmarks=ade-identification&compare=gpt-4o-0806');
  await screen.findByRole('table', { name: /scores that changed/ });
  expect(['Before', 'Change'].map((header) => column(/scores that changed/, header)[0])).toEqual(['83.50', '−2.28']);
});

test('the chart marks the models that are retired, those of the other release too', async () => {
  await renderAt('#/releases');
  const chart = within(await screen.findByRole('figure', { name: 'How each win rate moves' }));
  const retired = chart.getAllByText('Retired').map(({ parentElement }) => parentElement.textContent);
  expect(retired).toHaveLength(10);
  expect(retired).toContain('GPT-5 Retired');
});

test('a ranking whose scores have been fetched is not also shown as reported', async () => {
  await renderFetched('releases', (data) => Object.assign(data, { edition: 'v5.0.0' }));
  await screen.findByRole('region', { name: 'Leaderboard v6.0.0, as reported' });
  expect(screen.queryByRole('region', { name: 'Leaderboard v5.0.0, as reported' })).toBeNull();
});

test.each([
  ['meds-bench', 'is not another release of this suite'],
  ['import-0123456789ab', 'this browser does not have'],
])('a link to compare with %s gets a notice, and the usual comparison', async (id, words) => {
  await renderAt(`#/releases?release=medhelm-paper&against=${id}`);
  expect(await screen.findByRole('alert')).toHaveTextContent(words);
  await leadSays('in Leaderboard v4.0.0');
});
