import { describe, expect, test } from 'vitest';
import { chooseFiles } from '../../../src/import/files/choose.ts';
import { cellsOf, faultOf, helmTable, importOf, planOf } from '../importing.ts';

describe('HELM', () => {
  const group = [
    helmTable(
      'accuracy',
      ['Mean win rate', ['Triage', 'EM'], ['Harm', 'Rate', true]],
      [
        ['Alpha', 1, 0.5, 0.125],
        ['Beta', 0, 0.25, undefined],
      ],
    ),
    helmTable('efficiency', [['Triage', 'Time']], [['Alpha', 3]]),
    helmTable(
      'general_information',
      [['Triage', '# eval']],
      [
        ['Alpha', 200],
        ['Beta', 50],
      ],
    ),
  ];

  test('the accuracy table is read with its directions and item counts, and the rest is skipped', async () => {
    const { results, skipped } = await planOf({ 'group.json': group });
    expect(cellsOf(results)).toEqual(['Alpha | Harm | 0.125', 'Alpha | Triage | 0.5', 'Beta | Triage | 0.25']);
    expect(results.benchmarks).toMatchObject([
      { evidence: [{ items: 200 }, { items: 50 }], lowerIsBetter: false },
      { lowerIsBetter: true },
    ]);
    expect(skipped.map(({ about }) => about)).toEqual([
      '“Mean win rate”',
      'table “efficiency”',
      'table “general_information”',
    ]);
  });

  test('the items of subsets add up, and those of a run repeated with another setting count once', async () => {
    const tables = structuredClone(group);
    const runs = [
      ['triage:ward=a', 'triage:ward=b'],
      ['triage:ward=a', 'triage:ward=a,temperature=1'],
    ];
    for (const { rows } of [tables[0], tables[2]])
      for (const [at, row] of rows.entries()) row[0].run_spec_names = runs[at];
    const { benchmarks } = await importOf({ 'group.json': tables });
    expect(benchmarks[0].evidence).toMatchObject([{ items: 400 }, { items: 50 }]);
  });

  test('a bare NaN is a missing score, and is left alone inside a name', async () => {
    const text = JSON.stringify(group).replace('0.25', 'NaN').replaceAll('Alpha', 'NaN 2');
    expect(cellsOf(await importOf({ 'group.json': text }))).toEqual(['NaN 2 | Harm | 0.125', 'NaN 2 | Triage | 0.5']);
  });

  test('a single benchmark’s file gives its main metric, and may repeat the overview', async () => {
    const single = [
      helmTable(
        'triage',
        [
          ['Triage', 'EM'],
          ['Triage', 'Time'],
        ],
        [['Alpha', 0.5, 3]],
      ),
    ];
    expect(cellsOf(await importOf({ 'triage.json': single }))).toEqual(['Alpha | Triage | 0.5']);
    expect((await planOf({ 'group.json': group, 'triage.json': single })).questions).toEqual([]);
  });

  test('scores under a perturbation are not the published benchmark’s', async () => {
    const table = helmTable('robustness', [['MedQA', 'EM']], [['Alpha', 0.5]]);
    table.header[1].metadata.perturbation = 'Typos';
    const [{ metric, sameAs }] = (await importOf({ 'robustness.json': table })).benchmarks;
    expect([metric, sameAs]).toEqual(['EM, Typos', undefined]);
  });

  test('a damaged file says where', async () => {
    expect(await faultOf({ 'g.json': [helmTable('accuracy', [['A', 'EM']], [['Alpha', 'x']])] })).toContain(
      'g.json, row 1, column 2',
    );
    expect(await faultOf({ 'g.json': [{ header: [], rows: 3 }] })).toContain('“0.rows”');
  });
});

