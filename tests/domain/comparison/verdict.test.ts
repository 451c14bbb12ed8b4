import { expect, test } from 'vitest';
import { loadRelease } from '../../../src/catalog/catalog.ts';
import { compareBySubgroup } from '../../../src/domain/comparison/subgroups.ts';
import { compareMeanScores, compareModels, firstPlaceOf } from '../../../src/domain/comparison/verdict.ts';
import { rankModels } from '../../../src/domain/ranking/standings.ts';
import { meanScoreInterval } from '../../../src/domain/uncertainty/mean-score.ts';
import { rankStability } from '../../../src/domain/uncertainty/stability.ts';
import { usefulnessOf } from '../../../src/domain/uncertainty/usefulness.ts';
import { figuresFor } from '../../../src/explorer/explorer.ts';
import { firstPlaceHeadline } from '../../../src/text/first-place.ts';
import { readLink } from '../../../src/view/link.ts';
import {
  benchmarkOf,
  HARM,
  itemBenchmark,
  MACRO_AVERAGE,
  modelsNamed,
  pair,
  selectionOf,
  times,
  WIN_RATE,
} from './runs.ts';

const many = (count, scores, more) => Array.from({ length: count }, () => benchmarkOf(scores, more));
const CLEAR = { items: 1000 };

async function figuresAt(parameters) {
  const { view } = readLink(parameters);
  return figuresFor(await loadRelease(view.release ?? 'medhelm-paper'), view);
}

test.each([
  ['five wins without evidence', many(5, [0.1, 0.9]), 'untested'],
  ['six wins without evidence', many(6, [0.5, 0.51]), 'better'],
  ['six wins and a loss without evidence', [...many(6, [0.5, 0.6]), ...many(1, [0.6, 0.5])], 'unclear'],
  ['thirty wins and a vast loss', [...many(30, [0.5, 0.55]), ...many(1, [1, 0])], 'better'],
  ['two wins beyond noise', many(2, [0.5, 0.7], CLEAR), 'better'],
  ['twenty wins that noise explains', many(20, [0.5, 0.501], { items: 50 }), 'unclear'],
  [
    'a large win and a small loss, both beyond noise',
    [...many(1, [0.1, 0.9], CLEAR), ...many(1, [0.6, 0.5], CLEAR)],
    'better',
  ],
  ['eight wins without evidence on the same cases', many(8, [0.5, 0.6], { caseSet: 'Notes' }), 'untested'],
  ['four small wins on their own cases', many(4, [0.5, 0.53], CLEAR), 'better'],
  ['the same wins on shared cases', many(4, [0.5, 0.53], { ...CLEAR, caseSet: 'Notes' }), 'unclear'],
  ['two losses beyond noise and an untested one', [...many(2, [0.7, 0.5], CLEAR), ...many(1, [0.6, 0.5])], 'worse'],
  ['a win within noise and a large untested one', [...many(1, [0.5, 0.51], CLEAR), ...many(1, [0.1, 0.9])], 'unclear'],
  ['no shared benchmark', [benchmarkOf([0.5, Number.NaN], CLEAR), benchmarkOf([Number.NaN, 0.9], CLEAR)], 'untested'],
  [
    'two unbounded wins beyond their errors',
    many(2, [1000, 1100], { scale: undefined, evidence: [{ standardError: 10 }, { standardError: 10 }] }),
    'better',
  ],
])('%s', (_, benchmarks, verdict) => {
  expect(compareModels(selectionOf(benchmarks), WIN_RATE, pair).verdict).toBe(verdict);
});

test('thin evidence sets no bound on how much worse a model could be', () => {
  expect(compareMeanScores(selectionOf(many(3, [0.5, 0.5])), pair).isBounded).toBe(false);
  const { isBounded, gain } = compareMeanScores(selectionOf(many(1, [0.5, 0.5], { items: 20 })), pair);
  expect([isBounded, gain.low]).toEqual([true, expect.closeTo(-0.284, 3)]);
});

test('a model that is level overall can be worse for one subgroup', () => {
  const subgroups = Array.from({ length: 80 }, (_, index) => (index < 40 ? 'Children' : 'Adults'));
  const runs = ['Children', 'Adults'].map((strong) =>
    subgroups.map((name, index) => Number(name === strong || index % 2 === 0)),
  );
  const selection = selectionOf([itemBenchmark(runs, { subgroups })]);
  expect(compareModels(selection, WIN_RATE, pair).verdict).toBe('unclear');
  expect(
    compareBySubgroup(selection, pair).map(({ name, cases, comparison }) => [
      name,
      cases,
      comparison.verdict,
      comparison.gain.estimate,
    ]),
  ).toEqual([
    ['Children', 40, 'worse', -0.5],
    ['Adults', 40, 'better', 0.5],
  ]);
});

test.each(['', 'release=medhelm-v4', 'release=bridge-zero-shot', 'release=vals-2026-10&benchmarks=medscribe'])(
  'with “%s”, contenders run from the top, and every other model is worse than the leader',
  async (parameters) => {
    const { selection, criteria, standings } = await figuresAt(parameters);
    const ranked = standings.filter(({ rank }) => rank).map(({ model }) => model);
    const { contenders } = firstPlaceOf(selection, criteria);
    expect(contenders).toEqual(ranked.slice(0, contenders.length).map(({ id }) => id));
    const verdicts = ranked
      .slice(contenders.length)
      .map((candidate) => compareMeanScores(selection, { baseline: ranked[0], candidate }).verdict);
    expect(new Set(verdicts)).toEqual(new Set(['worse']));
  },
);

