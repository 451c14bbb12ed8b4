import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { helmTable } from '../importing.ts';
import { CASES, inspectLog, readTools } from './tool-files.ts';

const harness = (model_args, results, rest = {}) => ({ config: { model_args }, results, ...rest });

describe('a measure', () => {
  const both = harness('pretrained=heron', {
    a: { 'acc,none': 0.1, 'f1,none': 0.2 },
    b: { 'acc,none': 0.3, 'f1,none': 0.4 },
  });

  test('that every run has beats the one that a run lists first', async () => {
    const { cells } = await readTools({
      'a.json': both,
      'b.json': harness('pretrained=otter', { a: { 'f1,none': 0.5 } }),
    });
    expect(cells).toEqual(['heron | a | 0.2', 'heron | b | 0.3', 'otter | a | 0.5']);
  });

  test('can be chosen for every task, and again for one', async () => {
    const { cells, alternatives } = await readTools({ 'a.json': both }, ['f1', 'b=acc']);
    expect(cells).toEqual(['heron | a | 0.2', 'heron | b | 0.3']);
    expect(alternatives.map(({ subject, chosen }) => [subject, chosen])).toEqual([
      ['Every task', 'f1'],
      ['a', 'f1'],
      ['b', 'acc'],
    ]);
    await expect(readTools({ 'a.json': both }, ['c=f1'])).rejects.toThrow('tasks with a choice are “a” and “b”');
  });

  test('that runs do not share keeps their scores apart, with a warning', async () => {
    const other = inspectLog('otter');
    other.results.scores[0].name = 'match';
    const { entries, warnings } = await readTools({ 'a.json': inspectLog('heron'), 'b.json': other });
    expect(entries.map(({ metric }) => metric)).toEqual(['accuracy, judge', 'accuracy, match']);
    expect(warnings).toEqual([expect.stringContaining('otter has no score by “accuracy, judge”')]);
  });
});

describe('runs of one model', () => {
  const solved = (task, solver, params = {}) =>
    inspectLog('heron', 'CI', { run: { task }, plan: { steps: [{ solver, params }] } });
  const logs = [
    solved('quiz', 'plain'),
    solved('quiz', 'reasoned', { template: 'x'.repeat(99) }),
    solved('notes', 'own'),
  ];

  test('are named by what differs, whatever the order of the files', () =>
    fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(logs, { minLength: logs.length }), async (shuffled) => {
        const { cells } = await readTools(Object.fromEntries(shuffled.map((log, at) => [`${at}.json`, log])));
        expect(cells).toEqual(['heron (plain) | quiz | 0.5', 'heron (reasoned) | quiz | 0.5', 'heron | notes | 0.5']);
      }),
      { seed: 12, numRuns: 12 },
    ));

  test('stay one entry when only chance, speed or a secret differs', async () => {
    const run = (extra) => harness(`pretrained=heron,${extra}`, { a: { 'acc,none': 0.5 } });
    const { cells } = await readTools({
      'a.json': run('seed=1,batch_size=2,api_key=k1'),
      'b.json': run('seed=2,api_key=k2'),
    });
    expect(cells).toEqual(['heron | a | 0.5']);
  });

  test.each(['apikey', 'apiKey', 'accessToken', 'clientSecret', 'passwd'])('are never named by %s', async (key) => {
    const run = (secret) => harness(`pretrained=heron,${key}=${secret}`, { a: { 'acc,none': 0.5 } });
    expect((await readTools({ 'a.json': run('k1'), 'b.json': run('k2') })).cells).toEqual(['heron | a | 0.5']);
  });

  test('on two servers are named by the host alone', async () => {
    const run = (url) => harness(`model=heron,base_url=${url}`, { a: { 'acc,none': 0.5 } });
    const { cells } = await readTools({
      'a.json': run('https://me:pw@east.example/v1?key=k'),
      'b.json': run('https://west.example'),
    });
    expect(cells).toEqual(['heron (east.example) | a | 0.5', 'heron (west.example) | a | 0.5']);
  });

  test('in a HELM summary are named by their deployments', async () => {
    const table = helmTable(
      'accuracy',
      [['Triage', 'EM'], 'Mean win rate'],
      [
        ['Heron', 0.8, 1],
        ['Heron', 0.6, 0],
      ],
    );
    for (const [row, site] of ['west', 'east'].entries())
      table.rows[row][1].run_spec_names = [`triage:model=heron,model_deployment=${site}`];
    const { cells, tables } = await readTools({ 'g.json': [table] });
    expect(cells).toEqual(['Heron (east) | Triage | 0.6', 'Heron (west) | Triage | 0.8']);
    expect(tables[0].models).toEqual(['Heron (west)', 'Heron (east)']);
  });

  test('with different shots in one lighteval file are two entries, with a warning', async () => {
    const results = { 'suite|triage|0': { em: 0.4, em_stderr: 0.02 }, 'suite|triage|5': { em: 0.6 }, all: { em: 0.5 } };
    const { cells, warnings, at } = await readTools({ 'r.json': { config_general: { model_name: 'heron' }, results } });
    expect(cells).toEqual(['heron (0-shot) | triage | 0.4', 'heron (5-shot) | triage | 0.6']);
    expect([warnings.length, at('0-shot', 'triage').standardError]).toEqual([1, 0.02]);
  });

  test('are one entry across tools, though only one of them records its effort', async () => {
    const log = inspectLog('heron', 'C', { run: { model_generate_config: { reasoning_effort: 'high' } } });
    const { cells } = await readTools({
      'a.json': log,
      'b.json': harness('pretrained=heron', { a: { 'acc,none': 0.5 } }),
    });
    expect(cells).toEqual(['heron | a | 0.5', 'heron | quiz | 1']);
  });

  test('carry their dates', async () => {
    const log = inspectLog('heron', 'C', { run: { created: '2026-03-01T10:00:00+02:00' } });
    const dated = harness('pretrained=heron', { a: { 'acc,none': 0.5 } });
    const { tables } = await readTools({
      'a.json': log,
      'b.json': { ...dated, date: 1e9 },
      'results_2026-01-21T03-44-18.4.json': dated,
    });
    expect(tables.map(({ date }) => date)).toEqual([
      '2026-03-01T08:00:00Z',
      '2001-09-09T01:46:40Z',
      '2026-01-21T03:44:18',
    ]);
  });
});

