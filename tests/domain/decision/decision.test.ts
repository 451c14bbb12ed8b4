import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rateOf, tokenCost, totalCost } from '../../../src/domain/decision/cost.ts';
import { adviceInWords } from '../../../src/text/decision.ts';
import { costBasisSentence, rateInWords } from '../../../src/text/decision-figures.ts';
import { HARM, itemBenchmark, times } from '../comparison/runs.ts';
import { criteriaWith, GAP, matrices, SEEDED } from '../made-up.ts';
import { briefText, counted, DAY, decided, job, onSale, said, status } from './decided.ts';

function one(scores, details, { facts, fit, ...options } = {}) {
  const release = onSale([scores], [details], facts);
  return decided(release, [job('a', [release, ['b0'], fit])], options);
}
const adviceOf = (decision) => decision.jobs[0].advice;
const outcome = (decision) => [said(decision).advice, adviceOf(decision).reason];
const newModel = (id, more) => ({ ...onSale([[0]]).models[0], id, name: id, registered: id, row: -1, ...more });
const RETIRED = { ...status('retired'), shutdown: { date: '2026-01-01' } };
const ENDING = { ...status('ending'), shutdown: { date: '2027-01-14' } };

describe('cost', () => {
  const tokens = { input: 1600, output: 500 };
  const model = { price: { input: 0.15, output: 0.6, higherAbove: 2000, asOf: DAY }, ...status('on-sale') };

  test('40,000 notes of 1,600 in and 500 out, at $0.15 and $0.60, cost $21.60', () => {
    expect(tokenCost(model, rateOf(model), tokens, 40_000)).toEqual({
      dollars: expect.closeTo(21.6, 9),
      isFloor: false,
    });
  });

  test('is a floor for a reasoning model, and past a dearer tier', () => {
    expect(tokenCost({ isReasoning: true }, rateOf(model), tokens, 1).isFloor).toBe(true);
    expect(tokenCost(model, rateOf(model), { ...tokens, input: 2001 }, 1).isFloor).toBe(true);
  });

  test('is unknown where any part is, and free only where the user says so', () => {
    expect(tokenCost({}, rateOf({}, { input: 1 }), tokens, 1)).toBeUndefined();
    expect(totalCost([{ dollars: 1 }, undefined])).toBeUndefined();
    expect(tokenCost(model, rateOf(model, { input: 0, output: 0 }), tokens, 1).dollars).toBe(0);
  });

  test('never quotes the price of a model that is shut down', () => {
    const decision = one([0.9, 0.5, 0.4], counted(500), { facts: [RETIRED], current: 0 });
    expect(decision.jobs[0].rows[0]).toMatchObject({ role: 'In use', cost: 'Not sold' });
  });

  test('leaves out an announced change of price, and says so', () => {
    const price = { input: 1, output: 2, asOf: DAY, next: { from: '2027-01-01', input: 2, output: 4 } };
    const decision = one([0.9, 0.5], { caseCosts: [0.5, 0.25] }, { facts: [{ price }] });
    expect(briefText(decision)).toContain(
      'The price of M0 goes on 1 January 2027 from $1.00 in and $2.00 out to $2.00 in',
    );
  });

  test('says of each side whose price it is', () => {
    expect(rateInWords(rateOf(model, { output: 0.5 }))).toBe(
      '$0.15 in (list price, 29 December 2026) and $0.50 out (your price)',
    );
  });

  test.each([
    ['direct', 900, '900 tokens in and 384 out (the mean in benchmarks of this work)'],
    ['direct', 31, '2,000 tokens in and 500 out (an assumption)'],
    ['proxy', 900, '2,000 tokens in and 500 out (an assumption)'],
  ])('on a %s test with prompts of %i tokens takes %s', (fit, size, words) => {
    const decision = one([0.9, 0.5], { tokens: { input: [size, size], output: [384, 384] } }, { fit });
    expect(costBasisSentence(decision.jobs[0])).toContain(words);
  });

  test('is the measured one, until the user gives tokens or a price', () => {
    const costs = (options) => {
      const [{ costing, advice }] = one([0.9, 0.5], { caseCosts: [0.5, 0.25] }, options).jobs;
      return advice.contest.selection.pool.map((model) => costing.costOf(model).dollars);
    };
    expect(costs()).toEqual([500, 250]);
    expect(costs({ tokens: { a: { input: 1000, output: 1000 } } })).toEqual([11, 10]);
    expect(costs({ prices: { m1: { input: 1 } } })).toEqual([20.5, 2.5]);
  });

  test('that was measured is never lent to a model of another release', () => {
    const decision = one([0.9, 0.5], { caseCosts: [0.5, 0.25] }, { current: newModel('Other', { row: 1 }) });
    expect(decision.jobs[0].rows.at(-1)).toMatchObject({ score: undefined, cost: 'Not measured' });
  });
});

