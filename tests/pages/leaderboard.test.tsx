// @vitest-environment jsdom
import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { column, lead, leadSays, renderAt, renderFetched, renderWithImport } from '../app/render.tsx';

const leaderboard = (header) => column(/^Leaderboard/, header);
const option = (name) => screen.getByLabelText(name, { selector: 'input' });

test('the published view says that it matches, and shows no moves', async () => {
  await renderAt('#/leaderboard');
  expect(screen.getByText(/matches the published figures/)).toBeVisible();
  expect(leaderboard('Win rate').slice(0, 2)).toEqual(['0.662', '0.660']);
  expect(screen.queryByRole('columnheader', { name: 'Move' })).toBeNull();
});

test('v4 says which published figures it does not match', async () => {
  await renderAt('#/leaderboard?release=medhelm-v4');
  expect(screen.getByText(/matches 11 of 13 published figures/)).toBeVisible();
});

test('a filter changes the lead, the denominator, the counts and the link, and its chip undoes it', async () => {
  const user = await renderAt('#/leaderboard');
  await user.click(option('Public 16'));
  expect(lead()).toHaveTextContent('On the 16 public benchmarks, o3-mini is first');
  expect(screen.getByText('Nature Medicine 2026 · 16 of 37 benchmarks · 9 of 9 models')).toBeVisible();
  expect(screen.getByText(/not the published ranking/)).toBeVisible();
  expect(leaderboard('Move').slice(0, 2)).toEqual(['▲up 1', '▼down 1']);
  expect(option('Administration and Workflow 0')).not.toBeChecked();
  expect(option('Gated 7')).not.toBeChecked();
  expect(location.hash).toBe('#/leaderboard?release=medhelm-paper&access=public');

  await user.click(screen.getByLabelText('Remove filter: Public'));
  expect(location.hash).toBe('#/leaderboard?release=medhelm-paper');
});

test('sorting and searching change no rank', async () => {
  const user = await renderAt('#/leaderboard');
  await user.click(screen.getByRole('button', { name: 'Macro-average' }));
  expect(leaderboard('Rank')).toEqual(['2', '1', '5', '3', '4', '7', '6', '8', '9']);
  expect(screen.getByRole('columnheader', { name: 'Macro-average' })).toHaveAttribute('aria-sort', 'descending');
  await user.type(screen.getByLabelText('Search models'), 'gemini');
  expect(leaderboard('Rank')).toEqual(['6', '9']);
  expect(leaderboard('Win rate')).toEqual(['0.431', '0.235']);
});

test('a sorted table follows new figures', async () => {
  const user = await renderAt('#/leaderboard?sort=-win-rate');
  await user.click(option('Public 16'));
  expect(leaderboard('Rank')).toEqual([...'123456789']);
});

test('the SDs come on request', async () => {
  const user = await renderAt('#/leaderboard');
  await user.click(screen.getByText('More on this table'));
  await user.click(await screen.findByLabelText('Show ranges of ranks and standard deviations'));
  await waitFor(() => expect(Number(leaderboard('Win SD')[0])).toBeCloseTo(0.11, 2), { timeout: 30_000 });
});

test('a model with gaps shows “n of N”, and the leader’s caveat is in sight', async () => {
  await renderAt('#/leaderboard?release=meds-bench');
  expect(leaderboard('Model').slice(-2)).toEqual(['GPT-3.58 of 43', 'Qwen 1.53 of 43']);
  expect(leaderboard('Rank').slice(-2)).toEqual(['–', '–']);
  expect(screen.getByText(/^MMedIns-Llama 3: .*own model/)).toBeVisible();
  expect(screen.queryByText('Access')).toBeNull();
});

test.each([
  ['category=administration&access=public', 'No benchmark passes these filters', 'Remove “Public”'],
  ['release=meds-bench&missing=complete', 'No benchmark has scores for all 14', 'Remove “Shared benchmarks only”'],
  ['models=deepseek-r1', 'cannot be ranked on its own', 'Include every model'],
  ['models=', 'No model is selected', 'Include every model'],
])('%s says why there is no win rate, and offers a way out', async (parameters, reason, way) => {
  const user = await renderAt(`#/leaderboard?${parameters}`);
  expect(lead()).toHaveTextContent(reason);
  await user.click(screen.getByText(way));
  expect(lead()).toHaveTextContent(/first/);
});

