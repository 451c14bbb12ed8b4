import { describe, expect, test } from 'vitest';
import { planImport } from '../../../src/import/combine/plan.ts';
import { addEntry, emptySeries } from '../../../src/import/observations.ts';
import { paper } from '../importing.ts';

/** A table of `[model, label, { score, evidence }]`, as a reader gives it. */
function tableOf(entries, { file = 'run.json', date = undefined, ...description } = {}) {
  const models = [...new Set(entries.map(([model]) => model))];
  const series = [...new Set(entries.map(([, label]) => label))].map((label) => emptySeries({ ...description, label }));
  for (const [model, label, entry] of entries)
    addEntry(
      series.find((one) => one.label === label),
      { model: models.indexOf(model), ...entry },
    );
  return { file, date, models, series, skipped: [], notes: [] };
}

function rated(scores, { unjudged = [], prefix = 'i' } = {}) {
  const list = { ids: scores.map((_, at) => `${prefix}${at}`) };
  const itemScores = { list, scores: Float64Array.from(scores), unjudged, run: 'run' };
  return { score: scores.reduce((a, b) => a + b) / scores.length, evidence: { items: scores.length, itemScores } };
}

const planned = (tables, choices = {}) => planImport(tables, { release: paper, joins: true }, choices);
const said = ({ warnings }) => warnings.map(({ text }) => text).join('\n');
const first = ({ results }) => ({ score: results.benchmarks[0].scores[0], ...results.benchmarks[0].evidence?.[0] });

test('a standard error and item scores are converted with their score', () => {
  const { score, evidence } = rated([0, 50, 100, 100]);
  const table = tableOf([['A', 'ACI-Bench', { score, evidence: { ...evidence, standardError: 10 } }]], {
    scale: { min: 0, max: 100 },
  });
  const converted = first(planned([table]));
  expect(converted).toMatchObject({ score: 3.5, standardError: 0.4, items: 4, itemScores: { run: 'run' } });
  expect([...converted.itemScores.scores]).toEqual([1, 3, 5, 5]);
  expect(converted.itemScores.list).toBe(evidence.itemScores.list);
});

describe('item counts', () => {
  const counted = (label, counts) =>
    tableOf(Object.entries(counts).map(([model, items]) => [model, label, { score: 0.5, evidence: { items } }]));

  test('one that every score shares is the benchmark’s', () => {
    const [benchmark] = planned([counted('Triage', { A: 20, B: 20 })]).results.benchmarks;
    expect([benchmark.items, benchmark.evidence]).toEqual([20, undefined]);
  });

  test('unequal ones stay with their scores, and the short run is named', () => {
    const plan = planned([counted('Triage', { Long: 200, Brief: 20 })]);
    expect(plan.results.benchmarks[0]).toMatchObject({ items: undefined, evidence: [{ items: 200 }, { items: 20 }] });
    expect(said(plan)).toContain(
      'Brief: run on fewer items than other models, and so less certain on Triage (20 of 200 items).',
    );
    expect(said(plan)).not.toContain('Long');
  });
});

describe('items that no judge answered', () => {
  const table = tableOf([
    ['A', 'ACI-Bench', rated([4, 1, 5, 1], { unjudged: [1] })],
    ['B', 'ACI-Bench', rated([1, 1], { unjudged: [0, 1] })],
  ]);

  test('are counted', () => {
    expect(first(planned([table])).score).toBe(2.75);
    expect(said(planned([table]))).toContain('No judge answered 1 of 4 items for A (ACI-Bench) and 2 of 2 items for B');
  });

  test('can be left out, while a real rating of 1 stays', () => {
    const plan = planned([table], { juryFloor: 'missing' });
    expect(first(plan)).toMatchObject({
      score: expect.closeTo(10 / 3),
      items: 3,
      itemScores: { list: { ids: ['i0', 'i2', 'i3'] } },
    });
    expect(plan.results.benchmarks[0].scores[1]).toBeNaN();
  });
});

describe('subsets', () => {
  const subsets = (one, two) =>
    planned([
      tableOf([
        ['A', 'med_dialog,subset=a', one],
        ['A', 'med_dialog,subset=b', two],
      ]),
    ]);

  test('of equal size keep their items, with ids that stay apart', () => {
    const { score, itemScores } = first(subsets(rated([2, 4]), rated([5, 5])));
    expect([score, [...itemScores.scores], new Set(itemScores.list.ids).size]).toEqual([4, [2, 4, 5, 5], 4]);
  });

  test('of unequal size give a standard error, since the mean of their items is not the score', () => {
    const merged = first(subsets(rated([2, 4]), { score: 5, evidence: { items: 9, standardError: 0.75 } }));
    expect(merged).toMatchObject({ score: 4, items: 11, standardError: 0.625, itemScores: undefined });
  });

  test('that a model lacks are named', () => {
    const entries = [
      ['A', 'a'],
      ['A', 'b'],
      ['B', 'a'],
    ].map(([model, subset]) => [model, `med_dialog,subset=${subset}`, { score: 4 }]);
    expect(said(planned([tableOf(entries)]))).toContain('MedDialog: some subsets have no score for B.');
  });

  test('one alone is not the published benchmark', () => {
    const plan = planned([tableOf([['A', 'med_dialog,subset=a', { score: 4 }]])]);
    expect(plan.results.benchmarks[0].sameAs).toBeUndefined();
    expect(said(plan)).toContain('one subset, not all of MedDialog');
  });
});

describe('two runs of one model', () => {
  const runs = (older = rated([0, 1, 0, 0])) => [
    tableOf([['A', 'MedQA', rated([1, 1, 1, 0])]], { file: 'corrected/log.json', date: '2026-03-02T09:00:00Z' }),
    tableOf([['A', 'MedQA', older]], { file: 'first/log.json', date: '2026-01-15T09:00:00Z' }),
  ];

  test('are named with their dates', () => {
    expect(planned(runs()).clashes).toMatchObject([
      {
        isSettled: false,
        runs: [{ name: 'corrected/log.json', date: '2026-03-02T09:00:00Z' }, { name: 'first/log.json' }],
      },
    ]);
  });

  test.each([
    [{ duplicates: 'newest' }, [1, 1, 1, 0]],
    [{ duplicates: 'last' }, [0, 1, 0, 0]],
    [{ duplicates: 'last', keep: ['corrected/log.json'] }, [1, 1, 1, 0]],
    [{ duplicates: 'mean' }, [0.5, 1, 0.5, 0]],
  ])('%j keeps the evidence of the score that it keeps', (choices, items) => {
    const plan = planned(runs(), choices);
    const { score, itemScores } = first(plan);
    expect([plan.questions, score * 4, [...itemScores.scores]]).toEqual([[], items.reduce((a, b) => a + b), items]);
  });

  test('on other items have a mean with no item scores, and no more items than one run', () => {
    const merged = first(planned(runs(rated([0, 1], { prefix: 'j' })), { duplicates: 'mean' }));
    expect(merged).toMatchObject({ score: 0.625, items: 2, standardError: 0.375, itemScores: undefined });
  });

  test('with the same score pool what they know', () => {
    const merged = first(planned(runs({ score: 0.75, evidence: { standardError: 0.2 } }).reverse()));
    expect(merged).toMatchObject({ items: 4, standardError: 0.2, itemScores: { run: 'run' } });
  });
});
