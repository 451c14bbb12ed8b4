import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withImport } from '../../src/import/join/join.ts';
import { storedText } from '../../src/saved/record.ts';
import { faultOf, paper, read, releaseOf, standingsOf } from '../import/importing.ts';

// People keep these files and links to them. A new format adds a file here; it never changes one.
const stored = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url));

test('a saved import of version 1 keeps the ids that links name', async () => {
  const [saved] = (await read(stored('import-v1.json'))).saved;
  const release = withImport(paper, saved);
  expect(saved.id).toBe('import-0qj0egl00th8kx');
  expect(release.models.slice(9).map(({ id }) => id)).toEqual(['ward-model', 'deepseek-r1-your-run']);
  expect(release.benchmarks.at(-1)).toMatchObject({ id: 'wait', category: 'ward-work', lowerIsBetter: true });
  expect(standingsOf(release, { benchmarks: ['med_qa'] })).toContainEqual(['Ward model', 1, 1, 0.95, 1]);
  const [rewritten] = (await read(storedText(saved))).saved;
  expect(JSON.parse(storedText(saved)).version).toBe(3);
  expect(rewritten).toEqual({ ...saved, isAnonymous: true });
});

test.each([
  ['"version":1', '"version":99', 'Update MedHELM Explorer'],
  ['[0.95,0.5]', '[0.95]', 'one entry for each model'],
  ['[0.95,0.5]', '[95,0.5]', 'outside its scale'],
  ['[0.95,0.5]', '["0.95",0.5]', 'damaged at benchmarks.0.scores'],
])('a saved import with %s changed to %s is refused', async (from, to, message) => {
  expect(await faultOf(String(stored('import-v1.json')).replace(from, to))).toContain(message);
});

test.each(['scores-v1.csv', 'scores-v1.json'])('the exported table %s ranks as it did', async (name) => {
  expect(standingsOf(await releaseOf({ [name]: stored(name) }))).toEqual([
    ['=Other', 2, 0, 0.5, 2],
    ['Ward model', 1, 1, 0.75, 3],
  ]);
});