describe('a cheaper model', () => {
  test('is chosen when direct evidence bounds its gap within the margin', () => {
    const decision = one([0.8, 0.795], counted(5000));
    expect(outcome(decision)).toEqual(['Choose M1', 'cheaper']);
    expect(said(decision).reason).toMatch(/M1 costs \$18\.50 a month, against \$20\.50\..*within your margin of 0\.05/);
  });

  test.each([
    ['a wide bound', counted(50), 'direct'],
    ['no test', {}, 'direct'],
    ['a proxy', counted(5000), 'proxy'],
  ])('is only piloted on %s', (_, details, fit) => {
    const { advice, reason } = said(one([0.8, 0.795], details, { fit }));
    expect(advice).toBe('Pilot M0 and M1 on your own cases');
    expect(reason).not.toContain('within your margin');
  });

  test.each([{ isReasoning: true }, { price: undefined }])('is not chosen for its price when it has %j', (facts) => {
    expect(adviceOf(one([0.8, 0.795], counted(5000), { facts: [{}, facts] })).model.id).toBe('m0');
  });

  test('that is pointed out costs no more than any other model on the card that is not significantly worse', () => {
    fc.assert(
      fc.property(matrices(), fc.constantFrom(20, 200), ([scores], items) => {
        const decision = one(scores, counted(items));
        const [{ advice, costing }] = decision.jobs;
        const rivals = decision.jobs[0].rows.filter(({ standing }) => !/significant/.test(standing));
        const least = Math.min(...rivals.map(({ model }) => costing.costOf(model).dollars));
        expect(costing.costOf(advice.value ?? advice.leader).dollars).toBe(least);
      }),
      SEEDED,
    );
  });

  test('whose cost is a floor is pointed out only when that is far lower', () => {
    const valueAt = (input) =>
      adviceOf(one([0.8, 0.79], counted(50), { facts: [{}, { isReasoning: true }], prices: { m1: { input } } })).value
        ?.id;
    expect([valueAt(9), valueAt(1)]).toEqual([undefined, 'm1']);
  });

  test('that is far behind is not pointed out for want of a test', () => {
    expect(adviceOf(one([0.8, 0.78, 0.4])).value.id).toBe('m1');
    expect(adviceOf(one([0.8, 0.7, 0.4])).value).toBeUndefined();
    expect(said(one([0.8, 0.78, 0.4])).reason).toContain('M2 costs less still, but scores 0.400 lower');
  });
});

test('a leader that is also cheapest is chosen once no rival could be better by the margin', () => {
  expect(outcome(one([0.795, 0.8], counted(5000)))).toEqual(['Choose M1', 'good-enough']);
  expect(adviceOf(one([0.795, 0.8], counted(50))).reason).toBe('unsettled');
});

test('the number of rivals does not stop a leader from being chosen', () => {
  const reasonWith = (models) => {
    const rows = times(210, (row) => times(models, (model) => 0.5 + 0.001 * ((row * 7 + model * 3) % 11)));
    const release = onSale(rows, [], Array(models).fill({ price: undefined }));
    return adviceOf(decided(release, [], { criteria: criteriaWith({ rank: 'macro-average' }) })).reason;
  };
  expect([reasonWith(10), reasonWith(110)]).toEqual(['good-enough', 'good-enough']);
});

test.each([
  ['it leads', [0.7, 0.8], 5000, ['Keep M1', 'current-leads']],
  ['it is significantly behind, but by too little to matter', [0.82, 0.8], 20_000, ['Keep M1', 'current-close']],
  ['it is significantly behind', [0.9, 0.7], 500, ['Switch from M1 to M0', 'current-worse']],
  ['the gap is unclear', [0.8, 0.7], 30, ['Pilot M0 against M1', 'current-unclear']],
  ['it has no score', [0.8, GAP, 0.5], 500, ['Pilot M0 against M1', 'current-unscored']],
])('the model in use, when %s', (_, scores, items, expected) => {
  expect(outcome(one(scores, counted(items), { current: 1 }))).toEqual(expected);
});

