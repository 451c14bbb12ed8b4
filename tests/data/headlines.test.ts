// The figures that the notes and the documentation quote, recomputed from the bundled data.
import { describe, expect, test } from 'vitest';
import { DEFAULT_RELEASE, loadMainReleases, loadRelease } from '../../src/catalog/catalog.ts';
import { evaluationCost } from '../../src/domain/decision/cost.ts';
import { topOf } from '../../src/domain/ranking/entrants.ts';
import { ranked } from './ranked.ts';

const byId = (items, id) => items.find((item) => item.id === id);

test.each([
  ['release=medhelm-paper', 37, 'deepseek-r1', 'winRate', 0.662],
  ['release=medhelm-paper&access=public', 16, 'o3-mini-2025-01-31', 'winRate', 0.793],
  ['release=medhelm-paper&rank=macro-average', 37, 'o3-mini-2025-01-31', 'macroAverage', 0.773],
  ['release=medhelm-preprint', 35, 'deepseek-r1', 'winRate', 0.663],
  ['release=medhelm-v4', 37, 'gpt-5-2025-08-07', 'winRate', 0.703],
  ['release=meds-bench', 43, 'mmedins-llama-3', 'winRate', 0.837],
  ['release=bridge-zero-shot', 87, 'gpt-4o-0806', 'winRate', 0.859],
  ['release=bridge-zero-shot&rank=macro-average', 87, 'gemini-2.5-flash', 'macroAverage', 0.448],
])('%s ranks on %i benchmarks, led by %s', async (query, count, leader, figure, value) => {
  const { selection, standings } = await ranked(`#/leaderboard?${query}`);
  expect(selection.benchmarks).toHaveLength(count);
  expect(standings[0].id).toBe(leader);
  expect(Math.abs(standings[0][figure] - value)).toBeLessThan(0.000501);
});

test('MedS-Bench lists two models without a rank, for want of scores', async () => {
  const { standings } = await ranked('#/leaderboard?release=meds-bench');
  expect(standings.filter(({ rank }) => !rank).map(({ id, scored }) => [id, scored])).toEqual([
    ['gpt-3.5', 8],
    ['qwen-1.5', 3],
  ]);
});

test('BRIDGE filters by the facets that its data declares', async () => {
  const { selection } = await ranked('#/leaderboard?release=bridge-few-shot&language=norwegian&stage=research');
  expect(selection.benchmarks.map(({ name }) => name)).toEqual(['NorSynthClinical-PHI']);
});

test('every link in a suite’s notes applies in full and selects something', async () => {
  const notes = (await loadMainReleases()).flatMap(({ suite }) => suite.notes);
  const fragments = new Set(notes.flatMap(({ link }) => link?.fragment ?? []));
  expect(fragments.size).toBeGreaterThan(0);
  for (const fragment of fragments) expect((await ranked(fragment)).selection.benchmarks, fragment).not.toHaveLength(0);
});

describe('the MedHELM paper', async () => {
  const { models, benchmarks, suite } = await loadRelease('medhelm-paper');

  test('is the default release', () => {
    expect(DEFAULT_RELEASE).toBe('medhelm-paper');
  });

  test('has 121 tasks in 22 subcategories, 15 of which rest on one benchmark', () => {
    const subcategories = suite.categories.flatMap((category) => category.subcategories);
    const sizes = subcategories.map(({ id }) => benchmarks.filter(({ subcategory }) => subcategory === id).length);
    expect(subcategories.flatMap(({ tasks }) => tasks)).toHaveLength(121);
    expect([sizes.length, sizes.filter((size) => size === 1).length]).toEqual([22, 15]);
  });

  test('describes every benchmark in full', () => {
    expect(benchmarks).toHaveLength(37);
    for (const { about } of benchmarks) {
      expect(Object.keys(about)).toEqual(['summary', 'input', 'output', 'reading', 'limit']);
    }
  });

  test('costs $1,572 for Claude 3.5 Sonnet and $1,850 for DeepSeek R1, with the jury', () => {
    const cost = (id) => Math.round(evaluationCost(byId(models, id), benchmarks, true));
    expect([cost('claude-3-5-sonnet-20241022'), cost('deepseek-r1')]).toEqual([1572, 1850]);
  });

  test('has confusion counts that reproduce their 27 scores, where the authors give them', () => {
    const gaps = benchmarks
      .filter(({ confusion }) => confusion?.source === 'authors')
      .flatMap(({ confusion, items, scores }) =>
        models.map(({ row }) => (confusion.truePositive[row] + confusion.trueNegative[row]) / items - scores[row]),
      );
    expect(gaps).toHaveLength(27);
    expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(1e-5);
  });

  test('has no model that beats always answering "no" on EHRSHOT', () => {
    const ehrshot = byId(benchmarks, 'ehrshot');
    const { row } = byId(models, 'gpt-4o-mini-2024-07-18');
    expect([ehrshot.confusion.truePositive[row], ehrshot.confusion.falseNegative[row]]).toEqual([2, 265]);
    expect(topOf(ehrshot, models).best).toBeCloseTo(0.907, 3);
  });

  test('has judges whose mean is over 0.01 from the published score in 25 of 117 cells', () => {
    const gaps = benchmarks
      .filter(({ judgeScores }) => judgeScores)
      .flatMap(({ judgeScores, scores }) =>
        models.map(({ row }) => judgeScores.reduce((sum, judge) => sum + judge.scores[row], 0) / 3 - scores[row]),
      );
    expect([gaps.filter((gap) => Math.abs(gap) > 0.01).length, gaps.length]).toEqual([25, 117]);
  });

  test.each(['medhelm-preprint', 'medhelm-v4'])(
    'shares its rows, so its colours, and its scores with %s',
    async (id) => {
      const other = await loadRelease(id);
      expect(other.models.slice(0, models.length)).toEqual(models);
      for (const benchmark of other.benchmarks) {
        expect(benchmark.scores.slice(0, models.length)).toEqual(byId(benchmarks, benchmark.id).scores);
      }
    },
  );
});
