import { describe, expect, test } from 'vitest';
import { command, folderWith } from '../../cli/command.ts';
import { describeSamples, SAMPLES } from '../importing.ts';
import { CASES, filesOf, REAL } from './tool-files.ts';

async function rank(path, ...flags) {
  const { out, error, code } = await command(['rank', path, '--format', 'json', ...flags]);
  expect([code, code && error]).toEqual([0, 0]);
  const { models, benchmarks } = JSON.parse(out);
  const by = (figure) => Object.fromEntries(models.map((one) => [one.name, Number(one[figure]?.toFixed(3))]));
  return { error, benchmarks, means: by('macroAverage'), winRates: by('winRate') };
}

describe('the cases, through rank', () => {
  test.each([
    ['inspect-manifest', { 'lab/heron': 0.75, 'lab/otter': 0.5 }],
    ['inspect-grouped', { 'lab/heron': 0.8, 'lab/otter': 0.55 }],
    ['inspect-reducers', { 'lab/heron': 0.7, 'lab/otter': 0.5 }],
    ['inspect-effort', { 'lab/heron (high effort)': 0.8, 'lab/heron (low effort)': 0.6 }],
    ['inspect-agents', { heron: 0.8, otter: 0.5 }],
    ['inspect-v1.json', { 'lab/heron': 0.75 }],
    ['inspect-empty-first.json', { 'lab/heron': 0.8 }],
    ['lm-lora', { 'lab/heron (adapters/ward)': 0.8, 'lab/heron': 0.6 }],
    ['lm-bleu', { 'lab/heron': 0.011, 'lab/otter': 0.027 }],
    ['lm-nan-first.json', { 'lab/heron': 0.5 }],
    ['eee.json', { 'lab/heron': 0.6 }],
    ['helm-stats-only', { 'lab/heron': 0.75 }],
    ['helm-tables', { Heron: 0.8, Otter: 0.6 }],
    ['helm-no-direction.json', { Heron: 0.8, Otter: 0.6 }],
    ['helm-subsets', { Heron: 0.75, Otter: 0.625 }],
    ['helm-two-deployments.json', { 'Heron (0.8 on Triage)': 0.8, 'Heron (0.6 on Triage)': 0.6 }],
  ])('%s has the macro-averages %o', async (name, means) => {
    expect((await rank(CASES + name)).means).toEqual(means);
  });

  test.each([
    ['lm-filters', [], 0],
    ['lm-filters', ['--metric', 'flexible-extract'], 1],
    ['lm-filters', ['--metric', 'dose_math=exact_match,flexible-extract'], 1],
    ['lm-groups', [], 0.333],
    ['lm-groups', ['--metric', 'groups'], 0.667],
    ['lm-bypass', [], 0],
    ['lighteval', [], 0.333],
    ['lighteval', ['--metric', 'groups'], 0.5],
  ])('%s with %j gives the heron a win rate of %d', async (name, flags, winRate) => {
    expect((await rank(CASES + name, ...flags)).winRates['lab/heron']).toBe(winRate);
  });

  test.each([
    ['inspect-epochs.json', 'covers 25 of 100 cases'],
    ['inspect-unscored.json', 'only 10 of 100 cases were scored'],
    ['inspect-invalidated.json', 'cases were marked as invalid'],
    ['inspect-task-args', 'ward_quiz: run with different arguments (subset)'],
    ['lm-shots', '0-shot for lab/heron; 5-shot for lab/otter'],
    ['lm-limit.json', 'covers 10 of 1,000 cases'],
    ['lm-random-name', 'names no model'],
    ['helm-subsets/groups/json/med_dialog_med_dialog_subset_one.json', 'subset'],
    ['helm-healthbench.json', 'no judge answered'],
  ])('%s says “%s”', async (name, notice) => {
    expect((await rank(CASES + name)).error).toContain(notice);
  });

  test('a task with other arguments is another benchmark, and another reducer can be chosen', async () => {
    expect((await rank(`${CASES}inspect-task-args`)).benchmarks).toHaveLength(2);
    const { means } = await rank(`${CASES}inspect-reducers`, '--metric', 'pass_at_5');
    expect(means).toEqual({ 'lab/heron': 0.95, 'lab/otter': 0.85 });
  });

  test('the harness’s printed table is one unnamed model', async () => {
    const { means, benchmarks, error } = await rank(`${CASES}lm-console.md`);
    expect([Object.values(means), benchmarks]).toEqual([[0.665], ['triage', 'dosing']]);
    expect(error).toContain('names no model');
  });

  test('joined to the paper, only the short run is named', async () => {
    const { error } = await rank(`${CASES}helm-items.json`, '--view', '#/?release=medhelm-paper');
    const notices = error.split('\n').filter((line) => /fewer items|10 of 120/.test(line));
    expect(notices.join()).toContain('Otter');
    expect(notices.join()).not.toContain('Heron');
  });

  test('a metric that the files lack is refused, with those that they have', async () => {
    const { code, error } = await command(['rank', `${CASES}lm-filters`, '--metric', 'f1']);
    expect(code).not.toBe(0);
    expect(error).toContain('“exact_match,strict-match” or “exact_match,flexible-extract”');
  });
});

describe('what the tools wrote, through rank', () => {
  test('packed logs give Inspect’s own figures', async () => {
    expect((await rank(`${REAL}inspect/eval`)).means).toEqual({ 'mockllm/heron': 0.833, 'mockllm/otter': 0.583 });
  });

  test('a packed log is ranked beside logs in JSON', async () => {
    const [packed] = Object.values(filesOf(`${REAL}inspect/eval`, /17-00-00_tablet/));
    const folder = folderWith({ ...filesOf(`${CASES}inspect-eval-beside-json`), 'heron.eval': packed });
    expect((await rank(folder())).means).toEqual({ 'mockllm/heron': 0.833, 'lab/otter': 0.5, 'lab/vole': 0.25 });
  });

  test('HELM runs rank alike with their summary and without it', async () => {
    const raw = folderWith(filesOf(`${REAL}helm`, /\/(run_spec|stats|per_instance_stats|scenario_state)\.json$/));
    const [summarized, alone] = [await rank(`${REAL}helm`), await rank(raw())];
    expect(Object.keys(alone.winRates)).toHaveLength(3);
    for (const [name, winRate] of Object.entries(summarized.winRates))
      expect(Object.entries(alone.winRates).find(([id]) => id.includes(name.toLowerCase()))?.[1]).toBe(winRate);
  });

  test('a HELM summary and its runs may be two folders', async () => {
    const runs = folderWith(filesOf(`${REAL}helm`, /model=/));
    const { winRates, error } = await rank(`${REAL}helm/groups`, runs());
    expect(winRates).toEqual({ Heron: 1, Otter: 0.375, Vole: 0 });
    expect(error).toContain('No judge answered');
  });

  test('a folder may mix every tool', async () => {
    const { benchmarks, means } = await rank(REAL);
    expect([benchmarks.length, Object.keys(means).length]).toEqual([8, 7]);
  });
});

describeSamples('other people’s runs, through rank', () => {
  test('HELM runs with no summary count only their test items', async () => {
    expect(Object.values((await rank(`${SAMPLES}/helm/mmlu-anatomy-items`)).means)).toEqual([0.684, 0.368]);
  });

  test('a deflated log gives its score, and says that it is a part', async () => {
    const { means, error } = await rank(`${SAMPLES}/inspect-eval`);
    expect(Object.values(means)).toEqual([0.8]);
    expect(error).toContain('covers 10 of 100 cases');
  });
});