describe('what can be had', () => {
  test.each([
    [RETIRED, 'has been retired'],
    [ENDING, 'shuts down on 14 January 2027'],
  ])('a model that is going is only something to move from', (facts, words) => {
    expect(said(one([0.9, 0.7, 0.5], counted(500), { facts: [facts] })).advice).toBe('Choose M1');
    const { advice, reason } = said(one([0.9, 0.7, 0.5], counted(500), { facts: [facts], current: 0 }));
    expect(advice).toBe('Switch from M0 to M1');
    expect(reason).toContain(`M0, which you use now, ${words}`);
  });

  test('the rest are advised only on request, and marked', () => {
    const decision = one([0.9, 0.7], counted(500), { facts: [RETIRED], limits: { availableOnly: false } });
    expect(said(decision).advice).toBe('Choose M0 (retired), if you can still get it');
  });

  test('a model of unknown availability counts once the user names it', () => {
    const facts = [status('unknown')];
    expect(said(one([0.9, 0.7, 0.5], counted(500), { facts })).advice).toBe('Choose M1');
    expect(said(one([0.9, 0.7, 0.5], counted(500), { facts, limits: { named: ['m0', 'm1'] } })).advice).toBe(
      'Choose M0',
    );
  });

  test('a model that must be replaced does not make its replacement certain', () => {
    const decision = one([0.9, 0.7, 0.69], counted(50), { facts: [RETIRED], current: 0 });
    expect(said(decision).advice).toBe('Pilot M1 and M2 to replace M0 (retired)');
  });

  test('with no evidence on any of it, models without scores are the candidates, with their prices', () => {
    const market = [newModel('Old', RETIRED), newModel('New')];
    const decision = one([0.9, 0.7], counted(500), { facts: [RETIRED, ENDING], market });
    expect(said(decision).advice).toBe('We have no evidence to go on: pilot New on your own cases');
    expect(decision.jobs[0].rows).toMatchObject([{ score: undefined, cost: '$20.50' }]);
  });

  test('a clear lead among outdated models chooses nothing while a current one is untested', () => {
    const old = { released: '2024-01-01' };
    const { advice, reason } = said(one([0.9, 0.5], counted(500), { facts: [old, old], market: [newModel('New')] }));
    expect(advice).toBe('The evidence cannot rank recent models: pilot New against M0');
    expect(reason).toMatch(/^This evidence has no model from the past year/);
  });

  test('a test of open models alone cannot rank those on sale, so two of them meet its leader', () => {
    const facts = Array(3).fill(status('open-weights'));
    const market = ['A', 'B', 'C'].map((name) => newModel(name, { creator: name }));
    const { advice, reason } = said(one([0.21, 0.2, 0.19], {}, { facts, market }));
    expect(advice).toBe('The evidence cannot rank today’s commercial models: pilot A and B against M0');
    expect(reason).toMatch(/cannot say how well such a model would do.*A and B are .* no score here favours them/);
    expect(said(one([0.9, 0.5, 0.4], counted(500), { facts })).advice).toBe('Choose M0');
  });
});

test('a model that is not allowed and far ahead is said to be, in a sentence that reads', () => {
  const decision = one([0.9, 0.7, 0.3], counted(500), { limits: { named: ['m1', 'm2'] }, current: 0 });
  expect(said(decision).advice).toBe('Switch from M0 to M1');
  expect(decision.jobs[0].rows[0].standing).toBe('0.200 higher, a significant difference');
  expect(briefText(decision)).not.toMatch(/(ahead|higher|difference) of 0\.05/);
});

test('a benchmark’s best score is that of every model, allowed or not', () => {
  const poor = (scores) => {
    const decision = one(scores, { metric: 'Accuracy' }, { limits: { named: ['m1', 'm2'] } });
    return decision.jobs[0].limits.join(' ');
  };
  expect(poor([0.8, 0.3, 0.2])).toBe('');
  expect(poor([0.4, 0.3, 0.2])).toContain('scores only 0.400 on B0');
});

test.each([
  ['pending', /^Checking whether M0/],
  ['failed', /could not be checked/],
])('an analysis that is %s is said, and chooses nothing', (status, words) => {
  const decision = one([0.9, 0.1], counted(500), { status });
  expect(adviceOf(decision).action).toBe('test');
  expect(Object.values(said(decision)).join(' ')).toMatch(words);
});

test('a clear lead on a benchmark with a known problem chooses nothing', () => {
  const decision = one([0.9, 0.1], { ...counted(1000), problems: [{ title: 'Fault', text: '' }] });
  expect(adviceOf(decision).action).toBe('test');
  expect(said(decision).reason).toContain('B0 has a known problem');
});