test('an unknown release gives a notice, and the rest of the link applies', async () => {
  await renderAt('#/leaderboard?release=nope&access=public&sort=nope');
  expect(screen.getByRole('alert')).toHaveTextContent('there is no release “nope”');
  expect(screen.getByText(/no column “nope”/)).toBeVisible();
  expect(lead()).toHaveTextContent('On the 16 public benchmarks, o3-mini is first');
});

test('a filter that the link sets is in sight, and the counts beside it leave it aside', async () => {
  await renderAt('#/leaderboard?release=bridge-zero-shot&language=spanish');
  expect(await screen.findByLabelText(/^Spanish [1-9]/, { selector: 'input' })).toBeChecked();
  expect(option(/^English [1-9]/)).not.toBeChecked();
});

test('the pool has shortcuts', async () => {
  const user = await renderAt('#/leaderboard');
  await user.click(screen.getByText('Models'));
  await user.click(await screen.findByText('Open weights 2'));
  expect(location.hash).toBe('#/leaderboard?release=medhelm-paper&pool=open-weights');
  expect(leaderboard('Model')).toEqual(['DeepSeek R1Open weights', 'Llama 3.3 70BOpen weights']);
  expect(screen.getByLabelText('Remove filter: Open weights')).toBeVisible();
});

test('unticking the leader moves nobody, and leaves the next release’s new models in', async () => {
  const user = await renderAt('#/leaderboard');
  await user.click(screen.getByText('Models'));
  await user.click(await screen.findByLabelText('DeepSeek R1', { selector: 'input' }));
  expect(leaderboard('Move').slice(-3)).toEqual(['0', '0', '0']);
  await user.selectOptions(screen.getByLabelText('Version', { selector: 'select' }), 'medhelm-v4');
  await screen.findByText(/12 of 13 models/);
  expect(location.hash).toBe('#/leaderboard?release=medhelm-v4&without=deepseek-r1');
});

test('sorting by Move and then resetting raises no warning', async () => {
  const user = await renderAt('#/leaderboard?access=public');
  await user.click(screen.getByRole('button', { name: 'Move' }));
  await user.click(screen.getByRole('button', { name: 'Reset' }));
  expect(screen.queryByText(/Ignored in the link/)).toBeNull();
});

test('a tick for comparison does not outlive its model’s place in the pool', async () => {
  await renderAt('#/leaderboard?compare=deepseek-r1,gpt-4o-2024-05-13&without=deepseek-r1');
  expect(screen.getByText(/GPT-4o is the baseline/)).toBeVisible();
});

test.each([
  ['gpt4o', 2],
  ['deepseek-r1', 1],
])('a search for %s finds it', async (search, count) => {
  await renderAt(`#/leaderboard?search=${search}`);
  expect(leaderboard('Model')).toHaveLength(count);
});

test.each([
  ['', /Not the published order/],
  ['&rank=macro-average', /matches the published figures/],
])('BRIDGE%s claims the published order only where it has it', async (parameter, status) => {
  await renderAt(`#/leaderboard?release=bridge-zero-shot${parameter}`);
  expect(screen.getByText(status)).toBeVisible();
});

test('a category’s mean of only some benchmarks says so, and takes no shade', async () => {
  await renderFetched('leaderboard', ({ benchmarks }) => {
    benchmarks[3].scores[2] = null;
  });
  expect(leaderboard('Decisions')).toEqual(['0.625', '0.550', '0.200, partial: 1 of 2']);
  expect(screen.getByRole('cell', { name: /partial/ })).not.toHaveAttribute('style');
  // Below the mean of the two whole cells, though above the mean of all three.
  expect(screen.getByRole('cell', { name: '0.550' }).getAttribute('style')).toContain('--heat-opposite');
});

