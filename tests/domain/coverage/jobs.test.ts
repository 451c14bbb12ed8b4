import { expect, test } from 'vitest';
import { suiteReference } from '../../../src/catalog/reference.ts';
import { jobSource } from '../../../src/domain/coverage/jobs.ts';
import { whyNotTested } from '../../../src/text/jobs.ts';
import { opened } from '../bundled.ts';

const ids = (tests) => tests.map((one) => (one.benchmark ?? one).id);

async function evidence(id, parameters = '', change = (release) => release) {
  const { release: bundled, view } = await opened(parameters);
  const release = change(bundled);
  const job = suiteReference(release).jobs.find((one) => one.id === id);
  return jobSource(job, release, view);
}

test('a proxy does not count beside a direct test', async () => {
  const found = await evidence('visit-notes', 'weights=aci_bench:3');
  expect([found.level, ids(found.tests)]).toEqual(['direct', ['aci_bench']]);
  expect(found.selection).toMatchObject({ benchmarks: [{ id: 'aci_bench' }], weights: [3] });
});

test('it counts once the direct test is filtered out', async () => {
  const found = await evidence('visit-notes', 'exclude=aci_bench');
  expect([found.level, ids(found.tests), ids(found.filteredOut)]).toEqual(['proxy', ['med_dialog'], ['aci_bench']]);
});

test('a job whose benchmarks are all filtered out is not tested', async () => {
  const found = await evidence('coding', 'access=public');
  expect([found.level, found.selection.benchmarks]).toEqual(['none', []]);
  expect(whyNotTested([found])).toMatch(/^Your filters leave out/);
});

test('a benchmark that the release lacks is neither counted nor blamed on the filters', async () => {
  const found = await evidence('diagnosis', 'release=medhelm-preprint');
  expect([ids(found.tests), found.filteredOut]).toEqual([['medbullets'], []]);
});

test('a user’s benchmark that shares an id by chance tests nothing', async () => {
  const own = { id: 'ehr_sql', name: 'Ours', category: 'research', scores: [1], importedFrom: 'Ours' };
  const found = await evidence('data-queries', '', (release) => ({ ...release, benchmarks: [own] }));
  expect(found.level).toBe('none');
  expect(whyNotTested([found])).toBe('MedHELM does not test this work.');
});

test.each([
  ['medhelm-paper', 'diagnosis', 'proxy'],
  ['medhelm-paper', 'clinical-questions', 'proxy'],
  ['medhelm-paper', 'portal-replies', 'proxy'],
  ['medhelm-paper', 'medication-safety', 'none'],
  ['medhelm-paper', 'triage', 'none'],
  ['bridge-few-shot', 'triage', 'proxy'],
  ['bridge-few-shot', 'de-identification', 'direct'],
  ['meds-bench', 'radiology-reports', 'direct'],
])('in %s the level of %s is %s', async (release, job, level) => {
  expect((await evidence(job, `release=${release}`)).level).toBe(level);
});
