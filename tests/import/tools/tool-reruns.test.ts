import { describe, expect, test } from 'vitest';
import { folderWith } from '../../cli/command.ts';
import { cellsOf, planOf } from '../importing.ts';
import { imported, refusal, scoresIn } from '../mapping/commands.ts';
import { filesOf, REAL } from './tool-files.ts';

const RUN = 'tablet_count_model=made-up_heron,model_deployment=local_heron';
const real = filesOf(`${REAL}helm`);
const suite = (name, keep) =>
  Object.fromEntries(
    Object.entries(real).flatMap(([path, data]) => (keep.test(path) ? [[`runs/${name}/${path}`, data]] : [])),
  );

/** Heron's run of one benchmark again, with more tokens and another score. */
function rerun(name) {
  const spec = JSON.parse(real[`${RUN}/run_spec.json`]);
  spec.adapter_spec.max_tokens = 4096;
  const stats = JSON.parse(real[`${RUN}/stats.json`]).map((stat) =>
    stat.name.name === 'exact_match' ? { ...stat, mean: 0.125 } : stat,
  );
  return {
    [`runs/${name}/${RUN}/run_spec.json`]: JSON.stringify(spec),
    [`runs/${name}/${RUN}/stats.json`]: JSON.stringify(stats),
  };
}

describe.each([
  ['summarized', /./],
  ['unsummarized', /\/(run_spec|stats)\.json$/],
])('a corrected rerun of one benchmark, beside a %s suite', (_, keep) => {
  const folder = () => folderWith({ ...suite('first', keep), ...rerun('fixed') })('runs');
  const herons = (results) =>
    Object.entries(Object.entries(scoresIn(results)).find(([name]) => /tablet.count/i.test(name))[1]).filter(
      ([model]) => /heron/i.test(model),
    );

  test('asks which counts, and is no second model', async () => {
    expect(await refusal(folder())).toMatch(/has two scores.*Which counts\?.*--keep .*fixed/s);
    const results = await imported(folder(), '--keep', 'fixed');
    expect([results.models.length, herons(results).map(([, score]) => score)]).toEqual([3, [0.125]]);
  });

  test('can be ranked beside the first', async () => {
    expect(herons(await imported(folder(), '--duplicates', 'both'))).toHaveLength(2);
  });
});

test('a run that its summary is too old to know of asks which counts', async () => {
  expect(await refusal(folderWith({ ...suite('first', /./), ...rerun('first') })('runs'))).toContain('Which counts?');
});

describe('an Every Eval Ever record that was converted from a run', () => {
  const record = (entryOf) => ({
    model_info: { id: 'lab/heron' },
    evaluation_results: ['logprob', 'quasi_exact_match', 'exact_match'].flatMap((metric) =>
      ['valid', 'test'].flatMap((split) =>
        ['robustness', ''].map((perturbation) => {
          const { name, details, samples } = entryOf(metric, split, perturbation);
          const score = metric === 'exact_match' && split === 'test' && !perturbation ? 0.75 : 0.5;
          return {
            evaluation_name: name,
            source_data: { dataset_name: 'triage' },
            metric_config: {
              evaluation_description: metric,
              min_score: metric === 'logprob' ? '-Infinity' : 0,
              max_score: 1,
            },
            score_details: { score, uncertainty: { num_samples: samples }, details },
          };
        }),
      ),
    ),
  });

  test.each([
    [
      'with its measures in its names',
      (metric, split, perturbation) => ({
        name: `${metric} ${split} ${perturbation} on triage`,
        details: { split, perturbation },
        samples: 1,
      }),
      undefined,
    ],
    [
      'with its measures in its details',
      (_, split, perturbation) => ({
        name: 'triage',
        details: { split, perturbation, num_train_trials: '1' },
        samples: 200,
      }),
      200,
    ],
  ])('%s is one benchmark', async (_, entryOf, items) => {
    const { results, questions, measures } = await planOf({ 'record.json': record(entryOf) });
    expect([cellsOf(results), results.benchmarks[0].items, questions]).toEqual([
      ['lab/heron | triage | 0.75'],
      items,
      [],
    ]);
    expect(measures[0].options).toHaveLength(12);
  });
});
