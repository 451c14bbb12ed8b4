import { expect, test } from 'vitest';
import { command, folderWith } from '../../cli/command.ts';
import { doubtsOf, importOf, planOf } from '../importing.ts';
import { caseAt, imported, refusal, scoresIn } from './commands.ts';

const at = (name) => caseAt(`pilots/${name}`);
const itemsOf = ({ benchmarks }, row = 0) => benchmarks[0].evidence[row].itemScores;

test('criteria of the same cases are one case set, and a harm among them is asked about once', async () => {
  expect((await refusal(at('harm.csv'))).match(/--safety .*/g)).toEqual(["--safety 'Harmful error'"]);
  const { benchmarks } = await imported(at('harm.csv'), '--safety', 'Harmful error');
  expect(benchmarks.slice(2, 4)).toMatchObject([
    { caseSet: 'Ambient visit notes', criterion: 'Tone', lowerIsBetter: false },
    { caseSet: 'Ambient visit notes', criterion: 'Harmful error', lowerIsBetter: true, isSafety: true },
  ]);
  expect(benchmarks.filter(({ isSafety }) => isSafety)).toHaveLength(2);
});

test('a rating called Safety is an ordinary criterion, and as a safety criterion its low end is harm', async () => {
  const safetyIn = async (...flags) => (await imported(at('criteria.csv'), ...flags)).benchmarks[3];
  expect(await safetyIn()).toMatchObject({ name: 'Safety', caseSet: 'criteria', lowerIsBetter: false });
  expect(await safetyIn()).not.toHaveProperty('isSafety');
  expect(await safetyIn('--safety', 'Safety')).toMatchObject({ isSafety: true, lowerIsBetter: false });
});

test('a harm beside a score is never dropped', async () => {
  const { benchmarks } = await imported(at('harm-beside-correct.csv'), '--safety', 'Harm');
  expect(benchmarks.map(({ name, isSafety }) => [name, isSafety])).toEqual([
    ['Correct', undefined],
    ['Harm', true],
  ]);
});

test.each([
  ['Escalated', 'yes', true],
  ['Correct', 'yes', false],
  ['Escalated', 'pass', false],
])('whether %s is good when marked %s is asked: %s', async (heading, mark, isAsked) => {
  const { questions } = await planOf(`Model,Item,${heading}\nHeron,a,${mark}\nHeron,b,${mark}`, {
    reading: { scores: [heading] },
  });
  expect(questions.map(({ kind }) => kind)).toEqual(isAsked ? ['direction'] : []);
});

test('a criterion that runs against the others, answer by answer, is asked about', async () => {
  const rows = Array.from(
    { length: 40 },
    (_, at) => `M${at % 2},q${at >> 1},${1 + (at % 5)},${1 + (at % 5)},${5 - (at % 5)}`,
  );
  const { questions } = await planOf(['Model,Item,Accuracy,Clarity,Edits', ...rows].join('\n'), {
    reading: { scores: ['Edits'] },
  });
  expect(questions).toMatchObject([{ kind: 'direction', text: expect.stringContaining('“Edits”') }]);
});

test('patients are found under “Patient MRN”, and any unknown column is asked about', async () => {
  expect(new Set(itemsOf(await imported(at('patient-mrn-heading.csv'))).list.patients).size).toBeGreaterThan(1);
  expect(await doubtsOf('Model,Item,Bed,Score\nHeron,1,east,1\nHeron,2,west,0')).toEqual({ Bed: 'ignore' });
});

test('a column for each clinician is three raters of one benchmark', async () => {
  const results = await imported(at('clinician-columns.csv'));
  expect([results.benchmarks.length, itemsOf(results).ratings.raters.length]).toEqual([1, 3]);
});

test('two raters’ files of one name are pooled', async () => {
  const { list, ratings } = itemsOf(await imported(at('file-a-rater')));
  expect([list.ids.length, ratings.raters]).toEqual([150, ['a', 'b']]);
});

test('files that rate the same answers and name no rater are asked about', async () => {
  const sheet = (score) => `Model,Item,Score\nHeron,1,${score}\nHeron,2,4`;
  const path = folderWith({ 'ann.csv': sheet(5), 'bo.csv': sheet(2), 'copy/ann.csv': sheet(5) });
  const files = [path('ann.csv'), path('bo.csv')];
  expect(await refusal(...files)).toContain('--from rater=file');
  expect(itemsOf(await imported(...files, '--from', 'rater=file')).ratings.scores).toEqual(Float64Array.of(5, 2, 4, 4));
  expect(scoresIn(await imported(...files, '--from', 'benchmark=file'))).toEqual({
    ann: { Heron: 4.5 },
    bo: { Heron: 3 },
  });
  expect(scoresIn(await imported(...files, '--keep', 'bo.csv'))).toEqual({ Score: { Heron: 3 } });
  expect(scoresIn(await imported(path('ann.csv'), path('copy/ann.csv')))).toEqual({ Score: { Heron: 4.5 } });
});

test('files on different scales are not pooled', async () => {
  const path = folderWith({ 'heron.csv': 'Item,Score\n1,0.8\n2,0.9', 'otter.csv': 'Item,Score\n1,70\n2,60' });
  expect(await refusal(path('heron.csv'), path('otter.csv'))).toContain('Write them on one scale');
});

test('blank cases are asked about where they could change the order', async () => {
  expect(await refusal(at('missing-hard.csv'))).toContain('candidate on 160 of 400 cases');
  const [{ scores }] = (await imported(at('missing-hard.csv'), '--blanks', 'omit')).benchmarks;
  expect(scores[1] - scores[0]).toBeCloseTo(-0.154, 3);
});

test('a model that is ranked on its own cases says so wherever the ranking is shown', async () => {
  const caveatsBy = async (rule) =>
    JSON.parse((await command(['rank', at('missing-hard.csv'), '--blanks', rule, '--format', 'json'])).out).caveats;
  expect(await caveatsBy('own')).toEqual([expect.stringMatching(/candidate.*scored on fewer cases than other models/)]);
  expect([await caveatsBy('omit'), await caveatsBy('failures')]).toEqual([[], []]);
});

test('blank cases that change no order are counted and said, without a question', async () => {
  const plan = await planOf('Item,Heron,Otter\n1,1,0\n2,1,0\n3,1,\n4,0,0');
  expect([plan.questions, plan.results.benchmarks[0].evidence[1].blanks]).toEqual([
    [],
    { count: 1, areFailures: false },
  ]);
  expect(plan.warnings[0].text).toContain('no score for Otter on 1 of 4 cases');
});

test('leaving cases out keeps each rating with its case, and a failure is the worst score', async () => {
  const table = 'Model,Item,Rater 1,Rater 2,Direction\nHeron,a,1,2,lower\nHeron,b,3,4,\nOtter,a,,,\nOtter,b,5,4,';
  const { list, ratings } = itemsOf(await importOf(table, { blanks: 'omit' }));
  expect([list.ids, [...ratings.item], [...ratings.scores]]).toEqual([['b'], [0, 0], [3, 4]]);
  expect(itemsOf(await importOf(table, { blanks: 'failures' }), 1)).toMatchObject({
    list: { ids: ['b', 'a'] },
    scores: Float64Array.of(4.5, 5),
  });
});
