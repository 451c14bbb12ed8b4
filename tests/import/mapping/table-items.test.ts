import { describe, expect, test } from 'vitest';
import { findAnswers } from '../../../src/answers/find.ts';
import { faultOf, importOf, read, workbook } from '../importing.ts';
import { NO_NAMES } from '../tools/tool-files.ts';
import { entriesOf, scoresOf, tablesOf } from './table-reading.ts';

const SECRET = 'Jo Bloggs';

async function runsOf(content) {
  return (await entriesOf(content)).map(({ model, score, items, itemScores }) => [
    model,
    score,
    items,
    [...itemScores.scores],
  ]);
}

describe('a table of items gives each model its mean and its item scores', () => {
  const rows = [
    ['Heron', 'a', 1],
    ['Heron', 'b', 1],
    ['Otter', 'b', 0],
    ['Otter', 'a', 1],
  ];
  const long = (header, write = String) =>
    [header, ...rows.map(([model, item, score]) => `${model},Triage,${item},${write(score)}`)].join('\n');
  test.each(
    Object.entries({
      plain: long('Model,Benchmark,Item,Score'),
      'with other headings': long('llm,task,question_id,is_correct', (score) => (score ? 'True' : 'False')),
      'with pass and fail': long('Model,Test,Case ID,Result', (score) => (score ? 'PASS' : 'fail')),
      'with ids that recur': long('model,dataset,id,correct', (score) => (score ? 'yes' : 'no')),
      'without a benchmark': long('Model,Benchmark,Item,Score').replace(/Benchmark,|Triage,/g, ''),
      'with a column for each model': 'Item,Benchmark,Heron,Otter\na,Triage,pass,pass\nb,Triage,pass,fail',
      'with a total and a repeated header': `${long('Model,Benchmark,Item,Score')}\nModel,Benchmark,Item,Score\nTotal,,,3`,
      'as JSON lines': rows
        .map(([model, item, score]) => JSON.stringify({ model, item, correct: score === 1 }))
        .join('\n'),
      'as a workbook': workbook({ About: [['Rated in spring']], Ratings: [['Model', 'Item', 'Score'], ...rows] }),
    }),
  )('%s', async (_, content) => {
    expect(await runsOf(content)).toEqual([
      ['Heron', 1, 2, [1, 1]],
      ['Otter', 0.5, 2, [1, 0]],
    ]);
    const [heron, otter] = await entriesOf(content);
    expect(heron.itemScores.list).toBe(otter.itemScores.list);
  });
});

test('a rating sheet averages raters first, and leaves out what is not yet rated', async () => {
  const sheet = `Model,Benchmark,Item,Patient,Subgroup,Rater,Score,Scale
Heron,Notes,1,p1,adult,A,5,1 to 5
**Heron**,Notes,1,P1,Adult.,B,4,1 to 5
Heron,Notes,2,,child,A,2,1 to 5
Heron,Notes,3,p1,,A,,1 to 5`;
  expect(await runsOf(sheet)).toEqual([['Heron', 3.25, 2, [4.5, 2]]]);
  const [{ series, notes }] = await tablesOf(sheet);
  expect(series[0].scale).toEqual({ min: 1, max: 5 });
  expect(series[0].evidence[0].itemScores.list).toEqual({
    ids: ['1', '2'],
    patients: ['p1', ''],
    subgroups: ['adult', 'child'],
  });
  expect(notes).toEqual(['scores.csv: 1 score is blank.']);
});

test('a scale and a direction hold though the first row leaves them blank', async () => {
  const [{ series }] = await tablesOf('Model,Item,Score,Scale,Direction\nHeron,1,2,,\nHeron,2,3,0 to 10,lower');
  expect(series).toMatchObject([{ scale: { min: 0, max: 10 }, lowerIsBetter: true }]);
});

test.each([
  [[0, 0, 2], undefined],
  [[0, 2, 10], undefined],
  [[1, 2, 5], { min: 1, max: 5 }],
  [[0, 0, 90], { min: 0, max: 100 }],
])('a scale is assumed only if the items %j fit it, as well as their mean', async (scores, scale) => {
  const rows = scores.map((score, at) => `Heron,q${at},${score}`);
  const { benchmarks } = await importOf(['Model,Item,Score', ...rows].join('\n'));
  expect(benchmarks[0].scale).toEqual(scale);
});

test('criteria and conditions are benchmarks of their own', async () => {
  expect(await scoresOf('Model,Item,Accuracy,Clarity\nHeron,1,4,5\nHeron,2,2,4')).toEqual({
    Accuracy: { Heron: 3 },
    Clarity: { Heron: 4.5 },
  });
  expect(await scoresOf('Model,Task,Mode,Item,Score\nHeron,A,plain,1,1\nHeron,A,guided,1,0')).toEqual({
    'A (plain)': { Heron: 1 },
    'A (guided)': { Heron: 0 },
  });
});

test.each([
  ['Model,Case,Letters\nHeron,0.5,0.4\nOtter,0.6,0.3', ['Case', 'Letters']],
  ['id,model,task,score\n1,Heron,A,0.5\n2,Heron,B,0.6', ['A', 'B']],
  ['Model,Item,Score\nHeron,MedQA,0.5\nHeron,Other,0.6', ['MedQA', 'Other']],
  [
    'Model,Task,Prompt,Score\nHeron,A,plain,0.5\nHeron,A,cot,0.6\nOtter,A,plain,0.5\nOtter,A,cot,0.6',
    ['A (plain)', 'A (cot)'],
  ],
])('the summary %j is not taken for items', async (content, titles) => {
  expect(Object.keys(await scoresOf(content))).toEqual(titles);
});

