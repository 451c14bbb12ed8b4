import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadMainReleases } from '../../src/catalog/catalog.ts';
import { benchmarkReference } from '../../src/catalog/reference.ts';
import { readHostedFile } from '../../src/hosted/hosted-file.ts';
import { hostedRelease } from '../../src/hosted/hosted-release.ts';
import { explorer, ranking } from './command.ts';
import { HELM, workbench } from './environments.ts';

const bundled = await loadMainReleases();
const v4 = bundled.find(({ id }) => id === 'medhelm-v4');

/** The v4 scores, and made-up ones on two benchmarks that only later releases have. */
function cells() {
  return v4.models.flatMap(({ aliases: [model], id, row }) => {
    const entry = (text) =>
      text.replace('{MODEL}', model).replace('{DEPLOYMENT}', `stanfordhealthcare/${id}`).replace('{DATA_PATH}', 'none');
    const published = v4.benchmarks.map((benchmark) => ({
      group: benchmark.id,
      entry: entry(benchmarkReference(v4, benchmark).protocol.runEntries[0]),
      score: benchmark.scores[row],
      items: benchmark.items ?? 100,
    }));
    const later = ['health_bench', 'medxpert_qa_text'].map((group) => ({
      group,
      entry: entry(`${group}:model={MODEL},model_deployment={DEPLOYMENT}`),
      score: (row + 1) / 20,
      items: 100,
    }));
    return [...published, ...later];
  });
}

test('a site that HELM builds with MedHELM’s schema is recognized whole, and ranks as v4 does', async () => {
  const bench = await workbench(HELM);
  onTestFinished(bench.close);
  const file = join(bench.folder, 'release.json');
  writeFileSync(join(bench.folder, 'scores.json'), JSON.stringify(cells()));
  await bench.run('python', '-m', 'write_runs');
  await bench.run('helm-summarize', '--release', 'v4.1.0', '--suites', 'v4');
  const { stderr } = await explorer('fetch', await bench.serve('serve_helm', '--release', 'v4.1.0'), '--out', file);
  expect(stderr).toContain('MedHELM v4.1.0: 13 models on 39 benchmarks');
  expect(stderr).toContain('matches the site on 13 of 13');

  const { benchmarks } = hostedRelease(readHostedFile(JSON.parse(readFileSync(file, 'utf8')), file), bundled);
  expect(benchmarks.filter(({ access }) => !access)).toMatchObject([
    { id: 'health_bench', category: 'decision-support', scale: undefined },
    { id: 'medxpert_qa_text', category: 'decision-support', scale: { min: 0, max: 1 } },
  ]);
  const figures = ({ models }) =>
    models.map(({ id, winRate, macroAverage }) => [id, winRate.toFixed(9), macroAverage.toFixed(9)]);
  expect(figures(await ranking(file, '--view', 'exclude=health_bench,medxpert_qa_text'))).toEqual(
    figures(await ranking('--view', 'release=medhelm-v4')),
  );
});
