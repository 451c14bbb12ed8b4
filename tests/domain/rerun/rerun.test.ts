import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultsIn, rerunKit } from '../../../src/domain/rerun/helm-files.ts';
import { costRange, planRerun } from '../../../src/domain/rerun/plan.ts';
import { formatTokens } from '../../../src/text/format.ts';
import { largestShare, rerunLead, usageSummary } from '../../../src/text/rerun.ts';
import { guide, planned, TARGET } from './planned.ts';

describe('the plan', () => {
  test('runs the 16 public and 7 gated benchmarks, and bars the 14 private ones', () => {
    const { runs, barred } = planned();
    expect([runs.length, barred.private.length, barred['no-run-entry'].length]).toEqual([23, 14, 0]);
    expect(runs.filter(({ usage }) => !usage).map(({ benchmark }) => benchmark.id)).toEqual([
      'mtsamples_replicate',
      'mimic_bhc',
    ]);
  });

  const protocol = { outputCap: 100, reasoningOutputCap: 4000, runEntries: ['a', 'b'] };
  const notes = { items: 2500, tokens: { input: [10, 90, 20, 9999], output: [50, Number.NaN, 300, 1] } };
  const models = [{ row: 0 }, { row: 1 }, { row: 2 }, { row: 3, importedFrom: 'Ours' }];
  const total = (isReasoning) =>
    planRerun([notes, {}], { protocolOf: () => protocol, models, isReasoning, maxItems: 1000 }).total;

  test('counts the published runs’ median tokens, within the cap and the item limit', () => {
    expect(total(false)).toEqual({ requests: 2000, input: 40_000, visibleOutput: 200_000, mostOutput: 200_000 });
    expect(total(true)).toEqual({ requests: 2000, input: 40_000, visibleOutput: 600_000, mostOutput: 8_000_000 });
    expect(costRange(total(true), { input: 5, output: 10 })).toEqual({ low: 6.2, high: 80.2 });
  });

  test.each([
    [undefined, '23 of these 37 benchmarks can be run'],
    [['medec', 'ehrshot'], 'All 2 benchmarks can be run'],
    [['medec'], 'This benchmark can be run'],
    [['clear'], 'This benchmark cannot be rerun'],
    [['clear', 'shc_ent_med'], 'None of these 2 benchmarks'],
    [[], 'No benchmark is selected'],
  ])('the headline for %s', (ids, start) => {
    expect(rerunLead(planned({ ids }), ids?.length ?? 37)).toContain(start);
  });

  test('a total says when it leaves benchmarks out, and names one that outweighs the rest', () => {
    expect(usageSummary(planned())).toMatch(/^The 21 of known size take 17,069 requests/);
    expect(usageSummary(planned({ ids: ['medec'] }))).toMatch(/^That takes 597 requests/);
    expect(usageSummary(planned({ ids: ['mimic_bhc'] }))).toBeUndefined();
    expect(largestShare(planned())).toBe('EHRSHOT alone is 83% of the tokens in.');
    expect(largestShare(planned({ ids: ['medec'] }))).toBeUndefined();
  });

  test('totals are given to two figures', () => {
    expect([340, 999_999, 1_234_567, 4_567_000_000].map(formatTokens)).toEqual([
      '340',
      '1 million',
      '1.2 million',
      '4,600 million',
    ]);
  });
});

describe('the files', () => {
  const kit = (ids, change, isReasoning) =>
    rerunKit({ ...TARGET, ...change }, planned({ ids, isReasoning }).runs, guide);

  test('a reasoning model gets its cap, a jury its judges, and gated data its place', () => {
    expect(kit(['medcalc_bench'], {}, false).files[0].text).toBe(
      'entries: [\n  {description: "medcalc_bench:model=own/heron-7b,model_deployment=own/heron-7b", priority: 1},\n]\n',
    );
    const { files } = kit(['mimic_rrs'], { judges: 'kind' }, true);
    expect(files[0].text).toContain('data_path=data/mimic_rrs,num_output_tokens=4000,jury_config_path=judges.yaml"');
    expect(files[1].text.match(/base_url: "http:\/\/127.0.0.1:8000\/v1"/g)).toHaveLength(2);
    expect(files[2].text).toContain('model_deployment: "judge-1/kind"');
  });

  test('only a reasoning model goes without the stop sequence of multiple choice', () => {
    expect(kit(['pubmed_qa'], {}, true).files[0].text).toContain('num_output_tokens=4000,stop=none"');
    expect(kit(['pubmed_qa'], {}, false).files[0].text).not.toContain('stop=');
  });

  test('a model that HELM lists needs no deployment of ours', () => {
    const { files } = kit(['medec'], { route: 'listed', model: 'lab/heron', deployment: 'host/heron' });
    expect(files).toEqual([
      { name: 'run_entries.conf', text: expect.stringContaining('model=lab/heron,model_deployment=host/heron') },
      { name: 'rerun.py', text: expect.stringContaining('def check()') },
    ]);
  });

  test.each([
    ...['', 'two words', 'a"b', 'a,data_path=x', '$(id)', 'a;b', 'a\nb', '--help', 'a/..', 'é1'].map((model) => ({
      model,
    })),
    ...['ftp://host', 'http://me:key@host/v1', 'http://host/v1?key=x', 'http://host/"', 'http://:'].map((address) => ({
      address,
    })),
    { judges: 'kind, not so' },
    { deployment: 'heron', route: 'listed', model: 'lab/heron' },
  ])('refuses %j', (change) => {
    expect(faultsIn({ ...TARGET, ...change }, planned().runs)).toEqual([Object.keys(change)[0]]);
    expect(kit(undefined, change)).toBeUndefined();
  });

  test('whatever name is accepted stays one plain word in the commands and the entries', () => {
    const names = fc.string({ unit: fc.constantFrom(...'aaaab7/:@._-$"\', '), maxLength: 8 });
    let accepted = 0;
    fc.assert(
      fc.property(names, fc.constantFrom('address', 'listed'), (model, route) => {
        const made = kit(['medec'], { model, route });
        if (!made) return;
        accepted++;
        expect(made.run.at(-1)).toMatch(/^helm-summarize --local-path \. --suite [a-z\d][\w.-]*$/);
        expect(made.files[0].text).toMatch(/"medec:model=[\w.@/-]+,model_deployment=[\w.@/-]+"/);
      }),
      { seed: 1, numRuns: 2000 },
    );
    expect(accepted).toBeGreaterThan(20);
  });
});
