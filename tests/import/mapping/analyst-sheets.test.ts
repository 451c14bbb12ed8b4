import { describe, expect, test } from 'vitest';
import { writeLatex } from '../../../src/export/latex.ts';
import { scoreSheet } from '../../../src/export/score-sheet.ts';
import { accepted, cellsOf, doubtsOf, importOf, paper, planOf } from '../importing.ts';
import { entriesOf, scoresOf, tablesOf } from './table-reading.ts';

const namesIn = async (text, reading?) => (await planOf(text, { reading })).results.benchmarks.map(({ name }) => name);

describe('a sheet of ratings', () => {
  test('has its row of totals left out, and named', async () => {
    const text = 'Question,Heron,Otter\nQ1,1,1\nQ2,1,0\nQ3,1,0\nQ4,0,0\nTotal,3,1\n% correct,75%,25%';
    expect(await scoresOf(text)).toEqual({ Score: { Heron: 0.75, Otter: 0.25 } });
    expect(await scoresOf('Model,Item,Score\nHeron,1,1\nHeron,2,0\nTotal,3,1')).toEqual({ Score: { Heron: 0.5 } });
    expect((await tablesOf(text))[0].skipped).toContainEqual({ about: '“Total”', text: 'not an item' });
  });

  test.each([
    'Case,Heron_accuracy,Heron_clarity,Otter_accuracy,Otter_clarity',
    'Case,accuracy (Heron),clarity (Heron),accuracy (Otter),clarity (Otter)',
  ])('may have a column for each model and criterion: %s', async (header) => {
    expect(await scoresOf(`${header}\n1,5,4,3,4\n2,4,3,3,1`)).toEqual({
      accuracy: { Heron: 4.5, Otter: 3 },
      clarity: { Heron: 3.5, Otter: 2.5 },
    });
  });

  test('keeps the variants of two models as four models', async () => {
    const [{ models }] = await tablesOf('Case,heron-base,heron-chat,otter-base,otter-chat\n1,5,4,3,4\n2,4,3,3,1');
    expect(models).toEqual(['heron-base', 'heron-chat', 'otter-base', 'otter-chat']);
  });

  test.each([
    ['a column for each rater', 'Case,Model,Rater 1,Rater 2\n1,Heron,5,4\n2,Heron,4,\n1,Otter,3,3\n2,Otter,1,3'],
    [
      'labelled ratings',
      'Note,Model,Clinician,Rating\n1,Heron,A,5 - Very good\n1,Heron,B,4 - Good\n2,Heron,A,4 (Good)\n1,Otter,A,3 = Fair\n2,Otter,A,2: Poor',
    ],
    ['French headings', 'Cas;Modèle;Évaluateur;Note\n1;Heron;A;4,5\n2;Heron;A;4\n1;Otter;A;3\n2;Otter;A;2'],
    ['REDCap’s own columns', 'record_id,llm,Score,form_complete\n1,Heron,4.5,2\n2,Heron,4,2\n1,Otter,3,2\n2,Otter,2,2'],
  ])('may have %s', async (_, text) => {
    expect(await entriesOf(text)).toMatchObject([
      { model: 'Heron', score: 4.25, items: 2 },
      { model: 'Otter', score: 2.5, items: 2 },
    ]);
  });

  test.each([
    'Case,Model,Accuracy,Clarity,Total\n1,Heron,5,4,9\n2,Heron,4,4,8',
    'Q#,Model,Criterion,Score\n1,Heron,Accuracy,5\n1,Heron,Clarity,4\n2,Heron,Accuracy,4\n2,Heron,Clarity,4',
  ])('ranks each criterion, and no total of them: %#', async (text) => {
    expect(await scoresOf(text)).toEqual({ Accuracy: { Heron: 4.5 }, Clarity: { Heron: 4 } });
  });

  test('counts a fault that is marked yes or no against the model', async () => {
    const { results } = await planOf('Case,Model,Hallucination,Harmless,No omission\n1,Heron,0,1,1\n2,Heron,1,0,0');
    expect(results.benchmarks.map(({ lowerIsBetter }) => Boolean(lowerIsBetter))).toEqual([true, false, false]);
  });

  test('that holds the models’ choices is told to mark them', async () => {
    await expect(tablesOf('Question,Correct answer,Heron\n1,C,C\n2,C,C\n3,B,D')).rejects.toThrow(
      'Mark each answer 1 or 0',
    );
  });

  test('with unknown headings is asked about', async () => {
    expect(await doubtsOf('Akte,Model,Güte\n1,Heron,5\n2,Heron,4\n3,Heron,4')).toEqual({ Akte: 'item', Güte: 'score' });
  });
});

