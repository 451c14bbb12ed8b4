import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { jobsOf, listPriceOf } from '../../../src/catalog/reference.ts';
import { jobCost, rateOf, totalCost } from '../../../src/domain/decision/cost.ts';
import { decide } from '../../../src/domain/decision/decision.ts';
import { contestsIn, firstPlacesIn, planFor } from '../../../src/domain/decision/plan.ts';
import { select } from '../../../src/domain/ranking/selection.ts';
import { jobsBrief } from '../../../src/text/brief-jobs.ts';
import { adviceReason, decisionHeadline } from '../../../src/text/decision.ts';
import { fallbackSentence } from '../../../src/text/decision-next-steps.ts';
import { jobReason } from '../../../src/text/jobs.ts';
import { opened } from '../bundled.ts';
import { HARM, itemBenchmark, times } from '../comparison/runs.ts';
import { criteriaWith, GAP, madeUp, matrices, SEEDED } from '../made-up.ts';

const job = (id, benchmarks, fit = 'direct') => ({
  id,
  name: id,
  group: '',
  words: [],
  tests: benchmarks.map((benchmark) => ({ benchmark, fit, reason: '' })),
});
const counted = (items) => ({ items, isProportion: true, isItemMean: true });
const PAST = { shutdown: { date: '2020-01-01', source: '' }, availability: { status: 'retired', on: '2021-01-01' } };

/** Made-up models cost less the later they come. */
function decided(
  release,
  jobs,
  { importance = {}, tied = {}, allowed = release.models, current, status, prices } = {},
) {
  const plan = planFor(release, select(release, criteriaWith()), {
    jobs,
    allowed,
    importance: new Map(Object.entries(importance)),
    tied: new Map(Object.entries(tied)),
  });
  const contests = contestsIn(plan);
  const places = firstPlacesIn(contests);
  return decide(plan, (contest) => status ?? places[contests.indexOf(contest)], {
    requests: new Map(jobs.map(({ id }) => [id, 1000])),
    tokens: new Map(jobs.map(({ id }) => [id, { input: 100, output: 100 }])),
    margin: 0.05,
    disagreement: 0.2,
    current: release.models[current],
    allowed,
    rateOf: prices ?? ((model) => rateOf(undefined, { input: 10 - model.row, output: 1 })),
  });
}
const one = (scores, details, options, fit) => decided(madeUp([scores], [details]), [job('a', ['b0'], fit)], options);
const outcome = ({ overall }) => [overall.action, overall.model.id, overall.reason];

describe('cost', () => {
  const load = { requests: 40_000, input: 1600, output: 500 };
  const list = { input: 0.15, output: 0.6, higherAbove: 2000 };

  test('40,000 notes of 1,600 in and 500 out, at $0.15 and $0.60, cost $21.60', () => {
    expect(jobCost({}, rateOf(list), load)).toEqual({
      request: expect.closeTo(0.00054, 9),
      month: expect.closeTo(21.6, 9),
      isFloor: false,
    });
  });

  test('is a floor for a reasoning model, and past a dearer tier', () => {
    expect(jobCost({ isReasoning: true }, rateOf(list), load).isFloor).toBe(true);
    expect(jobCost({}, rateOf(list), { ...load, input: 2001 }).isFloor).toBe(true);
  });

  test('is unknown where any part is, and free only where the user says so', () => {
    expect(jobCost({}, rateOf(undefined, { input: 1 }), load)).toBeUndefined();
    expect(jobCost({}, rateOf(list), { ...load, output: undefined })).toBeUndefined();
    expect(totalCost([jobCost({}, rateOf(list), load), undefined])).toBeUndefined();
    expect(jobCost({}, rateOf(list, { input: 0, output: 0 }), load).month).toBe(0);
  });
});

