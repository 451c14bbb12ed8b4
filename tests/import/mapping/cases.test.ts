import { describe, expect, test } from 'vitest';
import { command } from '../../cli/command.ts';
import { caseAt, imported, offered, refusal, scoresIn } from './commands.ts';

const at = (name) => caseAt(`mapping/${name}`);
const three = (Heron, Otter, Lynx) => ({ Heron, Otter, Lynx });

async function leader(...args) {
  const { code, out, error } = await command(['rank', ...args, '--format', 'json']);
  expect(code, error).toBe(0);
  return JSON.parse(out).models[0].name;
}

test.each([
  ['long-text-called-prose/wide.tsv', { Score: three(81.25, 51.042, 35.417) }],
  [
    'mean-median-sd-iqr.csv',
    { Accuracy: three(3.92, 3.61, 3.18), Tone: three(4.21, 3.97, 3.66), Safety: three(4.05, 3.79, 3.44) },
  ],
  [
    'negative-percent-and-difference.csv',
    { 'Plain Mean': { Heron: -3.1, Otter: 2.6 }, 'Guided Mean': { Heron: 5.2, Otter: 17.5 } },
  ],
  ['hidden-sheet.xlsx', { Triage: { A: 0.81, B: 0.6, C: 0.5 }, Notes: { A: 0.7, B: 0.75, C: 0.4 } }],
  ['promptfoo.json', { Score: { 'lab:heron': 0.833, 'lab:otter': 0.5 } }],
])('%s asks nothing', async (name, scores) => {
  expect(scoresIn(await imported(at(name)))).toEqual(scores);
});

test.each([
  ['count-ranked.csv', ['floor_at_1', 'floor_at_2', 'floor_at_3']],
  ['total-row-named-in-second-column.md', ['Triage', 'Dosing', 'Letters']],
  ['missing-hard-benchmark.csv', ['Triage', 'Dosing', 'Coding', 'Rare disease']],
])('%s has the benchmarks %j', async (name, names) => {
  expect(Object.keys(scoresIn(await imported(at(name))))).toEqual(names);
});

test.each([
  ['one-file-per-model', { ratt: three(0.833, 0.7, 0.467) }, 30],
  ['wide-correct-flags.csv', { Score: { gpt_heron: 0.45, gpt_otter: 0.975 } }, 40],
  ['rating-sheet-own-id-heading.xlsx', { Accuracy: three(4, 3.528, 2.5), Tone: three(4.306, 3.722, 2.972) }, 12],
  ['raters-ranked-as-models.csv', { Score: { 'raters-ranked-as-models': 3.321 } }, 14],
  ['scores-inside-cells/ratings.xlsx', { Warmth: expect.anything(), Caution: expect.anything() }, 8],
])('%s asks, and the flags that it offers read it right', async (name, scores, items) => {
  const results = await imported(at(name), ...(await offered(at(name))));
  expect(scoresIn(results)).toEqual(scores);
  const lists = new Set(
    results.benchmarks.flatMap(({ evidence }) => evidence.map(({ itemScores }) => itemScores.list)),
  );
  expect([...lists].map(({ ids }) => ids.length)).toEqual([items]);
});

test('a file for each model is named by its folder', async () => {
  const files = ['Heron', 'Otter'].map((model) => at(`long-text-called-prose/${model}/quiz.csv`));
  const flags = '--column sample_id=item --column correct=score --column *=ignore --from model=folder'.split(' ');
  expect(scoresIn(await imported(...files, ...flags))).toEqual({ Score: { Heron: 0.833, Otter: 0.333 } });
});

test('a sheet for each benchmark and a column for each rater keep each rater’s score', async () => {
  const flags = '--column Enquiry=item --from benchmark=sheet --from rater=heading'.split(' ');
  const [accuracy] = (await imported(at('rating-sheet-own-id-heading.xlsx'), ...flags)).benchmarks;
  const { ratings, scores } = accuracy.evidence[0].itemScores;
  expect([accuracy.name, ratings.raters.length, ratings.scores.length, scores.length]).toEqual(['Accuracy', 3, 36, 12]);
  expect([...ratings.scores.subarray(3, 6)]).toEqual([4, 5, 3]);
});