test('a tie is called a tie', () => {
  expect(said(one([0.8, 0.8], counted(100))).reason).toContain('ties for the highest score');
});

describe('the evidence that decides', () => {
  const suite = (id, scores, makers) => ({
    ...onSale(
      [scores],
      [counted(500)],
      makers.map((creator) => ({ creator })),
    ),
    id,
  });
  const [wide, narrow] = [suite('wide', [0.9, 0.5, 0.4], ['A', 'A', 'B']), suite('narrow', [0.5, 0.9], ['B', 'B'])];
  const basisOf = (options, fit) =>
    decided(wide, [job('a', [narrow, ['b0']], [wide, ['b0'], fit])], options).jobs[0].deciding.release.id;

  test('is the direct test with the most models that may be advised, unless the user picks another', () => {
    expect(basisOf()).toBe('wide');
    expect(basisOf({ limits: { makers: ['b'] } })).toBe('narrow');
    expect(basisOf({}, 'proxy')).toBe('narrow');
    expect(basisOf({ basis: { a: 'narrow' } })).toBe('narrow');
  });

  test('is the user’s own, once it compares two models', () => {
    const withOwn = (scores) => {
      const release = onSale([[0.9, 0.5], scores], [counted(500), { importedFrom: 'Ours' }]);
      return adviceOf(decided(release, [job('a', [release, ['b0']])], { tied: { b1: 'a' } })).leader.id;
    };
    expect([withOwn([0.2, 0.8]), withOwn([GAP, 0.8])]).toEqual(['m1', 'm0']);
  });

  test('is never two releases averaged', () => {
    expect(decided(wide, [job('a', [wide, ['b0']]), job('b', [narrow, ['b0']])]).overall).toBeUndefined();
  });
});

test('with no job, the view’s selection is one, and limits change none of its figures', () => {
  const release = onSale([
    [0.9, 0.5, 0.1],
    [0.9, 0.5, 0.1],
  ]);
  const decision = decided(release, [], { limits: { named: ['m1', 'm2'] }, criteria: criteriaWith() });
  expect(decision.jobs[0].rows.map(({ score }) => score)).toEqual(['0.500', '0.000']);
});

describe('one model for all', () => {
  const blended = (release, benchmarks, options) =>
    decided(
      release,
      benchmarks.map((ids, index) => job('ab'[index], [release, ids])),
      options,
    );

  test('×3 beside ×1 is 75%, however many benchmarks each job has', () => {
    const release = onSale([[1, 0], ...Array(3).fill([0, 1])]);
    const { jobs, overall } = blended(release, [['b0'], ['b1', 'b2', 'b3']], { importance: { a: 3 } });
    expect(jobs.map(({ share }) => share)).toEqual([0.75, 0.25]);
    expect(overall.contest.ranked[0]).toMatchObject({ model: { id: 'm0' }, macroAverage: expect.closeTo(0.75, 9) });
  });

  test('a good mean does not carry a switch that makes one job significantly worse', () => {
    const rows = [...Array(12).fill([0.9, 0.5]), [0.5, 0.7]];
    const release = onSale(
      rows,
      rows.map(() => counted(1000)),
    );
    const ids = release.benchmarks.map(({ id }) => id);
    const decision = blended(release, [ids.slice(0, 12), ['b12']], { current: 1, importance: { a: 12 } });
    expect([adviceInWords(decision.overall, decision), decision.overall.reason]).toEqual([
      'Pilot M0 against M1',
      'uneven',
    ]);
  });

  test('needs a model with results on every job', () => {
    const release = onSale([
      [0.9, 0.8, GAP],
      [GAP, GAP, 0.5],
    ]);
    expect(blended(release, [['b0'], ['b1']]).overall).toBeUndefined();
  });
});