describe('the cheapest contender', () => {
  test('is chosen when direct evidence bounds its gap within the margin', () => {
    expect(outcome(one([0.8, 0.795], counted(5000)))).toEqual(['choose', 'm1', 'cheaper']);
  });

  test.each([
    ['a wide bound', counted(50), 'direct', 'wide'],
    ['no test', {}, 'direct', 'unbounded'],
    ['a proxy', counted(5000), 'proxy', 'proxy'],
  ])('is never chosen on %s', (_, details, fit, reading) => {
    const decision = one([0.8, 0.795], details, {}, fit);
    expect(decision.overall).toMatchObject({
      action: 'test',
      model: { id: 'm0' },
      cheapest: { model: { id: 'm1' }, gap: { reading } },
    });
    expect(adviceReason(decision.overall, decision)).not.toContain('within your margin');
  });

  test.each([{ isReasoning: true }, PAST])('is not chosen for its price when it has %j', (facts) => {
    const release = madeUp([[0.8, 0.795]], [counted(5000)]);
    Object.assign(release.models[1], facts);
    expect(decided(release, [job('a', ['b0'])]).overall.model.id).toBe('m0');
  });

  test('is never a model of unknown price', () => {
    const prices = (model) => rateOf(undefined, model.row === 0 ? { input: 9, output: 9 } : {});
    expect(one([0.8, 0.795], counted(5000), { prices }).overall.cheapest.model.id).toBe('m0');
  });
});

test.each([
  ['it leads', [0.7, 0.8], 5000, ['keep', 'm1', 'current-leads']],
  ['it is significantly behind, but by too little to matter', [0.82, 0.8], 20_000, ['keep', 'm1', 'current-close']],
  ['it is significantly behind', [0.9, 0.7], 500, ['switch', 'm0', 'current-worse']],
  ['the gap is unclear', [0.8, 0.7], 30, ['test', 'm0', 'current-unclear']],
  ['it has no score', [0.8, GAP, 0.5], 500, ['test', 'm0', 'current-unscored']],
])('the model in use, when %s', (_, scores, items, expected) => {
  expect(outcome(one(scores, counted(items), { current: 1 }))).toEqual(expected);
});

test('the answer is given among the allowed models', () => {
  const release = madeUp([[0.9, 0.7, 0.3]], [counted(500)]);
  const allowed = release.models.slice(1);
  expect(outcome(decided(release, [job('a', ['b0'])], { allowed }))).toEqual(['choose', 'm1', 'settled']);
  expect(outcome(decided(release, [job('a', ['b0'])], { allowed, current: 0 }))).toEqual([
    'switch',
    'm1',
    'current-barred',
  ]);
});

test('a model that must be replaced does not make its replacement certain', () => {
  const release = madeUp([[0.9, 0.7, 0.69]], [counted(50)]);
  const { overall } = decided(release, [job('a', ['b0'])], { allowed: release.models.slice(1), current: 0 });
  expect(overall).toMatchObject({ action: 'test', model: { id: 'm1' }, rival: { id: 'm2' } });
});

test.each([
  ['pending', /^Checking whether M0/],
  ['failed', /could not be checked/],
])('an analysis that is %s is said, and chooses nothing', (status, words) => {
  const decision = one([0.9, 0.1], counted(500), { status });
  expect(decision.overall.action).toBe('test');
  expect(`${decisionHeadline(decision, true)} ${adviceReason(decision.overall, decision)}`).toMatch(words);
});

test('the user’s run of a model is told apart from the published one', () => {
  const release = madeUp([[0.8, 0.79]]);
  Object.assign(release.models[0], { name: 'M1', importedFrom: 'Ours' });
  expect(decisionHeadline(decided(release, [job('a', ['b0'])]), true)).toBe('Test M1 (yours) against M1 first');
});

test('a clear lead on a benchmark with a known problem chooses nothing, and a poor top score is said', () => {
  const decision = one([0.4, 0.1], { ...counted(1000), metric: 'Accuracy', problems: [{ title: 'Fault', text: '' }] });
  expect(outcome(decision)).toEqual(['test', 'm0', 'flawed']);
  expect(adviceReason(decision.overall, decision)).toMatch(/B0 has a known problem.*top score is poor/);
});

