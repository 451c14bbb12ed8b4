import { expect, test } from 'vitest';
import { command, folderWith } from './command.ts';

const TWO_NOTES_APART =
  'Model,Benchmark,Score,Items\nHeron,Visit notes,0.86,200\nOtter,Visit notes,0.85,200\nHeron,Replies,0.74,200\nOtter,Replies,0.73,200';
const FAR_APART = TWO_NOTES_APART.replace('0.85', '0.6').replace('0.73', '0.5');
const run = (name, content, ...args) => command([name, folderWith({ 'pilot.csv': content })('pilot.csv'), ...args]);

test('two cases in 200 put a model first, and settle nothing', async () => {
  const { out } = await run('rank', TWO_NOTES_APART, '--format', 'json');
  expect(JSON.parse(out)).toMatchObject({ verdict: 'unsettled', contenders: ['heron', 'otter'] });
  expect((await run('rank', TWO_NOTES_APART)).out).toContain('First place is not settled');
  expect(JSON.parse((await run('rank', FAR_APART, '--format', 'json')).out)).toMatchObject({
    verdict: 'settled',
    contenders: ['heron'],
  });
});

test('compare gives the candidate’s difference in raw units, with its interval', async () => {
  const { out } = await run('compare', TWO_NOTES_APART, '--view', 'compare=otter,heron', '--format', 'json');
  const { benchmarks, ...overall } = JSON.parse(out);
  expect(overall).toMatchObject({ version: 1, baseline: 'otter', candidate: 'heron', verdict: 'unclear' });
  expect(benchmarks[0]).toMatchObject({
    id: 'visit-notes',
    difference: expect.closeTo(0.01, 9),
    low: expect.closeTo(-0.05965, 4),
    high: expect.closeTo(0.07965, 4),
    paired: false,
    verdict: 'unclear',
  });
});

test.each([
  [FAR_APART, 'compare=heron,otter', 2, 'Otter is significantly worse than Heron on these tests'],
  [FAR_APART, 'compare=otter,heron', 0, 'Heron is significantly better than Otter on these tests'],
  [TWO_NOTES_APART, 'compare=heron,otter', 0, 'Otter cannot be told apart from Heron'],
  ['Model,Notes A,Notes B\nHeron,0.9,\nOtter,,0.1', 'compare=heron,otter', 3, 'share no benchmark'],
  [FAR_APART, 'compare=heron,oter', 1, 'has no model “oter”'],
  [FAR_APART, 'compare=heron', 1, 'must know which model is the baseline'],
])('--fail-on-worse, case %#', async (content, view, code, message) => {
  const result = await run('compare', content, '--view', view, '--fail-on-worse');
  expect(result.out + result.error).toContain(message);
  expect(result.code).toBe(code);
});

test('bundled models are compared with no file, and each real regression is named', async () => {
  const { out, code } = await command(['compare', '--view', 'compare=deepseek-r1,o3-mini-2025-01-31']);
  expect(code).toBe(0);
  expect(out).toMatch(/It is significantly worse on .*PrivacyDetection/);
});

test('a comparison carries the caveats that a ranking does, about its two models alone', async () => {
  const args = ['compare', '--view', 'compare=deepseek-r1,o3-mini-2025-01-31'];
  const { out } = await command(args);
  const { caveats } = JSON.parse((await command([...args, '--format', 'json'])).out);
  for (const text of [out, caveats?.join(' ')]) {
    expect(text).toMatch(/benchmarks have known problems/);
    expect(text).toMatch(/retired: o3-mini/i);
  }
});

test.each([
  ['current=otter', 'otter'],
  ['current=otter&compare=heron', 'heron'],
])('with %s the baseline is %s, as on the page', async (view, baseline) => {
  const { out } = await run('compare', FAR_APART, '--view', view, '--format', 'json');
  expect(JSON.parse(out)).toMatchObject({ baseline });
});
