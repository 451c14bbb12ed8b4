import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { registeredModel } from '../../src/catalog/register.ts';
import { rerunKit } from '../../src/domain/rerun/helm-files.ts';
import { guide, planned, TARGET } from '../domain/rerun/planned.ts';
import { ranking } from './command.ts';
import { HELM, workbench } from './environments.ts';

async function folder() {
  const bench = await workbench(HELM);
  onTestFinished(bench.close);
  return {
    ...bench,
    save: ({ files }) => files.map(({ name, text }) => writeFileSync(join(bench.folder, name), text)),
    // The tests' own Python files stay on the path, and give HELM made-up items.
    runKit: ({ run }) =>
      bench.run(
        'sh',
        '-c',
        run
          .join('\n')
          .replace('PYTHONPATH=.', 'PYTHONPATH=.:$PYTHONPATH')
          .replace('helm-run', 'helm-run --plugins offline_medhelm')
          .replace('python rerun.py', 'python -m offline_check'),
      ),
    json: (name) => JSON.parse(readFileSync(join(bench.folder, name), 'utf8')),
  };
}

test('the page installs what these tests ran', () => {
  expect(guide.requirement).toBe(HELM);
});

const LISTED = { route: 'listed', model: 'openai/gpt-5-2025-08-07', judges: 'anthropic/claude-opus-4-6' };

test.each([
  ['at an address', {}, false, 'own/heron-7b', ['own/heron-7b']],
  ['that reasons', { judges: 'a/kind, b/kind' }, true, 'own/heron-7b', ['judge-1/kind', 'judge-2/kind']],
  ['that HELM lists', LISTED, true, LISTED.model, [LISTED.judges]],
])(
  'HELM accepts every run entry for a model %s, with the published caps',
  async (_, change, isReasoning, model, judges) => {
    const { runs } = planned({ isReasoning });
    const bench = await folder();
    bench.save(rerunKit({ ...TARGET, ...change }, runs, guide));
    await bench.run('python', '-m', 'read_entries');
    const expected = runs.flatMap(({ benchmark, protocol, cap }) =>
      protocol.runEntries.map(() => ({
        groups: expect.arrayContaining([benchmark.id]),
        cap,
        stops: !isReasoning && protocol.format === 'multiple-choice',
        model,
        judges: protocol.jury ? judges : [],
      })),
    );
    expect(expected).toHaveLength(28);
    expect(bench.json('runs.json')).toEqual(expected);
  },
);

test.each([
  ['lab/heron:7b', false, 'kind-judge, strict-judge'],
  ['gpt-5-heron', true, 'claude-judge'],
  ['gpt-6-heron', true, 'gpt-6-judge'],
  ['thinking-heron', true, 'kind-judge'],
])('the commands run for %s, and their folder joins the published release', async (model, isReasoning, judges) => {
  const bench = await folder();
  const target = { ...TARGET, model, judges, address: await bench.serve('stand_in_server') };
  const kit = rerunKit(target, planned({ ids: ['pubmed_qa', 'medication_qa'], isReasoning }).runs, guide);
  bench.save(kit);
  await bench.runKit(kit);

  const theirs = (group) => bench.json(`${kit.folder}/groups/${group}.json`)[0].rows[0][1].value;
  async function ours(id) {
    const { models } = await ranking(
      join(bench.folder, kit.folder),
      '--view',
      `release=medhelm-paper&benchmarks=${id}`,
    );
    expect(models).toHaveLength(10);
    return models.find(({ name }) => name.includes('heron')).macroAverage;
  }
  expect(theirs('medication_qa')).toBeGreaterThan(3);
  expect(await ours('medication_qa')).toBeCloseTo((theirs('medication_qa') - 1) / 4, 12);
  expect(theirs('pubmed_qa')).toBeGreaterThan(0.5);
  expect(await ours('pubmed_qa')).toBe(theirs('pubmed_qa'));
});

test.each([
  ['thinks, and is not marked so', { model: 'thinking-heron' }, /thinking-heron gave no answer within a cap of 1\./],
  ['refuses a stop sequence', { model: 'gpt-6-heron' }, /gpt-6-heron was refused.*'stop' is unsupported/],
  ['HELM does not list', { route: 'listed', model: 'lab/heron' }, /lab\/heron/],
  [
    'has a judge with no deployment of its name',
    { route: 'listed', model: 'simple/model1', judges: 'meta/llama-3.3-70b-instruct-turbo' },
    /Try together\/llama-3.3-70b-instruct-turbo as its model_deployment/,
  ],
])('nothing is run for a model that %s', async (_, change, reason) => {
  const bench = await folder();
  const target = { ...TARGET, address: await bench.serve('stand_in_server'), ...change };
  const kit = rerunKit(target, planned({ ids: ['pubmed_qa', 'medication_qa'] }).runs, guide);
  bench.save(kit);
  const { stderr } = await bench.runKit(kit).catch((error) => error);
  expect(stderr.split('Nothing was run.')[1]).toMatch(reason);
  expect(existsSync(join(bench.folder, kit.folder))).toBe(false);
});

test('HELM lists no model that came out after the date that the page goes by', async () => {
  const { stdout } = await (await folder()).run('python', '-m', 'list_deployments');
  const dates = stdout.split('\n').flatMap((name) => registeredModel(name)?.released ?? []);
  expect(dates.sort().at(-1)).toBe(guide.newestListed);
});