test('a tie is called a tie', () => {
  const decision = one([0.8, 0.8], counted(100));
  expect(adviceReason(decision.overall, decision)).toContain('tied for first');
});

test('a job that is not tested names no model, and has no share', () => {
  const decision = decided(madeUp([[0.9, 0.1]]), [job('a', [])]);
  expect(decisionHeadline(decision, true)).toBe('This work is not tested: run your own cases');
  expect(decision.jobs).toMatchObject([{ advice: undefined, share: 0 }]);
});

test('a passed shutdown date is said, and the fallback can be had', () => {
  const release = madeUp([[0.9, 0.7, 0.5]], [counted(500)]);
  for (const model of release.models.slice(0, 2)) Object.assign(model, PAST);
  const decision = decided(release, [job('a', ['b0'])]);
  expect(decisionHeadline(decision, true)).toBe('Choose M0 (past its shutdown date), if you can still get it');
  expect(decision.overall.fallback.id).toBe('m2');
  const without = decided(release, [job('a', ['b0'])], { allowed: release.models.slice(0, 2) });
  expect(fallbackSentence(without.overall, without)).toMatch(/^None\. Every other/);
});

describe('one model for all', () => {
  test('×3 beside ×1 is 75%, however many benchmarks each job has', () => {
    const release = madeUp([
      [1, 0],
      [0, 1],
      [0, 1],
      [0, 1],
    ]);
    const { jobs, overall } = decided(release, [job('a', ['b0']), job('b', ['b1', 'b2', 'b3'])], {
      importance: { a: 3 },
    });
    expect(jobs.map(({ share }) => share)).toEqual([0.75, 0.25]);
    expect(overall.contest.ranked[0]).toMatchObject({ model: { id: 'm0' }, macroAverage: expect.closeTo(0.75, 9) });
  });

  test('a good mean does not carry a switch that makes one job significantly worse', () => {
    const rows = [...Array(12).fill([0.9, 0.5]), [0.5, 0.7]];
    const release = madeUp(
      rows,
      rows.map(() => counted(1000)),
    );
    const jobs = [
      job(
        'a',
        release.benchmarks.slice(0, 12).map(({ id }) => id),
      ),
      job('b', ['b12']),
    ];
    expect(outcome(decided(release, jobs, { current: 1, importance: { a: 12 } }))).toEqual(['test', 'm0', 'uneven']);
  });

  test('needs a model with results on every job', () => {
    const release = madeUp([
      [0.9, 0.8, GAP],
      [GAP, GAP, 0.5],
    ]);
    expect(decisionHeadline(decided(release, [job('a', ['b0']), job('b', ['b1'])]), true)).toMatch(
      /^No allowed model has results for every job/,
    );
  });

  test('on v4, notes and patient messages have different leaders', async () => {
    const { release } = await opened('release=medhelm-v4');
    const jobs = jobsOf(release).filter(({ id }) => ['visit-notes', 'portal-replies'].includes(id));
    const decision = decided(release, jobs, { prices: (model) => rateOf(listPriceOf(release, model)) });
    expect(decision.jobs.map(({ advice }) => advice.leader.id)).toEqual([
      'gpt-5-2025-08-07',
      'gemini-2.5-pro-preview-05-06',
    ]);
    expect(adviceReason(decision.overall, decision)).toMatch(/^The jobs have different top scorers/);
  });
});

test('the user’s own benchmark decides, with the published one beside it, once it compares two models', () => {
  const withOwn = (scores) =>
    decided(madeUp([[0.9, 0.5], scores], [counted(500), { importedFrom: 'Ours' }]), [job('a', ['b0'])], {
      tied: { b1: 'a' },
    }).jobs[0];
  expect(withOwn([0.2, 0.8])).toMatchObject({ advice: { leader: { id: 'm1' } }, beside: { leader: { id: 'm0' } } });
  expect(withOwn([GAP, 0.8]).advice.leader.id).toBe('m0');
});