describe('a folder', () => {
  const chosen = (...paths) =>
    chooseFiles(paths.map((path) => ({ path: `out/${path}`, folder: 'out' }))).chosen.map(({ path }) => path.slice(4));

  test('of HELM gives its summaries and runs, and never its test data', () => {
    const wanted = ['v1/groups/a.json', 'v1/run/run_spec.json', 'v1/run/stats.json'];
    const others = ['v1/groups/json/a.json', 'scenarios/patients.csv', 'v1/runs.json', 'v1/a.csv', 'patients.csv'];
    expect(chosen(...wanted, ...others)).toEqual(wanted);
  });

  test('may hold other results beside HELM’s', () => {
    const paths = ['a.eval', 'helm/groups/a.json', 'lm/results_2026-01-01T00-00-00.json', 'scores.csv'];
    expect(chosen(...paths)).toEqual(paths);
    expect(chosen('run/run_spec.json', 'a.eval', 'patients.csv')).toEqual(['a.eval', 'run/run_spec.json']);
  });

  test('of anything else gives its result files, and a README only when there is nothing else', () => {
    expect(chosen('b.json', 'a.CSV', 'cases.jsonl', 'README.md', '.cache/x.json', '~$a.xlsx')).toEqual([
      'a.CSV',
      'b.json',
    ]);
    expect(chosen('README.md', 'train.py')).toEqual(['README.md']);
  });

  test('a part of a run is refused, with what would complete it', () => {
    expect(() => chooseFiles([{ path: 'scenario_state.json' }])).toThrow('Give the run’s folder');
    expect(() => chosen('samples_triage_2026-01-01T00-00-00.jsonl')).toThrow('with the results file');
  });
});

describe('lm-evaluation-harness', () => {
  const run = (model_args) => ({
    config: { model_args },
    groups: { all: {} },
    higher_is_better: { text: { word_perplexity: false } },
    results: {
      all: { 'acc,none': 0.5 },
      triage: { alias: ' - triage', 'acc_stderr,none': 0.01, 'acc,none': 0.75, 'acc_norm,none': 0.7 },
      text: { 'word_perplexity,none': 12.5 },
      ['__proto__']: { 'acc,none': 0.25 },
    },
  });

  test('tasks are read by their first metric, and groups are not benchmarks', async () => {
    const saved = await importOf({ 'r.json': run('dtype=auto,pretrained=lab/alpha') });
    expect(cellsOf(saved)).toEqual([
      'lab/alpha | __proto__ | 0.25',
      'lab/alpha | text | 12.5',
      'lab/alpha | triage | 0.75',
    ]);
    expect(saved.benchmarks[1]).toMatchObject({ scale: undefined, lowerIsBetter: true });
  });

  test('a direction that one run states holds, whichever file comes first', async () => {
    const silent = { config: { model_args: 'pretrained=alpha' }, results: { notes: { 'drift,none': 0.2 } } };
    const stated = {
      ...silent,
      config: { model_args: 'pretrained=beta' },
      higher_is_better: { notes: { drift: false } },
    };
    expect((await importOf({ 'a.json': silent, 'b.json': stated })).benchmarks).toMatchObject([
      { lowerIsBetter: true },
    ]);
  });

  test('an adapter makes another model', async () => {
    const { models } = await importOf({
      'a.json': run('pretrained=alpha'),
      'b.json': run({ pretrained: 'alpha', peft: 'ward' }),
    });
    expect(models.map(({ name }) => name)).toEqual(['alpha', 'alpha (ward)']);
  });
});

describe('Inspect', () => {
  const log = (status, model) => ({
    status,
    eval: { task: 'evals/triage', model, dataset: { samples: 500 } },
    results: {
      completed_samples: 20,
      scores: [{ name: 'choice', metrics: { stderr: { value: 0.1 }, accuracy: { value: 0.6 } } }],
    },
    samples: [{ input: 'PATIENT TEXT' }],
  });

  test('a finished log gives its score, an unfinished one is skipped, and no sample is kept', async () => {
    const plan = await planOf({ 'a.json': log('success', 'alpha'), 'b.json': log('error', 'beta') });
    expect(cellsOf(plan.results)).toEqual(['alpha | triage | 0.6']);
    expect(plan.skipped[0]).toEqual({ about: 'b.json', text: 'an unfinished run, with the status “error”' });
    expect(plan.warnings).toEqual([{ text: 'a.json: the run covers 20 of 500 cases.' }]);
    expect(JSON.stringify(plan)).not.toContain('PATIENT');
  });

  test('a packed log that was cut short says so', async () => {
    expect(await faultOf({ 'run.eval': 'PK' })).toContain('run.eval: it is damaged');
  });
});
