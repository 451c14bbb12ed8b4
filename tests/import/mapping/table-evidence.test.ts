import { describe, expect, test } from 'vitest';
import { importOf } from '../importing.ts';
import { entriesOf, scoresOf, tablesOf } from './table-reading.ts';

const Z = 1.959964;

async function evidenceOf(content, choices?) {
  const entries = await entriesOf(content, choices);
  return entries.map(({ score, standardError, items }) => [
    score,
    standardError && Number(standardError.toFixed(6)),
    items,
  ]);
}

describe('each standard error and count is tied to its own score', () => {
  const expected = [
    [0.8, 0.02, 400],
    [0.7, 0.03, 200],
    [0.6, 0.04, 100],
    [0.5, 0.05, 90],
  ];
  test.each(
    Object.entries({
      'named columns':
        'Model,A,B,B SE,A_stderr,n_B,A (n)\nHeron,0.8,0.6,0.04,0.02,100,400\nOtter,0.7,0.5,0.05,0.03,90,200',
      'columns after each score':
        'Model,A,SE,n,B,SE.1,n.1\nHeron,0.8,0.02,400,0.6,0.04,100\nOtter,0.7,0.03,200,0.5,0.05,90',
      'a second header row':
        'Model,A,,,B,,\n,mean,sem,count,mean,sem,count\nHeron,0.8,0.02,400,0.6,0.04,100\nOtter,0.7,0.03,200,0.5,0.05,90',
      'columns after each model':
        'Benchmark,Heron,SE,n,Otter,Otter SE,n\nA,0.8,0.02,400,0.7,0.03,200\nB,0.6,0.04,100,0.5,0.05,90',
      'rows after each benchmark':
        'Benchmark,Heron,Otter\nA,0.8,0.7\nA SE,0.02,0.03\nA n,400,200\nB,0.6,0.5\nB SE,0.04,0.05\nB n,100,90',
      'one row a score':
        'Model,Task,Std. error,Score,n\nHeron,A,0.02,0.8,400\nHeron,B,0.04,0.6,100\nOtter,A,0.03,0.7,200\nOtter,B,0.05,0.5,90',
      'rows of their own':
        'Model,Task,Metric,Value,Items\nOtter,A,acc_stderr,0.03,\nHeron,A,acc,0.8,400\nOtter,A,acc,0.7,200\nHeron,A,acc_stderr,0.02,\nHeron,B,acc,0.6,100\nHeron,B,acc_stderr,0.04,\nOtter,B,acc,0.5,90\nOtter,B,acc_stderr,0.05,',
      'cells under a heading that explains them':
        'Model,A (mean ± SE),B ± SE\nHeron,0.8 ± 0.02 (n=400),0.6 +/- 0.04 (n = 100)\nOtter,0.7±0.03 (140/200),0.5 ± 5% (n=90)',
      'cells with decimal commas':
        'Model;A (SE);B\nHeron;0,8 (0,02) (n=400);0,6 (SE 0,04) (n=100)\nOtter;0,7 (0,03) (n=200);0,5 (SE 0,05) (n=90)',
    }),
  )('%s', async (_, content) => {
    expect(await evidenceOf(content)).toEqual(expected);
  });
});

test.each([
  ['Model,A\nHeron,81 (77–85)', 4 / Z],
  ['Model,A\nHeron,"81 [77,85]"', 4 / Z],
  ['Model,A\nHeron,81% (95% CI 77% to 85%)', 4 / Z],
  ['Model,A (90% CI)\nHeron,81 (77-85)', 4 / 1.644854],
  ['Model,A\nHeron,81 (CI 80–90)', 5 / Z],
  ['Model,A\nHeron,81% (CI 68% to 90%)', 11 / Z],
  ['Model,A,A CI90\nHeron,81,4', 4 / 1.644854],
  ['Model,A,95% CI\nHeron,81,77–85', 4 / Z],
  ['Model,A,CI\nHeron,81,+5/-3', 4 / Z],
  ['Model,A,A CI95\nHeron,81,4', 4 / Z],
  ['Model,A,A_ci_low,A_ci_high\nHeron,81,77,85', 4 / Z],
  ['Model,Task,Score,Lower,Upper\nHeron,A,81,77,85', 4 / Z],
  ['Model,Task,Score,CI\nHeron,A,81,"[77, 85]"', 4 / Z],
  ['Model,A,SD,n\nHeron,81,40,100', 4],
])('%j gives the standard error', async (content, error) => {
  expect(await entriesOf(content)).toMatchObject([{ title: 'A', score: 81, standardError: expect.closeTo(error, 6) }]);
});

test('a percentage in brackets after a proportion is in points', async () => {
  expect(await entriesOf('Model,A (SE)\nHeron,0.8 (2%)')).toMatchObject([{ standardError: 0.02 }]);
});