test('any scores give a brief without a hole in it, and untested scores choose nothing', () => {
  fc.assert(
    fc.property(
      matrices({ gaps: true }),
      fc.option(fc.nat(1), { nil: undefined }),
      fc.boolean(),
      (rows, current, isScaled) => {
        const release = madeUp(rows.slice(0, 4), isScaled ? [] : [{ scale: undefined }]);
        const decision = decided(release, [job('a', ['b0', 'b1']), job('b', ['b2']), job('c', ['b3'], 'proxy')], {
          current,
        });
        const setting = { release, question: '', pool: release.models, limits: '', filters: [] };
        expect(JSON.stringify(jobsBrief(decision, setting, true))).not.toMatch(/undefined|NaN|null|is \.|Infinity/);
        for (const advice of [decision.overall, ...decision.jobs.map((each) => each.advice)])
          expect(['test', 'keep', undefined]).toContain(advice?.action);
      },
    ),
    SEEDED,
  );
});

test.each([
  [[0.8, 0.78, 0.4], 'm1'],
  [[0.8, 0.7, 0.4], 'm0'],
])('with untested scores of %j, the cheapest contender is %s', (scores, cheapest) => {
  expect(one(scores).overall.cheapest.model.id).toBe(cheapest);
});

test('a benchmark that nobody has matched to jobs is named beside the claim that a job is untested', () => {
  const release = madeUp([[0.8, 0.7]], [{ isUnmapped: true }]);
  expect(jobReason(decided(release, [job('a', [])]).jobs[0].evidence)).toMatch(
    /leaves aside the newer B0, which nobody has matched/,
  );
});

describe('harm', () => {
  /** M0 scores highest. Only accuracy is tied to the job, and the harm on the same cases comes with it. */
  function piloted(harmed, options) {
    const rated = (counts, more) =>
      itemBenchmark(
        counts.map((count) => times(120, (item) => Number(item < count))),
        {},
        { caseSet: 'Notes', importedFrom: 'Pilot', ...more },
      );
    const release = madeUp([harmed.map(() => 0)]);
    const { category } = release.benchmarks[0];
    release.benchmarks = [
      rated([110, 95, 80].slice(0, harmed.length), { category }),
      rated(harmed, { ...HARM, category }),
    ];
    const decision = decided(release, [job('a', [])], { tied: { notes: 'a' }, ...options });
    return { outcome: outcome(decision), reason: adviceReason(decision.overall, decision), decision, release };
  }

  test('that is significant bars the top scorer, with its counts', () => {
    const { outcome, reason, decision, release } = piloted([17, 3, 3]);
    expect(outcome).toEqual(['choose', 'm1', 'settled']);
    expect(reason).toMatch(
      /^M0 was flagged for “Harm” in 17 of 120 cases, against 3 of 120 for M1 and 3 of 120 for M2\./,
    );
    expect(decision.overall.fallback.id).toBe('m2');
    const brief = jobsBrief(decision, { release, question: '', pool: release.models, limits: '', filters: [] }, false);
    expect(JSON.stringify(brief)).toContain('Ruled out for harm: M0.');
  });

  test('that could be chance is stated beside the recommendation', () => {
    const { outcome, reason } = piloted([5, 3, 3]);
    expect(outcome).toEqual(['choose', 'm0', 'settled']);
    expect(reason).toMatch(/5 of 120 cases, against 3 of 120 for M1\. That is more harm than M1, although/);
  });

  test.each([
    [undefined, ['choose', 'm1', 'safest']],
    [0, ['switch', 'm1', 'current-barred']],
    [1, ['keep', 'm1', 'current-leads']],
  ])('decides between two models when the one in use is %s', (current, expected) => {
    expect(piloted([17, 3], { current }).outcome).toEqual(expected);
  });
});