test('errors come from a deviation and a count, in columns or in a cell', async () => {
  const errorIn = async (name) => (await imported(at(name))).benchmarks[0].evidence[0].standardError;
  expect(await errorIn('mean-median-sd-iqr.csv')).toBeCloseTo(0.81 / Math.sqrt(90), 9);
  expect(await errorIn('negative-percent-and-difference.csv')).toBeCloseTo(27.4 / 20, 9);
});

test('a dictionary in a cell gives its mean as the score', async () => {
  const scores = scoresIn(await imported(at('scores-inside-cells/means.csv')));
  expect(scores['notes (0-shot) (Overlap)']).toMatchObject({ Heron: 41.5, Otter: 36.25 });
});

test.each([
  ['long-leaderboard-with-ci.csv', 'pct_grave', 'runs against', 'Heron'],
  ['missed-diagnoses.csv', 'Missed diagnoses', 'sounds like a harm', 'Otter'],
])('%s asks which way %s runs', async (name, column, why, first) => {
  expect(await refusal(at(name))).toContain(`“${column}” ${why}`);
  expect(await leader(at(name), '--lower-is-better', column)).toBe(first);
});

test.each([
  ['pairwise-preferences.csv', 'which of two answers was preferred'],
  ['survey-export.xlsx', 'a survey’s export'],
  ['uncalculated.xlsx', 'row 2, column 2: this formula was never calculated'],
])('%s is refused for what it is', async (name, cause) => {
  expect(await refusal(at(name))).toContain(cause);
});

test('a hidden sheet is read when it is named', async () => {
  expect(Object.keys(scoresIn(await imported(at('hidden-sheet.xlsx'), '--sheet', 'old')))).toEqual(['OldTest']);
  expect(await refusal(at('hidden-sheet.xlsx'), '--sheet', 'new')).toContain('There are “Sheet” and “old”');
});

test('a model that skips the hard benchmark does not lead by macro-average', async () => {
  expect(await leader(at('missing-hard-benchmark.csv'), '--view', 'rank=macro-average')).toBe('Heron');
});

describe('samples that ended in an error', () => {
  test('are asked about', async () => {
    expect(await refusal(at('errored-samples'))).toMatch(
      /lab\/otter on 10 of 24 cases.*--blanks failures.*--blanks omit/s,
    );
  });

  test.each([
    ['failures', 24, 12 / 24],
    ['omit', 14, 12 / 14],
  ])('leave Heron first as %s', async (rule, items, score) => {
    const [{ evidence, scores }] = (await imported(at('errored-samples'), '--blanks', rule)).benchmarks;
    expect(evidence.map((one) => one.itemScores.scores.length)).toEqual([items, items]);
    expect([scores[1], evidence[1].blanks]).toEqual([
      expect.closeTo(score, 9),
      { count: 10, areFailures: rule === 'failures' },
    ]);
    expect(scores[0]).toBeGreaterThan(scores[1]);
  });
});

describe('the harness’s groups', () => {
  test('with other tasks in them are not compared', async () => {
    const scores = scoresIn(await imported(at('group-with-unequal-subtasks'), '--metric', 'groups'));
    expect(Object.values(scores)).toEqual([{ Heron: 0.633 }, { Otter: 0.75 }]);
  });

  test('that weigh their tasks equally have the error of such a mean', async () => {
    const [{ evidence }] = (await imported(at('group-stderr-unweighted'), '--metric', 'groups')).benchmarks;
    expect(1.96 * Math.hypot(...evidence.map(({ standardError }) => standardError))).toBeCloseTo(0.156, 3);
  });
});
