import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { evidenceOf } from '../../src/domain/release/evidence.ts';
import { withImport } from '../../src/import/join/join.ts';
import { readStored, storedText } from '../../src/saved/record.ts';
import { faultOf, paper, read } from '../import/importing.ts';

const stored = (name) => String(readFileSync(new URL(`stored/${name}`, import.meta.url)));

test('a saved import of version 2 keeps its ids, edits and evidence', async () => {
  const [saved] = (await read(stored('import-v2.json'))).saved;
  const { models, benchmarks, suite } = withImport(paper, saved);
  expect(saved.id).toBe('import-022k7fy1hl63vq0ph99ea');
  expect(models.slice(9)).toMatchObject([
    { id: 'ward-model', name: 'Heron', creator: 'St Elsewhere', openWeights: true },
    { id: 'otter' },
  ]);
  expect(suite.categories.at(-1)).toMatchObject({ id: 'ward-work', name: 'Front door' });
  expect([...benchmarks.at(-1).scores].slice(9)).toEqual([Number.NaN, 12.5]);
  const medQa = benchmarks.find(({ id }) => id === 'med_qa');
  const [heron, otter] = models.slice(9).map((model) => evidenceOf(medQa, model));
  expect(otter).toMatchObject({ items: 4, standardError: 0.25, itemScores: { unjudged: [2] } });
  expect([...heron.itemScores.scores]).toEqual([1, 1, 0, 1]);
  expect(heron.itemScores.list).toBe(otter.itemScores.list);
});

test('version 2 is written as version 3, with the same id and none of its item or patient ids', async () => {
  const [saved] = (await read(stored('import-v2.json'))).saved;
  const text = storedText(saved);
  expect(text).not.toMatch(/note-|mrn-|h-one/);
  const { version, itemLists, ...rest } = JSON.parse(text);
  expect(version).toBe(3);
  expect({ ...JSON.parse(stored('import-v2.json')), version: undefined, itemLists: undefined }).toEqual(rest);
  expect(itemLists[0].subgroups).toEqual(['adult', 'adult', 'child', '']);
  expect(readStored(JSON.parse(text), 'file').id).toBe(saved.id);
});

test.each([
  ['"version":2', '"version":99', 'Update MedHELM Explorer'],
  ['"rows":[1]', '"rows":[2]', 'beyond the last'],
  ['"rows":[1]', '"rows":[0,1]', 'one entry for each model'],
  ['"row":1', '"row":0', 'names a model twice'],
  ['[1,1,0,1]', '[1,1,0]', 'do not match their list'],
  ['"list":0', '"list":1', 'do not match their list'],
  ['"unjudged":[2]', '"unjudged":[4]', 'do not match their list'],
  ['0.25', '-0.25', 'damaged at benchmarks.0.evidence.1.standardError'],
])('a saved import of version 2 with %s changed to %s is refused', async (from, to, message) => {
  expect(await faultOf(stored('import-v2.json').replace(from, to))).toContain(message);
});