describe('a task’s arguments', () => {
  test('name its benchmarks', async () => {
    expect((await readTools(`${CASES}inspect-task-args`)).cells).toEqual([
      'lab/heron | ward_quiz (subset hard) | 0.6',
      'lab/otter | ward_quiz (subset easy) | 0.8',
    ]);
  });

  test('do not split it when a later version only records a default', async () => {
    const later = inspectLog('otter', 'CI', { run: { task_args: { subset: 'all' }, task_args_passed: {} } });
    expect((await readTools({ 'a.json': inspectLog('heron'), 'b.json': later })).cells).toEqual([
      'heron | quiz | 0.75',
      'otter | quiz | 0.5',
    ]);
  });

  test('keep HELM’s subsets apart unless every model ran the same ones', async () => {
    const run = (model, ward, mean) => ({
      [`${model}-${ward}/run_spec.json`]: {
        name: `triage:ward=${ward},model=${model}`,
        scenario_spec: { args: { ward, data_path: `/home/${model}` } },
        adapter_spec: { model },
      },
      [`${model}-${ward}/stats.json`]: [{ name: { name: 'exact_match', split: 'test' }, mean }],
    });
    const heron = { ...run('heron', 'east', 0.2), ...run('heron', 'west', 0.8) };
    expect((await readTools(heron)).cells).toEqual(['heron | triage | 0.5']);
    expect((await readTools({ ...heron, ...run('otter', 'west', 0.7) })).cells).toEqual([
      'heron | triage,ward=east | 0.2',
      'heron | triage,ward=west | 0.8',
      'otter | triage,ward=west | 0.7',
    ]);
  });
});

test('the harness’s printed tables give a run for each model line, with groups, filters and directions', async () => {
  const printed = (line, score) => `Some log text
${line}, gen_kwargs: (None), limit: None, num_fewshot: None, batch_size: 1
|  Tasks  |Version|Filter|n-shot|  Metric  |   |Value |   |Stderr|
|---------|------:|------|-----:|----------|---|-----:|---|-----:|
|exam     |      2|none  |      |acc       |↑  |0.5000|±  |0.0100|
| - bones |      1|none  |     5|acc       |↑  |${score}|±  |0.0200|
|         |       |none  |     5|perplexity|↓  |9.0000|±  |   N/A|

|Groups|Version|Filter|n-shot|Metric|   |Value |   |Stderr|
|------|------:|------|------|------|---|-----:|---|-----:|
|exam  |      2|none  |      |acc   |↑  |0.5000|±  |0.0100|
`;
  const files = {
    'log.md': printed('hf (pretrained=heron,dtype=auto)', 0.6) + printed("hf ({'pretrained': 'otter'})", 0.4),
  };
  const { cells, at } = await readTools(files);
  expect(cells).toEqual(['heron | bones | 0.6', 'otter | bones | 0.4']);
  expect(at('heron', 'bones')).toMatchObject({ standardError: 0.02, settings: { shots: '5' } });
  expect((await readTools(files, ['groups'])).cells).toEqual(['heron | exam | 0.5', 'otter | exam | 0.5']);
  expect((await readTools(files, ['perplexity'])).tables[0].series.at(-1).lowerIsBetter).toBe(true);
});

test('an Every Eval Ever record gives its maker and uncertainty, and −1 is no score', async () => {
  const result = (evaluation_name, score) => ({
    evaluation_name,
    metric_config: {
      evaluation_description: `EM on ${evaluation_name}`,
      lower_is_better: false,
      min_score: 0,
      max_score: 1,
    },
    score_details: { score, uncertainty: { standard_error: { value: 0.03 }, num_samples: 200 } },
  });
  const record = {
    model_info: { id: 'lab/heron', developer: 'Lab' },
    evaluation_results: [result('Triage', 0.6), result('Notes', -1)],
  };
  const { entries, tables } = await readTools({ 'r.json': [record] });
  expect(entries).toMatchObject([{ label: 'Triage', metric: 'EM', score: 0.6, items: 200, standardError: 0.03 }]);
  expect(tables[0].modelFacts).toEqual([{ creator: 'Lab' }]);
});