test.each([
  ['Model,Item,Score\nHeron,q1,1\nHeron,q1,0', 'row 3: “Heron” already has a score for this item of “Score”, in row 2'],
  [
    'Model,Item,Rater,Score\nHeron,q1,A,1\nHeron,q1,B,1\nHeron,q1,B,0',
    'row 4: “Heron” already has a score for this item of “Score”, in row 3',
  ],
  [
    `Model,Item,Patient,Score\nHeron,q1,${SECRET},1\nOtter,q1,${SECRET} 2,0`,
    'row 3, column 3: this item has another patient',
  ],
  [
    `Model,Patient,Score\nHeron,${SECRET},1\nHeron,x,1\nHeron,${SECRET},0`,
    'not clear what to make of the order of the rows',
  ],
  [`Model,Item,Score,Answer\nHeron,q1,${SECRET},1\nHeron,q2,1,`, 'row 2, column 3: this is not a number'],
  [
    `Model,Item,Patient,Score\nHeron,${SECRET}-1,${SECRET},1\nHeron,${SECRET}-1,${SECRET},0`,
    'already has a score for this item',
  ],
  ['Model,Item,Score\nHeron,q1,maybe', 'row 2, column 3: this is not a number'],
  [
    'Model,Item,Score,Scale\nHeron,q1,8,1 to 10\nOtter,q1,5,1 to 5',
    'row 3, column 4: “Score” has another scale earlier',
  ],
  [
    'Model,Item,Score,Direction\nHeron,q1,3,higher\nHeron,q2,4,lower',
    'row 3, column 4: “Score” has another direction earlier',
  ],
  ['Model,Item,Score\nHeron,q1,pass\nHeron,q2,4', 'mix numbers with words'],
  ['Model,Item,Score\nHeron,q1,1\nHeron,,1', 'this score has no item'],
  ['Model,Item,Score\nHeron,q1,\nHeron,q2,', 'none of its items has a score yet'],
])('%j is refused, and no patient is quoted', async (content, message) => {
  const fault = await faultOf(content);
  expect(fault).toContain(message);
  expect(fault).not.toContain(SECRET);
});

test('a fault among lines of JSON is placed on its own line', async () => {
  const lines = Array.from({ length: 100 }, (_, at) => JSON.stringify({ model: 'Heron', item: at, score: 1 }));
  lines[89] = '{"model":"Heron",}';
  expect(await faultOf({ 'items.jsonl': lines.join('\n') })).toContain('not valid JSON at line 90, column 18');
});

describe('the text of items', () => {
  const table = `Model,Item,Rater,Prompt,Answer,Reference,Reason,Score
Heron,q1,A,How is ${SECRET}?,"| ${SECRET} | well |
|---|---|",Well,${SECRET} is well,1
Heron,q1,B,,,,Too short,0
Otter,q1,A,How was ${SECRET}?,Unwell,Well,,0`;

  test.each([table, `Model,Question,Score\nHeron,How is ${SECRET} feeling today?,1\nHeron,And now?,0`])(
    'is not kept',
    async (content) => {
      const reading = await read(content);
      expect(reading.tables[0].series[0].evidence[0].items).toBeGreaterThan(0);
      expect(JSON.stringify(reading.tables)).not.toContain(SECRET);
    },
  );

  test('keeps two items apart when their prompts differ', async () => {
    const [heron, otter] = await entriesOf(table);
    expect(heron.itemScores.list.hashes[0]).not.toBe(otter.itemScores.list.hashes[0]);
  });

  async function firstAnswer(content) {
    const [heron] = await entriesOf(content);
    const files = [{ path: 'renamed.csv', blob: new Blob([content]) }];
    const [{ id, ...text }] = await findAnswers(heron.itemScores.run, [{ files, mapping: {} }], NO_NAMES);
    return text;
  }

  test('gives a row’s reason once, however many raters have a column', async () => {
    const { reasons } = await firstAnswer('Model,Item,Rater 1,Rater 2,Reason\nHeron,q1,4,5,Clear\nHeron,q2,3,3,');
    expect(reasons).toEqual([{ by: 'Reason', text: 'Clear' }]);
  });

  test('is read on request, under the run’s key', async () => {
    expect(await firstAnswer(table)).toEqual({
      prompt: `How is ${SECRET}?`,
      answer: `| ${SECRET} | well |\n|---|---|`,
      reference: 'Well',
      reasons: [
        { by: 'A', text: `${SECRET} is well` },
        { by: 'B', text: 'Too short' },
      ],
    });
  });
});

describe('a long file is read in pieces', () => {
  const row = (at) =>
    `M${at % 4},q${at >> 2},"An answer, ""quoted"",\nover two lines of some length",${at % 4 === 0 || at % 8 === 1 ? 1 : 0}`;
  const table = ['Ratings', 'Model,Item,Answer,Score', ...Array.from({ length: 40_000 }, (_, at) => row(at))].join(
    '\n',
  );

  test('with no row lost between them', async () => {
    const entries = await entriesOf(table);
    expect(entries.map(({ score, items }) => [score, items])).toEqual([1, 0.5, 0, 0].map((score) => [score, 10_000]));
  });

  test.each([
    ['M0,q0,again,1', 'row 40003: “M0” already has a score'],
    ['M0,last,"cut short', 'row 40003, column 3: a quotation mark opens here'],
  ])('and the last row %j is named', async (last, message) => {
    expect(await faultOf(`${table}\n${last}`)).toContain(message);
  });

  test('and refused past the limit', async () => {
    expect(await faultOf(`Model,Item,Score\n${'M,q,1\n'.repeat(2_000_001)}`)).toContain(
      'more than 2,000,000 item scores',
    );
  });
});
