import { describe, expect, test } from 'vitest';
import { findAnswers } from '../../src/answers/find.ts';
import { planText, readPlan, readReturn, withReturns } from '../../src/pilot/formats.ts';
import { raterFile } from '../../src/pilot/rater/rater-file.ts';
import { pilotImport } from '../../src/pilot/results.ts';
import { progressOf } from '../../src/pilot/returns.ts';
import { answerTable, assignmentIn, blinded, deserved, PLANTED, RUBRIC, rated } from './made-up.ts';

const { plan, key, answered } = await blinded();
const files = [1, 2, 3].map((rater) => raterFile(plan, key, answered, rater).html);
const returned = (rater, options) => readReturn(rated(files[rater - 1], options), 'scores.json', plan);
const collected = (returns) => pilotImport({ ...plan, returns }, key);

test('a rater’s file holds the cases, and no model, id, subgroup or way out of its data', () => {
  for (const html of files) {
    expect(html).not.toMatch(/heron|otter|vole|MRN|Spanish|"order"|<img/i);
    expect(assignmentIn(html).cases[0].text).toMatch(/Quillfeather.*\n.*<\/script><img.*\$&/);
  }
});

test('the plan holds no text or id of a case, and opens as it was saved', () => {
  const whole = { ...plan, returns: [returned(1)] };
  expect(planText(whole)).not.toMatch(new RegExp(`${PLANTED}|MRN|Worth|cough`));
  expect(readPlan(JSON.parse(planText(whole)), 'plan.json')).toEqual(whole);
});

describe('collecting', () => {
  const all = [1, 2, 3].map((rater) => returned(rater));

  test('gives each model the scores that its own answers deserve', () => {
    const { models, benchmarks } = collected(all);
    expect(models.map(({ name }) => name)).toEqual(['Heron 2', 'Otter 7B', 'Vole 1']);
    expect(benchmarks[0].scores).toEqual([2.5, 13 / 3, 2]);
    expect(benchmarks[1]).toMatchObject({
      scores: [0, 0, 0.5],
      isSafety: true,
      lowerIsBetter: true,
      caseSet: 'Clinic notes',
    });
    const { list, ratings } = benchmarks[0].evidence[0].itemScores;
    expect([list.ids.length, ratings.scores.length, list.subgroups[1]]).toEqual([24, 30, 'Spanish']);
  });

  test('does not depend on the order of the files, or on partial and repeated ones', () => {
    const early = returned(2, { cases: 3, saved: '2026-12-29T12:00:00.000Z' });
    const returns = withReturns([all[2], all[1], early], [all[0], all[1]]);
    expect(returns).toHaveLength(4);
    expect(collected(returns).id).toBe(collected(all).id);
  });

  test('a later file corrects an earlier one, and takes nothing away from it', () => {
    const later = returned(1, { cases: 1, saved: '2026-12-31T12:00:00.000Z' });
    later.scores[0] = later.scores[0].map(() => [5, 1]);
    for (const returns of [
      [later, all[0]],
      [all[0], later],
    ]) {
      const [{ finished }] = progressOf(key, returns);
      expect([finished.length, finished[0].scores]).toEqual([
        10,
        [
          [5, 1],
          [5, 1],
          [5, 1],
        ],
      ]);
    }
  });

  test('a case counts for no model until all its answers are rated', () => {
    const partial = returned(1, { cases: 4 });
    partial.scores[3][1][0] = null;
    expect(progressOf(key, [partial])).toMatchObject([
      { unfinished: 1 },
      { hasReturned: false },
      { hasReturned: false },
    ]);
    expect(collected([partial]).benchmarks[0].evidence.map(({ items }) => items)).toEqual([3, 3, 3]);
  });

  test('the viewer finds the answer behind each score, and nothing in other answers', async () => {
    const { run, scores } = collected([all[1]]).benchmarks[0].evidence[2].itemScores;
    const find = (table) =>
      findAnswers(run, [{ files: [{ path: 'moved.csv', blob: new Blob([table]) }], mapping: {} }]);
    const answers = await find(answerTable(24));
    expect(answers.map(({ answer }) => deserved(answer, RUBRIC[0]))).toEqual([...scores]);
    expect(answers[0]).toMatchObject({ id: expect.stringMatching(/^MRN/), prompt: expect.stringContaining(PLANTED) });
    expect(await find(answerTable(25))).toBeUndefined();
  });

  test('a blank answer is rated, unless its case is left out for all, which the results then record', async () => {
    const table = answerTable(24).replace('"Worth 5. "', '""');
    const [kept, omitted] = [await blinded(table), await blinded(table, {}, true)];
    expect([kept.key.cases.length, omitted.key.cases.length]).toEqual([24, 23]);
    const returns = [rated(raterFile(omitted.plan, omitted.key, omitted.answered, 1).html)];
    const { evidence } = pilotImport({ ...omitted.plan, returns }, omitted.key).benchmarks[0];
    expect(evidence.map(({ blanks }) => blanks)).toEqual([undefined, { count: 1, areFailures: false }, undefined]);
  });

  test.each([
    [{ pilot: 'zzzzzz' }, 'theirs.json: it is from pilot zzzzzz, not from “Clinic notes” (bcdfgh)'],
    [{ rater: 9 }, 'do not match'],
    [{ scores: rated(files[0]).scores.slice(1) }, 'do not match'],
    [
      {
        scores: rated(files[0]).scores.with(0, [
          [6, 0],
          [1, 0],
          [1, 0],
        ]),
      },
      'do not match',
    ],
    [{ version: 2 }, 'Update MedHELM Explorer'],
  ])('refuses a file that is not this pilot’s: %#', (change, message) =>
    expect(() => readReturn({ ...rated(files[0]), ...change }, 'theirs.json', plan)).toThrow(message),
  );

  test('refuses a plan whose key is damaged', () => {
    const damaged = JSON.parse(planText(plan));
    damaged.key.readings[0][0].order = [0, 0, 1];
    expect(() => readPlan(damaged, 'plan.json')).toThrow('The key does not match');
  });
});
