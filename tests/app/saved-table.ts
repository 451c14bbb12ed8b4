import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { loadRelease } from '../../src/catalog/catalog.ts';
import { findDestination, loadVocabulary } from '../../src/explorer/destinations.ts';
import { readHostedFile } from '../../src/hosted/hosted-file.ts';
import { planImport } from '../../src/import/combine/plan.ts';
import { namedImport } from '../../src/import/import-id.ts';
import { readFiles } from '../../src/import/read.ts';
import { removeImport, saveImport } from '../../src/saved/library.ts';

/** Puts a table, which must raise no question, in the library until the test ends. Returns its id. */
export async function saveTable(text, joins?) {
  const file = { path: 'ours.csv', open: async () => new Blob([text]) };
  const { tables, faults, questions } = await readFiles([file], { mapping: {}, vocabulary: await loadVocabulary() });
  expect([...faults, ...questions]).toEqual([]);
  const release = joins ? await loadRelease(joins) : (await findDestination(tables)).release;
  const plan = planImport(tables, { release, joins: Boolean(joins) }, {});
  expect(plan.questions).toEqual([]);
  const saved = await namedImport(plan.results, 'Ours');
  await saveImport(saved);
  onTestFinished(() => removeImport(saved.id));
  return saved.id;
}

/** Likewise the sample of a fetched release, changed in place by `edit`. */
export async function saveFetched(edit) {
  const data = JSON.parse(readFileSync('tests/compatibility/stored/release-v1.json', 'utf8'));
  edit?.(data);
  const file = readHostedFile(data, 'release.json');
  await saveImport(file);
  onTestFinished(() => removeImport(file.id));
  return file.id;
}
