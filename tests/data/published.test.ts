import { expect, test } from 'vitest';
import { RELEASES } from '../../src/catalog/catalog.ts';
import { agrees } from '../../src/domain/ranking/published.ts';
import { ranked } from './ranked.ts';

async function compared(id: string) {
  const { release, standings } = await ranked(`#/leaderboard?release=${id}`);
  return release.published.flatMap(({ rows, decimals, note }) =>
    rows.flatMap(({ model, ...figures }) =>
      Object.entries(figures).map(([figure, printed]) => {
        const ours = standings.find((standing) => standing.id === model)[figure];
        return { model, figure, printed, ours, note, agrees: agrees(ours, printed, decimals) };
      }),
    ),
  );
}

test('every release reproduces each published figure, or explains why not', async () => {
  const figures = (await Promise.all(RELEASES.map(({ id }) => compared(id)))).flat();
  expect(figures).not.toHaveLength(0);
  expect(figures.filter(({ agrees, note }) => !agrees && !note)).toEqual([]);
});

test.each([
  ['medhelm-preprint', 45],
  ['medhelm-paper', 45],
  ['medhelm-v4', 11],
  ['bridge-zero-shot', 98],
  ['bridge-chain-of-thought', 98],
  ['bridge-few-shot', 98],
  ['bridge-2026-zero-shot', 106],
  ['bridge-2026-chain-of-thought', 106],
  ['bridge-2026-few-shot', 106],
  ['chi-bench', 41],
])('%s matches %i published figures', async (id, count) => {
  expect((await compared(id)).filter(({ agrees }) => agrees)).toHaveLength(count);
});

test('in v4.0.0 only the two models that tie by rounding differ, by 0.0011', async () => {
  const differences = (await compared('medhelm-v4')).filter(({ agrees }) => !agrees);
  expect(differences.map(({ model }) => model)).toEqual(['o4-mini-2025-04-16', 'gpt-4o-mini-2024-07-18']);
  for (const { ours, printed } of differences) expect(Math.abs(ours - printed)).toBeCloseTo(0.0011, 4);
});
