// @vitest-environment jsdom
import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { lead, openPopover, renderAt, renderWithImport } from '../app/render.tsx';

const main = () => screen.getByRole('main');

test('the page opens with one overall interval, and says when a flawed benchmark makes most of the gap', async () => {
  await renderAt('#/compare');
  expect(main()).toHaveTextContent(
    'o3-mini averages 2.0 points better out of 100 (95% confidence interval: 1.0 worse to 5.0 better)',
  );
  expect(screen.getAllByRole('figure')[0]).toHaveTextContent(/^Overall 37 benchmarks.*Unclear \+2.0 \(−1.0 to \+5.0\)/);
  expect(main()).toHaveTextContent(/Most of the gap between o3-mini and DeepSeek R1 comes from EHRSHOT/);
});

test('a large drop that cannot be tested is in the summary', async () => {
  await renderWithImport('#/compare?compare=heron,otter', 'Model,Triage,Dosing\nHeron,0.8,0.9\nOtter,0.82,0.15');
  expect(lead().parentElement).toHaveTextContent('Otter scores far worse on Dosing (0.150 against 0.900)');
});

test('the first two models are compared, and swapping them turns the differences and the link round', async () => {
  const user = await renderAt('#/compare');
  expect(lead()).toHaveTextContent(
    /^o3-mini cannot be told apart from DeepSeek R1 overall, but is significantly worse on 5 benchmarks and better on 9$/,
  );
  expect(main()).toHaveTextContent(
    /Significantly worse.*PrivacyDetection.*Significantly better.*EHRSQL.*0.076 → 0.272/,
  );
  await user.click(screen.getByRole('button', { name: 'Swap' }));
  expect(main()).toHaveTextContent(
    /Significantly worse.*EHRSQL.*0.272 → 0.076.*Significantly better.*PrivacyDetection/,
  );
  expect(location.hash).toContain('compare=o3-mini-2025-01-31,deepseek-r1');
});

test('a model is added from a menu', async () => {
  const user = await renderAt('#/compare');
  await user.click(screen.getByRole('button', { name: 'Add a model' }));
  const choice = await waitFor(() => within(openPopover()).getByRole('button', { name: 'Llama 3.3 70B' }));
  await user.click(choice);
  expect(location.hash).toContain('compare=deepseek-r1,o3-mini-2025-01-31,llama-3.3-70b-instruct');
  expect(lead()).toHaveTextContent(
    /^No alternative here is shown to be better than DeepSeek R1 on average, and each is significantly worse on at least/,
  );
  expect(lead().parentElement).toHaveTextContent(
    /o3-mini cannot be told apart .* significantly worse on 5 .*Llama 3.3 70B is significantly worse than DeepSeek R1/,
  );
});

test.each([
  ['0.9,0.9,0.9', '0.9,0.9,0.9', /^Otter and Lynx are significantly better than Heron$/],
  ['0.9,0.9,0.3', '0.5,0.5,0.5', /^Otter is significantly better than Heron on average, with significant losses/],
  ['0.1,0.1,0.1', '0.2,0.2,0.2', /^Every alternative here is significantly worse than Heron$/],
  ['0.1,0.1,0.1', '0.5,0.5,0.5', /^No alternative .* Heron on average, and Otter is significantly worse on at least/],
  ['0.5,0.5,0.5', '0.5,0.5,0.5', /^No alternative here is shown to be better than Heron on average$/],
])('of several models, the headline names those that stand out: %s and %s', async (otter, lynx, headline) => {
  const rows = Object.entries({ Heron: '0.5,0.5,0.5', Otter: otter, Lynx: lynx }).flatMap(([model, scores]) =>
    scores.split(',').map((score, at) => `${model},Task ${at},${score},1000`),
  );
  await renderWithImport('#/compare?compare=heron,otter,lynx', ['Model,Benchmark,Score,Items', ...rows].join('\n'));
  expect(lead()).toHaveTextContent(headline);
});

test.each([
  ['', 620],
  ['?margin=10', 150],
  ['?margin=10&disagreement=40', 310],
])('the smallest difference that matters becomes a number of cases, and leads to a pilot: %s', async (query, cases) => {
  await renderAt(`#/compare${query}`);
  expect(main()).toHaveTextContent(`About ${cases} cases`);
  const { hash } = screen.getByRole('link', { name: 'Plan a blinded pilot' });
  expect(hash).toMatch(new RegExp(`^#/pilot.*compare=deepseek-r1,.*${query.slice(1)}`));
});

test('models with no shared benchmark are not said to be safe to swap', async () => {
  await renderWithImport('#/compare?compare=heron,otter', 'Model,Notes A,Notes B\nHeron,0.9,\nOtter,,0.1');
  expect(lead()).toHaveTextContent('Heron and Otter share no benchmark');
  expect(main()).toHaveTextContent('Nothing is known of what would get better or worse');
});

test('models that share no benchmark get no empty chart', async () => {
  await renderWithImport(
    '#/compare?release=medhelm-paper&compare=deepseek-r1,north',
    'Model,Triage\nNorth,0.9\nSouth,0.4',
  );
  expect(lead()).toHaveTextContent('share no benchmark');
  expect(screen.queryByRole('figure')).toBeNull();
});

test('the user’s models, scored only on their own benchmark, open against each other', async () => {
  await renderWithImport('#/compare?release=medhelm-v4', 'Model,Our notes\nHeron,0.9\nOtter,0.6\n');
  expect(lead()).toHaveTextContent(/Otter.*Heron/);
  expect(lead()).not.toHaveTextContent('share no benchmark');
});

test.each([
  ['current=gpt-4o-2024-05-13', /^Baseline: GPT-4o$/],
  ['current=gpt-4o-2024-05-13&compare=o3-mini-2025-01-31', /^Baseline: o3-mini/],
])('the model in use is the baseline unless another is named: %s', async (parameters, name) => {
  await renderAt(`#/compare?${parameters}`);
  expect(screen.getByRole('button', { name })).toBeVisible();
  expect(screen.getByRole('button', { name: 'Alternative 1: DeepSeek R1' })).toBeVisible();
});

test('one category is no order to choose', async () => {
  await renderAt('#/compare?category=administration&sort=category');
  expect(screen.queryByRole('radio', { name: 'By category' })).toBeNull();
  expect(main()).toHaveTextContent('No significant difference');
});

test('a long plot folds its smaller gaps, and never a significant loss', async () => {
  const lines = (count, name, after, items) =>
    Array.from(
      { length: count },
      (_, at) => `Heron,${name} ${at},0.5,${items}\nOtter,${name} ${at},${after(at)},${items}`,
    );
  const table = [
    'Model,Benchmark,Score,Items',
    ...lines(20, 'Slip', () => 0.48, 100_000),
    ...lines(30, 'Rise', (at) => (55 + at) / 100, 4),
  ];
  const user = await renderWithImport('#/compare?compare=heron,otter', table.join('\n'));
  const figure = within(screen.getByRole('figure', { name: /by benchmark/ }));
  expect(figure.getAllByText(/^Slip/)).toHaveLength(20);
  expect(figure.getByText('Rise 29')).toBeVisible();
  expect(figure.queryByText('Rise 0')).toBeNull();
  await user.click(figure.getByText('Show 14 more'));
  expect(figure.getAllByText(/^Rise/)).toHaveLength(30);
});
