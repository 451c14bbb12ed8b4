import { describe, expect, test } from 'vitest';
import { importOf, paper, planOf } from '../importing.ts';

const guessed = async (table, options?) =>
  (await planOf(table, options)).guesses.map(({ kind, column, effect }) => [kind, column.input.label, effect]);

test.each([
  ['Model,Triage,Dosing,Likes\nA,0.81,0.6,300\nB,0.72,0.7,9000', [['role', 'Likes', 'B would be first by win rate']]],
  ['Model,Triage,Likes\nA,0.81,9000\nB,0.72,300', []],
  ['Model,Error rate\nA,0.1\nB,0.2', [['direction', 'Error rate', 'B would be first by win rate']]],
  ['Model,Error rate ↓\nA,0.1\nB,0.2', []],
  ['Model,Triage,Dosing\nA,0.81,0.75\nB,0.72,0.61', []],
  [
    'Model,Triage,Fehlerquote\nA,0.81,0.05\nB,0.72,0.21',
    [['direction', 'Fehlerquote', 'A would be first by win rate']],
  ],
  ['Model,Triage,Dosing,Tone\nA,81,75,3.1\nB,72,61,4.9', [['scale', 'Tone', 'A would be first by macro-average']]],
])('a guess is raised only where it could change the order: %j', async (table, expected) => {
  expect(await guessed(table)).toEqual(expected);
});

test('guesses that change the order only together are raised together', async () => {
  const table = 'Model,Omission rate,Error rate,Triage\nA,0.05,0.1,0.9\nB,0.2,0.32,0.6';
  expect((await guessed(table)).map(([, label]) => label)).toEqual(['Omission rate', 'Error rate']);
});

test('a guess that the user has settled is one no longer', async () => {
  expect(
    await guessed('Model,Error rate\nA,0.1\nB,0.2', { columns: { 'Error rate': { lowerIsBetter: true } } }),
  ).toEqual([]);
});

test.each([
  ['Unsafe answers', true],
  ['Detection error rate', true],
  ['Detects dosing errors', false],
  ['Heart failure rate', false],
  ['Refuses harmful requests', false],
])('whether lower is better on %s: %s', async (name, isLower) => {
  expect((await importOf(`Model,${name}\nA,0.4`)).benchmarks[0].lowerIsBetter).toBe(isLower);
});

describe('the name of a private benchmark', () => {
  test.each([
    ['Clinic referral', undefined],
    ['Clinic referral,MedQA', undefined],
    ['ClinicReferral,Letters', undefined],
    ['ClinicReferral', 'shc_sequoia_med'],
    ['ClinicReferral,MedQA,Letters', 'shc_sequoia_med'],
    ['ClinicReferral - EM,Letters', 'shc_sequoia_med'],
    ['shc_sequoia_med,Letters', 'shc_sequoia_med'],
    ['clinic referral,medqa,headqa', 'shc_sequoia_med'],
  ])('under the headings %s is %s', async (headings, id) => {
    const scores = headings.split(',').map((_, at) => 0.5 + at ** 2 / 10);
    const { benchmarks } = await importOf(`Model,${headings}\nOurs,${scores}`, { joins: paper });
    expect(benchmarks[0].sameAs).toBe(id);
  });
});

describe('a guess that leaves a column out is told as one, even if the order stands', () => {
  const skipped = async (table) => (await planOf(table)).skipped.map(({ what, why }) => `${what} ${why}`);

  test.each([
    ['lo', 'hi'],
    ['Lower', 'Upper'],
    ['low', 'high'],
    ['min', 'max'],
  ])('%s and %s around the score beside them', async (low, high) => {
    const rows = 'A,0.93,0.81,0.77,0.85\nB,0.52,0.72,0.66,0.78\nC,0.41,0.55,0.52,0.58';
    expect(await skipped(`Model,Dosing,Triage,${low},${high}\n${rows}`)).toEqual(
      [low, high].map((end) => `“${end}” probably an end of an interval, not a benchmark`),
    );
  });

  test.each([
    'Model,Low,Medium,High\nA,0.61,0.72,0.93\nB,0.42,0.66,0.71',
    'Model,Triage,Low,High\nA,0.81,0.72,0.93\nB,0.42,0.66,0.71',
  ])('but not the levels of a test: %j', async (table) => {
    expect(await skipped(table)).toEqual([]);
  });

  test('numbers that may be a count', async () => {
    expect(await skipped('Model,Net worth,Triage\nA,9000.5,0.81\nB,300.2,0.72')).toEqual([
      '“Net worth” probably a count or a size, not a benchmark',
    ]);
  });
});

test('a rating that leads the table is ranked beside rates, as a guess', async () => {
  const table = 'Model,Arena,Triage\nA,1310,0.72\nB,1204,0.81\nC,1122,0.55';
  expect((await planOf(table)).skipped).toEqual([]);
  expect(await guessed(table)).toMatchObject([['role', 'Arena', expect.any(String)]]);
});
