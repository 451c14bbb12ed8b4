import { mean, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { pairAgreement } from '../../../src/domain/ranking/agreement.ts';
import { bestSubsets, tokensToRun } from '../../../src/domain/ranking/subset.ts';
import { randomAt } from '../../../src/domain/uncertainty/resampling.ts';
import { ranked } from '../../data/ranked.ts';

const METHOD = { rank: 'macro-average', ties: 'half' };

/** Each benchmark is the models' ability plus noise of its own size. */
function madeUp(models, noises, ability = 1, seed = 0) {
  const pool = Array.from({ length: models }, (_, row) => ({ id: `m${row}`, name: `m${row}`, row }));
  const benchmarks = noises.map((noise, at) => ({
    ...{ id: `b${at}`, scale: { min: 0, max: 9 } },
    scores: pool.map(({ row }) => ability * randomAt(1, row) + noise * randomAt(at + 2, row + seed * models)),
  }));
  return { pool, benchmarks, weights: noises.map(() => 1) };
}

test.each([
  [[1, 2, 3], [10, 20, 30], 1],
  [[1, 2, 3], [3, 2, 1], 0],
  [[1, 2, 3], [1, 3, 2], 2 / 3],
  [[1, 2, 3], [5, 5, 5], 0.5],
  [[1, 2, 3], [1, 2, Number.NaN], 2 / 3],
])('%j and %j agree on %d of pairs', (one, other, share) => {
  expect(pairAgreement(one, other)).toBeCloseTo(share);
});

test('the one clean benchmark is chosen first, and beats a random one on new models', () => {
  const [first] = bestSubsets(madeUp(60, [...Array(19).fill(2), 0]), METHOD, 'number');
  expect(first.benchmarks).toEqual(['b19']);
  expect(first.heldOut).toBeGreaterThan(first.random + 0.1);
});

test('where no benchmark is better than another, the held-out figure shows no gain, though the in-sample one does', () => {
  const thirds = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (seed) => bestSubsets(madeUp(30, Array(40).fill(1), 0, seed), METHOD, 'number')[2],
  );
  const gainOf = (key) => mean(thirds, (subset) => subset[key] - subset.random);
  expect(gainOf('inSample')).toBeGreaterThan(0.12);
  expect(Math.abs(gainOf('heldOut'))).toBeLessThan(0.03);
});

test('too few models give no subset', () => {
  expect(bestSubsets(madeUp(5, [1, 1, 1]), METHOD, 'number')).toEqual([]);
});

test('on MedHELM no private benchmark is chosen, and by tokens the cheap ones come first', async () => {
  const { selection } = await ranked('#/leaderboard?release=medhelm-v4');
  const [byNumber, byTokens] = ['number', 'tokens'].map((cost) =>
    bestSubsets(selection, { ...METHOD, rank: 'win-rate' }, cost)
      .at(-1)
      .benchmarks.map((id) => selection.benchmarks.find((one) => one.id === id)),
  );
  expect([...byNumber, ...byTokens].filter(({ access }) => access === 'private')).toEqual([]);
  expect(sum(byTokens.slice(0, 3), tokensToRun)).toBeLessThan(sum(selection.benchmarks, tokensToRun) / 100);
  expect(byTokens.map(({ id }) => id)).not.toContain('ehrshot');
});

test('a subset’s link gives the ranking that it was measured by', async () => {
  const link = '#/leaderboard?release=bridge-zero-shot';
  const whole = await ranked(link);
  const { benchmarks, inSample } = bestSubsets(whole.selection, { ...METHOD, rank: 'win-rate' }, 'number')[4];
  const part = await ranked(`${link}&benchmarks=${benchmarks}`);
  const figures = ({ standings }) =>
    standings.toSorted((a, b) => a.model.row - b.model.row).map(({ winRate }) => winRate);
  expect(pairAgreement(figures(part), figures(whole))).toBeCloseTo(inSample, 9);
});