test('the user’s unranked models are named once, softened, and one click from a ranking', async () => {
  const table = 'Model,Triage,Coding\nNorth,0.9,0.8\nSouth,0.4,0.6';
  const user = await renderWithImport('#/leaderboard?release=medhelm-paper', table);
  expect(screen.getByText(/North and South have no rank, with scores on 2 of 39 benchmarks/)).toBeVisible();
  expect(screen.getByRole('cell', { name: '1.000' })).toHaveStyle({ fontWeight: 400 });
  expect(screen.getByRole('row', { name: /North/ }).querySelector('.interval')).toBeNull();
  await user.click(screen.getByRole('button', { name: 'Rank on your 2 benchmarks' }));
  expect(lead()).toHaveTextContent('North is first');
  expect(leaderboard('Rank')).toEqual(['1', '2']);
});

test('in a long ranking, the leaders’ bars fill their line and the rest give their intervals in figures', async () => {
  const rows = Array.from({ length: 40 }, (_, place) => `Model ${place + 1},Triage,${(90 - 2 * place) / 100},0.01`);
  await renderWithImport('#/leaderboard', ['Model,Benchmark,Score,SE', ...rows].join('\n'));
  const [, ...shown] = within(screen.getByRole('table', { name: /^Leaderboard/ })).getAllByRole('row');
  // The 25th scores 0.42, and the line starts 0.08 below it and ends 0.08 above 0.90.
  expect(Number.parseFloat(shown[24].querySelector('.interval b').style.left)).toBeCloseTo(12.5);
  expect(shown[25].querySelector('.interval')).toBeNull();
  expect(shown[25]).toHaveTextContent('0.380 to 0.420 0.400');
});

test('no model is tagged as the user’s where all are', async () => {
  await renderWithImport('#/leaderboard', 'Model,Triage\nNorth,0.9\nSouth,0.4');
  expect(leaderboard('Model')).toEqual(['North', 'South']);
});

test('“Available now” ranks only what can be had, and its link names the day', async () => {
  const user = await renderAt('#/leaderboard?release=medhelm-v4');
  await user.click(option('Available now 2'));
  expect(leaderboard('Rank')).toEqual(['1', '2']);
  expect(location.hash).toBe('#/leaderboard?release=medhelm-v4&available=2026-12-29');
  expect(screen.getByLabelText('Remove filter: Available now')).toBeVisible();
});

test('a suite of two benchmarks leads with the score, and has no win rate or range of ranks', async () => {
  const user = await renderAt('#/leaderboard');
  await user.selectOptions(screen.getByLabelText('Suite'), 'vals');
  await leadSays('On the mean of MedCode and MedScribe, Claude Opus 5 is first');
  await user.click(screen.getByRole('radio', { name: 'MedScribe' }));
  await leadSays('On MedScribe, Claude Opus 5.5 is narrowly first');
  expect(await screen.findByRole('region', { name: 'Rubric score against cost' })).toHaveTextContent(
    'Vals measured these costs',
  );
  expect(screen.getByRole('region', { name: 'Rubric score against release date' })).toHaveTextContent(
    'best open-weight model so far, up to GLM 5.3 Flash at 88.9',
  );
  expect(screen.getByRole('main')).not.toHaveTextContent(/win rate|macro-average|range/i);
});

test('six ratings of the same conversations are shown on their own scale, with list prices', async () => {
  await renderAt('#/leaderboard?release=patient-agent-bench');
  expect(leaderboard('Triage quality')[0]).toBe('3.70');
  expect(leaderboard('List price in / out')[0]).toBe('$5 / $25');
  expect(screen.queryByRole('columnheader', { name: /range/ })).toBeNull();
});

test('a search that this ranking cannot answer finds the model in another suite', async () => {
  const user = await renderAt('#/leaderboard?search=MedGemma');
  await user.click(await screen.findByRole('button', { name: 'medgemma-27b-it' }));
  expect(await screen.findByRole('link', { name: 'BRIDGE zero-shot, with 2026 models' })).toBeVisible();
});

test('the latest top ten is one click away, with what each costs', async () => {
  const user = await renderAt('#/leaderboard');
  await user.click(screen.getByRole('link', { name: 'See the latest top 10' }));
  const card = await screen.findByRole('dialog', { name: 'MedHELM Leaderboard v6.0.0' });
  expect(within(card).getAllByRole('row')[1]).toHaveTextContent('1GPT-6.1-Sol0.721On sale$2 / $10');
});
