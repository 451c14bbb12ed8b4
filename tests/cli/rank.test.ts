import { describe, expect, test } from 'vitest';
import { storedText } from '../../src/saved/record.ts';
import { describeSamples, helmTable, importOf, paper, SAMPLES } from '../import/importing.ts';
import { command, folderWith } from './command.ts';

async function ranking(...args) {
  const { code, out, error } = await command(['rank', ...args, '--format', 'json']);
  expect(code, error).toBe(0);
  return { ...JSON.parse(out), notices: error };
}
const file = (content) => folderWith({ 'ours.csv': content })('ours.csv');

describe('rank', () => {
  test('prints the view of a link, unrounded and in rank order', async () => {
    const result = await ranking('--view', 'https://host/#/leaderboard?release=medhelm-paper&benchmarks=medcalc_bench');
    expect(result).toMatchObject({ version: 1, release: 'medhelm-paper', benchmarks: ['medcalc_bench'], notices: '' });
    expect(result.link).toBe('#/leaderboard?release=medhelm-paper&benchmarks=medcalc_bench');
    expect(result.models[0]).toMatchObject({
      id: 'deepseek-r1',
      name: 'DeepSeek R1',
      rank: 1,
      winRate: 1,
      macroAverage: 0.348,
      scored: 1,
    });
  });

  test('prints null for an undefined figure, and says why', async () => {
    const { models, notices } = await ranking('--view', 'models=deepseek-r1');
    expect(models).toMatchObject([{ rank: null, winRate: null }]);
    expect(notices).toContain('One model cannot be ranked on its own');
  });

  test('names a bad parameter, and applies the rest', async () => {
    const { benchmarks, notices } = await ranking('--view', 'access=public&ties=never&exclude=nothing');
    expect(benchmarks).toHaveLength(16);
    expect(notices).toMatch(/“ties”.*\n.*“exclude”/);
  });

  test.each([
    ['table', /1 {2}DeepSeek R1 +0\.662 +0\.753 {2}37 of 37/],
    ['csv', /^Rank,Model,Win rate,Macro-average,Benchmarks scored\n1,DeepSeek R1,0\.66216/],
    ['markdown', /\| 1 \| DeepSeek R1 \| 0\.662 \|/],
    ['latex', /1 & DeepSeek R1 & 0\.662 &/],
  ])('prints %s', async (format, pattern) => {
    expect((await command(['rank', '--format', format])).out).toMatch(pattern);
  });

  test('ranks unknown benchmarks with no flags, with a notice of the scale', async () => {
    const { release, models, notices } = await ranking(file('Model,Triage\nAlpha,40\nBeta,60'));
    expect(release).toMatch(/^import-/);
    expect(models.map(({ name, macroAverage }) => [name, macroAverage])).toEqual([
      ['Beta', 0.6],
      ['Alpha', 0.4],
    ]);
    expect(notices).toContain('Triage: assumed a scale of 0 to 100');
  });

  test('joins a HELM folder to the link’s release, without opening its other files', async () => {
    const folder = folderWith({
      'groups/all.json': JSON.stringify([helmTable('accuracy', [['MedQA', 'EM']], [['Ours', 0.99]])]),
      'run/scenario_state.json': 'not JSON',
    });
    const { models, benchmarks } = await ranking(folder(), '--view', 'release=medhelm-paper&missing=complete');
    expect(benchmarks).toEqual(['med_qa']);
    expect(models).toHaveLength(10);
    expect(models[0]).toMatchObject({ name: 'Ours', imported: true });
  });

  test('follows a link to a saved import', async () => {
    const saved = await importOf('Model,MedQA\nOurs,0.99', { joins: paper });
    const view = `release=medhelm-paper&imports=${saved.id}`;
    expect((await ranking('--view', view)).notices).toContain('not among the files');
    expect((await ranking(file(storedText(saved)), '--view', view)).link).toBe(`#/leaderboard?${view}`);
  });

  test.each([
    [',North,South\nEast,0.1,0.2', ['--layout', 'columns'], 0.2],
    ['Model,A\nX,"1,500"\nY,"3,000"', ['--decimal', 'comma'], 0.5],
    ['Model,A\nX,0.2\nX,0.6\nY,0.1', ['--duplicates', 'mean'], 0.4],
    ['Model,ACI-Bench - Jury Score\nX,0.5\nY,0.25', ['--scale', 'ACI-Bench=0..1'], 0.5],
    ['Model,ACI-Bench\nX,8\nY,2', ['--scale', '0..10'], 0.8],
    ['Model,ACI-Bench\nX,0.5\nY,0.25', ['--match', 'aci-bench=own'], 0.5],
    ['Model,ACI-Bench,A\nX,0.5,0.9\nY,0.25,0.1', ['--skip', 'ACI-Bench'], 0.9],
  ])('%j names the flag %j that settles it', async (content, flags, best) => {
    const path = file(content);
    expect(await command(['rank', path])).toMatchObject({
      code: 1,
      out: '',
      error: expect.stringContaining(flags[0] === '--skip' ? '--scale' : flags[0]),
    });
    expect((await ranking(path, ...flags)).models[0].macroAverage).toBeCloseTo(best);
  });

  test('flags set a direction, a match and a name', async () => {
    const flags = ['--lower-is-better', 'Wait', '--match', 'Exam=MedQA', '--model', 'x=Ours'];
    const { models, benchmarks } = await ranking(file('Model,Wait,Exam\nX,0.1,0.9\nY,0.2,0.1'), ...flags);
    expect(benchmarks).toEqual(['wait', 'med_qa']);
    expect(models[0]).toMatchObject({ name: 'Ours', winRate: 1 });
    expect((await command(['rank', file('Model,A\nX,1'), '--skip', 'B'])).error).toBe(
      '--skip: the files have no column “B”.\n',
    );
  });

  test('control characters never reach the terminal', async () => {
    for (const content of ['Model,A\u0007\n\u001b]0;X\u009b,0.1\nY,0.2', 'Model,A\nX,0.1\nY,\u001b[2J']) {
      const { out, error } = await command(['rank', file(content), '--view', 'ties=%1B[2J']);
      expect((out + error).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  });
});

test.each([
  [['rnak'], 'There is no command “rnak”'],
  [['rank', '--fromat', 'csv'], "Unknown option '--fromat'. (Did you mean --format?)"],
  [['rank', '--format'], "'--format <FORMAT>' argument missing"],
  [['rank', '--format', 'pdf'], '--format must be table, csv, json, markdown or latex'],
  [['rank', '--port', '1'], "Unknown option '--port'"],
  [['rank', '--scale', '0..1'], 'applies to a FILE'],
  [['rank', '--view', 'release=next'], 'There is no release “next”'],
  [['rank', '--view', 'release=import-gone'], 'needs imported results'],
  [['rank', 'absent.csv'], 'absent.csv: there is no such file'],
  [['site'], 'site needs --out'],
  [['--port', 'eighty'], '--port must be a whole number'],
])('%j fails with one plain line', async (args, message) => {
  const { code, out, error } = await command(args);
  expect([code, out, error.split('\n').length]).toEqual([1, '', 2]);
  expect(error).toContain(message);
});

test('--help and --version', async () => {
  expect(await command(['rank', '--help'])).toMatchObject({ code: 0, out: expect.stringContaining('--duplicates') });
  expect((await command(['--version'])).out).toMatch(/^\d+\.\d+\.\d+\n$/);
});

describeSamples('rank on real files', () => {
  test.each([
    ['tables/paper-leaderboard.csv', 9, 37, '37 of them recognized'],
    ['tables/truncated-headers.csv', 9, 33, '33 of them recognized'],
    ['tables/helm-ids.csv', 9, 13, 'mean of the subsets'],
    ['tables/long-percent.csv', 13, 37, 'converted to the published 0 to 1'],
    ['helm/medhelm-one-model', 1, 12, 'jury scores of exactly 1'],
    ['helm/medhelm-one-model/groups/med_dialog.json', 1, 1, '1 of them recognized'],
    ['helm/safety-2024', 9, 5, 'its own win rates disagree'],
    ['helm/safety-2024/groups/json/safety_scenarios_accuracy.json', 9, 5, 'its own win rates disagree'],
    ['lm-eval', 3, 14, 'not ranked against the published scores'],
    ['inspect', 2, 1, 'an unfinished run'],
  ])('%s has %i models on %i benchmarks', async (path, modelCount, benchmarkCount, notice) => {
    const { models, benchmarks, notices } = await ranking(`${SAMPLES}/${path}`);
    expect([models.length, benchmarks.length]).toEqual([modelCount, benchmarkCount]);
    expect(notices).toContain(notice);
  });

  test.each([
    ['paper-leaderboard.csv', 'medhelm-paper'],
    ['long-percent.csv', 'medhelm-v4'],
  ])('%s ranks as %s does', async (name, release) => {
    const { models } = await ranking('--view', `release=${release}`);
    // A file's rounding can make a tie that the release does not have.
    const near = ({ id, winRate, macroAverage }) => ({
      id,
      winRate: expect.closeTo(winRate, 2),
      macroAverage: expect.closeTo(macroAverage, 3),
    });
    expect((await ranking(`${SAMPLES}/tables/${name}`)).models).toMatchObject(models.map(near));
  });
});

test('a table of nothing but facts says how to rank them', async () => {
  const file = folderWith({ 'ours.csv': 'model,year\nAlpha,2024\nBeta,2025' })('ours.csv');
  expect(await command(['rank', file])).toMatchObject({
    code: 1,
    error: expect.stringContaining('--column HEADING=ROLE'),
  });
});

test.each(['table', 'markdown', 'latex'])('a ranking as %s names a method that changes no count', async (format) => {
  const { out } = await command(['rank', '--view', 'balance=category', '--format', format]);
  expect(out).toContain('Each category weighs the same');
});