test('an interval at an unusual level is not taken for one of 95%', async () => {
  const [{ series, notes }] = await tablesOf('Model,A (83% CI)\nHeron,81 (77-85)');
  expect(series[0].evidence?.[0]?.standardError).toBeUndefined();
  expect(notes.join()).toContain('row 2, column 2: intervals are used only at 68%, 80%, 90%, 95% or 99%');
});

test.each(['1,200', '1.200', '1 200', '1’200'])('the count n=%s is read whole', async (count) => {
  expect(await entriesOf(`Model;A\nHeron;81 (n=${count})`)).toMatchObject([{ score: 81, items: 1200 }]);
});

describe('a bare ±', () => {
  const table = 'Model,A,n\nHeron,0.81 ± 0.4,100';
  test.each([
    [undefined, undefined],
    ['ignore', undefined],
    ['se', 0.4],
    ['ci', 0.204085],
    ['sd', 0.04],
  ])('taken as %s', async (margin, error) => {
    expect(await evidenceOf(table, { margin })).toEqual([[0.81, error, 100]]);
    expect((await tablesOf(table, { margin }))[0].margin.text).toContain(
      'scores.csv, row 2, column 2: the file does not say what the ± after this score is.',
    );
  });
});

test.each([
  ['Model,A\nHeron,0.81 (0.2–0.3)', {}, 'does not hold its score'],
  ['Model,A\nHeron,0.81 ± 0.02', { margin: 'sd' }, 'no count of items'],
  ['Model,A,SD,n\nHeron,0.81,0.01,200', {}, 'over runs, not items'],
])('%j gives no standard error, and says why', async (content, choices, reason) => {
  expect((await entriesOf(content, choices))[0].standardError).toBeUndefined();
  expect((await tablesOf(content, choices))[0].notes.join()).toContain(reason);
});

test.each([
  ['Model,AUC,SE,SP\nHeron,0.9,0.85,0.8', ['AUC', 'SE', 'SP']],
  ['Model,Notes,Cases\nHeron,71,64\nOtter,65,70', ['Notes', 'Cases']],
  ['Model,Limb,Limb lower,Limb upper\nHeron,0.5,0.6,0.7', ['Limb', 'Limb lower', 'Limb upper']],
  ['Model,A,B,SE\nHeron,0.5,0.6,0.01', ['A', 'B']],
])('a name alone ties nothing in %j', async (content, titles) => {
  expect(Object.keys(await scoresOf(content))).toEqual(titles);
});

test('a change or a range after a score is no margin', async () => {
  const content = 'Model,A,B (IQR)\nHeron,71 (+2.5),4 (3–5)';
  expect(await evidenceOf(content, { margin: 'se' })).toEqual([
    [71, undefined, undefined],
    [4, undefined, undefined],
  ]);
});

test.each(['N/A', '-', 'NaN', 'null', '?'])('%s under a setting is no setting', async (mark) => {
  const scores = await entriesOf(`Model,Task,Shots,Score\nHeron,A,${mark},0.5\nOtter,A,5,0.6`);
  expect(scores.map(({ settings }) => settings)).toEqual([undefined, { shots: '5' }]);
  const items = await entriesOf(`Model,Task,Shots,Item,Score\nHeron,A,${mark},a,1\nHeron,A,,b,0`);
  expect(items).toMatchObject([{ title: 'A', score: 0.5, items: 2 }]);
});

test('N/A among a harness’s shots is no setting', async () => {
  const printed = `hf (pretrained=lab/heron), gen_kwargs: (None), limit: None, num_fewshot: None, batch_size: 1
|Tasks|Version|Filter|n-shot|Metric|Value|   |Stderr|
|-----|-------|------|------|------|----:|---|-----:|
|quiz |N/A    |none  |N/A   |acc   |  0.5|±  |  0.01|`;
  const { benchmarks } = await importOf({ 'out.txt': printed });
  expect(benchmarks[0].evidence).toEqual([{ standardError: 0.01 }]);
});

test.each([
  'Model,A,lo,hi\nHeron,81,77,85',
  'Model,lo,A,hi\nHeron,77,81,85',
  'Benchmark,Heron,lo,hi\nA,81,77,85',
  'Model,Task,Score,lo,hi\nHeron,A,81,77,85',
])('a bare lo and hi are the ends of an interval in %j', async (content) => {
  expect(await entriesOf(content)).toMatchObject([{ title: 'A', standardError: expect.closeTo(4 / Z, 6) }]);
});

test('Hindi is no end of an interval', async () => {
  expect(Object.keys(await scoresOf('Model,en,hi\nHeron,81 ± 2,85 ± 3'))).toEqual(['en', 'hi']);
});