describe('counts', () => {
  test('as fractions are shares of so many items, but marks out of five are not items', async () => {
    const [triage, tone] = await entriesOf('Model,Triage,Tone\nHeron,43/50,4/5');
    expect([triage.score, triage.items, tone.score, tone.items]).toEqual([86, 50, 80, undefined]);
  });

  test('under “n (%)” give way to their percentages, and a p value is no model', async () => {
    const text = 'Outcome\tHeron\tOtter\tP value\nCorrect triage, n (%)\t90 (60.0)\t80 (80.0)\t0.002';
    expect(await scoresOf(text, { layout: 'columns' })).toEqual({ 'Correct triage': { Heron: 60, Otter: 80 } });
    expect(await scoresOf('Model,"Triage, n/N (%)"\nHeron,90/150 (60)')).toEqual({ Triage: { Heron: 60 } });
  });

  test.each([
    ['Model,A,B,C,Share\nHeron,172,28,200,86.0%\nOtter,160,40,200,80.0%\nLynx,139,59,198,70.2%', ['Share']],
    [
      'Model,TP,FP,FN,TN,Sens,Spec\nHeron,45,10,5,140,0.90,0.93\nOtter,40,20,10,130,0.80,0.87\nLynx,35,30,15,120,0.70,0.80',
      ['Sens', 'Spec'],
    ],
  ])('that a score is worked out from are asked about, and suggested to be left out: %#', async (text, names) => {
    expect(await namesIn(text, await accepted(text))).toEqual(names);
  });
});

test('a heading gives the scale, unless its range is of something else', async () => {
  const { results } = await planOf(
    'Model,Tone (0-10),Use (out of 7),Infants (0-5)\nHeron,4.5,6.1,0.8\nOtter,3.1,5.5,0.3',
  );
  expect(results.benchmarks.map(({ scale }) => scale.max)).toEqual([10, 7, 1]);
});

describe('beside the scores', () => {
  test.each([
    ['a gain', 'Gain\nHeron,62.3%,71.4%,-\nOtter,68.8%,70.1%,+2.2%\nLynx,74.6%,83.9%,+11.7%'],
    ['a version', 'version\nHeron,62.3,71.4,1.2.0\nOtter,68.8,70.1,1.4.2\nLynx,74.6,83.9,'],
    ['a size', 'params_b\nHeron,62.3,71.4,7\nOtter,68.8,70.1,7\nLynx,74.6,83.9,'],
  ])('%s is not ranked', async (_, rest) => {
    expect(await namesIn(`Model,Triage,Dosing,${rest}`)).toEqual(['Triage', 'Dosing']);
  });

  test('a mean with round weights is found among three models', async () => {
    const text = 'Model,A,B,C,Index\nHeron,82.4,61.3,90.1,77.6\nOtter,74.2,79.5,70.8,75.1\nLynx,66.7,70.2,85.3,71.5';
    expect(await namesIn(text)).toEqual(['A', 'B', 'C']);
  });

  test('a column that runs against the rest is asked about', async () => {
    const { questions } = await planOf(
      'Model,A,B,Quote\nHeron,0.84,0.77,0.04\nOtter,0.79,0.71,0.09\nLynx,0.62,0.66,0.15',
    );
    expect(questions).toMatchObject([{ kind: 'direction', text: expect.stringContaining('“Quote” runs against') }]);
  });
});

test.each([{}, { isAnnotated: true }, { isTransposed: true }])(
  'our own LaTeX table in several parts gives every score again: %o',
  async (layout) => {
    const sheet = scoreSheet(paper, paper.benchmarks, paper.models, 'raw');
    const text = writeLatex(sheet, { denominator: 'All', source: 'Ours', link: '#/' }, layout);
    expect(text).toContain('part 2 of');
    const { results, skipped } = await planOf({ 'scores.tex': text });
    expect([results.models.length, results.benchmarks.length, skipped]).toEqual([9, 37, []]);
    expect(cellsOf(results)).toHaveLength(9 * 37);
    expect(results.benchmarks[0].scores[8]).toBeCloseTo(paper.benchmarks[0].scores[8], 2);
  },
);

test('what one row says of a benchmark holds for the rows that leave it blank', async () => {
  const { benchmarks } = await importOf(
    'Model,Benchmark,Score,Category,Direction,Scale\nHeron,Wait,3,Speed,,0 to 10\nOtter,Wait,5,,lower,\nVole,Wait,4,,,',
  );
  expect(benchmarks).toMatchObject([{ name: 'Wait', category: 'Speed', lowerIsBetter: true, scale: { max: 10 } }]);
  expect([...benchmarks[0].scores]).toEqual([3, 5, 4]);
});
