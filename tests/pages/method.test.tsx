// @vitest-environment jsdom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { column, lead, leadSays, renderAt, renderFetched, renderWithImport } from '../app/render.tsx';

test('the worked example follows the view, and the check against the paper does not', async () => {
  await renderAt('#/method?benchmarks=aci_bench');
  expect(lead()).toHaveTextContent('recomputed from 9 benchmark scores');
  const formulas = screen.getByRole('region', { name: 'The formulas' });
  expect(formulas).toHaveTextContent('(8 + 0.5 × 0) ÷ 8 = 1.000');
  expect(formulas).toHaveTextContent('(4.673 − 1) ÷ (5 − 1) = 0.918');
  expect(screen.getByText(/All 36 figures agree/)).toBeVisible();
  expect(column(/Table 1 as published/, 'Win rate, ours').slice(0, 2)).toEqual(['0.662', '0.660']);
});

test('a caution links to its evidence', async () => {
  const user = await renderAt('#/method?benchmarks=aci_bench');
  await user.click(screen.getByRole('link', { name: 'Rank on public benchmarks' }));
  await leadSays('On the 16 public benchmarks, o3-mini is first');
});

test('an import is worked from its own scores, and borrows no published table', async () => {
  await renderWithImport('#/method', 'Model,Triage\nNorth,0.9\nSouth,0.4');
  expect(screen.getByRole('region', { name: 'The formulas' })).toHaveTextContent('North beats 1 of 1');
  expect(screen.queryByRole('table', { name: /as published/ })).toBeNull();
});

test('a later release does not pass the paper’s results off as its own', async () => {
  await renderAt('#/method?release=medhelm-v4');
  const note = (name) => screen.getByRole('heading', { name }).parentElement;
  for (const title of [/^What you can rerun/, /^Winning often/, /15% cheaper/, /could write far more/]) {
    expect(note(title)).toHaveTextContent('Figures from Nature Medicine 2026, not this release');
  }
  expect(note('The judges are also contestants')).not.toHaveTextContent('not this release');
  expect(screen.getByText(/317 of 324 prompt means/)).toBeVisible();
});

test('the citation gives no address that works only on this computer', async () => {
  await renderAt('#/method');
  expect(screen.getByText(/recomputed with MedHELM Explorer/)).toHaveTextContent(
    'MedHELM Explorer. #/leaderboard?release=medhelm-paper',
  );
});

test.each([
  [0.4375, /^All 1 figure/, false],
  [0.9, /^0 of 1 figure/, true],
])('a site’s figure of %s is called wrong only if it is', async (winRate, subtitle, isNoted) => {
  await renderFetched('method', ({ models }) => {
    for (const model of models) model.winRate = model.name === 'DeepSeek R1' ? winRate : undefined;
  });
  const section = screen.getByRole('region', { name: /^The site’s own figures as published/ });
  expect(screen.getByText(subtitle)).toBeVisible();
  expect(section.textContent.includes('differ from those that we calculate')).toBe(isNoted);
});

test('a note’s link keeps the release and the filters, unless it quotes one release’s figures', async () => {
  await renderAt('#/method?release=medhelm-v4&category=note-generation');
  const linkIn = (title) => screen.getByRole('heading', { name: title }).parentElement.querySelector('a').hash;
  expect(linkIn('The average mixes unlike measures')).toBe(
    '#/benchmarks?release=medhelm-v4&category=note-generation&scores=normalized',
  );
  expect(linkIn('Winning often is not scoring high')).toBe('#/leaderboard?release=medhelm-paper&rank=macro-average');
});

test('a suite that is ranked by its scores is not explained by win rate', async () => {
  await renderAt('#/method?release=physician-bench');
  expect(screen.getByRole('heading', { name: 'Macro-average' })).toBeVisible();
  expect(screen.queryByRole('heading', { name: 'Win rate' })).toBeNull();
});
