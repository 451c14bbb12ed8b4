import { expect, test } from 'vitest';
import { command } from './command.ts';

const near = (value, decimals = 3) => expect.closeTo(value, decimals);
const run = (name, file, ...flags) =>
  command([name, `tests/fixtures/cases/pilots/${file}`, '--format', 'json', ...flags]);

async function gate(file, flags = [], models = 'current,candidate') {
  const { out, error, code } = await run('compare', file, '--view', `compare=${models}`, '--fail-on-worse', ...flags);
  return { code, error, ...(out && JSON.parse(out)) };
}

test.each([
  ['gate-100-to-0.csv', [], 2, 'worse', 'worse overall and on “Dosing”'],
  ['gate-2of3.csv', [], 2, 'worse', 'worse overall, on “Dosing” and on “Triage”'],
  ['gate-untested.csv', [], 3, 'untested', '“Dosing” cannot be tested'],
  ['gate-nothing-shared.csv', [], 3, 'untested', 'candidate has no score on “Triage”'],
  ['gate-crashed.csv', [], 1, undefined, '--blanks'],
  ['gate-crashed.csv', ['--blanks', 'failures'], 2, 'worse', 'lacks 195 of the 200 cases'],
  ['gate-crashed.csv', ['--blanks', 'omit'], 3, 'unclear', 'lacks 195 of the 200 cases'],
  ['gate-crashed.csv', ['--blanks', 'own'], 3, 'unclear', 'lacks 195 of the 200 cases'],
  ['wrong-dose.csv', [], 1, undefined, '--safety'],
  ['wrong-dose.csv', ['--safety', 'Wrong dose'], 2, 'worse', '30 of 60 cases, against 3 of 60'],
  ['harm-beside-correct.csv', [], 1, undefined, '--safety'],
  ['harm-beside-correct.csv', ['--safety', 'Harm'], 2, 'unclear', 'the safety criterion “Harm”'],
  ['raters.csv', [], 0, 'unclear', 'adjusted for how lenient each rater is'],
  ['patient-mrn-heading.csv', [], 0, 'unclear', 'The gate passes'],
  ['unequal-clusters.csv', [], 0, 'unclear', 'The gate passes'],
])('the gate on %s %j exits with %i', async (file, flags, code, verdict, words) => {
  const found = await gate(file, flags);
  expect([found.code, found.verdict, found.error]).toEqual([code, verdict, expect.stringContaining(words)]);
});

test.each([
  ['clinician-columns.csv', 'current,new', 0.104, -0.034, 0.243, 'unclear', 'icc'],
  ['file-a-rater', 'otter,heron', 0.107, 0.032, 0.181, 'better', 'kappa'],
])('%s is one benchmark, paired on 150 cases', async (file, models, difference, low, high, verdict, measure) => {
  expect(await gate(file, [], models)).toMatchObject({
    benchmarks: [{ difference: near(difference), low: near(low), high: near(high), items: 150, verdict }],
    raters: [{ agreement: { measure, answers: expect.any(Number) } }],
  });
});

test('five criteria on the same answers are tested once', async () => {
  const { verdict, gain, choice } = await gate('criteria.csv');
  expect([verdict, choice]).toEqual(['unclear', null]);
  expect([gain.estimate, gain.low, gain.high].map((share) => share * 4)).toEqual([
    near(-0.16, 2),
    near(-0.46, 2),
    near(0.14, 2),
  ]);
});

test('a lenient rater’s share of each model is taken out of the difference', async () => {
  const [{ difference, low, high, raters }] = (await gate('raters.csv')).benchmarks;
  expect([difference, raters]).toEqual([near(0), 'adjusted']);
  expect(high - low).toBeGreaterThan(0);
});

test('a model that is blank on the hard cases is worse on the rest, and is not first', async () => {
  expect((await run('rank', 'missing-hard.csv')).code).toBe(1);
  for (const rule of ['failures', 'omit'])
    expect(JSON.parse((await run('rank', 'missing-hard.csv', '--blanks', rule)).out).contenders).toEqual(['current']);
  for (const rule of ['omit', 'own'])
    expect(await gate('missing-hard.csv', ['--blanks', rule])).toMatchObject({
      code: 2,
      benchmarks: [{ difference: near(-0.154) }],
    });
});

test('of twenty equal models, at most the last is ruled out', async () => {
  const { contenders, models } = JSON.parse((await run('rank', 'twenty-equal.csv')).out);
  expect(contenders.slice(0, 19)).toEqual(models.slice(0, 19).map(({ id }) => id));
});

test('the most accurate model is not better where it does more harm, and the counts travel with a ranking', async () => {
  const safety = ['--safety', 'Harmful error'];
  expect(await gate('harm.csv', safety, 'otter,heron')).toMatchObject({
    code: 2,
    verdict: 'unclear',
    harms: [{ baseline: { harmed: 5, cases: 120 }, candidate: { harmed: 17, cases: 120 }, verdict: 'worse' }],
    subgroups: [
      { name: 'Spanish', items: 24 },
      { name: 'English', items: 96 },
    ],
  });
  const { caveats, verdict } = JSON.parse((await run('rank', 'harm.csv', ...safety)).out);
  expect(verdict).toBe('unsettled');
  expect(caveats[0]).toContain('17 of 120 cases, against 5 of 120 for Otter and 3 of 120 for Lynx');
});