test('any scores give a brief without a hole in it, whose advice names only models on the card', () => {
  const current = fc.option(fc.nat(1), { nil: undefined });
  const facts = fc.array(fc.constantFrom({}, {}, RETIRED, { price: undefined }), { maxLength: 3 });
  const details = fc.constantFrom({}, { scale: undefined }, counted(300));
  fc.assert(
    fc.property(matrices({ gaps: true }), current, facts, details, fc.nat(3), (rows, current, facts, detail, count) => {
      const release = onSale(rows.slice(0, 4), Array(4).fill(detail), facts);
      const jobs = [
        job('a', [release, ['b0', 'b1']]),
        job('b', [release, ['b2']]),
        job('c', [release, ['b3'], 'proxy']),
      ];
      const decision = decided(release, jobs.slice(0, count), { current });
      expect(briefText(decision)).not.toMatch(/undefined|NaN|null|false|(is|scores) \.|Infinity|but +cannot/);
      const shown = decision.jobs[0].rows.map(({ model }) => model.name);
      expect(shown).toEqual(expect.arrayContaining(said(decision).advice.match(/M\d/g) ?? []));
      for (const { advice } of decision.jobs) {
        expect(advice.candidates.filter((model) => model.availability.status === 'retired')).toEqual([]);
        if (!detail.items) expect(advice.action).not.toBe('choose');
      }
    }),
    { ...SEEDED, numRuns: 400 },
  );
});

describe('harm', () => {
  /** M0 scores highest. Only accuracy is tied to the job, and the harm on the same cases comes with it. */
  function pilot(harmed) {
    const rated = (counts, more) =>
      itemBenchmark(
        counts.map((count) => times(120, (item) => Number(item < count))),
        {},
        { caseSet: 'Notes', importedFrom: 'Pilot', category: 'c0', ...more },
      );
    const release = onSale(
      [harmed.map(() => 0)],
      [],
      harmed.map(() => ({ importedFrom: 'Pilot', isAmongOwn: true })),
    );
    return { ...release, benchmarks: [rated([110, 95, 80].slice(0, harmed.length)), rated(harmed, HARM)] };
  }
  const piloted = (harmed, options) => decided(pilot(harmed), [job('a')], { tied: { notes: 'a' }, ...options });

  test('that is significant bars the top scorer, with its counts', () => {
    const decision = piloted([17, 3, 3]);
    expect(said(decision)).toMatchObject({
      advice: 'Choose M1',
      harm: expect.stringMatching(
        /^M0 was flagged for “Harm” in 17 of 120 cases, against 3 of 120 for M1 and 3 of 120 for M2\./,
      ),
    });
    expect(decision.jobs[0].rows[0].role).toBe('Ruled out for harm');
    expect(briefText(decision)).toContain('["Harm","17 of 120","3 of 120","3 of 120"]');
  });

  test('that could be chance is stated beside the recommendation', () => {
    const { advice, harm } = said(piloted([5, 3, 3]));
    expect(advice).toBe('Choose M0');
    expect(harm).toMatch(/5 of 120 cases, against 3 of 120 for M1\. That is more harm than M1, although/);
  });

  test.each([
    [undefined, 'Choose M1'],
    [0, 'Switch from M0 to M1'],
    [1, 'Keep M1'],
  ])('decides between two models when the one in use is %s', (current, expected) => {
    expect(said(piloted([17, 3], { current })).advice).toBe(expected);
  });

  test('counts although the safer model is retired', () => {
    const release = pilot([17, 3]);
    Object.assign(release.models[1], status('retired'));
    const published = { ...onSale([[0.9, 0.7, 0.5]], [counted(500)], [{}, status('retired')]), id: 'published' };
    const jobs = [job('a', [published, ['b0']])];
    const elsewhere = decided(release, jobs, { tied: { notes: 'a' } });
    expect(said(elsewhere).advice).toBe('Choose M2');
    expect(said(elsewhere).harm).toMatch(/significantly more harm than M1, so M0 is ruled out/);
    expect(briefText(elsewhere)).toContain('You cannot use M1 (retired).');

    const alone = decided(release, jobs, { tied: { notes: 'a' }, basis: { a: 'own' } });
    expect(alone.jobs[0].advice.reason).toBe('harmful');
    expect(said(alone).harm).toMatch(/significantly more harm than M1/);
  });

  test('is not denied by the brief when only its counts are used', () => {
    const published = { ...onSale([[0.9, 0.7, 0.5]], [counted(500)]), id: 'published' };
    const brief = briefText(decided(pilot([17, 3]), [job('a', [published, ['b0']])]));
    expect(brief).toContain('only their counts of harm are used');
    expect(brief).not.toContain('Nothing here was measured');
  });

  test('follows a model to a job that rests on a published suite, with the pilot’s own counts', () => {
    const published = { ...onSale([[0.9, 0.7, 0.5]], [counted(500)]), id: 'published' };
    const { advice, harm } = said(decided(pilot([17, 3]), [job('a', [published, ['b0']])]));
    expect(advice).toBe('Choose M1');
    expect(harm).toContain('17 of 120 cases, against 3 of 120 for M1.');
  });
});
