import { describe, expect, test } from 'vitest';
import { doubtsOf, faultOf, planOf } from '../importing.ts';
import { entriesOf, scoresOf, tablesOf } from './table-reading.ts';

const modelsOf = async (content) => (await tablesOf(content))[0].models;
const rankedIn = async (content) =>
  (await planOf(content)).columns.filter(({ omission }) => !omission).map(({ input }) => input.label);

describe('a gain among the models', () => {
  const rows = 'Model,Triage,Dosing\nHeron,60.0,40.0\nOtter,66.0,38.5\n';

  test.each(['Δ,1.2,0.3', 'Δ (vs best),1.2,0.3', 'Gain,6.0,1.5', 'Improvement,10%,-3.8%', '提升,+6.0,-1.5'])(
    'the row %s is no model',
    async (row) => {
      const [{ models, skipped }] = await tablesOf(rows + row);
      expect(models).toEqual(['Heron', 'Otter']);
      expect(skipped).toMatchObject([{ text: 'a gain or a loss, not a model' }]);
    },
  );

  test('nor is such a column', async () => {
    expect(await modelsOf('Benchmark,Heron,Otter,Change\nTriage,50%,60%,+20%\nDosing,40%,42%,+5%')).toEqual([
      'Heron',
      'Otter',
    ]);
  });

  test.each([
    `${rows}Delta,52.0,31.0`,
    `${rows}Δ-Med,52.0,31.0`,
    'Model,Triage\nHeron,0.9\nOtter,0.5\nDelta,0.4',
    'Model,Bias,Drift\nHeron,-0.2,0.1\nOtter,0.1,-0.3\nVole,+0.2,+0.1',
  ])('a model stays in %j', async (table) => {
    expect(await modelsOf(table)).toHaveLength(3);
  });
});

describe('times, prices and dates', () => {
  const withColumn = (heading, [a, b, c]) =>
    `Model,${heading},Triage,Dosing\nHeron,${a},61.3,48.2\nOtter,${b},72.9,41.7\nVole,${c},55.4,66.1`;

  test.each([
    ['p50_s', [0.37, 1.51, 0.92]],
    ['Wait (ms)', [412.5, 380.1, 520.9]],
    ['USD/1k', [0.14, 0.25, 2.61]],
    ['Cost_Per_Page', [1.25, 0.88, 5.78]],
  ])('%s is not ranked', async (heading, values) => {
    expect(await rankedIn(withColumn(heading, values))).toEqual(['Triage', 'Dosing']);
  });

  test.each([
    ['Cost estimation', [58.1, 49.7, 70.3]],
    ['Recall (S)', [8.1, 4.7, 7.3]],
  ])('%s is ranked', async (heading, values) => {
    expect(await rankedIn(withColumn(heading, values))).toContain(heading);
  });

  test.each([
    ['quiz_ms', [58.1, 49.7, 70.3]],
    ['Out', [2025.08, 2024.04, 2024.11]],
    ['Arena', [1325, 1204, 1198]],
    ['Word count', [310, 295, 402]],
  ])('%s is asked about', async (heading, values) => {
    expect(await doubtsOf(withColumn(heading, values))).toHaveProperty([heading]);
  });

  test('a unit or a dash in a second header row does not replace the heading', async () => {
    const table = String.raw`\begin{tabular}{lccc}
      Model & Wait & Triage & Dosing \\ & s & F1 & -- \\
      Heron & 0.4 & 61.3 & 48.2 \\ Otter & 1.5 & 72.9 & 41.7 \\ \end{tabular}`;
    expect(Object.keys(await scoresOf({ 'a.tex': table }))).toEqual(['Triage - F1', 'Dosing']);
  });
});

test('approximate scores and crosses are read with a notice, and a cross elsewhere still means no', async () => {
  const table = 'Model,Open weights,Triage,Dosing\nHeron,❌,~70%*,❌\nOtter,❌,64.4%,0.5';
  expect(await scoresOf(table)).toEqual({ Triage: { Heron: 70, Otter: 64.4 }, Dosing: { Otter: 0.5 } });
  const [{ notes, modelFacts }] = await tablesOf(table);
  expect(notes).toEqual([expect.stringContaining('approximate'), expect.stringContaining('not as zero')]);
  expect(modelFacts).toMatchObject([{ openWeights: false }, { openWeights: false }]);
});

describe('a JSON leaderboard', () => {
  const fileOf = (...models) => ({ 'board.json': { updated: '2026-01-05', counts: { Triage: 30 }, models } });

  test('may be inside an object, with its scores in a field or under "scores"', async () => {
    const expected = { Triage: { Heron: 0.8 } };
    expect(await scoresOf(fileOf({ model: 'Heron', Triage: 0.8 }))).toEqual(expected);
    expect(await scoresOf(fileOf({ model: 'Heron', scores: { Triage: 0.8 } }))).toEqual(expected);
  });

  test('gives each benchmark its metric and item count, and leaves out the overall figures', async () => {
    const tasks = {
      Triage: { n: 30, metric: 'acc', score: 0.8, errors: 2 },
      Dosing: { metric: 'f1', score: 0.5, n: 9 },
    };
    const file = fileOf({ model: 'Heron', errors: 2, score: 0.65, tasks });
    expect(await entriesOf(file)).toEqual([
      { model: 'Heron', title: 'Triage - acc', score: 0.8, items: 30 },
      { model: 'Heron', title: 'Dosing - f1', score: 0.5, items: 9 },
    ]);
  });

  test('is not a list of settings, nor one of two lists', async () => {
    const list = [{ model: 'Heron', Triage: 0.8 }];
    expect(await faultOf(fileOf({ model: 'Heron', sequence: 1 }))).toContain('A list of records would work');
    expect(await faultOf({ 'a.json': { dev: list, test: list } })).toContain('A list of records would work');
  });
});

describe('a score that counts twice', () => {
  const warningsOn = async (content) => (await planOf(content)).warnings.map(({ text }) => text).join('\n');

  test('two metrics of one test are named, and one metric of two tests is not', async () => {
    const rows = 'Heron,0.8,0.85\nOtter,0.7,0.72\n';
    expect(await warningsOn(`Model,Notes,Notes\n,F1,Accuracy\n${rows}`)).toContain(
      'Notes - F1 and Notes - Accuracy: one test',
    );
    expect(await warningsOn(`Model,Notes,Triage\n,F1,F1\n${rows}`)).not.toContain('one test');
  });

  test('a bare “score” beside other tests is named, but not on its own', async () => {
    const table =
      'Model,score,Triage,Dosing\nHeron,0.91,0.8,0.6\nOtter,0.52,0.7,0.55\nVole,0.66,0.5,0.7\nWren,0.2,0.4,0.3\n';
    expect(await warningsOn(table)).toContain('score: ranked as a test');
    expect(await warningsOn('Model,score\nHeron,0.9\nOtter,0.5\n')).not.toContain('ranked as a test');
  });
});