test('a noisy model that cannot be ruled out keeps those above it in', () => {
  const evidence = [0.01, 0.01, 0.1, 0.01].map((standardError) => ({ standardError }));
  const selection = { ...selectionOf([benchmarkOf([0.9, 0.8, 0.79, 0.7], { evidence })]), pool: modelsNamed(4) };
  expect(firstPlaceOf(selection, WIN_RATE).contenders).toEqual(['m0', 'm1', 'm2']);
});

test('a leader that skipped the hard cases is not left looking best', () => {
  const benchmark = itemBenchmark([times(100, (item) => Number(item < 50))]);
  const easy = itemBenchmark([times(50, (item) => Number(item < 40))]);
  const selection = selectionOf([benchmarkOf([0.5, 0.8], { evidence: [benchmark.evidence[0], easy.evidence[0]] })]);
  expect(firstPlaceHeadline(rankModels(selection, WIN_RATE), firstPlaceOf(selection, WIN_RATE), 'win-rate')).toBe(
    'Heron is first, but Otter is significantly better in a direct comparison',
  );
});

test('harm is in no average, and stops the better scorer from being called better', () => {
  const accuracy = itemBenchmark([60, 90].map((right) => times(100, (item) => Number(item < right))));
  const harm = itemBenchmark(
    [2, 20].map((harmed) => times(100, (item) => Number(item < harmed))),
    {},
    HARM,
  );
  const selection = selectionOf([accuracy, harm]);
  const standings = rankModels(selection, WIN_RATE);
  expect(standings[0]).toMatchObject({ model: pair.candidate, winRate: 1, macroAverage: 0.9 });
  expect(compareMeanScores(selection, pair)).toMatchObject({ verdict: 'unclear', onScores: 'better', counted: 1 });
  expect(firstPlaceHeadline(standings, firstPlaceOf(selection, WIN_RATE), 'win-rate')).toBe(
    'Heron is first, but does significantly more harm than Otter',
  );
  expect(compareMeanScores(selectionOf([harm]), pair).verdict).toBe('worse');
});

test('ranks have a range only over six or more independent tests', () => {
  const size = (benchmarks) => rankStability(selectionOf(benchmarks), WIN_RATE).size;
  expect([many(6, [0.5, 0.6]), many(5, [0.5, 0.6]), many(6, [0.5, 0.6], { caseSet: 'Notes' })].map(size)).toEqual([
    2, 0, 0,
  ]);
});

test('a mean of a few benchmarks ranks only the models that have them all', () => {
  const selection = selectionOf([benchmarkOf([0.9, 0.8]), benchmarkOf([0.2, Number.NaN])]);
  expect(rankModels(selection, MACRO_AVERAGE).map(({ model, rank }) => [model.id, rank])).toEqual([
    ['otter', 1],
    ['heron', undefined],
  ]);
});

test('a mean score is no surer for rating the same cases four times', () => {
  const reach = (more) => {
    const benchmarks = many(4, [0.5, 0.5], { evidence: [{ standardError: 0.02 }], ...more });
    return meanScoreInterval(selectionOf(benchmarks), pair.baseline).high - 0.5;
  };
  expect([reach({}), reach({ caseSet: 'Notes' })]).toEqual([expect.closeTo(0.0196, 4), expect.closeTo(0.0392, 4)]);
  expect(
    meanScoreInterval(selectionOf([...many(1, [0.5, 0.5], CLEAR), ...many(1, [0.5, 0.5])]), pair.baseline),
  ).toBeUndefined();
});

test.each([
  ['', 'DeepSeek R1 is narrowly first, but four others cannot be ruled out'],
  ['benchmarks=medcalc_bench', 'DeepSeek R1 is first, but o3-mini cannot be ruled out'],
  ['models=deepseek-r1,gemini-1.5-pro-001', 'DeepSeek R1 is clearly first'],
  ['benchmarks=clear', 'o3-mini is first, but its lead is untested'],
  ['models=o3-mini-2025-01-31&rank=macro-average', 'By macro-average, o3-mini is the only model ranked'],
])('the headline for “%s” is “%s”', async (parameters, headline) => {
  const { selection, criteria, standings } = await figuresAt(parameters);
  expect(firstPlaceHeadline(standings, firstPlaceOf(selection, criteria), criteria.rank)).toBe(headline);
});

test('a first place that is pending or failed is never worded as settled, and a tie is unsettled', async () => {
  const { standings } = await figuresAt('models=deepseek-r1,gemini-1.5-pro-001');
  expect(firstPlaceHeadline(standings, 'pending', 'win-rate')).toBe(
    'DeepSeek R1 is first. Checking whether that holds…',
  );
  expect(firstPlaceHeadline(standings, 'failed', 'win-rate')).toBe(
    'DeepSeek R1 is first, but its lead could not be checked',
  );
  expect(firstPlaceOf(selectionOf(many(1, [0.5, 0.5])), WIN_RATE)).toMatchObject({
    verdict: 'unsettled',
    contenders: ['heron', 'otter'],
  });
});

test('on v4, one benchmark separates nobody, one runs against the rest, and two are twins', async () => {
  const { benchmarks, models } = await loadRelease('medhelm-v4');
  const usefulness = usefulnessOf(benchmarks, benchmarks, models);
  const idOf = (name) => benchmarks.find((benchmark) => benchmark.name === name).id;
  expect(usefulness.get(idOf('NoteExtract')).band).toEqual({
    count: 12,
    low: expect.closeTo(4.9, 2),
    high: expect.closeTo(4.96, 2),
  });
  expect(usefulness.get(idOf('MedConfInfo')).agreement).toBeCloseTo(-0.607979, 6);
  expect(usefulness.get(idOf('PatientInstruct')).twin).toEqual({
    id: idOf('MTSamples Procedures'),
    correlation: expect.closeTo(0.98, 2),
  });
});
