import { describe, expect, test } from 'vitest';
import { faultOf, helmTable, importOf, paper, planOf } from '../importing.ts';

const warningsOf = async (content, options?) => (await planOf(content, options)).warnings.map(({ text }) => text);

describe('two directions or scales for one benchmark', () => {
  test.each([
    [
      'Model,Benchmark,Score,Direction\nHeron,Wait,3,lower\nOtter,wait,4,higher',
      'row 3, column 4: “Wait” has another direction earlier',
    ],
    ['Benchmark,Direction,Heron,Otter\nWait,lower,3,\nWait,higher,,4', '“Wait” has another direction earlier'],
    ['Benchmark,Direction,Lower is better,Heron\nWait,higher,true,3', 'row 2, column 3: “Wait” has another direction'],
    ['Benchmark,Lower is better,Higher is better,Heron\nWait,yes,yes,3', 'has another direction'],
    ['Benchmark,Scale,Min score,Max score,Heron\nWait,1 to 5,0,10,3', 'has another scale'],
  ])('are refused in %j', async (table, message) => {
    expect(await faultOf(table)).toContain(message);
  });

  const stating = (model, heading, value) => `Model,Benchmark,Score,${heading}\n${model},Wait,3,${value}`;
  const helm = (model, isLower) => [helmTable('accuracy', [['Wait', 'EM', isLower]], [[model, 0.5]])];
  test.each([
    [
      { 'a.csv': stating('Heron', 'Direction', 'lower'), 'b.csv': stating('Otter', 'Direction', 'higher') },
      /^Wait: lower is better in a.csv, but higher is better in b.csv\. Ranked as two benchmarks/,
    ],
    [
      { 'a.json': helm('Heron', true), 'b.json': helm('Otter', false) },
      /lower is better in a.json, but higher is better in b.json\. Ranked as lower is better/,
    ],
    ['Benchmark,Direction,Heron\nWait ↓,higher,3', /higher is better in scores.csv, but lower is better in its name/],
    [
      `${stating('Heron', 'Scale', '1 to 5')}\nOtter,Wait,3,0 to 10`,
      /1 to 5 in scores.csv, but 0 to 10 in scores.csv\. Converted to 1 to 5/,
    ],
    [
      'Benchmark,Scale,Heron\nTone (1-5),0 to 10,3',
      /0 to 10 in scores.csv, but 1 to 5 in its name\. Ranked as 0 to 10/,
    ],
  ])('are named in %j', async (content, message) => {
    expect(await warningsOf(content)).toContainEqual(expect.stringMatching(message));
  });

  test('are no conflict where they agree, or once the user has chosen', async () => {
    const agreed = 'Benchmark,Scale,Min score,Max score,Direction,Higher is better,Heron\nWait ↓,1 to 5,1,5,lower,no,3';
    expect(await warningsOf(agreed)).toEqual([]);
    const columns = { 'Wait ↓': { lowerIsBetter: true } };
    expect(await warningsOf('Benchmark,Scale,Direction,Heron\nWait ↓,1 to 5,higher,3', { columns })).toEqual([]);
  });
});

describe('an item’s score outside the scale, though the mean fits', () => {
  test.each([
    ['Model,Item,Score\nHeron,a,10%\nHeron,b,150%', 'row 3, column 3: 150 is outside the scale of “Score”, 0 to 100'],
    ['Model,Item,Score\nHeron,a,-10%\nHeron,b,50%', 'row 2, column 3: -10 is outside'],
    ['Model,Item,Score,Scale\nHeron,a,10%,0 to 1\nHeron,b,150%,', 'row 3, column 3: 150 is outside'],
    ['Model,Item,Score,Scale\nHeron,q1,4,1 to 5\nHeron,q2,44,1 to 5', 'row 3, column 3: 44 is outside the scale'],
    ['Model,Item,Score,Scale\nHeron,a,7,\nHeron,b,1,1 to 5', 'row 2, column 3: 7 is outside'],
  ])('stops the import in %j', async (table, message) => {
    await expect(importOf(table)).rejects.toThrow(message);
  });

  test.each([
    ['Model,Item,Rater,Score\nHeron,a,A,1\nHeron,a,B,7', { scale: { min: 1, max: 5 } }],
    ['Model,Item,Tone (1-5)\nHeron,a,1\nHeron,b,7', {}],
    ['Model,Benchmark,Item,Score\nHeron,MedQA,a,0\nHeron,MedQA,b,2', { joins: paper }],
    ['Model,Benchmark,Item,Score\nHeron,MedQA,a,10\nHeron,MedQA,b,150', { joins: paper }],
  ])('is asked about in %j', async (table, options) => {
    const { questions } = await planOf(table, options);
    expect(questions).toMatchObject([{ text: expect.stringMatching(/row 3, column \d: \d+ is outside the scale/) }]);
  });

  test('is no fault on a scale that the file says is wider', async () => {
    const { questions, columns } = await planOf('Model,Item,Score,Scale\nHeron,a,10%,0 to 200\nHeron,b,150%,');
    expect([questions, columns[0].scale]).toEqual([[], { min: 0, max: 200 }]);
  });
});
